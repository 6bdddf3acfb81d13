import { createTypeError, createValueError } from '../errors/errors.js';
import type { Call } from '../plan/call.js';
import { checkCost } from '../plan/check-call.js';
import { LimitNames } from '../plan/limit-names.js';
import { createPlan, type Plan } from '../plan/plan.js';
import { mapAwaitable, isThenable, type Awaitable } from '../platform/awaitable.js';
import type { Clock } from '../platform/clock.js';
import { withSharedTimers } from '../platform/runtime.js';
import { LimiterQueue } from '../queue/queue.js';
import type { WaitPolicy } from '../queue/wait-queues.js';
import { toRefusal, setRetryAfter } from '../queue/refusals.js';
import type { BlockDurationMs } from '../evaluation/blocks.js';
import { PEEK, TAKE, type Scope, type Store, type TakeResult } from '../evaluation/store.js';
import { createUsageAdjustments } from '../evaluation/adjustments.js';
import { OverridingScope } from '../overrides/overriding-scope.js';
import { createDecision, DecisionMetadata, type Decision } from './decision.js';
import type { Stats } from './limiter.js';
import type { ChargeHandle } from '../evaluation/charge-handle.js';

/** With 3 renewals per lease, one missed renewal does not let a lease expire. */
const RENEWALS_PER_LEASE = 3;

/** Limiters that share a store's scope also share its overrides. */
const overridingScopes = new WeakMap<Scope, OverridingScope>();

/**
 * A limiter's operations on validated calls. They are synchronous if the store is, so the middleware
 * uses them instead of the public methods, which always return a promise.
 */
export class Engine {
  readonly clock: Clock;
  readonly limitNames: LimitNames;
  /** Limiters with the same store and name have the same scope, and so share their counts. */
  readonly scope: OverridingScope;
  private readonly queue: LimiterQueue;
  /** The compiled plans of per-call `limits`. */
  private readonly plans = new WeakMap<object, Plan>();
  private readonly pendingTasks = new Set<PromiseLike<unknown>>();
  private readonly closeListeners = new Set<() => void>();
  private readonly counts = { allowed: 0, refused: 0 };

  /** @param defaultPlan Undefined if a middleware resolves the limits per request. */
  constructor(
    readonly name: string | undefined,
    readonly defaultPlan: Plan | undefined,
    store: Store,
    readonly maxWaiting: number,
  ) {
    this.clock = store.clock;
    this.limitNames = new LimitNames(defaultPlan);
    const storeScope = store.open(name, defaultPlan);
    this.scope = overridingScopes.getOrInsertComputed(
      storeScope,
      () => new OverridingScope(storeScope, store.clock),
    );
    this.queue = new LimiterQueue(this.scope, store.clock, maxWaiting);
  }

  /** Returns the cached plan for `limits`, or `defaultPlan` if `limits` is undefined. */
  getPlan(option: string, limits: unknown): Plan {
    if (limits === undefined) {
      if (this.defaultPlan) return this.defaultPlan;
      const expected = 'passed per call, as this limiter has no default limits';
      throw createValueError(option, limits, expected);
    }
    const cached = this.plans.get(limits as object);
    if (cached?.matches(limits as object)) return cached;
    const plan = createPlan(option, limits, false);
    this.plans.set(limits as object, plan);
    this.limitNames.addPlan(plan);
    return plan;
  }

  take(call: Call): Awaitable<Decision> {
    const result = this.queue.isIdle ? this.scope.take(call, TAKE) : this.takeBehindWaiters(call);
    return this.resolveDecision(call, result);
  }

  /** Takes one chunk of a stream, without updating the stats. Waits only if `policy` is given. */
  takeChunk(call: Call, policy?: WaitPolicy): Awaitable<Decision> {
    const result = policy ? this.queue.wait(call, policy) : this.queue.take(call, TAKE);
    return mapAwaitable(result, (resolved) => this.buildDecision(call, resolved));
  }

