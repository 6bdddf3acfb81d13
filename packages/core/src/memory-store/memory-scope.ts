import { getRuleCost, getKeyEntries, type Call } from '../plan/call.js';
import type { Plan, Rule } from '../plan/plan.js';
import { coversLimit, type BlockDurationMs } from '../evaluation/blocks.js';
import { evaluate } from '../evaluation/evaluate.js';
import {
  createStateCountError,
  withSizeOf,
  PlanStates,
  StoredState,
} from '../evaluation/plan-states.js';
import type { OperationContext } from '../evaluation/operation-context.js';
import {
  getTimerLagMs,
  type Adjustments,
  type ChargeId,
  type KeyContents,
  type Scope,
  type TakeOptions,
  type TakeResult,
} from '../evaluation/store.js';
import { getBoundedRuleKey, toBoundedKey } from '../evaluation/stored-key.js';
import type { KeyTable } from './key-table.js';
import {
  createStateMetadata,
  isSibling,
  NO_ROW,
  type Metadata,
  type StateMetadata,
  type Rows,
} from './rows.js';

/** About one millisecond of work for the consumer of a page. */
const PAGE_SIZE = 500;

interface CompiledPlan {
  readonly plan: Plan;
  /** Shared by all of the plan's keys, so that a row holds only a pointer. */
  readonly metadataByRule: StateMetadata[];
  /** Reused by every call. */
  readonly states: StoredState[];
}

export class MemoryScope implements Scope {
  evictedCount = 0;
  private readonly rows: Rows;
  /** Saves a `WeakMap` lookup on consecutive calls with the same plan. */
  private compiled: CompiledPlan | undefined;

  constructor(
    private readonly table: KeyTable,
    private readonly context: OperationContext,
  ) {
    this.rows = table.rows;
  }

  take(call: Call, options: TakeOptions): TakeResult {
    const context = this.context.start();
    const { rules } = call.plan;
    if (this.compiled?.plan !== call.plan) this.compiled = call.plan.memoize(this.compilePlan);
    const { metadataByRule } = this.compiled;
    let { states } = this.compiled;
    // Set only for rules under which the key has states of other plans.
    let statesByRule: (PlanStates | undefined)[] | undefined;
    for (let index = 0; index < rules.length; index++) {
      const rule = rules[index]!;
      const key = getBoundedRuleKey(call, rule);
      const timerLagMs = getTimerLagMs(options, rule);
      const firstRow = options.isKeyListing ? this.table.find(key) : this.table.touch(key);
      if (this.loadState(states[index]!, metadataByRule[index]!, firstRow, timerLagMs)) continue;
      const planStates = this.loadPlanStates(rule, key, timerLagMs);
      (statesByRule ??= [])[index] = planStates;
      if (options.charge && planStates.exceedsStateCount) throw createStateCountError(rule);
      planStates.selected.blockedMs = states[index]!.blockedMs;
      states = states.with(index, planStates.selected);
    }

    const result = evaluate(call, options, states, context);
    if (!options.charge) return result;

    const isCharged = result.reason === undefined;
    let needsRows = statesByRule !== undefined;
    for (let index = 0; index < rules.length; index++) {
      const state = states[index]!;
      needsRows ||= state.rowIndex === NO_ROW;
      if (state.rowIndex === NO_ROW) continue;
      // Only an existing key is marked as refused, or a flood of new keys could gain that priority.
      this.rows.updateRefusedFlag(state.rowIndex, result.statuses[index]!);
      if (isCharged || state.mustSave) this.rows.save(state.rowIndex, state);
    }
    // New and shared states come last, or one could reuse the expired row of an unsaved state.
    for (let index = 0; needsRows && index < rules.length; index++) {
      const state = states[index]!;
      if (isCharged) statesByRule?.[index]?.propagateCharge(getRuleCost(call, rules[index]!));
      const unsaved = statesByRule?.[index]?.all ?? (state.rowIndex === NO_ROW ? [state] : []);
      if (isCharged || state.mustSave) this.saveStates(call, index, unsaved);
      if (statesByRule?.[index]) this.recordLatestCall(call, rules[index]!, state);
    }
    this.table.trim();
    return result;
  }

