import { LRUCache } from 'lru-cache';
import type { Limit } from '../algorithms/limit.js';
import type { Call } from '../plan/call.js';
import { Plan, type Rule } from '../plan/plan.js';
import type { Clock } from '../platform/clock.js';
import { hasExpired, type Override, type OverrideTarget } from '../evaluation/override-storage.js';
import { getBoundedRuleKey } from '../evaluation/stored-key.js';

/** Returns a plan with one rule's limit overridden. `Plan.memoize` caches its result. */
type PlanDeriver = (plan: Plan) => Plan;

interface Entry {
  readonly override: Override;
  readonly derivePlan: PlanDeriver;
}

/** By key. The entry for all keys is under `undefined`. */
type LimitEntries = Map<string | undefined, Entry>;

/** Overrides with equal values share their derived plans, which take a few kilobytes each. */
const MAX_SHARED_DERIVERS = 1000;

/** The overrides of one limiter that this process knows. */
export class OverrideTable {
  size = 0;
  private readonly byLimitName = new Map<string, LimitEntries>();
  private derivers: LRUCache<string, PlanDeriver> | undefined;
  private expiryTimer: { readonly dueAt: number; readonly cancel: () => void } | undefined;

  /** @param onChange Called after any override has been added, removed or has expired. */
  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  /** Returns `call` under the overrides of its keys, or `call` itself if there are none. */
  applyTo<T extends Call>(call: T): T {
    let { plan } = call;
    for (const rule of call.plan.rules) {
      const entries = this.byLimitName.get(rule.name);
      if (!entries) continue;
      const entry =
        this.getLiveEntry(entries, getBoundedRuleKey(call, rule)) ??
        this.getLiveEntry(entries, undefined);
      if (entry) plan = plan.memoize(entry.derivePlan);
    }
    return plan === call.plan ? call : { ...call, plan };
  }

  find({ limitName, key }: OverrideTarget): Override | undefined {
    return this.byLimitName.get(limitName)?.get(key)?.override;
  }

  /** Returns the overrides that have not expired. */
  list(): Override[] {
    const wallTime = this.clock.wallTime();
    return this.getAll().filter((override) => !hasExpired(override, wallTime));
  }

  /** An override in `removed` is ignored if another has replaced it. */
  update(removed: readonly Override[], added: readonly Override[]): void {
    for (const override of removed) if (this.find(override) === override) this.remove(override);
    for (const override of added) {
      this.remove(override);
      const entries = this.byLimitName.getOrInsert(override.limitName, new Map());
      entries.set(override.key, { override, derivePlan: this.getDeriver(override) });
      this.size++;
      this.scheduleExpiry(override);
    }
    if (removed.length + added.length > 0) this.onChange();
  }

  readonly removeExpired = (): void => {
    this.expiryTimer?.cancel();
    this.expiryTimer = undefined;
    const wallTime = this.clock.wallTime();
    this.update(
      this.getAll().filter((override) => hasExpired(override, wallTime)),
      [],
    );
    for (const override of this.getAll()) this.scheduleExpiry(override);
  };

  /** Expiry is also checked here, because a timer can be late. */
  private getLiveEntry(entries: LimitEntries, key: string | undefined): Entry | undefined {
    const entry = entries.get(key);
    if (entry?.override.expiresAt === undefined) return entry;
    return hasExpired(entry.override, this.clock.wallTime()) ? undefined : entry;
  }

  private getAll(): Override[] {
    const entries = this.byLimitName.values().flatMap((entries) => entries.values());
    return Array.from(entries, ({ override }) => override);
  }

  private remove({ limitName, key }: OverrideTarget): void {
    const entries = this.byLimitName.get(limitName);
    if (entries?.delete(key)) this.size--;
    if (entries?.size === 0) this.byLimitName.delete(limitName);
  }

  /** The timer lets waiting calls follow an expiry. */
  private scheduleExpiry({ expiresAt = Infinity }: Override): void {
    if (expiresAt >= (this.expiryTimer?.dueAt ?? Infinity)) return;
    const { clock } = this;
    this.expiryTimer?.cancel();
    const cancel = clock.setTimer(this.removeExpired, expiresAt - clock.wallTime(), 'background');
    this.expiryTimer = { dueAt: expiresAt, cancel };
  }

  private getDeriver(override: Override): PlanDeriver {
    const { limitName, limit, factor } = override;
    const id = `${String(limit)} ${String(factor)} ${limitName}`;
    this.derivers ??= new LRUCache({ max: MAX_SHARED_DERIVERS });
    const deriver = this.derivers.get(id) ?? createDeriver(override);
    this.derivers.set(id, deriver);
    return deriver;
  }
}

function createDeriver({ limitName, limit, factor }: Override): PlanDeriver {
  // Plans that share a limit, such as those of several routes, also share the overridden one.
  const overriddenLimits = new WeakMap<Limit, Limit>();
  const overrideLimit = (base: Limit): Limit => base.withOverride({ limit, factor });
  const overrideRule = (rule: Rule): Rule =>
    rule.name === limitName
      ? { ...rule, limit: overriddenLimits.getOrInsertComputed(rule.limit, overrideLimit) }
      : rule;
  return ({ rules, acceptsAnyName }) => new Plan(rules.map(overrideRule), acceptsAnyName);
}
