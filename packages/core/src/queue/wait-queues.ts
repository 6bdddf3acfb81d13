import { getRuleCost, type Call } from '../plan/call.js';
import type { Plan, Rule } from '../plan/plan.js';
import type { Awaitable } from '../platform/awaitable.js';
import type { Reason, TakeResult } from '../evaluation/store.js';
import { getBoundedRuleKey, toBoundedKey } from '../evaluation/stored-key.js';
import type { AbortSubscriber } from './abort.js';
import { Heap, NOT_IN_HEAP, type HeapNode } from './heap.js';
import type { CapacityEntry, WaiterCapacity } from './waiter-capacity.js';
import type { StarvationGuard } from './starvation-guard.js';
import { Timer } from './timers.js';

export interface WaitPolicy {
  readonly maxWaitMs: number;
  /** Whether to wait only for limits that have a `queue`. Any other limit's refusal is final. */
  readonly waitsOnlyInLeakyBuckets: boolean;
  /** The maximum number of waiters per key, unless a limit's `queue` is larger. Default: unbounded. */
  readonly maxWaitersPerKey?: number;
  readonly onAbort: AbortSubscriber | undefined;
}

export type Arrival = Pick<Waiter, 'call' | 'policy' | 'arrivalOrder'>;
export type Enqueue = (arrival: Arrival, cause: WaitQueue | TakeResult) => Awaitable<TakeResult>;

/** A call in a wait queue. */
export class Waiter implements HeapNode {
  readonly sortKey: number;
  /** Decides overtaking: no call overtakes a waiter with a lower value. It equals `arrivalOrder`. */
  readonly serviceOrder: number;
  index = NOT_IN_HEAP;
  /** Undefined once the waiter has been removed. */
  group: KeyGroup | undefined;
  /**
   * The queue of the limit that is expected to delay the waiter longest. The waiter counts against
   * that limit's `queue` option only, even while its group is in another queue.
   */
  bottleneckQueue: WaitQueue | undefined;
  /** `'overdue'`: its deadline passed while its `take` was in flight. `'admitted'`: it was charged. */
  state: 'waiting' | 'overdue' | 'admitted' = 'waiting';
  /** The reason of its latest refusal. A leaky bucket does not catch up on time spent `'blocked'`. */
  refusalReason: Reason | undefined;
  /** The admission time that was expected when it became the first of a queue. */
  expectedAt: number | undefined;
  /** Whether other processes have delayed it well beyond `expectedAt`. */
  isStarving = false;
  capacityEntry: CapacityEntry<Waiter> | undefined;
  deadlineTimer: Timer | undefined;
  removeAbortListener: (() => void) | undefined;

  constructor(
    /** The capacity of the limiter that enqueued it. */
    readonly capacity: WaiterCapacity<Waiter>,
    readonly call: Call,
    readonly policy: WaitPolicy,
    readonly arrivalOrder: number,
    readonly resolve: (result: TakeResult) => void,
    readonly reject: (reason: unknown) => void,
  ) {
    this.sortKey = this.serviceOrder = arrivalOrder;
  }
}

/**
 * Waiters with identical keys and `counterId`s. A limit that delays the first delays them all, so the
 * group moves between queues as a unit, at a cost that is independent of its size.
 */
export class KeyGroup implements HeapNode {
  /** The `serviceOrder` of its first waiter. */
  sortKey = 0;
  index = NOT_IN_HEAP;
  readonly waiters = new Heap<Waiter>();
  /** The total cost of its waiters, by limit name. */
  readonly costs = new Map<string, number>();
  readonly inFlightWaiters = new Set<Waiter>();

  constructor(
    readonly id: string,
    public queue: WaitQueue,
  ) {}
}

/** The number and total cost of a set of waiters under one limit. */
export interface Backlog {
  count: number;
  cost: number;
}

/** The groups that wait for one limit on one key, ordered by their first waiters. */
export class WaitQueue {
  readonly groups = new Heap<KeyGroup>();
  readonly pollTimer: Timer;
  /** The waiters whose `bottleneckQueue` is this queue, whichever queue their group is in. */
  readonly backlog: Backlog = { count: 0, cost: 0 };
  /** The minimum size of the next batch to a remote store: twice the number last admitted. */
  batchSize = 1;
  /** Whether to poll again as soon as the in-flight batch completes. */
  needsPoll = false;
  /** Defined once it has polled a shared store. */
  starvationGuard: StarvationGuard | undefined;

  /** @param counterId Identifies the limit, since each waiter may have a different plan. */
  constructor(
    readonly counterId: string,
    readonly key: string,
    onPoll: (queue: WaitQueue) => void,
  ) {
    this.pollTimer = new Timer(() => onPoll(this));
  }

  get first(): Waiter | undefined {
    return this.groups.first?.waiters.first;
  }

  /** Returns the first `count` waiters, in service order. */
  getFirstWaiters(count: number): Waiter[] {
    const groups = this.groups.getSmallest(count);
    const waiters = groups.flatMap((group) => group.waiters.getSmallest(count));
    return waiters.sort((a, b) => a.serviceOrder - b.serviceOrder).slice(0, count);
  }

  /** Returns this queue's rule in the plan of one of its calls. */
  getRule({ plan }: Call): Rule {
    return plan.rules.find((rule) => rule.counterId === this.counterId)!;
  }
}

/** Indexes queues and groups. Its only side effect is to release an empty queue's reservation and lock. */
export class WaitQueueIndex {
  size = 0;
  private readonly byKey = new Map<string, WaitQueue[]>();
  private readonly groups = new Map<string, KeyGroup>();

  constructor(private readonly onPoll: (queue: WaitQueue) => void) {}

