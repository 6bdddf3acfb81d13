import { getRuleCost, getRuleKey, getKeyEntries, type Call } from '../plan/call.js';
import { areRulesEquivalent, type Rule } from '../plan/plan.js';
import type { Clock } from '../platform/clock.js';
import { getRuleChargeId } from '../evaluation/adjustments.js';
import { coversLimit } from '../evaluation/blocks.js';
import { evaluate, RuleState } from '../evaluation/evaluate.js';
import { OperationContext } from '../evaluation/operation-context.js';
import {
  PEEK,
  type Adjustment,
  type Adjustments,
  type ChargeId,
  type TakeOptions,
  type TakeResult,
} from '../evaluation/store.js';
import { getBoundedRuleKey, toBoundedKey } from '../evaluation/stored-key.js';
import { KeyTable } from '../memory-store/key-table.js';
import { MemoryScope } from '../memory-store/memory-scope.js';
import { DEFAULT_MAX_KEYS } from '../memory-store/memory-store.js';
import {
  createStateMetadata,
  NO_ROW,
  type StateMetadata,
  type Metadata,
} from '../memory-store/rows.js';
import { LogSummary } from './log-summary.js';
import { isLocalCharge } from './pending-cost.js';

/** How long a refusal is repeated locally, and so how long another process's reset or refund can take to apply. */
const REFUSAL_TTL_MS = 1000;

/** Above this fraction of a limit's size, a key's calls are not admitted locally by `writeBehind`. */
export const HIGH_USAGE_RATIO = 0.5;

/** The metadata of a row whose state is exactly the one in which the database refused a call. */
interface RefusalMetadata extends StateMetadata {
  readonly rule: Rule;
  readonly receivedAt: number;
  /** The state's monotonic time at the refusal. */
  readonly stateTime: number;
  readonly blockedMs: number;
}

/**
 * The last state that the database returned for each key of one limiter, with this process's changes
 * since. Apart from refunds and resets, other processes can only have added to it.
 *
 * It is a memory store's table, so it is bounded and prefers keys that are near their limit, and
 * `local` decides from it as the memory store does. Its times are on this process's clock.
 */
export class StateCache {
  /** For blocks, unblocks and resets. Charges go through the cache's own `take` and `adjust`. */
  readonly local: MemoryScope;
  /** Until this time, a key that is not cached may have been evicted while blocked or over half used. */
  evictedUsageExpiresAt = -Infinity;
  private readonly context: OperationContext;
  private readonly table: KeyTable;
  private readonly metadataByRule = new WeakMap<Rule, StateMetadata>();
  /** Maps a slot's database `ChargeId` to the local `ChargeId` of its latest renewal. */
  private readonly renewedSlots = new WeakMap<ChargeId, ChargeId>();
  /** This process's time minus the database's, as of the latest reply. */
  private clockOffsetMs = 0;
  /** When the latest `RefusalMetadata` expires, or `-Infinity` once all have. */
  private refusalsExpireAt = -Infinity;

  constructor(
    private readonly clock: Clock,
    maxKeys = DEFAULT_MAX_KEYS,
  ) {
    this.context = new OperationContext(clock);
    this.table = new KeyTable(maxKeys, this.context, (firstRow) => {
      const highUsageMs = this.table.eviction.getHighUsageMs(firstRow);
      const expiresAt = this.context.time + highUsageMs;
      if (highUsageMs > 0)
        this.evictedUsageExpiresAt = Math.max(this.evictedUsageExpiresAt, expiresAt);
    });
    this.local = new MemoryScope(this.table, this.context);
  }

  /**
   * Replaces a call's states and blocks with those that the database returned, and takes ownership of
   * `states`. With `isRefusal`, `findRefusal` may use them.
   */
  update(call: Call, states: readonly RuleState[], isRefusal: boolean): void {
    const { table } = this;
    const { time } = this.context.start();
    const { rules } = call.plan;
    const keys = rules.map((rule) => getBoundedRuleKey(call, rule));
    this.clockOffsetMs = Math.floor(time) - states[0]!.now;
    // The call may have changed the key's states under other plans.
    this.invalidateRefusals(call.key);
    if (isRefusal) this.refusalsExpireAt = time + REFUSAL_TTL_MS;
    // Blocks are set first, because a new block may reuse the row of a state without usage.
    rules.forEach(({ name }, index) => this.setBlock(keys[index]!, name, states[index]!.blockedMs));
    rules.forEach((rule, index) => {
      const state = states[index]!;
      const { limit, blockedMs } = state;
      const row = this.findOrAddRow(keys[index]!, rule);
      convertToLocalTime(state, Math.floor(this.context.getTime(limit)));
      const metadata = this.getMetadata(rule);
      const refusalMetadata: RefusalMetadata | undefined = isRefusal
        ? { ...metadata, limit, rule, receivedAt: time, stateTime: state.now, blockedMs }
        : undefined;
      table.rows.metadataByRow[row] = refusalMetadata ?? metadata;
      table.rows.refusedFlags[row] = Number(state.waitMs > 0);
      table.rows.save(row, state);
      table.rows.setReceivedAt(row, time);
    });
    table.trim();
  }

