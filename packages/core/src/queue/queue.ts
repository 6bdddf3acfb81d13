// Wait queues. These invariants hold on every store:
//
// 1. A waiter is admitted only by the result of a `take` of its own call, which charges it. If it
//    has been removed by then, or would overtake, the charge is refunded. Nothing is reserved for it,
//    unless other processes overtake it: see `starvation-guard.ts`.
// 2. No call overtakes a waiter with a lower `serviceOrder` in the queue of one of the call's limits.
// 3. A waiter is in one `KeyGroup`, and a group is in one queue: that of the limit that last refused
//    the group's first waiter. Plans differ, so queues and rules are matched by `counterId`.
// 4. Only the first waiters of a queue are sent to the store, and results are applied in that order.
//    A non-empty queue has either its `pollTimer` set or a `take` in flight.
// 5. A waiter is removed exactly once, by `Scheduler.removeWaiter`, which frees its capacity entry,
//    deadline timer and abort listener. Empty queues and groups are deleted.
// 6. A limiter has at most `maxWaiting` waiters. Then the newest of the longest queue is evicted.
import { type Call } from '../plan/call.js';
import { mapAwaitable, runDetached, isThenable, type Awaitable } from '../platform/awaitable.js';
import type { Clock } from '../platform/clock.js';
import { createUnavailableResult } from '../evaluation/evaluate.js';
import { TAKE, type TakeOptions, type TakeResult } from '../evaluation/store.js';
import { getBoundedRuleKey } from '../evaluation/stored-key.js';
import type { OverridingScope } from '../overrides/overriding-scope.js';
import { Waiter, WaitQueue, type Backlog, type Enqueue, type WaitPolicy } from './wait-queues.js';
import { WaiterCapacity } from './waiter-capacity.js';
import { findBottleneckRule, getEnqueueRefusal, getWaitMs, toRefusal } from './refusals.js';
import { Scheduler } from './scheduler.js';

/** Limiters that share a scope also share its wait queues. */
const schedulers = new WeakMap<OverridingScope, Scheduler>();

/** One limiter's interface to the wait queues. It admits, refuses or enqueues each call. */
export class LimiterQueue {
  private readonly capacity = new WaiterCapacity<Waiter>();
  private readonly scheduler: Scheduler;
  private readonly queues: Scheduler['queues'];
  isClosed = false;

  constructor(
    private readonly scope: OverridingScope,
    clock: Clock,
    private readonly maxWaiting: number,
  ) {
    this.scheduler = schedulers.getOrInsertComputed(scope, () => new Scheduler(scope, clock));
    this.queues = this.scheduler.queues;
  }

  /** Whether it is open, with no waiters and no `wait` in flight. Calls can then bypass it. */
  get isIdle(): boolean {
    return !this.isClosed && this.queues.size === 0 && this.scheduler.inFlight.size === 0;
  }

  /** The number of this limiter's waiters. */
  get size(): number {
    return this.capacity.size;
  }

  get hasReachedMaxWaiting(): boolean {
    return this.size >= this.maxWaiting;
  }

  /** Evaluates a call that does not wait. */
  take(
    call: Call,
    options: TakeOptions,
    includeInFlightCosts = options.charge,
  ): Awaitable<TakeResult> {
    if (this.isClosed) return createUnavailableResult(call);
    const queue = this.queues.findBlockingQueue(call);
    if (queue) return this.scheduler.estimateWait(call, queue, this.queues.getBacklogs(call));
    const inFlightCosts = includeInFlightCosts ? this.scheduler.inFlight.getCosts(call) : undefined;
    if (!inFlightCosts) return this.scope.take(call, options);
    // By the time of a refusal, the earlier calls have been admitted or enqueued.
    return mapAwaitable(this.scope.take(call, { ...options, inFlightCosts }), (result) =>
      result.reason ? this.take(call, options, false) : result,
    );
  }

