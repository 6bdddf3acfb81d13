// The requests that wait for `shedLoad`, and which of them are shed.
//
// A request is shed when it has waited `maxWait`. If such timeouts are frequent, the request's group becomes
// overloaded: its requests may then wait only a tenth of `maxWait`, until none has been shed for `maxWait`.
// A group is either the light or the heavy clients of one priority, and each group is overloaded separately.
// A client is heavy if it has other waiting requests, or was just served during an overload.
import { LRUCache } from 'lru-cache';
import { FairQueue, type Queued } from './fair-queue.js';

export interface Waiter extends Queued {
  /** Called once, unless the waiter is removed first. */
  readonly shed: () => void;
}

interface Entry<Item> extends Queued {
  readonly item: Item;
  readonly arrivedAt: number;
  /** The backlog's `servedCount` and `shedCount` when the request arrived. */
  readonly servedCount: number;
  readonly shedCount: number;
  readonly isLight: boolean;
  readonly group: { overloadedUntil: number };
}

/** Bounds memory use, because each waiting request retains a few kilobytes. */
const MAX_WAITING_COUNT = 10_000;
const MAX_GROUP_COUNT = 256;
/** A request that has waited this ratio of `overloadMaxWaitMs` may be shed in a batch with one that is due. */
const NEARLY_DUE_RATIO = 0.7;
/**
 * A timeout starts an overload only if at least this many requests were shed for each one served while
 * the request waited. Round-robin order can make a few requests time out in a burst that is below capacity.
 */
const MIN_OVERLOAD_SHED_RATIO = 0.1;

export class Backlog<Item extends Waiter> {
  readonly overloadMaxWaitMs: number;
  private readonly queue = new FairQueue<Entry<Item>>();
  /** The requests that have waited less than `overloadMaxWaitMs`, in order of arrival. */
  private readonly recentWaiters = new Map<Item, Entry<Item>>();
  /** The other requests, in order of arrival. */
  private readonly olderWaiters = new Map<Item, Entry<Item>>();
  private readonly groups = new LRUCache<string, Entry<Item>['group']>({
    max: MAX_GROUP_COUNT,
    memoMethod: () => ({ overloadedUntil: -Infinity }),
  });
  private anyOverloadUntil = -Infinity;
  private lastEmptyAt = 0;
  private longestStallMs = 0;
  private lastArrivalAt = -Infinity;
  private servedCount = 0;
  private shedCount = 0;

  constructor(private readonly maxWaitMs: number) {
    this.overloadMaxWaitMs = maxWaitMs / 10;
  }

  get size(): number {
    return this.recentWaiters.size + this.olderWaiters.size;
  }

  /** When `shedOverdue` should next be called. */
  get dueAt(): number {
    const [[recent], [older]] = [this.recentWaiters.values(), this.olderWaiters.values()];
    const overloadDeadline = (recent?.arrivedAt ?? Infinity) + this.overloadMaxWaitMs;
    return Math.min(overloadDeadline, older ? this.getDeadline(older) : Infinity);
  }

  /** The time that the oldest request has waited, or 0 if the backlog is empty. */
  getLongestWaitMs(now: number): number {
    return now - (this.oldest?.arrivedAt ?? now);
  }

  /** Whether any group is overloaded. */
  isOverloaded(now: number): boolean {
    return now < this.anyOverloadUntil;
  }

  add(item: Item, now: number): void {
    if (this.size === 0) [this.lastEmptyAt, this.longestStallMs] = [now, 0];
    this.queue.advanceVirtualTime(Math.min(1, Math.abs(now - this.lastArrivalAt) / this.maxWaitMs));
    this.lastArrivalAt = now;

    const { key, priority } = item;
    const isLight = this.queue.isLight(item);
    const group = this.groups.memo(`${priority} ${isLight}`);
    const { servedCount, shedCount } = this;
    const entry = { key, priority, item, arrivedAt: now, servedCount, shedCount, isLight, group };
    this.queue.add(entry, this.isOverloaded(now));
    this.recentWaiters.set(item, entry);
    if (this.size <= MAX_WAITING_COUNT) return;

    // The oldest request has been skipped most often, so it belongs to a heavy client or to a low priority.
    const oldest = this.oldest!;
    this.shed(oldest.priority > priority ? entry : oldest);
  }

