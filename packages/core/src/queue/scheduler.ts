import { MAX_TIMER_LAG_MS } from '../algorithms/leaky-bucket.js';
import { getKeyEntries, type Call } from '../plan/call.js';
import { mapAwaitable, runDetached, isThenable, type Awaitable } from '../platform/awaitable.js';
import type { Clock } from '../platform/clock.js';
import { createSettlement } from '../evaluation/adjustments.js';
import { createSyntheticResult } from '../evaluation/evaluate.js';
import { PEEK, TAKE, type TakeResult } from '../evaluation/store.js';
import type { OverridingScope } from '../overrides/overriding-scope.js';
import type { Backlog, KeyGroup, Waiter, WaitQueue } from './wait-queues.js';
import { WaitQueueIndex } from './wait-queues.js';
import {
  findBottleneckRule,
  getTerminalRefusal,
  getMinWaitMs,
  getWaitMs,
  setRetryAfter,
  subtractBacklog,
  toQueueFullRefusal,
  toRefusal,
  type Overflow,
} from './refusals.js';
import { GRACE_MS, InFlightCalls, RemoteDispatcher } from './remote-dispatcher.js';
import { Timer, TimerQueue } from './timers.js';

/** `retryAfterMs` is rounded up, so a waiter can be admissible this much earlier than reported. */
const ROUNDING_MS = 1;

interface Failure {
  readonly error: unknown;
}

/** A waiter's `take`. It stores `group`, since the waiter may be removed before the result. */
export interface PendingTake {
  readonly waiter: Waiter;
  readonly group: KeyGroup;
  readonly inFlightCosts: number[] | undefined;
  readonly result: Awaitable<TakeResult | Failure>;
}

/** Polls the wait queues of one scope and dequeues their waiters. `queue.ts` has the invariants. */
export class Scheduler {
  readonly queues = new WaitQueueIndex((queue) => this.pollQueue(queue));
  readonly inFlight = new InFlightCalls();
  readonly remote: RemoteDispatcher;
  /** The source of each call's `arrivalOrder`. */
  arrivalCount = 0;
  readonly timers: TimerQueue;

  constructor(
    private readonly scope: OverridingScope,
    clock: Clock,
  ) {
    this.timers = new TimerQueue(clock);
    this.remote = new RemoteDispatcher(this, scope);
    scope.waiters = this;
  }

  hasWaiters(): boolean {
    return this.queues.size > 0;
  }

  getNextPollDelayMs(queue: WaitQueue): number {
    return Math.max(1, Math.ceil(this.timers.getRemainingMs(queue.pollTimer)));
  }

  /** Returns the refusal of a call behind `queue`, including the expected delay from `backlogs`. */
  estimateWait(call: Call, queue: WaitQueue, backlogs: Backlog[]): Awaitable<TakeResult> {
    return this.remote.excludeInFlightCosts(call, backlogs, (adjusted) => {
      const pollDelayMs = this.getNextPollDelayMs(queue);
      const options = { ...PEEK, queuedCosts: adjusted.map(({ cost }) => cost) };
      return mapAwaitable(this.scope.take(call, options), (result) => {
        const { statuses } = subtractBacklog(call, result, adjusted);
        // Whatever the store returns, the call cannot be admitted before the queue's next poll.
        const status = statuses[call.plan.rules.indexOf(queue.getRule(call))]!;
        setRetryAfter(status, Math.max(status.retryAfterMs, pollDelayMs));
        return toRefusal(result, 'limit');
      });
    });
  }

  /** If `queue` was empty, its first poll is after `pollDelayMs`. */
  addWaiter(waiter: Waiter, queue: WaitQueue, pollDelayMs: number): void {
    const wasEmpty = queue.groups.items.length === 0;
    this.queues.addWaiter(waiter, queue);
    if (wasEmpty && queue.first) {
      this.timers.set(queue.pollTimer, pollDelayMs);
      waiter.expectedAt = queue.pollTimer.sortKey;
    }
    waiter.capacityEntry = waiter.capacity.add(queue.key, waiter);

    const { maxWaitMs, onAbort } = waiter.policy;
    if (maxWaitMs < Infinity) {
      waiter.deadlineTimer = new Timer(() => this.onDeadline(waiter));
      this.timers.set(waiter.deadlineTimer, maxWaitMs);
    }
    waiter.removeAbortListener = onAbort?.((reason) => this.rejectWaiter(waiter, reason));
    if (!waiter.group) waiter.removeAbortListener?.();
  }

