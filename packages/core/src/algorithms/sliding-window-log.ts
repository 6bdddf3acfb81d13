import { checkOptions } from '../options/checks.js';
import { checkPeriod, type Duration } from '../options/duration.js';
import { CallLog } from './call-log.js';
import { ANY_TIME, freezeLimit, type Limit } from './limit.js';
import type { State } from './state.js';
import { Window } from './window.js';

/** Options of `slidingWindowLog`. */
export interface SlidingWindowLogOptions {
  /** The maximum cost admitted in any window. */
  limit: number;
  /** The length of the window, such as `'15m'`. */
  window: Duration;
}

const OPTIONS = ['limit', 'window'];

/** A limit of `Infinity` would log without bound, so it merges calls into this many entries. */
export const UNLIMITED_LOG_ENTRIES = 1024;

/**
 * Never admits more than `limit` in any interval `(now - window, now]`. It is exact because it logs
 * each admitted call, so it suits small, strict limits such as login attempts.
 */
export function slidingWindowLog(options: SlidingWindowLogOptions): Limit {
  checkOptions('slidingWindowLog', options, OPTIONS);
  const windowMs = checkPeriod('slidingWindowLog: window', options.window);
  return freezeLimit(new SlidingWindowLog('slidingWindowLog', options.limit, windowMs));
}

/** `state.used` is the cost of the calls in `state.log` that are still in the window. */
export class SlidingWindowLog extends Window {
  override readonly hasLog = true;

  advance(state: State, now: number): void {
    state.updatedAt = Math.max(state.updatedAt, now);
    const costInWindow = state.log?.getCostAfter(state.updatedAt - this.windowMs) ?? 0;
    // `used` never increases here: an expired call stays expired, even if the window is lengthened.
    state.used = Math.min(state.used, costInWindow);
  }

  convertState(state: State): void {
    this.advance(state, state.updatedAt);
  }

  override add(state: State, units: number): void {
    if (units === 0) return;
    const { log, updatedAt } = state;
    if (log && state.used > 0 && updatedAt < log.newest + this.entryMs) log.addToNewest?.(units);
    else if (log) log.add(updatedAt, units, state.used);
    else state.log = new CallLog(updatedAt, units);
    state.used += units;
  }

  override refund(state: State, units: number, chargedAt: number): void {
    const from = chargedAt === ANY_TIME ? -Infinity : chargedAt - this.entryMs;
    state.used -= state.log?.refund?.(from, chargedAt, units, state.used) ?? 0;
  }

  /** Calls within this interval are merged into one entry. */
  private get entryMs(): number {
    return this.size === Infinity && !this.holdsSlots ? this.windowMs / UNLIMITED_LOG_ENTRIES : 0;
  }

  protected getMsUntilUsage(state: State, now: number, amount: number): number {
    if (state.used <= amount) return 0;
    const loggedAt = amount === 0 ? state.log!.newest : state.log!.findLastToExpire(amount);
    return Math.max(1, Math.ceil(loggedAt - now + this.windowMs));
  }
}
