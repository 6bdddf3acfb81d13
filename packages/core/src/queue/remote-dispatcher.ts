// Wait queue logic for remote stores, whose results are asynchronous.
import { getRuleCost, type Call } from '../plan/call.js';
import { mapAwaitable, runDetached, isThenable, type Awaitable } from '../platform/awaitable.js';
import { createSyntheticResult } from '../evaluation/evaluate.js';
import type { Scope, TakeResult } from '../evaluation/store.js';
import { addCosts, getGroupId } from './wait-queues.js';
import type { Arrival, Backlog, Enqueue, WaitQueue, Waiter } from './wait-queues.js';
import type { PendingTake, Scheduler } from './scheduler.js';
import { Timer } from './timers.js';
import { StarvationGuard } from './starvation-guard.js';

/** How long after `maxWait` a remote store's result is still accepted. */
export const GRACE_MS = 25;
/** A leaky bucket's idle state expires after a second, so it cannot catch up on a longer delay. */
const MAX_BATCH_INTERVAL_MS = 500;
const MAX_BATCH_SIZE = 256;

/**
 * Tracks `wait` calls whose first `take` is in flight. Later calls on the same key are sent without
 * awaiting those results, but must leave capacity for their costs.
 */
export class InFlightCalls {
  size = 0;
  private readonly byKey = new Map<string, { count: number; costs: Map<string, number> }>();

  /** Returns the total cost of earlier calls under each rule, or undefined if there are none. */
  getCosts(call: Call): number[] | undefined {
    const earlier = this.size > 0 ? this.byKey.get(getGroupId(call)) : undefined;
    return earlier && call.plan.rules.map(({ name }) => earlier.costs.get(name) ?? 0);
  }

  /** Adds the call if `sign` is 1, and removes it if `sign` is -1. */
  update(call: Call, sign: 1 | -1): void {
    const id = getGroupId(call);
    const totals = this.byKey.get(id) ?? { count: 0, costs: new Map<string, number>() };
    addCosts(totals.costs, call, sign);
    totals.count += sign;
    this.size += sign;
    if (totals.count > 0) this.byKey.set(id, totals);
    else this.byKey.delete(id);
  }
}

export class RemoteDispatcher {
  constructor(
    private readonly scheduler: Scheduler,
    private readonly scope: Scope,
  ) {}

  /** The expected time between two batches: 3 round trips, as a batch can queue behind others. */
  get batchIntervalMs(): number {
    return Math.min(Math.floor(3 * (this.scope.roundTripMs ?? 0)), MAX_BATCH_INTERVAL_MS);
  }

  /** Calls `onTimeout` after `delayMs` plus `GRACE_MS`. Returns a function that cancels the timer. */
  setDeadlineTimer(delayMs: number, onTimeout: () => unknown): (() => void) | undefined {
    if (delayMs === Infinity) return undefined;
    const timer = new Timer(onTimeout);
    this.scheduler.timers.set(timer, delayMs + GRACE_MS);
    return () => this.scheduler.timers.clear(timer);
  }

  /** Awaits a call's first `take` until its deadline or abort. A refusal is passed to `enqueue`. */
  awaitFirstTake(
    arrival: Arrival,
    pendingResult: PromiseLike<TakeResult>,
    hasInFlightCosts: boolean,
    enqueue: Enqueue,
  ): Promise<TakeResult> {
    const { call, policy } = arrival;
    const { inFlight, timers } = this.scheduler;
    const deadline = timers.clock.now() + policy.maxWaitMs;
    inFlight.update(call, 1);

    const onRefusal = (refusal: TakeResult): Awaitable<TakeResult> => {
      const maxWaitMs = Math.max(0, deadline - timers.clock.now());
      // Other calls may have been enqueued during the round trip.
      const cause = this.scheduler.queues.findBlockingQueue(call) ?? refusal;
      const outcome = enqueue({ ...arrival, policy: { ...policy, maxWaitMs } }, cause);
      // The refusal may be due only to `inFlightCosts` of calls that have since been refused.
      const shouldRetry = hasInFlightCosts && cause === refusal && isThenable(outcome);
      const queue = shouldRetry && this.scheduler.queues.findBlockingQueue(call);
      if (queue) {
        queue.first!.expectedAt = undefined;
        this.scheduler.pollQueue(queue);
      }
      return outcome;
    };

    return new Promise((resolve, reject) => {
      let isFinished = false;
      const cleanups: ((() => void) | undefined)[] = [];
      /** Removes the deadline timer and abort listener. Returns true on the first call only. */
      const tryFinish = (): boolean => {
        for (const cleanUp of cleanups.splice(0)) cleanUp?.();
        if (isFinished) return false;
        inFlight.update(call, -1);
        return (isFinished = true);
      };
      // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- an abort reason can be any value
      const onError = (reason: unknown): unknown => tryFinish() && reject(reason);
      const onTimeout = (): unknown =>
        tryFinish() && resolve(createSyntheticResult(call, 1, 'max-wait'));
      cleanups.push(this.setDeadlineTimer(policy.maxWaitMs, onTimeout));
      cleanups.push(policy.onAbort?.(onError));
      pendingResult.then((result) => {
        if (!tryFinish()) this.scheduler.refundCharge(call, result);
        else runDetached(() => resolve(result.reason ? onRefusal(result) : result), reject);
      }, onError);
    });
  }

