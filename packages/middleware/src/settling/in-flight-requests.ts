// With `count`, an in-flight request may still be refunded, so its charge must not start a block. Each
// in-flight request holds a slot under an internal limit name, which all processes can read.
import { concurrency, type Decision } from 'headgate';
import { getRuleKey, toInternalName, createPlan, type Plan, type Call, type Rule } from '#core';

/** A request that is open for longer than `lease` counts as ended. */
const SLOTS = concurrency({ limit: 1_000_000, lease: '1m' });

export function createInFlightPlan(rules: readonly Rule[]): Plan {
  const limits = Object.fromEntries(rules.map((rule) => [getSlotName(rule), SLOTS]));
  return createPlan('rateLimit: limits', limits, false);
}

/** Returns the call that takes a request's slots under `rules`. */
export function createInFlightCall(call: Call, rules: readonly Rule[], plan: Plan): Call {
  if (typeof call.key === 'string') return { plan, key: call.key, cost: 1 };
  const key = Object.fromEntries(rules.map((rule) => [getSlotName(rule), getRuleKey(call, rule)]));
  return { plan, key, cost: 1 };
}

/** Whether `slots`, the result of inspecting that call, shows no in-flight request under `rule`. */
export function hasNoneInFlight(slots: Decision, rule: Rule): boolean {
  const { limit, remaining } = slots.limits[getSlotName(rule)]!;
  return remaining === limit;
}

function getSlotName({ name }: Rule): string {
  return toInternalName('(open)', name);
}
