import { createValueError } from '../errors/errors.js';
import { checkPeriod, type Duration } from '../options/duration.js';
import { getQuantum, multiply, reduceFraction, quantize } from './exact-arithmetic.js';
import { Limit } from './limit.js';
import { DAY_MS } from './months.js';
import type { State } from './state.js';

/** A constant rate. */
export interface RateOptions {
  /** The cost allowed in each `per`. It may be fractional. */
  rate: number;
  /** The period of `rate`, such as `'1s'`. */
  per: Duration;
}

const MIN_COST_PER_MS = 1 / (366 * DAY_MS);
const MAX_COST_PER_MS = 1e6;

/**
 * Base class of both buckets: `state.used` rises with each cost and drains at a constant rate.
 * Units are scaled so that a cost of 1 and the drain per millisecond are integers, to avoid drift.
 */
export abstract class Bucket extends Limit {
  readonly unitsPerMs: number;
  readonly unitsPerCost: number;
  readonly quantum: number;
  readonly windowMs: number;
  readonly periodMs: number;
  private readonly rate: number;

  protected constructor(
    readonly kind: string,
    readonly size: number,
    { rate, per }: RateOptions,
  ) {
    super();
    const periodMs = (this.periodMs = checkPeriod(`${kind}: per`, per));
    const costPerMs = typeof rate === 'number' ? rate / periodMs : NaN;
    if (!(costPerMs >= MIN_COST_PER_MS && costPerMs <= MAX_COST_PER_MS)) {
      const expected = 'a number such that `rate / per` is between 1 per year and 1e9 per second';
      throw createValueError(`${kind}: rate`, rate, expected);
    }
    this.rate = rate;
    [this.unitsPerMs, this.unitsPerCost] = reduceFraction(rate, periodMs);
    this.quantum = getQuantum(size * this.unitsPerCost);
    this.windowMs = (size * this.unitsPerCost) / this.unitsPerMs;
  }

  get parameters(): number[] {
    return [this.size, this.periodMs, this.unitsPerMs, this.rate];
  }

  override get costPerMs(): number {
    return this.unitsPerMs / this.unitsPerCost;
  }

  toUnits(cost: number): number {
    return quantize(cost * this.unitsPerCost, this.quantum);
  }

  getWaitMs(state: State, now: number, cost: number, queuedCost: number): number {
    return this.getDrainMs(state, now, state.used - this.getMaxUsedUnits(cost, queuedCost));
  }

  getUsedCost(state: State): number {
    return state.used / this.unitsPerCost;
  }

  getResetAfterMs(state: State, now: number): number {
    return this.getDrainMs(state, now, state.used);
  }

  isCompatibleWith({ periodMs, unitsPerMs, unitsPerCost }: this): boolean {
    const isSameRate = unitsPerMs === this.unitsPerMs && unitsPerCost === this.unitsPerCost;
    return isSameRate && periodMs === this.periodMs;
  }

  convertState(state: State, { unitsPerCost }: this): void {
    if (unitsPerCost !== this.unitsPerCost) state.used = this.toUnits(state.used / unitsPerCost);
  }

  withRateOrWindow(unitsPerMs: number): Limit {
    if (unitsPerMs === this.unitsPerMs) return this;
    return this.copyWith({ unitsPerMs, windowMs: (this.size * this.unitsPerCost) / unitsPerMs });
  }

  /** Returns the rate multiplied by `factor`, within the valid range. A `factor` of 0 or `Infinity` keeps the rate. */
  protected scaleRate(factor: number): RateOptions {
    const { rate, periodMs: per } = this;
    const scaledRate = factor > 0 && factor < Infinity ? multiply(rate, factor) : rate;
    // The margins keep `rate / per` in range after rounding.
    const [minRate, maxRate] = [1.001 * MIN_COST_PER_MS * per, 0.999 * MAX_COST_PER_MS * per];
    return {
      rate: scaledRate === rate ? rate : Math.min(Math.max(scaledRate, minRate), maxRate),
      per,
    };
  }

  /** Drains `state.used` for the time elapsed until `now`, down to `floor`. */
  protected drain(state: State, now: number, floor: number): void {
    if (now <= state.updatedAt) return;
    state.used = Math.max(floor, state.used - (now - state.updatedAt) * this.unitsPerMs);
    state.updatedAt = now;
  }

  /** Returns the milliseconds until `units` have drained, plus any time the clock was set back. */
  protected getDrainMs(state: State, now: number, units: number): number {
    return units > 0 ? Math.ceil(units / this.unitsPerMs) + Math.ceil(state.updatedAt - now) : 0;
  }
}