  /** Returns the refusal that the database would return, if it has refused the call's keys within the last second. */
  findRefusal(call: Call, { queuedCosts }: TakeOptions): TakeResult | undefined {
    if (this.refusalsExpireAt === -Infinity) return undefined;
    const time = this.clock.now();
    if (time >= this.refusalsExpireAt) this.refusalsExpireAt = -Infinity;
    const states: RuleState[] = [];
    for (const [index, rule] of call.plan.rules.entries()) {
      const maxUsed = rule.limit.getMaxUsedUnits(
        getRuleCost(call, rule),
        queuedCosts?.[index] ?? 0,
      );
      const state = this.loadRefusedState(getBoundedRuleKey(call, rule), rule, maxUsed, time);
      if (!state) return undefined;
      states.push(state);
    }
    const result = evaluate(call, { ...PEEK, queuedCosts }, states, { time, sequence: 0 });
    return result.reason ? result : undefined;
  }

  /** Makes `findRefusal` ignore a key. Its states stay. */
  invalidateRefusals(key: Call['key']): void {
    if (this.refusalsExpireAt === -Infinity) return;
    const { rows } = this.table;
    for (const [, part] of getKeyEntries(key)) {
      for (const [row, metadata] of this.getRows(part)) {
        if (isRefusalMetadata(metadata)) rows.metadataByRow[row] = this.getMetadata(metadata.rule);
      }
    }
  }

  /** Decides a call from the cached states, and charges them. */
  take(call: Call, options: TakeOptions): TakeResult {
    this.prepareLocalChange(call);
    return this.local.take(call, options);
  }

  /**
   * Applies adjustments to the cached states. Their charges may be local ones or the database's.
   * @param reply The database's reply to the adjustments, if it has applied them.
   */
  adjust(call: Call, adjustments: Adjustments, reply?: ChargeId): ChargeId {
    const converted = adjustments.map((change) => change && this.toLocalAdjustment(change));
    this.prepareLocalChange(call);
    call.plan.rules.forEach((rule, index) => {
      if (adjustments[index]?.type === 'refund')
        this.markStaleIfHighUsage(rule, getBoundedRuleKey(call, rule));
    });
    const chargeId = this.local.adjust(call, converted);
    adjustments.forEach((change, index) => {
      if (change?.type !== 'renew') return;
      this.renewedSlots.set(reply ? getRuleChargeId(reply, index) : change.chargeId, chargeId);
    });
    return { ...chargeId, degraded: true };
  }

  /** Returns when every block and high-usage state that the cache holds, or has evicted, will have expired. */
  getHighUsageExpiry(): number {
    const { time } = this.context.start();
    const highUsageMs = this.table.getLongestHighUsageMs();
    return Math.max(this.evictedUsageExpiresAt, highUsageMs > 0 ? time + highUsageMs : -Infinity);
  }

  /** Returns a key's usage under a rule, or `undefined` if the key is not cached. */
  getUsedCost(rule: Rule, key: string): number | undefined {
    return this.table.find(key) === NO_ROW ? undefined : this.local.getUsedCost(rule, key);
  }

  /**
   * Returns when a key's state under `rule` was received from the database, or `-Infinity` if it is stale.
   * `'local only'` means that
   * this process created it, and `'incompatible limit'` that it is the state of an incompatible limit.
   */
  getReceivedAt(
    key: string,
    rule: Rule,
  ): number | 'not cached' | 'local only' | 'incompatible limit' {
    const { rows } = this.table;
    const row = this.findRow(this.table.find(key), rule);
    if (row === NO_ROW) return 'not cached';
    if (!rule.limit.isCompatibleWith(rows.metadataByRow[row]!.limit!)) return 'incompatible limit';
    return rows.getReceivedAt(row) ?? 'local only';
  }

  /** The database may ignore a refund that the cache applies, so a refund must not make a key eligible for `writeBehind`. */
  private markStaleIfHighUsage(rule: Rule, key: string): void {
    const row = this.findRow(this.table.find(key), rule);
    if (row !== NO_ROW && this.local.getUsedCost(rule, key) > rule.limit.size * HIGH_USAGE_RATIO)
      this.table.rows.setReceivedAt(row, -Infinity);
  }

  private toLocalAdjustment(adjustment: Adjustment): Adjustment {
    const { type, chargeId } = adjustment;
    if (isLocalCharge(chargeId)) return adjustment;
    const renewed = type === 'refund' ? undefined : this.renewedSlots.get(chargeId);
    const time = renewed?.time ?? chargeId.time + this.clockOffsetMs;
    return { ...adjustment, chargeId: { time, sequence: Infinity, degraded: true } };
  }

  /** Invalidates the refusals of the call's keys, and converts their log summaries to logs. */
  private prepareLocalChange(call: Call): void {
    const { rows } = this.table;
    this.invalidateRefusals(call.key);
    for (const rule of call.plan.rules) {
      if (!rule.limit.hasLog) continue;
      const state = new RuleState(rule.limit);
      for (const [row] of this.getRows(getRuleKey(call, rule))) {
        rows.load(row, state);
        if (!(state.log instanceof LogSummary)) continue;
        state.log = state.log.toEstimatedLog();
        rows.save(row, state);
      }
    }
  }

