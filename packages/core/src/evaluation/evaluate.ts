import type { Limit } from '../algorithms/limit.js';
import { State } from '../algorithms/state.js';
import { getRuleCost, getRuleKey, type Call } from '../plan/call.js';
import type { OperationContext } from './operation-context.js';
import {
  PEEK,
  type ChargeId,
  type LimitStatus,
  type Reason,
  type TakeOptions,
  type TakeResult,
} from './store.js';

/** A working copy of a key's stored state under one rule, advanced to `now`. */
export class RuleState extends State {
  now = 0;
  blockedMs = 0;
  /** The call's wait under this rule. Set by `evaluate`. */
  waitMs = 0;
  /** Whether the state must be saved even if the call is refused. */
  mustSave = false;

  /** @param limit The rule's limit, or a copy of it if the stored slots have a longer lease. */
  constructor(public limit: Limit) {
    super();
  }

  init(context: OperationContext): void {
    this.now = context.getTime(this.limit);
    this.limit.initState(this, this.now);
    this.lastEmptySequence = context.sequence;
    this.mustSave = this.limit.initialUsed > 0;
  }

  /** Advances to the time of `context`. `timerLagMs` is the allowed lateness of a waiter's timer, or 0. */
  advance(context: OperationContext, timerLagMs: number): void {
    const { limit, endsAt: previousEndsAt } = this;
    this.now = context.getTime(limit);
    limit.advance(this, this.now, timerLagMs);
    if (this.used <= 0) this.lastEmptySequence = context.sequence;
    // A change of the system time may have moved the end of a fixed window.
    const hasWindowEndChanged =
      this.endsAt !== previousEndsAt && this.used > 0 && limit.kind === 'fixedWindow';
    this.mustSave = hasWindowEndChanged || limit.initialUsed > 0;
  }
}

const UNAVAILABLE_RETRY_MS = 1000;
/** Largest factor below 1: `findLastToExpire(used * ONE_MINUS_EPSILON)` returns the oldest timestamp. */
export const ONE_MINUS_EPSILON = 1 - Number.EPSILON;

/**
 * Checks every rule, and then charges all of `ruleStates` or none. The store saves them. Redis
 * checks and charges in Lua, and this function then computes the statuses from its reply.
 */
export function evaluate(
  call: Call,
  { charge, allowsOverLimit, queuedCosts, inFlightCosts, isKeyListing }: TakeOptions,
  ruleStates: readonly RuleState[],
  chargeId: Omit<ChargeId, 'degraded'>,
): TakeResult {
  if (isKeyListing) return evaluateIgnoringBlocks(call, ruleStates, chargeId);
  const { time, sequence } = chargeId;
  const { rules } = call.plan;
  let reason: Reason | undefined;

  for (let index = 0; index < rules.length; index++) {
    const state = ruleStates[index]!;
    const { limit, now, blockedMs } = state;
    const cost = getRuleCost(call, rules[index]!);
    state.waitMs = Math.max(
      blockedMs,
      limit.getWaitMs(state, now, cost, queuedCosts?.[index] ?? 0),
    );
    if (inFlightCosts !== undefined)
      state.waitMs ||= Math.min(1, limit.getWaitMs(state, now, cost, inFlightCosts[index]!));
    if (state.waitMs > 0 && !allowsOverLimit) reason = mergeReason(state, reason);
  }

  const statuses = new Array<LimitStatus>(rules.length);
  let isAnyExhausted = false;
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index]!;
    const state = ruleStates[index]!;
    const { limit, now, blockedMs, waitMs } = state;
    if (charge && reason === undefined) limit.add(state, limit.toUnits(getRuleCost(call, rule)));
    // `remaining` is 0 if the key is blocked, or if a leaky bucket refuses although its queue is not full.
    const isUnavailable = blockedMs > 0 || (waitMs > 0 && limit.queueSize !== undefined);
    const remaining = isUnavailable ? 0 : limit.getRemaining(state);
    isAnyExhausted ||= remaining === 0;
    statuses[index] = {
      allowed: waitMs === 0,
      key: getRuleKey(call, rule),
      limit: limit.size,
      used: roundUsedCost(limit.getUsedCost(state)),
      remaining,
      resetAfterMs: Math.max(blockedMs, limit.getResetAfterMs(state, now)),
      retryAfterMs: waitMs,
      windowMs: rule.limit.windowMs,
    };
  }
  const resetMinusRetryMs = isAnyExhausted ? getResetMinusRetryMs(ruleStates, statuses) : undefined;
  return { reason, statuses, time, sequence, degraded: false, resetMinusRetryMs };
}