  /** Returns a promise only if the call is enqueued or the store is asynchronous. */
  wait(call: Call, policy: WaitPolicy): Awaitable<TakeResult> {
    if (policy.maxWaitMs < 1 || this.isClosed) {
      return mapAwaitable(this.take(call, TAKE), (result) =>
        result.reason ? toRefusal(result, 'max-wait') : result,
      );
    }
    const arrival = { call, policy, arrivalOrder: this.scheduler.arrivalCount++ };
    const queue = this.queues.findBlockingQueue(call);
    if (queue) return this.enqueue(arrival, queue);

    const inFlightCosts = this.scheduler.inFlight.getCosts(call);
    const result = this.scope.take(call, inFlightCosts ? { ...TAKE, inFlightCosts } : TAKE);
    if (!isThenable(result)) return result.reason ? this.enqueue(arrival, result) : result;
    return this.scheduler.remote.awaitFirstTake(arrival, result, !!inFlightCosts, this.enqueue);
  }

  /** Polls the queues of `key`, or all queues if it is undefined. */
  wakeWaiters(key: Call['key'] | undefined): void {
    if (!this.isIdle) this.scheduler.wakeWaiters(key);
  }

  close(): void {
    this.isClosed = true;
    const waiters = this.queues.getWaiters().filter(({ capacity }) => capacity === this.capacity);
    for (const waiter of waiters)
      this.scheduler.refuseWaiter(waiter, createUnavailableResult(waiter.call));
  }

  /** Enqueues or refuses a call. `cause` is the queue that blocks it, or else the store's refusal. */
  private readonly enqueue: Enqueue = ({ call, policy, arrivalOrder }, cause) => {
    // The limiter may have closed during a round trip.
    if (this.isClosed) return createUnavailableResult(call);
    const { scheduler, capacity } = this;
    const backlogs = this.queues.getBacklogs(call);
    const isQueue = cause instanceof WaitQueue;
    const rule = isQueue ? cause.getRule(call) : findBottleneckRule(call, cause);
    const delayMs = isQueue ? scheduler.getNextPollDelayMs(cause) : getWaitMs(cause);
    const estimate = isQueue ? scheduler.estimateWait(call, cause, backlogs) : cause;

    const key = getBoundedRuleKey(call, rule);
    const evicted = this.hasReachedMaxWaiting ? capacity.findWaiterToEvict(key) : undefined;
    const limitNames = findFullLimits(this.scope.applyOverrides(call), policy, backlogs);
    if (limitNames.length > 0 || (this.hasReachedMaxWaiting && !evicted)) {
      const overflow = { limitNames, retryAfterMs: delayMs };
      return mapAwaitable(estimate, (result) => getEnqueueRefusal(call, policy, result, overflow)!);
    }
    // Enqueue before a remote store's estimate arrives, so that later calls count this one.
    const refusal = isThenable(estimate) ? undefined : getEnqueueRefusal(call, policy, estimate);
    if (refusal) return refusal;

    return new Promise((resolve, reject) => {
      const waiter = new Waiter(capacity, call, policy, arrivalOrder, resolve, reject);
      scheduler.addWaiter(waiter, this.queues.getOrCreateQueue(call, rule), delayMs);
      if (evicted?.group && waiter.group) scheduler.evictWaiter(evicted);
      const onEstimate = (result: TakeResult): void => this.applyEstimate(waiter, result);
      const onError = (error: unknown): void => scheduler.rejectWaiter(waiter, error);
      runDetached(() => mapAwaitable(estimate, onEstimate), onError);
    });
  };

  /** Sets a new waiter's `bottleneckQueue` from `estimate`, or refuses the waiter. */
  private applyEstimate(waiter: Waiter, estimate: TakeResult): void {
    const { call, group, policy } = waiter;
    // The estimate is stale once the waiter's own `take` is in flight.
    if (!group || group.inFlightWaiters.has(waiter)) return;
    waiter.refusalReason = estimate.reason;
    const refusal = getEnqueueRefusal(call, policy, estimate);
    if (refusal) return this.scheduler.refuseWaiter(waiter, refusal);
    const rule = findBottleneckRule(call, estimate);
    this.queues.setBottleneck(waiter, this.queues.getOrCreateQueue(call, rule));
  }
}

/** Returns the names of the limits whose backlog has reached their `queue` or the per-key maximum. */
function findFullLimits({ plan }: Call, policy: WaitPolicy, backlogs: Backlog[]): string[] {
  const queueSizes = plan.rules.map(({ limit }) => limit.queueSize ?? 0);
  const maxSize = Math.max(policy.maxWaitersPerKey ?? Infinity, ...queueSizes);
  return plan.rules
    .filter(({ limit }, index) => backlogs[index]!.count >= (limit.queueSize ?? maxSize))
    .map(({ name }) => name);
}