  /** Returns the state as of `time`, if it decides a call with this `maxUsed` exactly as the database would. */
  private loadRefusedState(
    key: string,
    rule: Rule,
    maxUsed: number,
    time: number,
  ): RuleState | undefined {
    const { rows } = this.table;
    const row = this.findRow(this.table.touch(key), rule);
    const metadata = rows.metadataByRow[row];
    // A slot can be released at any time.
    if (
      !isRefusalMetadata(metadata) ||
      !areRulesEquivalent(metadata.rule, rule) ||
      rule.limit.holdsSlots
    )
      return;
    const { limit } = metadata;
    const ageMs = Math.floor(time - metadata.receivedAt);
    if (ageMs >= REFUSAL_TTL_MS || limit !== metadata.rule.limit) return;

    const state = new RuleState(limit);
    rows.load(row, state);
    const { log } = state;
    const now = (state.now = metadata.stateTime + ageMs);
    // Once a state has expired, the next may start as a copy of another plan's.
    if (state.used > 0 && now >= limit.getExpiry(state)) return;
    // A log's summary is valid for one `maxUsed`, and until its oldest entry expires.
    if (log instanceof LogSummary && log.used > 0) {
      if (log.maxUsed !== maxUsed || log.oldest <= now - limit.windowMs) return;
    }
    state.blockedMs = Math.max(0, metadata.blockedMs - ageMs);
    limit.advance(state, now, 0);
    return state;
  }

  /** Makes the key blocked for exactly `blockedMs` under the limit `name`. */
  private setBlock(key: string, name: string, blockedMs: number): void {
    const { rows } = this.table;
    const endsAt = this.context.time + blockedMs;
    for (let row = this.table.find(key); row !== NO_ROW; row = rows.next[row]!) {
      const metadata = rows.metadataByRow[row];
      if (!metadata || metadata.limit || !coversLimit(metadata, name)) continue;
      if (rows.loadBlock(row).endsAt > endsAt)
        rows.saveBlock(row, metadata, { ...rows.loadBlock(row), endsAt });
    }
    if (blockedMs > 0) this.table.block(this.local, key, name, blockedMs);
  }

  /** Returns the row for a rule's state. It clears the rows that the new state makes obsolete. */
  private findOrAddRow(key: string, rule: Rule): number {
    const { rows } = this.table;
    const firstRow = this.table.touch(key);
    if (firstRow === NO_ROW) return this.table.add(key);
    let [freeRow, lastRow] = [NO_ROW, NO_ROW];
    for (let row = firstRow; row !== NO_ROW; lastRow = row, row = rows.next[row]!) {
      if (isSameCounter(rows.metadataByRow[row], rule)) rows.clear(row);
      if (freeRow === NO_ROW && !rows.metadataByRow[row]) freeRow = row;
    }
    return freeRow === NO_ROW ? rows.addAfter(lastRow) : freeRow;
  }

  private findRow(firstRow: number, rule: Rule): number {
    const { metadataByRow, next } = this.table.rows;
    let row = firstRow;
    while (row !== NO_ROW && !isSameCounter(metadataByRow[row], rule)) row = next[row]!;
    return row;
  }

  private getRows(key: string): Iterable<[row: number, metadata: Metadata]> {
    return this.table.iterateRows(this.local, this.table.find(toBoundedKey(key)));
  }

  private getMetadata(rule: Rule): StateMetadata {
    return this.metadataByRule.getOrInsertComputed(rule, this.createMetadata);
  }

  private readonly createMetadata = (rule: Rule): StateMetadata =>
    createStateMetadata(this.local, rule);
}

function isRefusalMetadata(metadata: Metadata | undefined): metadata is RefusalMetadata {
  return metadata !== undefined && 'receivedAt' in metadata;
}

/** Whether a row holds a state with the rule's name, algorithm and period. */
function isSameCounter(metadata: Metadata | undefined, { name, limit }: Rule): boolean {
  if (metadata?.name !== name || metadata.limit?.kind !== limit.kind) return false;
  return limit.holdsSlots || metadata.limit.periodMs === limit.periodMs;
}

/** Moves a state from the database's clock to this process's, on which `state.now` is `localNow`. */
function convertToLocalTime(state: RuleState, localNow: number): void {
  const { kind, windowMs, usesWallClock } = state.limit;
  let offsetMs = localNow - state.now;
  // Its windows are aligned to the epoch, so they can move only by a whole number of windows.
  if (kind === 'slidingWindowCounter') offsetMs = Math.round(offsetMs / windowMs) * windowMs;
  // If a calendar window ended early, the rest of that window would get a second allowance.
  if (usesWallClock) offsetMs = Math.max(0, offsetMs);
  state.updatedAt += offsetMs;
  state.now += offsetMs;
  state.lastEmptySequence = 0;
  if (kind === 'fixedWindow') state.endsAt += offsetMs;
  if (state.log instanceof LogSummary) state.log.shiftTimes(offsetMs);
}