  adjust(call: Call, adjustments: Adjustments): ChargeId {
    const { time, sequence } = this.context.start();
    call.plan.rules.forEach((rule, index) => {
      const adjustment = adjustments[index];
      const planStates = adjustment && this.loadPlanStates(rule, getBoundedRuleKey(call, rule), 0);
      if (planStates?.adjust(adjustment!)) this.saveStates(call, index, planStates.all, true);
    });
    this.table.trim();
    return { time, sequence, degraded: false };
  }

  block(key: Call['key'], durationMs: BlockDurationMs): number {
    const durations = this.mapKeys(key, (part, name) =>
      this.table.block(this, part, name, durationMs),
    );
    this.table.trim();
    return Math.max(...durations);
  }

  unblock(key: Call['key']): boolean {
    return this.mapKeys(key, (part, name) => this.table.unblock(this, part, name)).includes(true);
  }

  reset(key: Call['key']): boolean {
    return this.mapKeys(key, (part, name) => this.table.remove(this, part, name)).includes(true);
  }

  *listKeys(): Generator<string[]> {
    const all = this.table.listKeys();
    const isInScope = (key: string): boolean =>
      this.table.iterateRows(this, this.table.find(key)).some(() => true);
    for (let start = 0; start < all.length; start += PAGE_SIZE) {
      yield all.slice(start, start + PAGE_SIZE).filter(isInScope);
    }
  }

  readKey(key: string): KeyContents {
    const { rows, table } = this;
    const { time } = this.context.start();
    const contents: KeyContents = { limits: new Map(), blocks: new Map() };
    const firstRow = table.find(toBoundedKey(key));
    const keyRows = table.iterateRows(this, firstRow).toArray();
    keyRows.sort(([a], [b]) => rows.recencyRanks[b]! - rows.recencyRanks[a]!);
    for (const [row, { name, limit }] of keyRows) {
      const blockedMs = limit ? 0 : Math.ceil(rows.loadBlock(row).endsAt - time);
      if (blockedMs > 0) contents.blocks.set(name, blockedMs);
      if (limit && table.hasLiveSibling(firstRow, row))
        contents.limits.set(name, limit.base ?? limit);
    }
    return contents;
  }

  resetAll(): void {
    for (const key of this.table.listKeys()) this.table.remove(this, key);
  }

  getStats(): ReturnType<Scope['getStats']> {
    return { evicted: this.evictedCount, storeFailures: 0 };
  }

  getUsedCost(rule: Rule, key: string): number {
    this.context.start();
    const { selected } = this.loadPlanStates(rule, toBoundedKey(key), 0);
    return selected.limit.getUsedCost(selected);
  }

  /** Applies `change` to each per-limit key of `key`, in one operation. */
  private mapKeys<T>(key: Call['key'], change: (key: string, name: string) => T): T[] {
    this.context.start();
    return getKeyEntries(key).map(([name, part]) => change(toBoundedKey(part), name));
  }

  private readonly compilePlan = (plan: Plan): CompiledPlan => {
    const metadataByRule = plan.rules.map((rule) => createStateMetadata(this, rule));
    const states = metadataByRule.map(
      ({ limit, origin }) => new StoredState(limit, origin, true, NO_ROW),
    );
    return { plan, metadataByRule, states };
  };

  /** Loads a key's block and state under `ruleMetadata`. Returns false if it has states of other plans. */
  private loadState(
    state: StoredState,
    ruleMetadata: StateMetadata,
    firstRow: number,
    timerLagMs: number,
  ): boolean {
    const { rows, context } = this;
    const { limit } = state;
    let hasOtherPlans = false;
    state.rowIndex = NO_ROW;
    state.blockedMs = 0;
    for (let row = firstRow; row !== NO_ROW; row = rows.next[row]!) {
      const metadata = rows.metadataByRow[row];
      if (metadata === ruleMetadata) {
        state.rowIndex = row;
      } else if (
        metadata?.scope === this &&
        !metadata.limit &&
        coversLimit(metadata, ruleMetadata.name)
      ) {
        const { endsAt } = rows.loadBlock(row);
        state.blockedMs = Math.max(state.blockedMs, Math.ceil(endsAt - context.time));
      } else if (
        metadata?.scope === this &&
        metadata.limit &&
        metadata.name === ruleMetadata.name
      ) {
        // Another plan can have the same limit, with its own metadata.
        if (
          metadata.limit === limit &&
          metadata.origin === ruleMetadata.origin &&
          metadata.isLatest
        )
          state.rowIndex = row;
        else hasOtherPlans = true;
      }
    }
    if (hasOtherPlans) return false;

    const isStored = state.rowIndex !== NO_ROW;
    if (isStored) rows.load(state.rowIndex, state);
    // Without `retentionMs`, advancing an expired state makes it equivalent to a new one.
    const hasExpired = limit.retentionMs > 0 && !context.isLive(limit, state);
    if (isStored && !hasExpired) state.advance(context, timerLagMs);
    else state.init(context);
    return true;
  }