  /** Dequeues waiters until one must keep waiting or the store returns a promise. */
  pollQueue(queue: WaitQueue): void {
    this.timers.clear(queue.pollTimer);
    queue.needsPoll = false;
    for (let group; (group = queue.groups.first);) {
      // The in-flight result may be stale, so poll again after it arrives.
      if (group.inFlightWaiters.size > 0) return void (queue.needsPoll = true);
      const waiter = group.waiters.first!;
      const blockingQueue = this.queues.findBlockingQueue(waiter.call, waiter.serviceOrder);
      if (blockingQueue) {
        this.transferWaiter(waiter, blockingQueue);
        continue;
      }
      const take = this.sendTake(waiter);
      if (isThenable(take.result)) return void this.remote.dispatchBatch(queue, take);
      if (this.applyResult(take, take.result)) return;
    }
  }

  /** Refunds the charge in `result`, if any, for a call that cannot use it. */
  refundCharge(call: Call, result: TakeResult): void {
    if (result.reason) return;
    // The charge may have delayed other waiters.
    const onRefunded = (): void => this.wakeWaiters(call.key);
    const adjustments = createSettlement(call, result, 0, result);
    runDetached(() =>
      mapAwaitable(this.scope.adjust(result.overriddenCall ?? call, adjustments), onRefunded),
    );
  }

  /** Polls the queues of `key`, or all queues if it is undefined, after a state change. */
  wakeWaiters(key: Call['key'] | undefined): void {
    const keys = key === undefined ? key : getKeyEntries(key).map(([, limitKey]) => limitKey);
    for (const queue of this.queues.getQueues(keys)) this.pollQueue(queue);
  }

  refuseWaiter(waiter: Waiter, refusal: TakeResult): void {
    this.cancelWaiter(waiter);
    waiter.resolve(refusal);
  }

  /** Refuses `waiter` to free capacity for a call on a key that has fewer waiters. */
  evictWaiter(waiter: Waiter): void {
    const { queue } = waiter.group!;
    const overflow = { limitNames: [], retryAfterMs: this.getNextPollDelayMs(queue) };
    this.cancelWaiter(waiter);
    this.refuseAfterEstimate(waiter, queue, overflow);
  }

  rejectWaiter(waiter: Waiter, reason: unknown): void {
    if (waiter.group) this.cancelWaiter(waiter);
    waiter.reject(reason);
  }

  sendTake(waiter: Waiter, inFlightCosts?: number[]): PendingTake {
    const { call } = waiter;
    const group = waiter.group!;

    const rule = group.queue.getRule(call);
    const awaitedLimitName = waiter.refusalReason === 'blocked' ? undefined : rule.name;
    const timerLagMs = Math.max(MAX_TIMER_LAG_MS, this.remote.batchIntervalMs);
    const options = { ...TAKE, awaitedLimitName, inFlightCosts, timerLagMs };
    group.inFlightWaiters.add(waiter);
    try {
      const starvationGuard = this.remote.getStarvationGuard(group.queue);
      const reply = starvationGuard
        ? starvationGuard.take(waiter, rule, options)
        : this.scope.take(call, options);
      const result = isThenable(reply) ? reply.then(null, (error: unknown) => ({ error })) : reply;
      return { waiter, group, inFlightCosts, result };
    } catch (error) {
      return { waiter, group, inFlightCosts, result: { error } };
    }
  }

  /** Returns true if the waiter is still waiting in the same queue. */
  applyResult({ waiter, group }: PendingTake, result: TakeResult | Failure): boolean {
    const { call, policy, deadlineTimer } = waiter;
    group.inFlightWaiters.delete(waiter);
    if ('error' in result) {
      this.rejectWaiter(waiter, result.error);
      return false;
    }
    // It was removed during the round trip, or a waiter ahead of it in `serviceOrder` was refused and now blocks it.
    if (!waiter.group || this.queues.findBlockingQueue(call, waiter.serviceOrder)) {
      this.refundCharge(call, result);
      return false;
    }
    if (!result.reason) {
      waiter.state = 'admitted';
      group.queue.starvationGuard?.release();
      this.removeWaiter(waiter);
      waiter.resolve(subtractBacklog(call, result, this.queues.getBacklogs(call)));
      return false;
    }

    waiter.refusalReason = result.reason;
    const remainingMs = deadlineTimer ? this.timers.getRemainingMs(deadlineTimer) : Infinity;
    const exceedsDeadline = getMinWaitMs(call, result) >= remainingMs + ROUNDING_MS;
    let refusal = getTerminalRefusal(call, policy, result, 'in queue');
    if (exceedsDeadline || waiter.state === 'overdue') refusal ??= toRefusal(result, 'max-wait');
    if (refusal) {
      this.removeWaiter(waiter);
      waiter.resolve(refusal);
      return false;
    }

    const previousQueue = group.queue;
    const queue = this.queues.getOrCreateQueue(call, findBottleneckRule(call, result));
    this.transferWaiter(waiter, queue);
    if (queue.first === waiter) {
      const maxDelayMs =
        this.remote.getStarvationGuard(queue)?.onRefusal(waiter, queue.getRule(call), result) ??
        Infinity;
      this.timers.set(queue.pollTimer, Math.min(getWaitMs(result), maxDelayMs));
    }
    return queue === previousQueue;
  }