  /** Calls `estimate` with `backlogs` less the cost of in-flight waiters, so that none counts twice. */
  excludeInFlightCosts(
    call: Call,
    backlogs: Backlog[],
    estimate: (backlogs: Backlog[]) => Awaitable<TakeResult>,
  ): Awaitable<TakeResult> {
    const inFlight = this.scheduler.queues.getInFlightWaiters(call);
    if (inFlight.length === 0) return estimate(backlogs);
    const subtractCosts = (waiters: Waiter[]): Backlog[] =>
      backlogs.map(({ count, cost }, index) => {
        for (const waiter of waiters) cost -= getRuleCost(waiter.call, call.plan.rules[index]!);
        return { count, cost: Math.max(0, cost) };
      });
    // The store has probably charged those waiters already. If it has not, estimate again.
    return mapAwaitable(estimate(subtractCosts(inFlight)), (result) => {
      const admitted = inFlight.filter(({ state }) => state === 'admitted');
      return admitted.length < inFlight.length ? estimate(subtractCosts(admitted)) : result;
    });
  }

  /** Sends more takes along with `first`, to save round trips, and applies the results in order. */
  async dispatchBatch(queue: WaitQueue, first: PendingTake): Promise<void> {
    // A reservation is for one slot, and so for the first waiter only.
    const takes = queue.starvationGuard?.reservation.isHeld
      ? [first]
      : this.fillBatch(queue, first);
    let isStillWaiting = false;
    for (const take of takes) {
      const { waiter, group, inFlightCosts } = take;
      if (this.scheduler.applyResult(take, await take.result)) isStillWaiting = true;
      // The refusal may be due only to its `inFlightCosts`.
      if (waiter === group.queue.first && inFlightCosts?.some((cost) => cost > 0)) {
        group.queue.needsPoll = true;
        waiter.expectedAt = undefined;
      }
    }
    const admittedCount = takes.filter(({ waiter }) => waiter.state === 'admitted').length;
    queue.batchSize = Math.max(1, admittedCount * 2);

    // A group may have moved to another queue during the round trip.
    const shouldPollAll = queue.needsPoll || !isStillWaiting;
    for (const affected of new Set([queue, ...takes.map(({ group }) => group.queue)])) {
      if (shouldPollAll || affected.needsPoll) this.scheduler.pollQueue(affected);
    }
  }

  /** Returns the queue's starvation guard, or `undefined` if no other process shares the store. */
  getStarvationGuard(queue: WaitQueue): StarvationGuard | undefined {
    const { scope, scheduler } = this;
    // Only a store that other processes share has a `roundTripMs`.
    if (scope.roundTripMs === undefined) return undefined;
    return (queue.starvationGuard ??= new StarvationGuard(scope, scheduler.timers.clock, () =>
      scheduler.pollQueue(queue),
    ));
  }

  /** Sends a take for each waiter behind `first` that may also be admitted. Returns all the batch's takes. */
  private fillBatch(queue: WaitQueue, first: PendingTake): PendingTake[] {
    const { call: firstCall } = first.waiter;
    const { plan } = firstCall;
    const queueRule = queue.getRule(firstCall);
    const callsPerBatchInterval =
      (queueRule.limit.costPerMs * this.batchIntervalMs) / getRuleCost(firstCall, queueRule);
    const batchSize = Math.min(
      Math.max(queue.batchSize, Math.ceil(callsPerBatchInterval || 0)),
      MAX_BATCH_SIZE,
    );
    const maxCosts = plan.rules.map((rule) => getRuleCost(firstCall, rule));

    const takes = [first];
    for (const waiter of queue.getFirstWaiters(batchSize).slice(1)) {
      const { call, group } = waiter;
      if (group!.inFlightWaiters.has(waiter) || !call.plan.isEquivalent(plan)) break;
      if (this.scheduler.queues.findBlockingQueue(call, waiter.serviceOrder, queue)) break;
      // `inFlightCosts` prevents its admission after a costlier call in the batch was refused.
      const inFlightCosts = plan.rules.map((rule, index) => {
        const cost = getRuleCost(call, rule);
        maxCosts[index] = Math.max(maxCosts[index]!, cost);
        // Admission by a leaky bucket does not depend on the call's cost.
        return rule.limit.queueSize === undefined ? maxCosts[index] - cost : 0;
      });
      takes.push(this.scheduler.sendTake(waiter, inFlightCosts));
    }
    return takes;
  }
}
