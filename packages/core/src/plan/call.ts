import type { Plan, Rule } from './plan.js';

/** Identifies the caller: one key for every limit, or a key per named limit. 42 equals '42'. */
export type Key<Name extends string = string> = string | number | ByName<Name, string | number>;

/** A cost for every limit, or a cost per named limit, in which omitted limits cost 1. */
export type Cost<Name extends string = string> = number | ByName<Name, number | undefined>;

/** A record that names no limits other than `Name`. */
export type ByName<Name extends string, Value> = string extends Name
  ? Readonly<Record<string, Value>>
  : Readonly<Partial<Record<Name, Value>>>;

/** A validated call. Its records have an entry for every rule. */
export interface Call {
  readonly plan: Plan;
  readonly key: string | Readonly<Record<string, string>>;
  readonly cost: number | Readonly<Record<string, number>>;
}

/** Starts the key of a CORS preflight. That key is a string even if other requests have a key per limit. */
export const PREFLIGHT_KEY_PREFIX = 'preflight:';

/** The wildcard limit name. */
export const EVERY_LIMIT = '';

/**
 * Whether a reset or unblock of the limit `operationName` removes a count or block stored under
 * `storedName`. An operation on a single limit does not remove a block on `EVERY_LIMIT`.
 */
export function isRemovedBy(storedName: string, operationName: string): boolean {
  return operationName === EVERY_LIMIT || operationName === storedName;
}

export function getRuleKey({ key }: Call, { name }: Rule): string {
  return typeof key === 'string' ? key : key[name]!;
}

export function getRuleCost({ cost }: Call, { name, limit }: Rule): number {
  if (limit.holdsSlots) return 1;
  return typeof cost === 'number' ? cost : cost[name]!;
}

/** Returns the greater of `call.cost` and `cost` for each limit. */
export function getMaxCost(call: Call, cost: Call['cost']): Call['cost'] {
  const getRuleMax = (rule: Rule): number =>
    Math.max(getRuleCost(call, rule), getRuleCost({ ...call, cost }, rule));
  return Object.fromEntries(call.plan.rules.map((rule) => [rule.name, getRuleMax(rule)]));
}

/** Returns the pairs of limit name and key in `key`. */
export function getKeyEntries(key: Call['key']): [name: string, key: string][] {
  return typeof key === 'string' ? [[EVERY_LIMIT, key]] : Object.entries(key);
}
