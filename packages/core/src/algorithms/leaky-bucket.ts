import { checkCount, checkOptions } from '../options/checks.js';
import { Bucket, type RateOptions } from './bucket.js';
import { getQuantum } from './exact-arithmetic.js';
import { freezeLimit, type Limit, type SizeChange } from './limit.js';
import type { State } from './state.js';

/** Options of `leakyBucket`. */
export interface LeakyBucketOptions extends RateOptions {
  /** The maximum number of waiting calls per key. Further calls are refused immediately. */
  queue: number;
}

const OPTIONS = ['rate', 'per', 'queue'];
/** It raises any rate to the maximum. */
const HIGHEST_FACTOR = 1e20;

/** The maximum timer lag that is compensated, and the maximum duration of that catch-up. */
export const MAX_TIMER_LAG_MS = 20;
/** A longer gap between two calls is idle time, which ends a catch-up. */
export const IDLE_MS = 2;

/**
 * A FIFO queue with a constant outflow: a call of cost c delays the next by `c * per / rate`, and
 * idle time allows no burst. Calls queue in `wait` and in the middleware; `take` admits a call only
 * if it needs no delay.
 */
export function leakyBucket(options: LeakyBucketOptions): Limit {
  checkOptions('leakyBucket', options, OPTIONS);
  return freezeLimit(new LeakyBucket(options));
}

/**
 * `state.used` is the amount that must drain before the next call is admitted.
 *
 * Timers fire late and at most once per millisecond, which would lower the rate. So a woken waiter
 * takes `used` below zero by its timer lag, and the next calls may be admitted that much earlier.
 */
class LeakyBucket extends Bucket {
  override readonly queueSize: number;
  /** A waiter that wakes late must still find its state. */
  override readonly retentionMs = 1000;
  /** Set by an override of 0 or `Infinity`, since no `queue` makes a leaky bucket refuse or admit every call. */
  private readonly forcedOutcome: 'refuse' | 'admit' | undefined;

  constructor(options: LeakyBucketOptions, forcedOutcome?: 'refuse' | 'admit') {
    // `size` counts queue positions: one running call, and `queue` waiting calls.
    super('leakyBucket', checkCount('leakyBucket: queue', options.queue, 0) + 1, options);
    this.queueSize = options.queue;
    this.forcedOutcome = forcedOutcome;
  }

  override get parameters(): number[] {
    return super.parameters.with(0, this.queueSize + 1);
  }

  advance(state: State, now: number, timerLagMs: number): void {
    if (timerLagMs > 0) state.wokenAt = now;
    const isCatchingUp =
      state.used < 0 && now - state.updatedAt <= IDLE_MS && now - state.wokenAt <= MAX_TIMER_LAG_MS;
    const earlyMs = timerLagMs || (isCatchingUp ? MAX_TIMER_LAG_MS : 0);
    this.drain(state, now, earlyMs > 0 ? -earlyMs * this.unitsPerMs : 0);
  }

  getMaxUsedUnits(_cost: number, queuedCost: number): number {
    if (this.forcedOutcome) return this.forcedOutcome === 'admit' ? Infinity : -Infinity;
    return -this.toUnits(queuedCost);
  }

  getRemaining(state: State): number {
    return state.used > 0 ? this.queueSize : this.size;
  }

  /** A call delays only the next one, so calls under other plans add nothing to this state. */
  override addCrossPlanUsage(state: State): boolean {
    return state.used > 0;
  }

  protected resize(size: number, factor: number): Limit {
    const rate = this.scaleRate(factor);
    if (factor === 0)
      return new LeakyBucket({ ...rate, queue: 0 }, 'refuse').copyWith({
        size: 0,
        quantum: getQuantum(0),
      });
    // At the highest rate, unlimited calls leave no delay for when the override ends.
    if (factor === Infinity)
      return new LeakyBucket({ ...this.scaleRate(HIGHEST_FACTOR), queue: Infinity }, 'admit');
    return factor === 1
      ? this
      : new LeakyBucket({ ...rate, queue: Math.max(0, Math.round(size) - 1) });
  }

  /** Its size is a number of queue positions, so the only `limit` that applies is 0. */
  override withOverride(change: SizeChange): Limit {
    return change.limit ? this : super.withOverride(change);
  }
}
