// Under a rate limit, the process with the cheapest calls or the lowest latency gets all capacity as
// it is replenished. So a waiter that other processes keep overtaking takes a lock in the store, and
// their waiters pause until it is admitted. The lock only orders calls: it charges no limit.
import type { Call } from '../plan/call.js';
import type { Plan, Rule } from '../plan/plan.js';
import { mapAwaitable, runDetached, isThenable, type Awaitable } from '../platform/awaitable.js';
import type { Clock } from '../platform/clock.js';
import { createSyntheticResult } from '../evaluation/evaluate.js';
import { ChargeHandle } from '../evaluation/charge-handle.js';
import { PEEK, TAKE, type Scope, type TakeResult } from '../evaluation/store.js';
import { compileLockCall, createLock } from './lock-call.js';
import { setRetryAfter } from './refusals.js';

/** How long other processes' waiters stay paused if the holder is killed. */
const LEASE_MS = 3000;
const RENEWAL_INTERVAL_MS = LEASE_MS / 3;
/** How long a queue assumes that the lock is still free after it has read it. */
const FREE_LOCK_CACHE_MS = 250;
/** The mean interval at which a queue retries a lock that another process holds. */
const RETRY_INTERVAL_MS = 50;

/** The time that other processes may need to notice the lock, and to complete their calls in flight. */
const LOCK_PROPAGATION_MS = 2 * FREE_LOCK_CACHE_MS;

interface HeldLock {
  readonly chargeHandle: ChargeHandle;
  readonly acquiredAt: number;
  renewedAt: number;
  /** The longest wait that the store has reported since `acquiredAt`. */
  longestWaitMs: number;
}

const ruleLockCalls = new WeakMap<Rule, (call: Call) => Call>();

/** One wait queue's access to the locks of its calls' rate limits. */
export class StarvationLock {
  private heldLock: HeldLock | undefined;
  /** After it has given up the lock, the queue does not acquire it again until `backoffEndsAt`. */
  private backoffEndsAt = -Infinity;
  private backoffMs = 0;
  private lastFreeAt = -Infinity;
  /** Resolves to whether another process holds a lock. All calls of one batch share this promise. */
  private pendingCheck: PromiseLike<boolean> | undefined;
  /** Incremented by `release`, so that a lock granted afterwards is released too. */
  private generation = 0;

  constructor(
    private readonly scope: Scope,
    private readonly clock: Clock,
  ) {}

  /** Handles the refusal of a starving waiter. Returns the longest delay before its next poll. */
  onStarvingRefusal(waitMs: number): number {
    const { heldLock } = this;
    const now = this.clock.now();
    if (!heldLock) return Math.max(this.backoffEndsAt - now, getRetryDelayMs());
    heldLock.longestWaitMs = Math.max(heldLock.longestWaitMs, waitMs);
    const heldMs = now - heldLock.acquiredAt;
    if (heldMs <= LOCK_PROPAGATION_MS + 2 * heldLock.longestWaitMs) return RENEWAL_INTERVAL_MS;
    // Calls that do not wait keep using the capacity, so pausing the other waiters does not help.
    const backoffMs = 2 * Math.max(this.backoffMs, heldMs);
    this.release();
    [this.backoffEndsAt, this.backoffMs] = [now + backoffMs, backoffMs];
    return backoffMs;
  }

  /**
   * Calls `take`, unless another process holds the lock of one of the call's limits. In that case it
   * returns a refusal under `rule`. If `isStarving`, it first tries to acquire the lock of `rule`.
   */
  guardTake(
    call: Call,
    rule: Rule,
    isStarving: boolean,
    take: () => Awaitable<TakeResult>,
  ): Awaitable<TakeResult> {
    const check = this.pendingCheck ?? this.checkLocks(call, rule, isStarving);
    if (isThenable(check) && !this.pendingCheck) {
      const clearCheck = (): void => (this.pendingCheck = undefined);
      void (this.pendingCheck = check).then(clearCheck, clearCheck);
    }
    return mapAwaitable(check, (isLocked) => (isLocked ? createLockRefusal(call, rule) : take()));
  }

  release(): void {
    const { heldLock } = this;
    [this.backoffEndsAt, this.backoffMs] = [-Infinity, 0];
    this.heldLock = undefined;
    this.generation++;
    if (heldLock) runDetached(() => heldLock.chargeHandle.releaseSlots());
  }

  /** Returns whether another process holds a lock. A holder ignores other locks, so there is no deadlock. */
  private checkLocks(call: Call, rule: Rule, isStarving: boolean): Awaitable<boolean> {
    const { heldLock, scope, generation } = this;
    const now = this.clock.now();
    if (heldLock) {
      if (now - heldLock.renewedAt >= RENEWAL_INTERVAL_MS / 2) {
        heldLock.renewedAt = now;
        heldLock.chargeHandle.renewLeases();
      }
      this.lastFreeAt = now;
      return false;
    }
    const shouldAcquire = isStarving && now >= this.backoffEndsAt;
    if (!shouldAcquire && now - this.lastFreeAt < FREE_LOCK_CACHE_MS) return false;

    const lockCall = shouldAcquire
      ? ruleLockCalls.getOrInsertComputed(rule, compileRuleLock)(call)
      : call.plan.memoize(compilePlanLocks)(call);
    return mapAwaitable(scope.take(lockCall, shouldAcquire ? TAKE : PEEK), (result) => {
      const isLocked = result.reason === 'limit' && !result.degraded;
      this.lastFreeAt = isLocked ? -Infinity : this.clock.now();
      if (shouldAcquire && !result.reason) {
        this.heldLock = {
          chargeHandle: new ChargeHandle(scope, lockCall, result),
          acquiredAt: now,
          renewedAt: now,
          longestWaitMs: 0,
        };
        if (generation !== this.generation) this.release();
      }
      return isLocked;
    });
  }
}

/** The delay is random, so that each process is equally likely to get a free lock, whatever its latency. */
function getRetryDelayMs(): number {
  return Math.ceil(RETRY_INTERVAL_MS * (0.5 + Math.random()));
}

/** Returns a refusal by `rule` alone, which keeps the waiter in its queue. */
function createLockRefusal(call: Call, rule: Rule): TakeResult {
  const result = createSyntheticResult(call, 0, 'limit');
  const status = result.statuses[call.plan.rules.indexOf(rule)]!;
  status.remaining = 0;
  setRetryAfter(status, getRetryDelayMs());
  return result;
}

function compileRuleLock(rule: Rule): (call: Call) => Call {
  return compileLockCall([createLock(rule, LEASE_MS)]);
}

function compilePlanLocks({ rules }: Plan): (call: Call) => Call {
  const rateRules = rules.filter(({ limit }) => !limit.holdsSlots);
  return compileLockCall(rateRules.map((rule) => createLock(rule, LEASE_MS)));
}