  /** Adds one call, request or transfer to the stats. */
  countOutcome(isAllowed: boolean): void {
    if (isAllowed) this.counts.allowed++;
    else this.counts.refused++;
  }

  /** Returns a refusal as a value. Rejects if the waiter is aborted. */
  wait(call: Call, policy: WaitPolicy): Awaitable<Decision> {
    const result = withSharedTimers(() => this.queue.wait(call, policy));
    return this.resolveDecision(call, result);
  }

  peek(call: Call): Awaitable<Decision> {
    return mapAwaitable(this.queue.take(call, PEEK), (result) => createDecision(call, result));
  }

  /** Returns the refusal for a call that is blocked for `blockedMs[index]` under each rule. */
  refuseAsBlocked(call: Call, blockedMs: readonly number[]): Awaitable<Decision> {
    return mapAwaitable(this.queue.take(call, PEEK), (result) => {
      result.statuses.forEach((status, index) => {
        setRetryAfter(status, Math.max(status.retryAfterMs, blockedMs[index]!));
        if (blockedMs[index]) status.remaining = 0;
      });
      return this.recordDecision(call, toRefusal(result, 'blocked'));
    });
  }

  /** Peeks at the store directly, ignoring the wait queues and whether the limiter is closed. */
  peekStore(call: Call): Awaitable<Decision> {
    return mapAwaitable(this.scope.take(call, PEEK), (result) => createDecision(call, result));
  }

  /** Takes a call for the middleware's internal accounting, bypassing the wait queues and stats. */
  takeWithoutStats(call: Call): Awaitable<Decision> {
    return mapAwaitable(this.scope.take(call, TAKE), (result) => this.buildDecision(call, result));
  }

  /** Returns the call of a decision, under its overrides, from any limiter in this copy of the package. */
  getCall(decision: object): Call | undefined {
    return DecisionMetadata.getCall(decision);
  }

  /** If `cost` is undefined, the charge is unchanged. Does nothing for a refusal. */
  settle(option: string, decision: Decision, cost: unknown): Awaitable<void> {
    if ((decision as Partial<Decision> | null)?.allowed === false) return undefined;
    const chargeHandle = this.getChargeHandle(decision);
    const { plan, key, cost: charged } = chargeHandle.call;
    const actualCost = cost === undefined ? charged : checkCost(option, plan, cost, charged);
    const settlement = chargeHandle.settle(actualCost);
    return this.trackTask(mapAwaitable(settlement, () => this.queue.wakeWaiters(key)));
  }

  /** Increases the cost of a settled call from `from` to `to`. */
  increaseCost(decision: Decision, from: Call['cost'], to: Call['cost']): Awaitable<unknown> {
    return this.trackTask(this.getChargeHandle(decision).increaseCost(from, to));
  }

  /** Charges or refunds the call's costs, without a decision. */
  adjustUsage(call: Call, type: 'charge' | 'refund'): Promise<unknown> {
    const adjustments = createUsageAdjustments(call, type);
    return this.runAndWakeWaiters(call.key, () =>
      this.trackTask(this.scope.adjustUsage(call, adjustments)),
    );
  }

  /** Releases a call's slots before its actual cost is known. */
  releaseSlots(decision: Decision): Awaitable<void> {
    const chargeHandle = this.getChargeHandle(decision);
    const { key } = chargeHandle.call;
    return this.trackTask(
      mapAwaitable(chargeHandle.releaseSlots(), () => this.queue.wakeWaiters(key)),
    );
  }

  /** Renews a call's leases until the returned function is called. */
  startLeaseRenewal(decision: Decision): () => void {
    const chargeHandle = this.getChargeHandle(decision);
    const slotRules = chargeHandle.call.plan.rules.filter(({ limit }) => limit.holdsSlots);
    const leaseMs = Math.min(...slotRules.map(({ limit }) => limit.windowMs));
    if (leaseMs === Infinity) return () => undefined;
    const scheduleRenewal = (): (() => void) =>
      this.clock.setTimer(renewLeases, leaseMs / RENEWALS_PER_LEASE, 'background');
    const renewLeases = (): void => {
      cancelTimer = scheduleRenewal();
      chargeHandle.renewLeases();
    };
    let cancelTimer = scheduleRenewal();
    return () => cancelTimer();
  }

