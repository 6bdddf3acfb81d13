// Selects the stored state for a call, when a key is used with several plans.
//
// - A key has one state per limit name, algorithm and set of compatible limits
//   (`isCompatibleWith`). Only time and refunds lower a state, so every limit holds however calls
//   switch between plans.
// - States with equal periods share usage. A new one starts as a copy of the most recently charged
//   one, and a charge to one is added to the others.
// - States with different periods are independent, except after a change of the limiter's own
//   limits, when the new state starts as a copy of the old.
// - A store also records which state a key's latest call used, and under which limit, for `getUsage`.
//   That has no effect on decisions, and adjustments do not change it.
// - A call that would store more than `MAX_STATE_COUNT` live states fails with a `MisuseError`.
//
// `redis/script/plan-states.ts` is the Lua equivalent.
import { CallLog } from '../algorithms/call-log.js';
import type { Limit } from '../algorithms/limit.js';
import { MisuseError } from '../errors/errors.js';
import type { Rule } from '../plan/plan.js';
import { RuleState } from './evaluate.js';
import type { OperationContext } from './operation-context.js';
import type { Adjustment } from './store.js';

/** The maximum number of live states per key, limit name and algorithm. */
export const MAX_STATE_COUNT = 64;

export function createStateCountError({ name, limit }: Rule): MisuseError {
  const problem =
    `cannot be counted: the key already has live counts under ${MAX_STATE_COUNT} different ` +
    `${limit.kind} limits of this name, which is the maximum. Reuse a fixed set of limits, or ` +
    'give unrelated limits different names.';
  return new MisuseError('HEADGATE_INVALID_OPTION', `limits.${name}`, problem);
}

/**
 * The source of a state's limit: the limiter's `limits` (`limiter`) or a call's (`call`). `overflow`
 * occurs only in stored records, and may hold the usage of several limits that have no state.
 */
export type LimitOrigin = 'limiter' | 'call' | 'overflow';

export function getOrigin({ isFromLimiter }: Rule): LimitOrigin {
  return isFromLimiter ? 'limiter' : 'call';
}

/** A working copy of a stored state, with its storage metadata. */
export class StoredState extends RuleState {
  /** Whether the store should delete it. */
  isDropped = false;

  constructor(
    limit: Limit,
    public origin: LimitOrigin,
    /** Whether it is the most recently charged of the states with its period. */
    public isLatest: boolean,
    /** Its row in the store, or -1 if it is new. */
    public rowIndex: number,
  ) {
    super(limit);
  }

  /** Copies the fields that a store saves from `source`. The log is shared, not cloned. */
  copyFrom(source: StoredState): this {
    this.updatedAt = source.updatedAt;
    this.used = source.used;
    this.algorithmValue = source.algorithmValue;
    this.lastEmptySequence = source.lastEmptySequence;
    this.log = source.log;
    return this;
  }

  copy(): StoredState {
    return new StoredState(this.limit, this.origin, this.isLatest, 0).copyFrom(this);
  }
}

/** The states of one key under one limit name and algorithm, during one operation. */
export class PlanStates {
  /** The state that the rule is evaluated against, advanced to the operation's time. */
  readonly selected: StoredState;

  /** The limit under which the selected state was stored, unless it is new. */
  private storedLimit: Limit | undefined;

  /** @param all The states that the store loaded. A new one may be appended. */
  constructor(
    readonly all: StoredState[],
    private readonly rule: Rule,
    private readonly context: OperationContext,
    private readonly timerLagMs: number,
  ) {
    this.selected = this.selectState();
  }

  /** Whether the selected state is new, and saving it would exceed `MAX_STATE_COUNT`. */
  get exceedsStateCount(): boolean {
    if (this.selected.rowIndex >= 0) return false;
    return this.all.filter((state) => !state.isDropped).length > MAX_STATE_COUNT;
  }

  /** Adds `cost`, already charged to the selected state, to the other states with its period. */
  propagateCharge(cost: number): void {
    this.selected.isLatest = true;
    for (const other of this.advanceSiblings()) {
      other.isLatest = false;
      other.isDropped = !other.limit.addCrossPlanUsage(other, other.limit.toUnits(cost));
    }
  }

  /** Applies `adjustment` to an earlier charge. Returns true if the states must be saved. */
  adjust(adjustment: Adjustment): boolean {
    const { selected } = this;
    const { type, cost } = adjustment;
    const isCharge = type === 'charge' || type === 'renew';
    if (type !== 'charge') this.refund(adjustment);
    if (isCharge) {
      selected.limit.add(selected, selected.limit.toUnits(cost));
      this.propagateCharge(cost);
    }
    selected.limit = withSizeOf(selected.limit, this.storedLimit ?? selected.limit);
    // A refund does not recreate a state that has expired or been reset.
    return isCharge || this.all.some((state) => state.rowIndex >= 0 && !state.isDropped);
  }

