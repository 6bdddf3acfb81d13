import { checkOptions } from '../options/checks.js';
import { checkPeriod, type Duration } from '../options/duration.js';
import { ANY_TIME, freezeLimit, type Limit } from './limit.js';
import type { State } from './state.js';
import { Window } from './window.js';

/** Options of `slidingWindowCounter`. */
export interface SlidingWindowCounterOptions {
  /** The maximum estimated cost admitted in a window. */
  limit: number;
  /** The length of the window, such as `'1h'`. */
  window: Duration;
}

const OPTIONS = ['limit', 'window'];

/**
 * Estimates a sliding window from two counters: the current window's, and the previous window's,
 * weighted by its overlap with the sliding window. For limits too large to log.
 */
export function slidingWindowCounter(options: SlidingWindowCounterOptions): Limit {
  checkOptions('slidingWindowCounter', options, OPTIONS);
  const windowMs = checkPeriod('slidingWindowCounter: window', options.window);
  return freezeLimit(new SlidingWindowCounter('slidingWindowCounter', options.limit, windowMs));
}

/** `state.used` is the sum of both counters. */
class SlidingWindowCounter extends Window {
  advance(state: State, now: number): void {
    if (now <= state.updatedAt) return;
    const windowsPassed = this.getWindowIndex(now) - this.getWindowIndex(state.updatedAt);
    if (windowsPassed > 0)
      state.used = state.previousUsed = windowsPassed === 1 ? state.used - state.previousUsed : 0;
    state.updatedAt = now;
  }

  convertState(state: State, previous: this): void {
    if (previous.windowMs === this.windowMs) return;
    state.used = Math.ceil(previous.getUsedCost(state));
    state.previousUsed = 0;
  }

  override refund(state: State, units: number, chargedAt: number): void {
    const windowsPassed = this.getWindowIndex(state.updatedAt) - this.getWindowIndex(chargedAt);
    if (windowsPassed > 1) return;
    const refund = Math.min(
      units,
      windowsPassed === 1 ? state.previousUsed : state.used - state.previousUsed,
    );
    state.used -= refund;
    if (windowsPassed === 1) state.previousUsed -= refund;
    if (chargedAt === ANY_TIME) this.refund(state, units - refund, state.updatedAt - this.windowMs);
  }

  override getRemaining(state: State): number {
    return Math.max(0, Math.floor(this.size - this.getUsedCost(state)));
  }

  protected getMsUntilUsage(state: State, now: number, amount: number): number {
    const { windowMs } = this;
    const [previous, current] = [state.previousUsed, state.used - state.previousUsed];
    const end = this.getWindowEnd(state);
    if (previous * (end - state.updatedAt) <= (amount - current) * windowMs) return 0;
    // The counter that has to decay is the previous one, or else this one, through the next window.
    const waitMs =
      current <= amount
        ? end - now - ((amount - current) * windowMs) / previous
        : end - now + windowMs - (amount * windowMs) / current;
    return Math.max(1, Math.ceil(waitMs));
  }

  override getUsedCost(state: State): number {
    const previous =
      (state.previousUsed * (this.getWindowEnd(state) - state.updatedAt)) / this.windowMs;
    return state.used - state.previousUsed + previous;
  }

  private getWindowIndex(time: number): number {
    return Math.floor(time / this.windowMs);
  }

  private getWindowEnd(state: State): number {
    return (this.getWindowIndex(state.updatedAt) + 1) * this.windowMs;
  }
}