  /** Removes and returns the next request to serve. The backlog must not be empty. */
  takeNext(now: number): Item {
    const entries = this.queue.selectNextClient(this.isOverloaded(now));
    const oldest = entries[0]!;
    // In an overload only some of a heavy client's requests are served, so serving the newest minimizes latency.
    const isNewestFirst = !oldest.isLight && now < oldest.group.overloadedUntil;
    const { item } = isNewestFirst ? entries.at(-1)! : oldest;
    this.remove(item);
    this.servedCount++;
    return item;
  }

  /** Returns whether the request was waiting. */
  remove(item: Item): boolean {
    const entry = this.recentWaiters.get(item) ?? this.olderWaiters.get(item);
    if (!entry) return false;
    if (!this.recentWaiters.delete(item)) this.olderWaiters.delete(item);
    this.queue.remove(entry);
    return true;
  }

  /** Records that one task blocked the event loop for `stallMs`. */
  recordStall(stallMs: number): void {
    if (stallMs >= this.overloadMaxWaitMs)
      this.longestStallMs = Math.max(this.longestStallMs, stallMs);
  }

  shedOverdue(now: number): void {
    this.applyOverloadTimeout(now);
    let isOverloadConfirmed = false;
    for (const entry of this.olderWaiters.values()) {
      if (now < this.getDeadline(entry)) break;
      isOverloadConfirmed ||= this.isSheddingFrequent(entry);
      if (isOverloadConfirmed) this.shedInOverload(entry, now);
      else this.shed(entry);
    }
    if (!isOverloadConfirmed) return;
    // A group may just have become overloaded, and all of `olderWaiters` have waited `overloadMaxWaitMs`.
    for (const entry of this.olderWaiters.values())
      if (now < entry.group.overloadedUntil) this.shed(entry);
  }

  private get oldest(): Entry<Item> | undefined {
    const [oldest] = (this.olderWaiters.size > 0 ? this.olderWaiters : this.recentWaiters).values();
    return oldest;
  }

  /** Of the requests that have waited `overloadMaxWaitMs`, sheds those of overloaded groups. The rest keep waiting. */
  private applyOverloadTimeout(now: number): void {
    let waitMs = this.overloadMaxWaitMs;
    for (const entry of this.recentWaiters.values()) {
      if (now < entry.arrivedAt + waitMs) return;
      // Rejections are cheaper in batches, so once one request is due, those that are nearly due are included.
      waitMs = this.overloadMaxWaitMs * NEARLY_DUE_RATIO;
      if (now < entry.group.overloadedUntil) {
        this.shedInOverload(entry, now);
      } else {
        this.recentWaiters.delete(entry.item);
        this.olderWaiters.set(entry.item, entry);
      }
    }
  }

  /** Whether the timeout of `entry`, with the requests shed while it waited, reaches `MIN_OVERLOAD_SHED_RATIO`. */
  private isSheddingFrequent(entry: Entry<Item>): boolean {
    const shedCount = this.shedCount - entry.shedCount + 1;
    return shedCount >= MIN_OVERLOAD_SHED_RATIO * (this.servedCount - entry.servedCount);
  }

  /** The deadline excludes the longest stall since the queue was empty, so that one stall causes no timeout. */
  private getDeadline({ arrivedAt }: Entry<Item>): number {
    return Math.max(arrivedAt, this.lastEmptyAt + this.longestStallMs) + this.maxWaitMs;
  }

  private shedInOverload(entry: Entry<Item>, now: number): void {
    entry.group.overloadedUntil = now + this.maxWaitMs;
    this.anyOverloadUntil = entry.group.overloadedUntil;
    this.shed(entry);
  }

  private shed({ item }: Entry<Item>): void {
    this.remove(item);
    this.shedCount++;
    item.shed();
  }
}