  /** Refunds `cost` from every state in which the charge has not expired. */
  private refund({ cost, chargeId: { time, sequence } }: Adjustment): void {
    const { selected } = this;
    const { limit } = selected;
    if (selected.lastEmptySequence <= sequence) limit.refund(selected, limit.toUnits(cost), time);
    for (const other of this.advanceSiblings()) {
      if (other.lastEmptySequence > sequence) continue;
      other.limit.refundCrossPlanUsage?.(other, other.limit.toUnits(cost), time);
    }
  }

  private selectState(): StoredState {
    const { limit, isFromLimiter } = this.rule;
    for (const state of this.all) state.isDropped = !this.context.isLive(state.limit, state);
    const live = this.all.filter(({ isDropped }) => !isDropped);
    // While other states are live, an expired one is still reused. A new one would start as a copy
    // of theirs, and count the same calls twice.
    const states = live.length > 0 ? this.all : [];
    // An expired overflow state is not reused, since new states would keep starting as its copies.
    const candidates = states.filter(
      ({ isDropped, origin }) => !isDropped || origin !== 'overflow',
    );
    const match = candidates.find((state) => limit.isCompatibleWith(state.limit));

    if (!match) return this.createState(live);
    this.storedLimit = match.limit;
    match.limit = limit;
    match.isDropped = false;
    match.advance(this.context, this.timerLagMs);
    // A log keeps its origin, because a remote store keeps its entries under that origin's key.
    if (isFromLimiter && match.origin === 'call' && !limit.hasLog) this.setLimiterOrigin(match);
    return match;
  }

  /** Creates, copies or reuses a state when no stored state is compatible with the rule's limit. */
  private createState(live: StoredState[]): StoredState {
    const { limit, isFromLimiter } = this.rule;
    const origin = getOrigin(this.rule);
    const source =
      live.find((state) => state.isLatest && hasSamePeriod(state, limit)) ??
      live.find((state) => state.origin === 'overflow') ??
      live.find(
        (state) => isFromLimiter && state.origin === 'limiter' && !hasSamePeriod(state, limit),
      );
    // Slots are released one by one, so they cannot be in two states.
    if (source) return limit.holdsSlots ? this.reuseSlots(source) : this.copyState(source, origin);
    const state = this.addState(origin, live.length === 0);
    state.init(this.context);
    return state;
  }

  /** Reuses a concurrency `state` with the rule's size and the longer of the two leases. */
  private reuseSlots(state: StoredState): StoredState {
    const { limit } = this.rule;
    state.advance(this.context, 0);
    this.storedLimit = state.limit;
    state.limit = limit.withRateOrWindow(Math.max(limit.windowMs, state.limit.windowMs));
    return state;
  }

  private copyState(source: StoredState, origin: LimitOrigin): StoredState {
    const { limit } = this.rule;
    source.advance(this.context, 0);
    const state = this.addState(origin, !hasSamePeriod(source, limit)).copyFrom(source);
    state.now = this.context.getTime(limit);
    state.mustSave = true;
    limit.convertState(state, source.limit);
    // Redis names a log's list by its origin, so the entries go to the copy only if it takes the source's
    // origin. The other state keeps its count, as one entry at the latest call's time.
    const summary = source.origin === 'overflow' ? state : source;
    if (source.log) summary.log = new CallLog(source.log.newest, summary.used);
    return state;
  }

  private addState(origin: LimitOrigin, isLatest: boolean): StoredState {
    const state = new StoredState(this.rule.limit, origin, isLatest, -1);
    this.all.push(state);
    if (origin === 'limiter') this.setLimiterOrigin(state);
    return state;
  }

  private setLimiterOrigin(state: StoredState): void {
    for (const other of this.all) if (other.origin === 'limiter') other.origin = 'call';
    state.origin = 'limiter';
  }

  /** Returns the other live states with the selected state's period, advanced to the operation's time. */
  private advanceSiblings(): StoredState[] {
    const { selected, context } = this;
    const siblings = this.all.filter(
      (other) => other !== selected && !other.isDropped && hasSamePeriod(other, selected.limit),
    );
    for (const other of siblings) if (!other.limit.hasLog) other.advance(context, 0);
    return siblings;
  }
}

function hasSamePeriod(state: StoredState, limit: Limit): boolean {
  return state.limit.periodMs === limit.periodMs;
}

/**
 * Returns `current` with the size and base of `source`, so that a state records that limit. Returns
 * `current` itself if they are the same, or if the two limits cannot share a state.
 */
export function withSizeOf(current: Limit, source: Limit): Limit {
  if (current.size === source.size && current.base?.size === source.base?.size) return current;
  if (source.holdsSlots) return source.withRateOrWindow(current.windowMs);
  return source.isCompatibleWith(current) ? source : current;
}
