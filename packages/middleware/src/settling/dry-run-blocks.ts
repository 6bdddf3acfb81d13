import { tokenBucket, type Decision } from 'headgate';
import {
  mapAwaitable,
  getRuleKey,
  toInternalName,
  createPlan,
  type Plan,
  type Awaitable,
  type Call,
  type Engine,
  type Rule,
} from '#core';

/** An unlimited bucket, so that only a block can refuse a call. */
const NO_LIMIT = tokenBucket({ rate: 1, per: 1, capacity: Infinity });

/** The limit name of a block on a whole key, and the prefix for a block under one limit. */
const WHOLE_KEY = '(dry run)';

/**
 * Returns the key under which a dry run blocks `key` under one rule, or else under all. Its limit name is
 * internal, so the block expires, is shared and is reset like any other, but refuses no live call.
 */
export function getDryRunKey(key: string, rule: Rule | undefined): Record<string, string> {
  return { [rule ? getBlockName(rule) : WHOLE_KEY]: key };
}

/** Takes `call`, or refuses it without a charge if the dry run has blocked its key. */
export function takeUnlessBlocked(engine: Engine, call: Call): Awaitable<Decision> {
  const { plan, key } = call;
  const { rules } = plan;
  // The middleware's limits come before a route's, so the first rule has the key that is blocked as a whole.
  const entries = [
    [WHOLE_KEY, rules[0]!] as const,
    ...rules.map((rule) => [getBlockName(rule), rule] as const),
  ];
  const blockKey =
    typeof key === 'string'
      ? key
      : Object.fromEntries(entries.map(([name, rule]) => [name, getRuleKey(call, rule)]));
  return mapAwaitable(
    engine.peekStore({ plan: plan.memoize(createBlockPlan), key: blockKey, cost: 0 }),
    ({ reason, limits }) => {
      if (reason !== 'blocked') return engine.take(call);
      const getBlockedMs = (rule: Rule): number =>
        Math.max(limits[WHOLE_KEY]!.retryAfterMs, limits[getBlockName(rule)]!.retryAfterMs);
      return engine.refuseAsBlocked(call, rules.map(getBlockedMs));
    },
  );
}

function createBlockPlan({ rules }: Plan): Plan {
  const names = [WHOLE_KEY, ...rules.map(getBlockName)];
  return createPlan(
    'rateLimit: limits',
    Object.fromEntries(names.map((name) => [name, NO_LIMIT])),
    false,
  );
}

function getBlockName({ name }: Rule): string {
  return toInternalName(WHOLE_KEY, name);
}
