import type { Limit } from '../algorithms/limit.js';
import { createValueError } from '../errors/errors.js';
import { isRecord, LIMIT_BRAND } from '../options/checks.js';

/** One limit, which gets the name `default`, or a record of named ones. */
export type Limits<Name extends string = string> = Limit | Readonly<Record<Name, Limit>>;

/** The names of `Limits<Name>`. For a lone limit, TypeScript infers `Name` to be its members. */
export type NamesOf<Name extends string> = string extends Name
  ? string
  : [keyof Limit] extends [Name]
    ? typeof DEFAULT_NAME
    : Name;

/** One limit of a plan, with its name. */
export interface Rule {
  readonly name: string;
  readonly limit: Limit;
  /**
   * Whether it is from the limiter's `limits` rather than a call's. Always true for `concurrency`,
   * because the calls in flight are the same regardless of their lease.
   */
  readonly isFromLimiter: boolean;
  /** Equal for rules that share a count, across plans. Such rules also share wait queues. */
  readonly counterId: string;
}

export const DEFAULT_NAME = 'default';
const EXPECTED_LIMIT = 'a limit, such as tokenBucket(...) or slidingWindowLog(...)';

/** A validated set of limits, with the values that can be precomputed from it. */
export class Plan {
  readonly hasOnlyDefaultLimit: boolean;
  readonly hasQueue: boolean;
  readonly hasSlots: boolean;
  /** Results of `memoize`. Weak, so that a discarded middleware's entries are collected. */
  private readonly cache = new WeakMap<object, unknown>();

  /** @param acceptsAnyName Whether records of keys and costs may name other limits, since one can serve several plans. */
  constructor(
    readonly rules: readonly Rule[],
    readonly acceptsAnyName: boolean,
  ) {
    this.hasOnlyDefaultLimit = this.rules.length === 1 && this.rules[0]!.name === DEFAULT_NAME;
    this.hasQueue = this.rules.some(({ limit }) => limit.queueSize !== undefined);
    this.hasSlots = this.rules.some(({ limit }) => limit.holdsSlots);
  }

  /** Returns `derive(this)`, cached per `derive` function unless it is `undefined`. */
  memoize<T>(derive: (plan: Plan) => T): T {
    let value = this.cache.get(derive) as T | undefined;
    if (value === undefined) this.cache.set(derive, (value = derive(this)));
    return value;
  }

  /** Whether the other plan has equivalent rules, in the same order. */
  isEquivalent({ rules }: Plan): boolean {
    if (rules.length !== this.rules.length) return false;
    return rules.every((rule, index) => areRulesEquivalent(rule, this.rules[index]!));
  }

  /** Whether the plan still matches `limits`, which the user may have mutated since compilation. */
  matches(limits: object): boolean {
    if (isLimit(limits)) return true;
    let count = 0;
    for (const name in limits) {
      const rule = this.rules[count++];
      if (rule?.name !== name || rule.limit !== limits[name as never]) return false;
    }
    return count === this.rules.length;
  }
}

/** Validates `limits`, which is the limiter's option if `isFromLimiter`, and otherwise a call's. */
export function createPlan(option: string, limits: unknown, isFromLimiter: boolean): Plan {
  const rules = isLimit(limits)
    ? [createRule(DEFAULT_NAME, limits, isFromLimiter)]
    : createNamedRules(option, limits, isFromLimiter);
  return new Plan(rules, !isFromLimiter);
}

/** Whether two rules decide and store every call identically. */
export function areRulesEquivalent(rule: Rule, { counterId, isFromLimiter, limit }: Rule): boolean {
  if (rule.counterId !== counterId || rule.isFromLimiter !== isFromLimiter) return false;
  if (rule.limit.size !== limit.size || rule.limit.initialUsed !== limit.initialUsed) return false;
  return rule.limit.base?.size === limit.base?.size && rule.limit.isCompatibleWith(limit);
}

export function checkName(option: string, name: string): string {
  if (name !== '__proto__' && /^\P{Surrogate}{1,256}$/u.test(name)) return name;
  throw createValueError(option, name, 'keyed by valid names of 1 to 256 characters');
}

function createNamedRules(option: string, limits: unknown, isFromLimiter: boolean): Rule[] {
  const entries = isRecord(limits) ? Object.entries(limits) : [];
  if (entries.length === 0)
    throw createValueError(option, limits, `${EXPECTED_LIMIT}, or a record of them`);
  return entries.map(([name, limit]) => {
    if (!isLimit(limit)) throw createValueError(`${option}.${name}`, limit, EXPECTED_LIMIT);
    return createRule(checkName(option, name), limit, isFromLimiter);
  });
}

function createRule(name: string, limit: Limit, isFromLimiter: boolean): Rule {
  const { kind, holdsSlots, periodMs } = limit;
  const counterId = `${kind} ${holdsSlots ? 0 : periodMs} ${name}`;
  return { name, limit, isFromLimiter: isFromLimiter || holdsSlots, counterId };
}

export function isLimit(value: unknown): value is Limit {
  return typeof value === 'object' && value !== null && LIMIT_BRAND in value;
}
