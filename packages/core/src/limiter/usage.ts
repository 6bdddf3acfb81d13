// Reads usage from the store: `getUsage` and `list`.
import type { Limit } from '../algorithms/limit.js';
import { StoreError } from '../errors/errors.js';
import { EVERY_LIMIT, getKeyEntries, type Call } from '../plan/call.js';
import { isInternalName } from '../plan/limit-names.js';
import { createPlan, Plan, type Rule } from '../plan/plan.js';
import { scheduleImmediate } from '../platform/runtime.js';
import {
  PEEK_FOR_KEY_LISTING,
  type KeyContents,
  type LimitStatus,
  type Scope,
} from '../evaluation/store.js';

/** A key's usage under one limit. */
export interface Usage extends Pick<LimitStatus, 'used' | 'limit' | 'remaining'> {
  /** When all of the usage will have expired, in epoch milliseconds. */
  resetAt: number;
  /** The remaining time of a block under this limit, or 0. */
  blockedMs: number;
}

/** A key that has usage or is blocked. */
export interface ListedKey<Name extends string = string> {
  /** A key of over 64 characters is listed as its hash, which every method accepts instead. */
  key: string;
  /** The status of each limit, ignoring blocks. Without `limits`, only those that the key has used. */
  limits: string extends Name ? Record<string, LimitStatus> : Partial<Record<Name, LimitStatus>>;
  /** The remaining block time, or 0. */
  blockedMs: number;
}

/** A key's status and usage under one limit. */
interface Measurement {
  readonly name: string;
  readonly status: LimitStatus;
  readonly resetAt: number;
  readonly blockedMs: number;
}

/** @param defaultPlan Has the limits to report for a block, if the key has no usage under them. */
export async function readUsage(
  scope: Scope,
  defaultPlan: Plan | undefined,
  key: Call['key'],
): Promise<Record<string, Usage>> {
  const measureKey = async ([limitName, limitKey]: [string, string]): Promise<Measurement[]> => {
    const contents = await scope.readKey(limitKey);
    const blockableRules = contents.blocks.size > 0 ? (defaultPlan?.rules ?? []) : [];
    const measurements = await measureStoredLimits(scope, limitKey, contents, blockableRules);
    return measurements.filter(({ name }) => limitName === EVERY_LIMIT || limitName === name);
  };
  const measurements = (await Promise.all(getKeyEntries(key).map(measureKey))).flat();
  return Object.fromEntries(
    measurements
      .filter(({ status, blockedMs }) => hasUsage(status) || blockedMs > 0)
      .map(({ name, status: { used, limit, remaining }, resetAt, blockedMs }) => [
        name,
        { used, limit, remaining, resetAt, blockedMs },
      ]),
  );
}

/**
 * Reads the keys of `scope` page by page, and yields to the event loop between pages.
 * @param basePlan The limits to measure. If it is undefined, each key is measured under its stored limits.
 */
export async function* listKeys(
  scope: Scope,
  basePlan: Plan | undefined,
  only: 'limited' | 'blocked' | undefined,
): AsyncGenerator<ListedKey, void> {
  const plan =
    basePlan && new Plan(basePlan.rules.map(withoutInitialUsage), basePlan.acceptsAnyName);
  const readEntry = (key: Call['key']): Promise<ListedKey | undefined> =>
    plan ? readEntryUnderPlan(scope, plan, key) : readStoredEntry(scope, key as string);
  for await (const page of scope.listKeys(plan)) {
    for (const entry of await Promise.all(page.map(readEntry))) {
      const usedStatuses = Object.values(entry?.limits ?? {}).filter(hasUsage);
      const isLimited = usedStatuses.some(({ allowed }) => !allowed);
      const isMatch = only ? only === 'limited' && isLimited : usedStatuses.length > 0;
      if (entry && (entry.blockedMs > 0 || isMatch)) yield entry;
    }
    await new Promise<void>(scheduleImmediate);
  }
}

async function readEntryUnderPlan(scope: Scope, plan: Plan, key: Call['key']): Promise<ListedKey> {
  const measurements = await measureCall(scope, { plan, key, cost: 1 });
  const blockedMs = Math.max(...measurements.map((measurement) => measurement.blockedMs));
  return { key: measurements[0]!.status.key, limits: toStatuses(measurements), blockedMs };
}

/** Returns `undefined` if the key's record is unparsable. */
async function readStoredEntry(scope: Scope, key: string): Promise<ListedKey | undefined> {
  const contents = await scope.readKey(key, true);
  const measurements = await measureStoredLimits(scope, key, contents, []);
  const blocks = [...contents.blocks].filter(([name]) => !isInternalName(name));
  const blockedMs = Math.max(0, ...blocks.map(([, remainingMs]) => remainingMs));
  return {
    key,
    limits: toStatuses(measurements.filter(({ status }) => hasUsage(status))),
    blockedMs,
  };
}

/** Measures a key under its stored limits, and under those of `otherRules` that it lacks. */
async function measureStoredLimits(
  scope: Scope,
  key: string,
  contents: KeyContents,
  otherRules: readonly Rule[],
): Promise<Measurement[]> {
  const entries = [
    ...otherRules.map(({ name, limit }): [string, Limit] => [name, limit]),
    ...contents.limits,
  ].filter(([name]) => !isInternalName(name));
  if (entries.length === 0) return [];
  const { rules } = createPlan('limits', Object.fromEntries(entries), false);
  const plan = new Plan(rules.map(withoutInitialUsage), true);
  const callKey = contents.isKeyPerLimit
    ? Object.fromEntries(rules.map(({ name }) => [name, key]))
    : key;
  return measureCall(scope, { plan, key: callKey, cost: 1 });
}

async function measureCall(scope: Scope, call: Call): Promise<Measurement[]> {
  const { statuses, degraded, details } = await scope.take(call, PEEK_FOR_KEY_LISTING);
  if (degraded) throw new StoreError("A key's usage could not be read from the store.");
  // An unparsable record has no `details`.
  return call.plan.rules.map(({ name }, index) => ({
    name,
    status: statuses[index]!,
    resetAt: 0,
    blockedMs: 0,
    ...details?.[index],
  }));
}

/** A limit with no stored state for a key has no usage, regardless of its `initial`. */
function withoutInitialUsage(rule: Rule): Rule {
  return { ...rule, limit: rule.limit.withoutInitialUsage() };
}

function hasUsage({ resetAfterMs }: LimitStatus): boolean {
  return resetAfterMs > 0;
}

function toStatuses(measurements: readonly Measurement[]): Record<string, LimitStatus> {
  return Object.fromEntries(measurements.map(({ name, status }) => [name, status]));
}
