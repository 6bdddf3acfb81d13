import { LIMIT_BRAND } from '../options/checks.js';
import { multiply } from './exact-arithmetic.js';
import type { State } from './state.js';

/** The new size of a limit: either `limit`, or its size multiplied by `factor`. */
export interface SizeChange {
  readonly limit?: number | undefined;
  readonly factor?: number | undefined;
}

/** As `chargedAt`, it refunds from the most recent charges, whenever they were made. */
export const ANY_TIME = Number.MAX_VALUE;

/**
 * A limit, as returned by `tokenBucket` and the other algorithms. Its members are not public API.
 * Its methods compute on the `state` and `now` that they receive, with no clock, timer or I/O.
 */
export abstract class Limit {
  abstract readonly kind: string;
  /** The capacity, which decisions report as `limit`. */
  abstract readonly size: number;
  /** The time to replenish the full capacity. */
  abstract readonly windowMs: number;
  /** Its `window` or `per`, or 0 for a month. Plans with equal periods share their usage. */
  abstract readonly periodMs: number;
  /** How long a state is retained after the capacity is fully replenished. */
  readonly retentionMs: number = 0;
  /** The value of `state.used` for a new key. */
  readonly initialUsed: number = 0;
  /** The maximum number of waiting calls per key. Only a leaky bucket defines it. */
  readonly queueSize: number | undefined = undefined;
  /** Whether each call takes one unit, regardless of cost, and releases it when settled. */
  readonly holdsSlots: boolean = false;
  readonly hasLog: boolean = false;
  /** Whether it runs on the wall clock instead of the monotonic clock. */
  readonly usesWallClock: boolean = false;

  /** If this limit results from an override: the limit that the app declared. */
  readonly base: Limit | undefined = undefined;

  /** The values that `limit-text.ts` serializes. */
  abstract get parameters(): number[];

  /** The sustained rate. */
  get costPerMs(): number {
    return this.size / this.windowMs;
  }

  initState(state: State, now: number): void {
    state.updatedAt = now;
    state.used = this.initialUsed;
    state.algorithmValue = 0;
    state.log = undefined;
  }

  withoutInitialUsage(): Limit {
    return this.initialUsed > 0 ? this.copyWith({ initialUsed: 0 }) : this;
  }

  /** Returns this limit with the same algorithm and period, and another size. */
  withOverride({ limit, factor = 1 }: SizeChange): Limit {
    const { size } = this;
    const resized =
      limit === undefined
        ? this.resize(multiply(size, factor), factor)
        : this.resize(limit, limit && limit / size);
    return resized === this ? this : resized.withBase(this);
  }

  withBase(base: Limit): Limit {
    return this.copyWith({ base });
  }

  /** Returns a limit of `size`, or this one if nothing changes. `factor` is the ratio to the current size. */
  protected abstract resize(size: number, factor: number): Limit;

  /**
   * Advances `state` to `now`.
   * @param timerLagMs The timer lateness for which a leaky bucket may compensate, or 0 if the call was not waiting for this limit.
   */
  abstract advance(state: State, now: number, timerLagMs: number): void;

  /** Converts `cost` to the units of `state.used`. */
  abstract toUnits(cost: number): number;

  /** Returns the maximum `state.used` at which `cost` fits, after queued calls that cost `queuedCost`. */
  abstract getMaxUsedUnits(cost: number, queuedCost: number): number;

  /** Returns the milliseconds until `cost` fits after `queuedCost`: 0 if now, and `Infinity` if never. */
  abstract getWaitMs(state: State, now: number, cost: number, queuedCost: number): number;

  /** Charges `units`, even beyond the capacity. */
  add(state: State, units: number): void {
    state.used += units;
  }

  /** Refunds up to `units` of the charge made at `chargedAt`, unless that has expired. */
  refund(state: State, units: number, _chargedAt: number): void {
    if (state.used > 0) state.used = Math.max(0, state.used - units);
  }

  /** Returns the cost in use, which may exceed `size`. */
  abstract getUsedCost(state: State): number;

  /** Returns the available cost, rounded down. */
  abstract getRemaining(state: State): number;

  /** Returns the milliseconds until the capacity is fully replenished, rounded up. */
  abstract getResetAfterMs(state: State, now: number): number;

  /** Returns the time from which `state` is equivalent to a new state. */
  getExpiry(state: State): number {
    return state.updatedAt + this.getResetAfterMs(state, state.updatedAt) + this.retentionMs;
  }

  // The members below handle keys that are used with several plans. See
  // `evaluation/plan-states.ts`.

  /** Whether a state evolves identically under `other`, so that both limits can use one state. */
  abstract isCompatibleWith(other: this): boolean;

  /** Converts `state`, an up-to-date copy of a state under `previous`, for use under this limit. */
  abstract convertState(state: State, previous: this): void;

  /** Returns this limit with another `unitsPerMs` (buckets) or `windowMs` (windows). */
  abstract withRateOrWindow(rateOrWindowMs: number): Limit;

  /** Charges `units` that another plan admitted. Returns false if `state` can be dropped. */
  addCrossPlanUsage(_state: State, _units: number): boolean {
    return true;
  }

  /** Refunds part of a charge made by `addCrossPlanUsage`. */
  refundCrossPlanUsage?(state: State, units: number, chargedAt: number): void;

  /** Whether `cost` can never be admitted. A `size` of 0 refuses even a cost of 0. */
  protected exceedsSize(cost: number): boolean {
    return cost > this.size || this.size === 0;
  }

  protected copyWith(changes: Partial<Limit & { unitsPerMs: number; quantum: number }>): Limit {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-return -- it gets every field of `this`
    return Object.assign(Object.create(Object.getPrototypeOf(this) as object), this, changes);
  }
}

Object.defineProperty(Limit.prototype, LIMIT_BRAND, { value: true });

export function freezeLimit(limit: Limit): Limit {
  return Object.freeze(limit) as Limit;
}
