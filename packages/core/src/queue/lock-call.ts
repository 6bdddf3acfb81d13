// A lock that processes share is a `concurrency` limit of 1, stored beside the limit that it guards.
import { concurrency } from '../algorithms/concurrency.js';
import type { Limit } from '../algorithms/limit.js';
import { getRuleKey, type Call } from '../plan/call.js';
import { toInternalName } from '../plan/limit-names.js';
import { createPlan, type Rule } from '../plan/plan.js';

/** A limit, its name, and the rule of the original call whose key it uses. */
export type LockEntry = readonly [name: string, limit: Limit, keyRule: Rule];

/** Returns the lock of `rule`. Rules with the same `counterId` have the same lock. */
export function createLock(rule: Rule, leaseMs: number): LockEntry {
  const name = toInternalName('(reserved)', rule.counterId);
  return [name, concurrency({ limit: 1, lease: leaseMs }), rule];
}

/** Returns a function that converts a call to a call under `entries`, on the same keys. */
export function compileLockCall(entries: readonly LockEntry[]): (call: Call) => Call {
  const limits = Object.fromEntries(entries.map(([name, limit]) => [name, limit]));
  const plan = createPlan('limits', limits, false);
  return (call) => {
    // On a Redis Cluster, string and record keys have different Redis keys, so the type of `call.key` is kept.
    if (typeof call.key === 'string') return { plan, key: call.key, cost: 1 };
    const keys = entries.map(([name, , rule]) => [name, getRuleKey(call, rule)] as const);
    return { plan, key: Object.fromEntries(keys), cost: 1 };
  };
}
