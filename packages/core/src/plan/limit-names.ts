import type { Limit } from '../algorithms/limit.js';
import { MisuseError, type MisuseCode } from '../errors/errors.js';
import type { Plan } from './plan.js';
import { isLikelyTypo } from './typo-detection.js';

/** Bounds the memory of a limiter whose calls generate limit names. The oldest name is dropped first. */
const MAX_NAME_COUNT = 1000;
const MAX_NAMES_IN_MESSAGE = 20;

/** The first limit with some name, and whether another plan has a different one. */
interface KnownLimit {
  readonly limit: Limit;
  hasVariants: boolean;
}

/** The limits that a limiter declares, and those of the plans that its calls have used in this process. */
export class LimitNames {
  /** Whether a middleware's callback returns plans, which are unknown until a request uses them. */
  hasPlanCallback = false;
  private hasUsedPlan = false;
  private readonly declaredLimits = new Map<string, KnownLimit>();
  private readonly planLimits = new Map<string, KnownLimit>();
  /** The names of the limits that a middleware applies without a callback. */
  private readonly fixedNames = new Set<string>();

  constructor(defaultPlan: Plan | undefined) {
    if (defaultPlan) this.addLimits(this.declaredLimits, defaultPlan);
  }

  /** Records a middleware's or route's `limits` that are the same for every request. */
  addFixedPlan(plan: Plan): void {
    this.addLimits(this.declaredLimits, plan);
    for (const { name } of plan.rules) this.fixedNames.add(name);
  }

  /** Records the `limits` of a call. */
  addPlan(plan: Plan): void {
    const { planLimits } = this;
    this.hasUsedPlan = true;
    this.addLimits(planLimits, plan);
    while (planLimits.size > MAX_NAME_COUNT) planLimits.delete(planLimits.keys().next().value!);
  }

  findLimit(name: string): Limit | undefined {
    return this.find(name)?.limit;
  }

  /** Whether keys can have different limits named `name`. */
  mayDifferByPlan(name: string): boolean {
    return (
      this.find(name)?.hasVariants === true || (this.hasPlanCallback && !this.fixedNames.has(name))
    );
  }

  /** Whether `name` is unknown only because the callback that returns the plans has not run yet. */
  mayBeInUnusedPlan(name: string): boolean {
    if (!this.hasPlanCallback || this.hasUsedPlan) return false;
    return !this.declaredLimits.keys().some((known) => isLikelyTypo(name, known));
  }

  /** Throws unless `name` is known. */
  checkName(option: string, name: string, code: MisuseCode = 'HEADGATE_INVALID_KEY'): void {
    if (this.find(name)) return;
    const names = [...this.declaredLimits.keys(), ...this.planLimits.keys()];
    const list = names.slice(0, MAX_NAMES_IN_MESSAGE).join(', ');
    const problem =
      `names no limit. ${list ? `The limits are ${list}.` : 'No call has used any limits yet.'} ` +
      'For a limit of a plan that this process has not used, pass that plan as { limits }.';
    throw new MisuseError(code, option, problem);
  }

  private find(name: string): KnownLimit | undefined {
    return this.declaredLimits.get(name) ?? this.planLimits.get(name);
  }

  private addLimits(limits: Map<string, KnownLimit>, { rules }: Plan): void {
    for (const { name, limit } of rules) {
      const known = this.find(name);
      if (!known) limits.set(name, { limit, hasVariants: false });
      else known.hasVariants ||= limit.kind !== known.limit.kind || limit.size !== known.limit.size;
    }
  }
}

/** Prefixes of the limit names that Headgate stores for its own use. Usage reports omit them. */
const INTERNAL_PREFIXES = ['(reserved)', '(open)', '(dry run)'] as const;
/** Leaves space for a prefix within the 256 characters of a limit's name. */
const MAX_SUFFIX_LENGTH = 240;

export function toInternalName(prefix: (typeof INTERNAL_PREFIXES)[number], name: string): string {
  return `${prefix} ${name.slice(0, MAX_SUFFIX_LENGTH).toWellFormed()}`;
}

export function isInternalName(name: string): boolean {
  return INTERNAL_PREFIXES.some((prefix) => name.startsWith(prefix));
}