  /** Returns the key's remaining block time in milliseconds. */
  block(key: Call['key'], durationMs: BlockDurationMs): Awaitable<number> {
    return this.trackTask(this.scope.block(key, durationMs));
  }

  unblock(key: Call['key']): Promise<boolean> {
    return this.runAndWakeWaiters(key, () => this.scope.unblock(key));
  }

  reset(key: Call['key']): Promise<boolean> {
    return this.runAndWakeWaiters(key, () => this.scope.reset(key));
  }

  resetAll(): Promise<void> {
    return this.runAndWakeWaiters(undefined, () => this.scope.resetAll());
  }

  /** Whether the limiter has `maxWaiting` waiters. */
  get hasReachedMaxWaiting(): boolean {
    return this.queue.hasReachedMaxWaiting;
  }

  getStats(): Stats {
    return { ...this.counts, waiting: this.queue.size, ...this.scope.getStats() };
  }

  /** Makes `flush` and `close` await `task`. */
  trackTask<T>(task: Awaitable<T>): Awaitable<T> {
    if (!isThenable(task)) return task;
    const untrackTask = (): boolean => this.pendingTasks.delete(task);
    this.pendingTasks.add(task);
    task.then(untrackTask, untrackTask);
    return task;
  }

  get hasPendingTasks(): boolean {
    return this.pendingTasks.size > 0;
  }

  /** Ignores tasks that start later, so it also resolves under continuous traffic. */
  async flush(): Promise<void> {
    await Promise.allSettled(this.pendingTasks);
    await this.scope.flush();
  }

  /** Returns a function that removes `listener`. */
  onClose(listener: () => void): () => void {
    this.closeListeners.add(listener);
    return () => void this.closeListeners.delete(listener);
  }

  async close(): Promise<void> {
    const wasClosed = this.queue.isClosed;
    this.queue.close();
    for (const listener of this.closeListeners) listener();
    if (!wasClosed) void this.trackTask(this.scope.close());
    while (this.pendingTasks.size > 0) await Promise.allSettled(this.pendingTasks);
  }

  /** Runs `task`, then polls the queues of `key`, or all queues if it is undefined. */
  private async runAndWakeWaiters<T>(
    key: Call['key'] | undefined,
    task: () => Awaitable<T>,
  ): Promise<T> {
    try {
      return await task();
    } finally {
      this.queue.wakeWaiters(key);
    }
  }

  private takeBehindWaiters(call: Call): Awaitable<TakeResult> {
    return withSharedTimers(() => this.queue.take(call, TAKE));
  }

  private resolveDecision(call: Call, result: Awaitable<TakeResult>): Awaitable<Decision> {
    if (!isThenable(result)) return this.recordDecision(call, result);
    return result.then(this.recordDecision.bind(this, call));
  }

  /** Builds the decision and counts it in the stats. */
  private recordDecision(call: Call, result: TakeResult): Decision {
    this.countOutcome(result.reason === undefined);
    return this.buildDecision(call, result);
  }

  private buildDecision(call: Call, result: TakeResult): Decision {
    const decision = createDecision(call, result);
    new DecisionMetadata(
      decision,
      this.scope,
      result.overriddenCall ?? call,
      decision.allowed ? result : undefined,
    );
    return decision;
  }

  private getChargeHandle(decision: unknown): ChargeHandle {
    const chargeHandle = DecisionMetadata.getChargeHandle(Object(decision) as object, this.scope);
    if (chargeHandle) return chargeHandle;
    const expected = "the object that this limiter's take() or wait() returned, not a copy";
    throw createTypeError('settle: decision', decision, expected);
  }
}
