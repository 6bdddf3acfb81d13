// Converts amounts to values that floating point adds and subtracts without rounding error.

/** Returns `a / b` as a reduced integer fraction, or `[a, b]` if it has no safe-integer form. */
export function reduceFraction(a: number, b: number): [number, number] {
  const [aScale, bScale] = [findDenominator(a), findDenominator(b)];
  const [left, right] = [Math.round(a * aScale) * bScale, Math.round(b * bScale) * aScale];
  if (!Number.isSafeInteger(left) || !Number.isSafeInteger(right)) return [a, b];

  let [divisor, remainder] = [left, right];
  while (remainder !== 0) [divisor, remainder] = [remainder, divisor % remainder];
  return [left / divisor, right / divisor];
}

/** Uses continued fractions: 10 for 0.1, and 3 for 5 / 3. Returns NaN above one million. */
function findDenominator(value: number): number {
  let [previous, denominator, remainder] = [0, 1, value];
  while (denominator <= 1e6) {
    if (Math.round(value * denominator) / denominator === value) return denominator;
    remainder = 1 / (remainder % 1);
    [previous, denominator] = [denominator, Math.floor(remainder) * denominator + previous];
  }
  return NaN;
}

/** Returns a power of two, at most 1, that is small relative to `size` and keeps sums exact. */
export function getQuantum(size: number): number {
  if (size === Infinity) return 2 ** -14;
  return size > 0 ? Math.min(1, 2 ** (Math.ceil(Math.log2(size)) - 44)) : 1;
}

/** Caps `amount` and rounds it down to a multiple of `quantum`, so ten costs of 0.1 fit in 1. */
export function quantize(amount: number, quantum: number): number {
  if (Number.isSafeInteger(amount)) return amount;
  if (amount > Number.MAX_SAFE_INTEGER) return Math.min(amount, MAX_UNITS);
  return Math.floor(amount / quantum) * quantum;
}

/** Caps a charge so that sums stay finite, since an infinite wait means that a call never fits. */
export const MAX_UNITS = 1e290;

/** Multiplies without the error of decimal factors: 100 × 1.1 is 110. A `factor` of 0 or `Infinity` is the result. */
export function multiply(value: number, factor: number): number {
  return factor === 0 || factor === Infinity ? factor : Number((value * factor).toPrecision(15));
}
