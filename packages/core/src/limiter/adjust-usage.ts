// Changes usage without a decision: `charge` and `refund`.
import type { Limit } from '../algorithms/limit.js';
import { MisuseError, StoreError } from '../errors/errors.js';
import { isRecord } from '../options/checks.js';
import { EVERY_LIMIT, getKeyEntries, getRuleCost, type Call } from '../plan/call.js';
import { checkCost, checkKey } from '../plan/check-call.js';
import { isInternalName } from '../plan/limit-names.js';
import { createPlan, Plan, type Rule } from '../plan/plan.js';
import { isThenable, mapAwaitable, type Awaitable } from '../platform/awaitable.js';
import type { Engine } from './engine.js';
import type { CallOptions } from './limiter.js';

type AdjustmentType = 'charge' | 'refund';

/** A record `key` needs only the limits that have a cost. Slots are held by calls, so they are omitted. */
export function adjustUsage(
  engine: Engine,
  type: AdjustmentType,
  key: Call['key'],
  { limits, cost: costOption = 1 }: CallOptions,
): Awaitable<unknown> {
  const costNames = isRecord(costOption) ? Object.keys(costOption) : undefined;
  const pendingPlan =
    limits === undefined
      ? mapAwaitable(readStoredLimits(engine, key), (storedLimits) =>
          selectPlan(engine, type, storedLimits, costNames),
        )
      : engine.getPlan(`${type}: limits`, limits);

  return mapAwaitable(pendingPlan, (fullPlan) => {
    const cost = checkCost('cost', fullPlan, costOption, 0);
    for (const name of costNames ?? [])
      if (!fullPlan.rules.some((rule) => rule.name === name))
        engine.limitNames.checkName(`cost.${name}`, name, 'HEADGATE_INVALID_COST');
    const rules = fullPlan.rules.filter(
      (rule) => !rule.limit.holdsSlots && getRuleCost({ plan: fullPlan, key: '', cost }, rule) > 0,
    );
    const plan = new Plan(rules, true);
    const call = { plan, key: checkKey(plan, key), cost };
    return rules.length > 0 ? engine.adjustUsage(call, type) : undefined;
  });
}

/** Returns the limits of the key's latest calls by name. In an outage there are none. */
function readStoredLimits(engine: Engine, key: Call['key']): Awaitable<Map<string, Limit>> {
  const storedLimits = new Map<string, Limit>();
  const reads = getKeyEntries(key).map(([limitName, limitKey]) =>
    mapAwaitable(engine.scope.readKey(limitKey), ({ limits }) => {
      for (const [name, limit] of limits)
        if (limitName === name || (limitName === EVERY_LIMIT && !isInternalName(name)))
          storedLimits.set(name, limit);
    }),
  );
  const pendingReads = reads.filter(isThenable);
  if (pendingReads.length === 0) return storedLimits;
  return Promise.all(pendingReads).then(
    () => storedLimits,
    (error: unknown) => {
      if (error instanceof StoreError && engine.defaultPlan) return new Map();
      throw error;
    },
  );
}

/**
 * Returns the limits to adjust if the call has no `limits`: those in `costNames`, or else the
 * limiter's. Each is the stored limit of that name, if there is one.
 */
function selectPlan(
  engine: Engine,
  type: AdjustmentType,
  storedLimits: ReadonlyMap<string, Limit>,
  costNames: readonly string[] | undefined,
): Plan {
  const { defaultPlan, limitNames } = engine;
  function selectRule(name: string): Rule {
    const defaultRule = defaultPlan?.rules.find((rule) => rule.name === name);
    const storedLimit = storedLimits.get(name);
    if (defaultRule && (!storedLimit || sharesState(defaultRule.limit, storedLimit)))
      return defaultRule;
    if (!storedLimit) limitNames.checkName(`cost.${name}`, name, 'HEADGATE_INVALID_COST');
    // Without stored usage, a refund does nothing under any plan's limit.
    const isPlanUnknown = !storedLimit && type === 'charge' && limitNames.mayDifferByPlan(name);
    if (isPlanUnknown) throw createMissingPlanError(type);
    const limit = storedLimit ?? limitNames.findLimit(name);
    return createPlan(`${type}: limits`, { [name]: limit }, false).rules[0]!;
  }
  const names = costNames ?? defaultPlan?.rules.map(({ name }) => name) ?? [...storedLimits.keys()];
  if (names.length === 0 && !costNames && type === 'charge') throw createMissingPlanError(type);
  return new Plan(names.map(selectRule), true);
}

function sharesState(limit: Limit, other: Limit): boolean {
  return limit.kind === other.kind && limit.isCompatibleWith(other);
}

function createMissingPlanError(type: AdjustmentType): MisuseError {
  const problem = "must be the key's plan, because the key has no usage that identifies it.";
  return new MisuseError('HEADGATE_INVALID_OPTION', `${type}: limits`, problem);
}
