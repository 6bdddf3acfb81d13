import { createValueError } from '../errors/errors.js';
import { checkAmount, checkOptions } from '../options/checks.js';
import { Bucket, type RateOptions } from './bucket.js';
import { multiply } from './exact-arithmetic.js';
import { freezeLimit, type Limit } from './limit.js';
import { DAY_MS } from './months.js';
import type { State } from './state.js';

/** Options of `tokenBucket`. */
export interface TokenBucketOptions extends RateOptions {
  /** The maximum number of tokens in the bucket, which is the largest burst. */
  capacity: number;
  /** The tokens that a new key starts with. Default: `capacity`. */
  initial?: number | undefined;
}

const OPTIONS = ['rate', 'per', 'capacity', 'initial'];

/**
 * Allows bursts of up to `capacity`, and refills continuously at `rate` every `per`. In any
 * interval t it admits at most `capacity + rate * t / per`. The usual choice for an API.
 */
export function tokenBucket(options: TokenBucketOptions): Limit {
  checkOptions('tokenBucket', options, OPTIONS);
  return freezeLimit(new TokenBucket(options));
}

/** `state.used` is the tokens that are missing from a full bucket. */
class TokenBucket extends Bucket {
  readonly capacityUnits: number;
  private readonly initial: number;
  override readonly initialUsed: number;
  override readonly retentionMs: number;

  constructor(options: TokenBucketOptions) {
    super('tokenBucket', checkAmount('tokenBucket: capacity', options.capacity), options);
    const { capacity, initial = capacity } = options;
    const startsFull = checkAmount('tokenBucket: initial', initial) === capacity;
    if (!startsFull && (initial > capacity || capacity === Infinity)) {
      const expected = `from 0 to a finite capacity (${capacity})`;
      throw createValueError('tokenBucket: initial', initial, expected);
    }
    this.initial = initial;
    this.capacityUnits = capacity === Infinity ? Infinity : this.toUnits(capacity);
    this.initialUsed = startsFull ? 0 : this.capacityUnits - this.toUnits(initial);
    // Deleting the state of a full bucket would reset its key to `initial`.
    this.retentionMs = startsFull ? 0 : DAY_MS;
  }

  override get parameters(): number[] {
    return this.initial === this.size ? super.parameters : [...super.parameters, this.initial];
  }

  advance(state: State, now: number): void {
    this.drain(state, now, 0);
    if (state.crossPlanUnits > state.used) state.crossPlanUnits = state.used;
  }

  override refund(state: State, units: number, chargedAt: number): void {
    if (!this.hasRefilled(state, chargedAt)) super.refund(state, units, chargedAt);
  }

  getMaxUsedUnits(cost: number, queuedCost: number): number {
    return this.exceedsSize(cost)
      ? -Infinity
      : this.capacityUnits - this.toUnits(cost + queuedCost);
  }

  getRemaining(state: State): number {
    return Math.max(0, Math.floor((this.capacityUnits - state.used) / this.unitsPerCost));
  }

  override isCompatibleWith(other: this): boolean {
    return other.size === this.size && super.isCompatibleWith(other);
  }

  override convertState(state: State, previous: this): void {
    super.convertState(state, previous);
    if (previous.size !== this.size) state.used = Math.min(state.used, this.capacityUnits);
    state.crossPlanUnits = state.used;
  }

  /** Calls under other plans can empty this bucket, but cannot raise `state.used` above `capacityUnits`. */
  override addCrossPlanUsage(state: State, units: number): boolean {
    if (state.used <= state.crossPlanUnits) return false;
    const added = Math.max(0, Math.min(units, this.capacityUnits - state.used));
    state.used += added;
    state.crossPlanUnits += added;
    return true;
  }

  override refundCrossPlanUsage(state: State, units: number, chargedAt: number): void {
    const refund = this.hasRefilled(state, chargedAt) ? 0 : Math.min(units, state.crossPlanUnits);
    state.used -= refund;
    state.crossPlanUnits -= refund;
  }

  protected resize(capacity: number, factor: number): Limit {
    if (capacity === this.size) return this;
    const startsFull = this.initialUsed === 0 || capacity === Infinity;
    const initial = startsFull ? capacity : Math.min(capacity, multiply(this.initial, factor));
    return new TokenBucket({ ...this.scaleRate(factor), capacity, initial });
  }

  /**
   * Whether a full refill has elapsed since `chargedAt`. Refunding such charges would let a client
   * accumulate tokens without bound, by delaying `settle`.
   */
  private hasRefilled(state: State, chargedAt: number): boolean {
    return state.updatedAt - chargedAt > this.windowMs;
  }
}