  /** Loads all states of `key` under the name and algorithm of `rule`. */
  private loadPlanStates(rule: Rule, key: string, timerLagMs: number): PlanStates {
    const { rows } = this;
    const ruleMetadata = { scope: this, name: rule.name, limit: rule.limit };
    const found: StoredState[] = [];
    for (let row = this.table.touch(key); row !== NO_ROW; row = rows.next[row]!) {
      const metadata = rows.metadataByRow[row];
      if (!isSibling(metadata, ruleMetadata)) continue;
      found.push(new StoredState(metadata.limit, metadata.origin, metadata.isLatest, row));
      rows.load(row, found.at(-1)!);
    }
    return new PlanStates(found, rule, this.context, timerLagMs);
  }

  /** Marks the row of `selected` as the latest of its limit name, and gives it the rule's limit even after a refusal. */
  private recordLatestCall(call: Call, rule: Rule, selected: StoredState): void {
    const { rows } = this;
    const namedRows = this.getNamedRows(call, rule);
    const latest = namedRows.find(([row, { limit }]) =>
      selected.rowIndex === NO_ROW ? limit === selected.limit : row === selected.rowIndex,
    );
    if (!latest) return;
    const [latestRow, metadata] = latest as [number, StateMetadata];
    for (const [row] of namedRows)
      rows.recencyRanks[row] = row === latestRow ? 0 : rows.recencyRanks[row]! + 1;
    const limit = withSizeOf(metadata.limit, rule.limit);
    if (limit !== metadata.limit) rows.metadataByRow[latestRow] = { ...metadata, limit };
  }

  private getOldestRank(call: Call, rule: Rule): number {
    return Math.max(
      0,
      ...this.getNamedRows(call, rule).map(([row]) => this.rows.recencyRanks[row]!),
    );
  }

  /** Returns the rows of the key's states that have the rule's name, under any algorithm. */
  private getNamedRows(call: Call, rule: Rule): [row: number, metadata: Metadata][] {
    const keyRows = this.table.iterateRows(this, this.table.find(getBoundedRuleKey(call, rule)));
    return keyRows.filter(([, { name, limit }]) => name === rule.name && limit).toArray();
  }

  private saveStates(
    call: Call,
    index: number,
    states: readonly StoredState[],
    isAdjustment = false,
  ): void {
    const { rows } = this;
    const rule = call.plan.rules[index]!;
    const ruleMetadata = call.plan.memoize(this.compilePlan).metadataByRule[index]!;
    for (const state of states) {
      const { limit, origin, isLatest, rowIndex } = state;
      if (state.isDropped) {
        // If the state had expired, an earlier rule of this call may have reused its row.
        if (rows.metadataByRow[rowIndex]?.name === rule.name) rows.clear(rowIndex);
        continue;
      }
      const row = rowIndex === NO_ROW ? this.table.add(getBoundedRuleKey(call, rule)) : rowIndex;
      // No call has used a state that an adjustment creates.
      if (rowIndex === NO_ROW)
        rows.recencyRanks[row] = isAdjustment ? this.getOldestRank(call, rule) + 1 : 0;
      const isRuleMetadata =
        limit === ruleMetadata.limit && origin === ruleMetadata.origin && isLatest;
      rows.metadataByRow[row] = isRuleMetadata
        ? ruleMetadata
        : { ...ruleMetadata, limit, origin, isLatest };
      rows.save(row, state);
    }
  }
}