/** Peeks for `list` and `getUsage`, which report blocks separately from usage. */
function evaluateIgnoringBlocks(
  call: Call,
  ruleStates: readonly RuleState[],
  chargeId: Omit<ChargeId, 'degraded'>,
): TakeResult {
  const details = ruleStates.map((state) => {
    const { limit, blockedMs } = state;
    state.blockedMs = 0;
    return { resetAt: Math.ceil(limit.getExpiry(state) - limit.retentionMs), blockedMs };
  });
  return { ...evaluate(call, PEEK, ruleStates, chargeId), details };
}

/** Rounds up to a thousandth, so that a bucket reports whole costs until it has measurably refilled. */
function roundUsedCost(usedCost: number): number {
  if (Number.isInteger(usedCost) || usedCost < 0) return Math.max(0, usedCost);
  // The subtraction absorbs the rounding error of the product.
  return Math.max(0, Math.ceil(usedCost * 1000 - 1e-6) / 1000);
}

/** Returns, for each exhausted rule, `resetAfterMs` minus the wait for a call of cost 1. */
function getResetMinusRetryMs(
  ruleStates: readonly RuleState[],
  statuses: LimitStatus[],
): TakeResult['resetMinusRetryMs'] {
  // A single refusing rule already reports `retryAfterMs`, so this hot path skips the computation.
  const { waitMs } = ruleStates[0]!;
  if (statuses.length === 1 && waitMs > 0 && waitMs < Infinity) return undefined;
  return statuses.map(({ remaining, resetAfterMs }, index) => {
    const state = ruleStates[index]!;
    if (remaining > 0 || state.limit.holdsSlots) return 0;
    return Math.max(0, resetAfterMs - Math.max(state.blockedMs, getNextCallDelayMs(state)));
  });
}

/**
 * Returns the wait for a cost of 1. A remote store's log summary has only the oldest entry's
 * expiry, so every store uses that. It is exact unless that entry frees less than 1.
 */
function getNextCallDelayMs(state: RuleState): number {
  const { limit, now, log, used } = state;
  const waitMs = limit.getWaitMs(state, now, 1, 0);
  if (!log || waitMs === 0 || waitMs === Infinity) return waitMs;
  const oldest =
    'oldest' in log ? (log.oldest as number) : log.findLastToExpire(used * ONE_MINUS_EPSILON);
  return Math.max(1, Math.ceil(oldest - now + limit.windowMs));
}

/** Returns a result without reading any state: admitted if `waitMs` is 0, and otherwise refused. */
export function createSyntheticResult(call: Call, waitMs: number, reason?: Reason): TakeResult {
  const statuses = call.plan.rules.map((rule) => ({
    allowed: waitMs === 0,
    key: getRuleKey(call, rule),
    limit: rule.limit.size,
    used: 0,
    remaining: waitMs === 0 ? Math.floor(rule.limit.size) : 0,
    resetAfterMs: waitMs,
    retryAfterMs: waitMs,
    windowMs: rule.limit.windowMs,
  }));
  return { reason, statuses, time: 0, sequence: 0, degraded: false };
}

export function createUnavailableResult(call: Call): TakeResult {
  return createSyntheticResult(call, UNAVAILABLE_RETRY_MS, 'unavailable');
}

/** Returns the more severe of this rule's refusal reason and `previous`. */
function mergeReason({ waitMs, blockedMs }: RuleState, previous: Reason | undefined): Reason {
  if (waitMs === Infinity || previous === 'too-costly') return 'too-costly';
  return blockedMs > 0 ? 'blocked' : (previous ?? 'limit');
}
