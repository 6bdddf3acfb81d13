/** The stored state of one key under one limit. Each algorithm documents its use of the fields. */
export class State {
  updatedAt = 0;
  /** The usage at `updatedAt`, in the limit's units. */
  used = 0;
  /** The store's sequence number when `used` was last 0. Earlier charges are not refunded. */
  lastEmptySequence = 0;
  /** An algorithm-specific value that is opaque to stores. The accessors below name it. */
  algorithmValue = 0;
  log: Log | undefined = undefined;

  /** Token bucket: the part of `used` that calls under other plans added. */
  get crossPlanUnits(): number {
    return this.algorithmValue;
  }
  set crossPlanUnits(units: number) {
    this.algorithmValue = units;
  }

  /** Leaky bucket: the time at which a waiter last woke. */
  get wokenAt(): number {
    return this.algorithmValue;
  }
  set wokenAt(time: number) {
    this.algorithmValue = time;
  }

  /** Sliding window counter: the part of `used` from the previous window. */
  get previousUsed(): number {
    return this.algorithmValue;
  }
  set previousUsed(units: number) {
    this.algorithmValue = units;
  }

  /** Fixed window: the end of the current window. */
  get endsAt(): number {
    return this.algorithmValue;
  }
  set endsAt(time: number) {
    this.algorithmValue = time;
  }
}

/** The admitted calls of a key. A remote store returns a summary instead of the whole log. */
export interface Log {
  /** The timestamp of the newest entry. */
  readonly newest: number;
  getCostAfter(time: number): number;
  /** Appends an entry, and discards the entries older than those that make up `usedCost`. */
  add(time: number, cost: number, usedCost: number): void;
  /** Returns the timestamp of the last entry that must expire for usage to be at most `amount`. */
  findLastToExpire(amount: number): number;
  addToNewest?(cost: number): void;
  /** Refunds up to `amount` from live entries between `from` and `time`. Returns the refund. */
  refund?(from: number, time: number, amount: number, usedCost: number): number;
}
