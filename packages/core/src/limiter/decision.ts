import type { Limit } from '../algorithms/limit.js';
import { getRuleCost, type Call } from '../plan/call.js';
import type { Plan } from '../plan/plan.js';
import type { ChargeId, LimitStatus, Reason, Scope, TakeResult } from '../evaluation/store.js';
import { findMostRestrictiveIndex } from '../queue/most-restrictive-limit.js';
import { ChargeHandle } from '../evaluation/charge-handle.js';

/** The fields of every decision. The top-level numbers are those of the most restrictive limit. */
interface DecisionBase<Name extends string> extends Omit<LimitStatus, 'key' | 'used' | 'windowMs'> {
  /** The key, or the record of keys, that was counted. */
  key: Call['key'];
  /** The status of each limit, by name. An unnamed limit is `default`. */
  limits: Record<Name, LimitStatus>;
  /** Whether the decision was made without the shared store. */
  degraded: boolean;
}

/** The decision for an admitted call. */
export interface Admission<Name extends string = string> extends DecisionBase<Name> {
  allowed: true;
  reason?: undefined;
  limitedBy?: undefined;
}

/** The decision for a refused call, which is not charged. */
export interface Refusal<Name extends string = string> extends DecisionBase<Name> {
  allowed: false;
  reason: Reason;
  /** The limits that refused. */
  limitedBy: Name[];
}

/** The result of a call, as plain data. */
export type Decision<Name extends string = string> = Admission<Name> | Refusal<Name>;

/**
 * A status keeps its `resetMinusRetryMs` in a property that is not enumerable, so it is neither printed
 * nor compared. The symbol is registered, so the ESM and the CommonJS build both find it.
 */
const RESET_MINUS_RETRY_MS = Symbol.for('headgate.resetMinusRetryMs');

/** Returns the time until the next call fits, for an exhausted limit with no `retryAfterMs`. */
export function getNextCallDelayMs(
  limit: Limit,
  status: LimitStatus & { [RESET_MINUS_RETRY_MS]?: number },
): number {
  // The property is unset if it is waiters that exhaust the limit. The difference is constant for a
  // token bucket, and `resetAfterMs` is the estimate for the other algorithms.
  const defaultMs =
    limit.kind === 'tokenBucket' ? Math.floor((limit.size - 1) / limit.costPerMs) : 0;
  return Math.max(
    0,
    status.resetAfterMs - (status[RESET_MINUS_RETRY_MS] ?? Math.max(0, defaultMs)),
  );
}

export function createDecision(call: Call, result: TakeResult): Decision {
  const { key, plan } = call;
  const { statuses, reason, degraded, resetMinusRetryMs } = result;
  if (resetMinusRetryMs !== undefined) attachRetryToResetMs(statuses, resetMinusRetryMs);
  const selectedIndex = statuses.length > 1 ? findMostRestrictiveForCall(call, statuses) : 0;
  const { limit, remaining, resetAfterMs, retryAfterMs } = statuses[selectedIndex]!;
  // An object literal is several times faster than assigning computed keys.
  const limits = plan.hasOnlyDefaultLimit ? { default: statuses[0]! } : indexByName(plan, statuses);
  if (reason === undefined) {
    return { allowed: true, key, limit, remaining, resetAfterMs, retryAfterMs, limits, degraded };
  }
  return {
    allowed: false,
    key,
    limit,
    remaining,
    resetAfterMs,
    retryAfterMs,
    limits,
    degraded,
    reason,
    limitedBy: plan.rules.filter((_, index) => !statuses[index]!.allowed).map(({ name }) => name),
  };
}

function attachRetryToResetMs(statuses: LimitStatus[], resetMinusRetryMs: number[]): void {
  statuses.forEach((status, index) => {
    const value = resetMinusRetryMs[index];
    const hasOwnWait = status.retryAfterMs > 0 && status.retryAfterMs < Infinity;
    if (value && !hasOwnWait) Object.defineProperty(status, RESET_MINUS_RETRY_MS, { value });
  });
}

/** Breaks a tie by the fewest remaining calls of this cost, then by the highest `resetAfterMs`. */
function findMostRestrictiveForCall(call: Call, statuses: LimitStatus[]): number {
  const countCalls = (index: number): number =>
    statuses[index]!.remaining / (getRuleCost(call, call.plan.rules[index]!) || 1);
  const breakTie = (a: number, b: number): number =>
    countCalls(b) - countCalls(a) || statuses[a]!.resetAfterMs - statuses[b]!.resetAfterMs;
  return findMostRestrictiveIndex(statuses, breakTie);
}

function indexByName({ rules }: Plan, statuses: LimitStatus[]): Record<string, LimitStatus> {
  const limits: Record<string, LimitStatus> = {};
  for (let index = 0; index < rules.length; index++) limits[rules[index]!.name] = statuses[index]!;
  return limits;
}

/** A base class whose constructor returns an object makes that object the `this` of subclasses. */
const ExistingObject = function (target: object) {
  return target;
} as unknown as new (target: object) => object;

/**
 * Stores a decision's call and charge in private fields, which printing and comparison ignore, at a
 * tenth of the cost of a `WeakMap`. The handle is created lazily, as most calls are never settled.
 */
export class DecisionMetadata extends ExistingObject {
  readonly #scope: Scope;
  readonly #call: Call;
  #charge: ChargeId | ChargeHandle | undefined;

  /** Adds the fields to `decision` itself. A refusal has no `chargeId`. */
  constructor(decision: Decision, scope: Scope, call: Call, chargeId: ChargeId | undefined) {
    super(decision);
    this.#scope = scope;
    this.#call = call;
    this.#charge = chargeId;
  }

  static getCall(decision: object): Call | undefined {
    return #call in decision ? decision.#call : undefined;
  }

  /** Returns undefined unless `decision` was charged in `scope`. */
  static getChargeHandle(decision: object, scope: Scope): ChargeHandle | undefined {
    if (!(#scope in decision) || decision.#scope !== scope) return undefined;
    if (!decision.#charge || decision.#charge instanceof ChargeHandle) return decision.#charge;
    return (decision.#charge = new ChargeHandle(scope, decision.#call, decision.#charge));
  }
}
