// Adjusts a store's `TakeResult` to account for the calls in the wait queues.
import type { Call } from '../plan/call.js';
import type { Rule } from '../plan/plan.js';
import type { LimitStatus, Reason, TakeResult } from '../evaluation/store.js';
import type { Backlog, WaitPolicy } from './wait-queues.js';
import { findMostRestrictiveIndex } from './most-restrictive-limit.js';

/** The queues of `limitNames` are full. If it is empty, the limiter has reached `maxWaiting`. */
export interface Overflow {
  readonly limitNames: readonly string[];
  /** The time until a queue position becomes free. */
  readonly retryAfterMs: number;
}

export function getWaitMs({ statuses }: TakeResult): number {
  return statuses.reduce((maxMs, { retryAfterMs }) => Math.max(maxMs, retryAfterMs), 0);
}

/** Returns the rule that delays a refused call longest. */
export function findBottleneckRule({ plan }: Call, refusal: TakeResult): Rule {
  return plan.rules[findMostRestrictiveIndex(refusal.statuses)]!;
}

/** Returns a lower bound on the wait. It excludes slots, which can be released at any time. */
export function getMinWaitMs(
  { plan }: Call,
  { statuses, reason }: TakeResult,
  ignoredNames: readonly string[] = [],
): number {
  return plan.rules.reduce((waitMs, { name, limit }, index) => {
    const isIgnored = ignoredNames.includes(name) || (limit.holdsSlots && reason !== 'blocked');
    return isIgnored ? waitMs : Math.max(waitMs, statuses[index]!.retryAfterMs);
  }, 0);
}

/** Subtracts the waiters' future usage from each status in `result`. */
export function subtractBacklog(call: Call, result: TakeResult, backlogs: Backlog[]): TakeResult {
  call.plan.rules.forEach(({ limit }, index) => {
    const [status, { count, cost }] = [result.statuses[index]!, backlogs[index]!];
    const queuedUnits = limit.queueSize === undefined ? Math.ceil(cost) : count;
    status.remaining = Math.max(0, status.remaining - queuedUnits);
    // A fixed window's reset time does not depend on its usage.
    if (status.allowed && limit.kind !== 'fixedWindow') {
      status.resetAfterMs += Math.ceil(cost / limit.costPerMs) || 0;
    }
  });
  return result;
}

/** Sets `result.reason`, unless the store has set one more specific than `'limit'`. */
export function toRefusal(result: TakeResult, reason: Reason): TakeResult {
  if (result.reason === undefined || result.reason === 'limit') result.reason = reason;
  return result;
}

export function toQueueFullRefusal(call: Call, result: TakeResult, overflow: Overflow): TakeResult {
  // A free queue position would not admit a blocked call.
  if (result.reason === 'blocked') return result;
  const { rules } = call.plan;
  const fullRules = rules.filter(
    ({ name }, index) => overflow.limitNames.includes(name) && !result.statuses[index]!.allowed,
  );
  const refusingRules = fullRules.length > 0 ? fullRules : [findBottleneckRule(call, result)];
  result.statuses.forEach((status, index) => {
    setRetryAfter(status, refusingRules.includes(rules[index]!) ? overflow.retryAfterMs : 0);
    if (!status.allowed) status.remaining = 0;
  });
  return toRefusal(result, 'queue-full');
}

/** Returns the refusal for a new call that may not wait, or undefined if it can be enqueued. */
export function getEnqueueRefusal(
  call: Call,
  policy: WaitPolicy,
  estimate: TakeResult,
  overflow?: Overflow,
): TakeResult | undefined {
  const terminalRefusal = getTerminalRefusal(call, policy, estimate, 'on arrival');
  if (terminalRefusal) return terminalRefusal;
  // `'max-wait'` takes precedence, since a free queue position would not shorten that wait.
  const exceedsMaxWait = getMinWaitMs(call, estimate, overflow?.limitNames) > policy.maxWaitMs;
  if (exceedsMaxWait) return toRefusal(estimate, 'max-wait');
  return overflow && toQueueFullRefusal(call, estimate, overflow);
}

/**
 * Returns `refusal` if waiting cannot help or the policy forbids it. With `waitsOnlyInLeakyBuckets`, a call needs
 * capacity in every limit without a `queue`, both on arrival and by the time it is dequeued.
 */
export function getTerminalRefusal(
  { plan: { rules } }: Call,
  { waitsOnlyInLeakyBuckets }: WaitPolicy,
  refusal: TakeResult,
  phase: 'on arrival' | 'in queue',
): TakeResult | undefined {
  if (refusal.reason === 'blocked' && !waitsOnlyInLeakyBuckets) return undefined;
  if (refusal.reason !== 'limit') return refusal;
  if (!waitsOnlyInLeakyBuckets) return undefined;

  const { statuses } = refusal;
  const queueStatuses = statuses.filter((_, index) => rules[index]!.limit.queueSize !== undefined);
  const otherStatuses = statuses.filter((status) => !queueStatuses.includes(status));
  const queueMs = phase === 'in queue' ? getWaitMs({ ...refusal, statuses: queueStatuses }) : 0;
  if (otherStatuses.every(({ retryAfterMs }) => retryAfterMs <= queueMs)) return undefined;
  // A limit with a `queue` would only have delayed the call, so it is omitted from `limitedBy`.
  for (const status of queueStatuses) setRetryAfter(status, 0);
  return refusal;
}

export function setRetryAfter(
  status: Omit<LimitStatus, 'key' | 'used' | 'windowMs'>,
  waitMs: number,
): void {
  status.allowed = waitMs === 0;
  status.retryAfterMs = waitMs;
  if (waitMs < Infinity) status.resetAfterMs = Math.max(status.resetAfterMs, waitMs);
}
