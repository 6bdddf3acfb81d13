// Validates the keys and costs that users pass.
import { createValueError, MisuseError, type MisuseCode } from '../errors/errors.js';
import { isRecord } from '../options/checks.js';
import type { Call } from './call.js';
import type { LimitNames } from './limit-names.js';
import { isLikelyTypo } from './typo-detection.js';
import type { Plan } from './plan.js';

/** The limit names that a record of keys or costs is validated against. */
export type KnownNames = Pick<Plan, 'rules' | 'acceptsAnyName'>;

/** For validating a record at start-up, when `limits` is resolved per request. */
export const ANY_NAMES: KnownNames = { rules: [], acceptsAnyName: true };

export function checkKey(plan: KnownNames, key: unknown): Call['key'] {
  if (typeof key === 'string') return key;
  if (!isRecord(key)) return checkOneKey('key', key);
  return checkPerRule('key', plan, key, checkOneKey, 'HEADGATE_INVALID_KEY');
}

/** Checks a key whose record may omit limits. It may name those in `limitNames`. */
export function checkPartialKey(limitNames: LimitNames, key: unknown): Call['key'] {
  if (!isRecord(key)) return checkOneKey('key', key);
  const names = Object.keys(key);
  for (const name of names) limitNames.checkName(`key.${name}`, name);
  if (names.length === 0)
    throw createValueError('key', key, 'a record that names a limit', 'HEADGATE_INVALID_KEY');
  return checkKeyValues(key);
}

/** Checks a key, but not the limit names of a record. A key's stored limits may be unknown to this process. */
export function checkKeyValues(key: unknown): Call['key'] {
  if (!isRecord(key)) return checkOneKey('key', key);
  return Object.fromEntries(
    Object.entries(key).map(([name, limitKey]) => [name, checkOneKey(`key.${name}`, limitKey)]),
  );
}

export function checkOneKey(option: string, key: unknown): string {
  if (typeof key === 'string' || Number.isFinite(key)) return String(key);
  throw createValueError(option, key, 'a string or a finite number', 'HEADGATE_INVALID_KEY');
}

/** Limits that a `cost` record omits get their cost from `defaults`. */
export function checkCost(
  option: string,
  plan: KnownNames,
  cost: unknown,
  defaults: Call['cost'] = 1,
): Call['cost'] {
  if (typeof cost === 'number' || !isRecord(cost)) return checkOneCost(option, cost);
  const check = (path: string, value: unknown, name: string): number => {
    if (value !== undefined) return checkOneCost(path, value);
    return typeof defaults === 'number' ? defaults : defaults[name]!;
  };
  return checkPerRule(option, plan, cost, check, 'HEADGATE_INVALID_COST');
}

function checkOneCost(option: string, cost: unknown): number {
  if (typeof cost === 'number' && cost >= 0 && cost < Infinity) return cost;
  throw createValueError(option, cost, 'a finite number, 0 or more', 'HEADGATE_INVALID_COST');
}

/** Validates `record` and returns a copy, which the caller cannot mutate while the call waits. */
export function checkPerRule<T>(
  option: string,
  plan: KnownNames,
  record: Record<string, unknown>,
  check: (option: string, value: unknown, name: string) => T,
  code: MisuseCode,
): Record<string, T> {
  for (const name in record) {
    if (plan.rules.some((rule) => rule.name === name)) continue;
    const names = plan.rules.map((rule) => rule.name);
    const intended = names.find((known) => !(known in record) && isLikelyTypo(name, known));
    // The name may be that of a limit in another plan.
    if (plan.acceptsAnyName && !intended) continue;
    const advice = plan.acceptsAnyName ? ` If you did not mean ${intended}, include it too.` : '';
    const problem = `names no limit. The limits are ${names.join(', ')}.${advice}`;
    throw new MisuseError(code, `${option}.${name}`, problem);
  }
  const copy: Record<string, T> = {};
  for (const { name } of plan.rules) {
    const value = Object.hasOwn(record, name) ? record[name] : undefined;
    copy[name] = check(`${option}.${name}`, value, name);
  }
  return copy;
}
