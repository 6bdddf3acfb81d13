import { CallLog } from '../algorithms/call-log.js';
import type { Log } from '../algorithms/state.js';
import { ONE_MINUS_EPSILON } from '../evaluation/evaluate.js';

/** What a database returns for a log: enough to decide one cost, until the oldest entry expires. */
export class LogSummary implements Log {
  /**
   * @param maxUsed The most usage at which the call fits.
   * @param lastToExpireTime The time of the last entry that must expire before usage is at most `maxUsed`,
   * or 0 if the call fits now or never.
   */
  constructor(
    public used: number,
    readonly maxUsed: number,
    public oldest: number,
    public newest: number,
    public lastToExpireTime: number,
  ) {}

  /** Summarizes a whole log whose current usage is `used`. */
  static fromLog(log: Log, used: number, maxUsed: number): LogSummary {
    if (used === 0) return new LogSummary(0, maxUsed, 0, 0, 0);
    const lastToExpireTime = used > maxUsed && maxUsed >= 0 ? log.findLastToExpire(maxUsed) : 0;
    return new LogSummary(
      used,
      maxUsed,
      log.findLastToExpire(used * ONE_MINUS_EPSILON),
      log.newest,
      lastToExpireTime,
    );
  }

  /** Once the oldest entry has expired, this is only accurate for when that one call fits. */
  getCostAfter(time: number): number {
    return time < this.findLastToExpire() ? this.used : 0;
  }

  findLastToExpire(): number {
    return this.lastToExpireTime || this.newest;
  }

  add(time: number, cost: number): void {
    if (this.used === 0) this.oldest = time;
    this.newest = time;
    // After a charge over the limit, more entries must expire than were counted.
    this.lastToExpireTime = 0;
    this.used += cost;
  }

  /** Adds `offsetMs` to its times. */
  shiftTimes(offsetMs: number): void {
    this.oldest += offsetMs;
    this.newest += offsetMs;
    this.lastToExpireTime &&= this.lastToExpireTime + offsetMs;
  }

  /** Returns a log that can be charged and refunded. No cost expires earlier in it than in the database. */
  toEstimatedLog(): Log | undefined {
    const { used, maxUsed, lastToExpireTime, newest } = this;
    if (used === 0) return undefined;
    const log = new EstimatedLog(
      lastToExpireTime || newest,
      lastToExpireTime ? used - maxUsed : used,
      newest,
    );
    if (lastToExpireTime && maxUsed > 0) log.add(newest, maxUsed, used - maxUsed);
    return log;
  }
}

/** A log whose entries up to `estimatedUntil` represent calls with unknown exact times. */
class EstimatedLog extends CallLog {
  constructor(
    time: number,
    cost: number,
    private readonly estimatedUntil: number,
  ) {
    super(time, cost);
  }

  /** A charge that has no entry of its own is refunded from the estimated entries. */
  override refund(from: number, time: number, amount: number, counted: number): number {
    return (
      super.refund(from, time, amount, counted) ||
      super.refund(-Infinity, this.estimatedUntil, amount, counted)
    );
  }
}