  /** Moves the waiter's group to `queue`, or refuses the waiter if `queue` is full. */
  private transferWaiter(waiter: Waiter, queue: WaitQueue): void {
    const { call } = waiter;
    const group = waiter.group!;
    const { name, limit } = queue.getRule(this.scope.applyOverrides(call));
    // With a string key, the waiter has counted against every queue since it arrived.
    const needsQueuePosition =
      typeof call.key !== 'string' && queue !== group.queue && queue !== waiter.bottleneckQueue;
    if (needsQueuePosition && limit.queueSize !== undefined) {
      if (queue.backlog.count >= Math.max(1, limit.queueSize)) {
        this.removeWaiter(waiter);
        const overflow = { limitNames: [name], retryAfterMs: this.getNextPollDelayMs(queue) };
        return this.refuseAfterEstimate(waiter, queue, overflow);
      }
      this.queues.setBottleneck(waiter, queue);
    }
    this.queues.moveGroup(group, queue);
  }

  /**
   * Refuses a removed waiter with `'queue-full'` if `overflow` is given, otherwise `'max-wait'`. The
   * statuses are synthetic if the store returns no estimate within `GRACE_MS`.
   */
  private refuseAfterEstimate(waiter: Waiter, queue: WaitQueue, overflow?: Overflow): void {
    const { call, resolve, reject, state } = waiter;
    const createRefusal = (estimate: TakeResult): TakeResult =>
      overflow ? toQueueFullRefusal(call, estimate, overflow) : toRefusal(estimate, 'max-wait');
    const resolveWithFallback = (): void =>
      resolve(createRefusal(createSyntheticResult(call, this.getNextPollDelayMs(queue), 'limit')));
    if (state === 'overdue') return resolveWithFallback();
    runDetached(() => {
      const estimate = this.estimateWait(call, queue, this.queues.getBacklogs(call));
      if (!isThenable(estimate)) return resolve(createRefusal(estimate));
      const cancelTimer = this.remote.setDeadlineTimer(0, resolveWithFallback);
      return Promise.resolve(estimate).then(createRefusal).then(resolve).finally(cancelTimer);
    }, reject);
  }

  private onDeadline(waiter: Waiter): void {
    // The waiter may be admissible exactly at its deadline.
    const { queue } = waiter.group!;
    if (this.timers.getRemainingMs(queue.pollTimer) < ROUNDING_MS) this.pollQueue(queue);

    const { group, state } = waiter;
    if (!group) return;
    if (state === 'waiting' && group.inFlightWaiters.has(waiter)) {
      waiter.state = 'overdue';
      return this.timers.set(waiter.deadlineTimer!, GRACE_MS);
    }
    this.cancelWaiter(waiter);
    this.refuseAfterEstimate(waiter, group.queue);
  }

  /** Removes a waiter early, and polls for the next one. */
  private cancelWaiter(waiter: Waiter): void {
    const { queue } = waiter.group!;
    const wasFirst = queue.first === waiter;
    this.removeWaiter(waiter);
    if (!queue.first) this.timers.clear(queue.pollTimer);
    // Poll in a microtask, since the same signal may be about to abort the next waiter.
    else if (wasFirst) void Promise.resolve().then(() => this.pollQueue(queue));
  }

  private removeWaiter(waiter: Waiter): void {
    this.queues.removeWaiter(waiter);
    waiter.capacity.remove(waiter.capacityEntry!);
    if (waiter.deadlineTimer) this.timers.clear(waiter.deadlineTimer);
    waiter.removeAbortListener?.();
  }
}
