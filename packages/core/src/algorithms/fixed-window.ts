import { createValueError } from '../errors/errors.js';
import { checkOptions } from '../options/checks.js';
import { checkDate } from '../options/date.js';
import { checkPeriod, type Duration } from '../options/duration.js';
import { freezeLimit, type Limit } from './limit.js';
import type { State } from './state.js';
import { DAY_MS, getNextMonthBoundary, MONTH_MS, YEAR_MS } from './months.js';
import { checkTimeZone, type TimeZone } from './time-zone.js';
import { Window } from './window.js';

/** Options of `fixedWindow`. */
export interface FixedWindowOptions {
  /** The maximum cost admitted in each window. */
  limit: number;
  /** The length of a window, such as `'1d'`, or calendar months or years: `'month'`, `'3 months'`, `'year'`. */
  window: Duration;
  /**
   * A time at which a window starts, or `'first-call'` to start each key's window at its first
   * call. Default: windows align to UTC.
   */
  anchor?: Date | string | number | undefined;
  /** A zone such as `'Europe/Berlin'`, at whose midnight days, months and years start. Default: UTC. */
  timeZone?: string | undefined;
}

const OPTIONS = ['limit', 'window', 'anchor', 'timeZone'];
const CALENDAR_WINDOW = /^\s*(?<count>\d*\.?\d+)? *(?:(?<months>months?)|y|yrs?|years?)\s*$/i;
/** 10,000 years, which keeps every boundary within the range of `Date`. */
const MAX_MONTH_COUNT = 120_000;

/** A quota that resets fully at fixed wall-clock times, such as daily or monthly. */
export function fixedWindow(options: FixedWindowOptions): Limit {
  checkOptions('fixedWindow', options, OPTIONS);
  return freezeLimit(new FixedWindow(options));
}

/** `state.used` is the cost charged in the current window. */
export class FixedWindow extends Window {
  override readonly usesWallClock: boolean;
  /** The window's length in calendar months, or 0 if it is a fixed duration. */
  readonly monthCount: number;
  /** Undefined if windows start at the first call. With a `zone`, it is a local time. */
  readonly anchor: number | undefined;
  /** A change of zone keeps the count, and takes effect when the current window ends. */
  readonly zone: TimeZone | undefined;

  constructor({ limit, window, anchor, timeZone }: FixedWindowOptions) {
    const monthCount = parseMonthCount(window);
    const averageMs = monthCount === 1 ? MONTH_MS : (monthCount * YEAR_MS) / 12;
    super('fixedWindow', limit, averageMs || checkPeriod('fixedWindow: window', window));
    this.monthCount = monthCount;
    this.zone = timeZone === undefined ? undefined : this.checkZone(timeZone, anchor);
    this.anchor = parseAnchor(anchor, this.zone);
    this.usesWallClock = this.anchor !== undefined;
  }

  /** Identifies stored states: 0 for `'month'`, and the average length for other calendar windows. */
  override get periodMs(): number {
    return this.monthCount === 1 ? 0 : this.windowMs;
  }

  override get parameters(): number[] {
    return this.anchor === undefined ? super.parameters : [...super.parameters, this.anchor];
  }

  override initState(state: State, now: number): void {
    super.initState(state, now);
    state.endsAt = this.getWindowEnd(now);
  }

  /**
   * If the clock is set back by over half a window, the count moves to the current window, and
   * `state.updatedAt` stays after `state.endsAt`. If the clock is restored, the count moves back.
   */
  advance(state: State, now: number): void {
    if (state.used > 0 && now < state.endsAt) {
      if (this.monthCount > 0) this.alignToCalendar(state, now);
      if (state.updatedAt - now > this.windowMs / 2)
        state.endsAt = Math.min(state.endsAt, this.getWindowEnd(now));
    } else if (state.used > 0 && state.updatedAt >= state.endsAt && now >= state.updatedAt) {
      state.endsAt = this.getWindowEnd(state.updatedAt);
    } else {
      this.initState(state, now);
    }
    state.updatedAt = Math.max(state.updatedAt, now);
  }

  override getExpiry(state: State): number {
    if (state.used <= 0) return state.updatedAt;
    return state.updatedAt < state.endsAt ? state.endsAt : this.getWindowEnd(state.updatedAt);
  }

  override isCompatibleWith(other: this): boolean {
    return other.anchor === this.anchor && super.isCompatibleWith(other);
  }

  convertState(state: State): void {
    state.endsAt = this.getWindowEnd(state.updatedAt);
  }

  override addCrossPlanUsage(state: State, units: number): boolean {
    this.add(state, units);
    return true;
  }

  override refundCrossPlanUsage(state: State, units: number, chargedAt: number): void {
    this.refund(state, units, chargedAt);
  }

  protected getMsUntilUsage(state: State, now: number, amount: number): number {
    return state.used > amount ? Math.ceil(state.endsAt - now) : 0;
  }

  /**
   * A stored window may end a whole number of average lengths from the anchor. Its end moves to the
   * nearest calendar boundary, because the hours between the two would have a quota of their own.
   */
  private alignToCalendar(state: State, now: number): void {
    const { anchor, periodMs } = this;
    if (anchor === undefined || periodMs === 0 || (state.endsAt - anchor) % periodMs !== 0) return;
    const boundary = this.getWindowEnd(state.endsAt - periodMs / 2);
    if (boundary > now) state.endsAt = boundary;
  }

  private checkZone(timeZone: unknown, anchor: unknown): TimeZone {
    const option = 'fixedWindow: timeZone';
    if (anchor === 'first-call')
      throw createValueError(option, timeZone, "omitted with anchor: 'first-call'");
    if (this.monthCount > 0 || this.windowMs % DAY_MS === 0) return checkTimeZone(option, timeZone);
    const expected = 'omitted unless the window is whole days, months or years';
    throw createValueError(option, timeZone, expected);
  }

  private getWindowEnd(time: number): number {
    const { zone } = this;
    return zone
      ? zone.findInstant(this.getNextBoundary(zone.toLocalTime(time)), time)
      : this.getNextBoundary(time);
  }

  private getNextBoundary(time: number): number {
    const { anchor = time, windowMs } = this;
    if (this.monthCount > 0) return getNextMonthBoundary(time, anchor, this.monthCount);
    return anchor + (Math.floor((time - anchor) / windowMs) + 1) * windowMs;
  }
}

/** Returns the number of calendar months in `window`, or 0 if its unit is not months or years. */
function parseMonthCount(window: Duration): number {
  const groups = typeof window === 'string' ? CALENDAR_WINDOW.exec(window)?.groups : undefined;
  if (!groups) return 0;
  const monthCount = Number(groups.count ?? 1) * (groups.months ? 1 : 12);
  if (Number.isInteger(monthCount) && monthCount >= 1 && monthCount <= MAX_MONTH_COUNT)
    return monthCount;
  const expected = `a whole number of calendar months from 1 to ${MAX_MONTH_COUNT}, or given in days ('45d')`;
  throw createValueError('fixedWindow: window', window, expected);
}

function parseAnchor(anchor: unknown, zone: TimeZone | undefined): number | undefined {
  if (anchor === 'first-call') return undefined;
  if (anchor === undefined) return 0;
  const time = checkDate('fixedWindow: anchor', anchor, "'first-call'");
  // A date without a time means local midnight, in any zone.
  const isDateOnly = typeof anchor === 'string' && !anchor.includes(':');
  return zone && !isDateOnly ? zone.toLocalTime(time) : time;
}