  /** Returns the queues of `keys`, by default of all keys. */
  getQueues(keys: Iterable<string> = this.byKey.keys()): WaitQueue[] {
    return [...keys].flatMap((key) => this.byKey.get(toBoundedKey(key)) ?? []);
  }

  getWaiters(): Waiter[] {
    return [...this.groups.values()].flatMap((group) => group.waiters.items);
  }

  findQueue(call: Call, rule: Rule): WaitQueue | undefined {
    const queues = this.byKey.get(getBoundedRuleKey(call, rule));
    return queues?.find((queue) => queue.counterId === rule.counterId);
  }

  /** Returns a queue of one of the call's limits that has a waiter with `serviceOrder < order`. */
  findBlockingQueue(call: Call, order = Infinity, ignored?: WaitQueue): WaitQueue | undefined {
    if (this.size === 0) return undefined;
    for (const rule of call.plan.rules) {
      const queue = this.findQueue(call, rule);
      if (queue !== ignored && (queue?.first?.serviceOrder ?? Infinity) < order) return queue;
    }
    return undefined;
  }

  /**
   * Returns, for each rule, the waiters that are certain to precede a new call: its own group, or
   * that limit's backlog. Waiters whose bottleneck is another key's limit are excluded.
   */
  getBacklogs(call: Call): Backlog[] {
    const group = this.groups.get(getGroupId(call));
    return call.plan.rules.map((rule) => {
      const backlog = this.findQueue(call, rule)?.backlog;
      return {
        count: Math.max(backlog?.count ?? 0, group?.waiters.items.length ?? 0),
        cost: Math.max(0, backlog?.cost ?? 0, group?.costs.get(rule.name) ?? 0),
      };
    });
  }

  /** Returns the waiters in the call's group whose `take` is in flight. */
  getInFlightWaiters(call: Call): Waiter[] {
    const waiters = this.groups.get(getGroupId(call))?.inFlightWaiters;
    return waiters?.size ? [...waiters].filter(({ group }) => group) : [];
  }

  /** The queue exists until it has neither groups nor a backlog. */
  getOrCreateQueue(call: Call, rule: Rule): WaitQueue {
    const existing = this.findQueue(call, rule);
    if (existing) return existing;
    const queue = new WaitQueue(rule.counterId, getBoundedRuleKey(call, rule), this.onPoll);
    this.byKey.set(queue.key, [...(this.byKey.get(queue.key) ?? []), queue]);
    return queue;
  }

  /** Appends `waiter` to its group. A new group is inserted in `queue`. */
  addWaiter(waiter: Waiter, queue: WaitQueue): void {
    const id = getGroupId(waiter.call);
    const group = this.groups.getOrInsertComputed(id, () => new KeyGroup(id, queue));
    waiter.group = group;
    group.waiters.put(waiter);
    this.updateGroup(group, waiter.call, 1);
    this.setBottleneck(waiter, queue);
  }

  removeWaiter(waiter: Waiter): void {
    const group = waiter.group!;
    waiter.group = undefined;
    group.waiters.remove(waiter);
    this.updateGroup(group, waiter.call, -1);
    this.setBottleneck(waiter, undefined);
  }

  setBottleneck(waiter: Waiter, queue: WaitQueue | undefined): void {
    const { bottleneckQueue, call } = waiter;
    waiter.bottleneckQueue = queue;
    if (queue) updateBacklog(queue, call, 1);
    if (bottleneckQueue) updateBacklog(bottleneckQueue, call, -1);
    if (bottleneckQueue) this.deleteIfEmpty(bottleneckQueue);
  }

  moveGroup(group: KeyGroup, queue: WaitQueue): void {
    const previousQueue = group.queue;
    if (previousQueue === queue) return;
    previousQueue.groups.remove(group);
    group.queue = queue;
    queue.groups.put(group);
    this.deleteIfEmpty(previousQueue);
  }

  /** Adds or subtracts the call's cost, and repositions `group` or deletes it if it is empty. */
  private updateGroup(group: KeyGroup, call: Call, sign: 1 | -1): void {
    this.size += sign;
    addCosts(group.costs, call, sign);
    const { first } = group.waiters;
    if (first) {
      group.sortKey = first.serviceOrder;
      return group.queue.groups.put(group);
    }
    this.groups.delete(group.id);
    group.queue.groups.remove(group);
    this.deleteIfEmpty(group.queue);
  }

  private deleteIfEmpty(queue: WaitQueue): void {
    if (queue.groups.first) return;
    queue.starvationGuard?.release();
    if (queue.backlog.count > 0) return;
    const others = this.byKey.get(queue.key)?.filter((other) => other !== queue) ?? [];
    if (others.length > 0) this.byKey.set(queue.key, others);
    else this.byKey.delete(queue.key);
  }
}

export function getGroupId({ key, plan }: Call): string {
  return JSON.stringify(key) + plan.memoize(serializeCounterIds);
}

function serializeCounterIds({ rules }: Plan): string {
  return JSON.stringify(rules.map(({ counterId }) => counterId).sort());
}

/** Adds the call's costs, multiplied by `sign`, to the totals by limit name in `costs`. */
export function addCosts(costs: Map<string, number>, call: Call, sign: 1 | -1): void {
  for (const rule of call.plan.rules) {
    costs.set(rule.name, (costs.get(rule.name) ?? 0) + sign * getRuleCost(call, rule));
  }
}

function updateBacklog(queue: WaitQueue, call: Call, sign: 1 | -1): void {
  queue.backlog.count += sign;
  queue.backlog.cost += sign * getRuleCost(call, queue.getRule(call));
}
