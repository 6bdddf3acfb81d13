import {
  toBoundedKey,
  getTimerLagMs,
  getRuleCost,
  coversLimit,
  createStateCountError,
  escapeKey,
  escapeName,
  evaluate,
  EVERY_LIMIT,
  getBlockExpiry,
  isRemovedBy,
  getRuleKey,
  applyUnblock,
  withSizeOf,
  PlanStates,
  OperationContext,
  StoredState,
  MonotonicTime,
  withBlock,
  type BlockDurationMs,
  type ChargeId,
  type KeyContents,
  type NamedBlock,
  type Rule,
} from '#core';
import {
  LogSummary,
  reportUnparsableRecord,
  type CommandResult,
  type CallCommand,
  type Command,
  type KeyCommand,
  type KeyReply,
  type TakeReply,
} from '#remote-store';
import type { RecordWrite } from './database.js';
import { Documents, getDocumentKeys, isDocumentKey } from './documents.js';
import {
  createEmptyRecord,
  parseRecord,
  serializeRecord,
  SEQUENCES_PER_MS,
  type ClientRecord,
  type NamedState,
} from './record.js';

/** A record outlives its states by this margin, to keep its sequence number and tolerate clock skew. */
const EXPIRY_MARGIN_MS = 1000;

export function getKeyPrefix(scope: string): string {
  return `${escapeName(toBoundedKey(scope))}:`;
}

/** Returns the keys of the records that `command` accesses: one per rule for a call command. */
export function getRecordKeys(command: Command, prefix: string): string[] {
  if (command.operation === 'documents') return getDocumentKeys(command);
  if (!('call' in command)) return [prefix + escapeKey(command.key)];
  const { call } = command;
  return call.plan.rules.map((rule) => prefix + escapeKey(getRuleKey(call, rule)));
}

/** Runs commands on the records that a database has read, and returns the records to write. */
export class Transaction {
  /** An unparsable value is represented by its parse error. */
  private readonly records = new Map<string, ClientRecord | Error>();
  private readonly changed = new Set<ClientRecord>();
  private readonly documents = new Documents();
  private readonly context: OperationContext;

  constructor(
    private readonly keys: readonly string[],
    values: readonly (string | null | undefined)[],
    private readonly now: number,
  ) {
    this.context = new OperationContext({ now: () => now, wallTime: () => now }).start();
    // Time-based, so that sequence numbers keep increasing after a record is deleted.
    this.context.sequence = now * SEQUENCES_PER_MS;
    keys.forEach((key, index) => {
      if (isDocumentKey(key)) this.documents.values.set(key, values[index] ?? '');
      else this.records.set(key, tryParseRecord(values[index]));
    });
  }

  runCommand(command: Command, keys: readonly string[]): CommandResult {
    if (command.operation === 'documents')
      return { ...this.chargeId, ...this.documents.runCommand(command, keys) };
    if (command.operation === 'reset' && command.name === EVERY_LIMIT)
      return this.clearRecord(keys[0]!);
    const found = keys.map((key) => this.records.get(key)!);
    const error = found.find((record) => record instanceof Error);
    if (error) return reportUnparsableRecord(command.scope, error);
    const records = found as ClientRecord[];

    this.startOperation(records);
    if (command.operation === 'take') return this.take(command, records);
    if (command.operation === 'read')
      return {
        ...this.chargeId,
        contents: toContents(this.getRetainedStates(records[0]!), records[0]!),
      };
    if (command.operation !== 'adjust')
      return { ...this.chargeId, result: this.runKeyCommand(command, records[0]!) };
    this.adjust(command, records);
    return { ...this.chargeId, byRule: this.getRuleChargeIds(records) };
  }

  /** Empties the record at `key`, even if it is unparsable. */
  clearRecord(key: string): KeyReply {
    const old = this.records.get(key)!;
    const record = old instanceof Error ? createEmptyRecord() : old;
    this.records.set(key, record);
    this.startOperation([record]);
    if (record !== old) this.markChanged(record);
    const didExist = this.reset(EVERY_LIMIT, record) || record !== old;
    record.monotonicTime = Object.assign(new MonotonicTime(), { time: this.now });
    return { ...this.chargeId, result: Number(didExist) };
  }

  getWrites(): RecordWrite[] {
    const writes: RecordWrite[] = [];
    for (const key of this.keys) {
      const record = this.records.get(key);
      const documentWrite = record ? undefined : this.documents.getWrite(key);
      if (documentWrite) writes.push(documentWrite);
      if (!record || record instanceof Error || !this.changed.has(record)) continue;
      const expiresAt = this.dropExpired(record);
      writes.push({ key, value: serializeRecord(record), expiresAt });
    }
    return writes;
  }

  private get chargeId(): ChargeId {
    return { time: this.now, sequence: this.context.sequence, degraded: false };
  }

  /** Returns `ChargeId.byRule` for a call on these records. */
  private getRuleChargeIds(records: readonly ClientRecord[]): ChargeId[] | undefined {
    if (records.every(({ monotonicTime }) => monotonicTime.time === this.now)) return undefined;
    return records.map(({ monotonicTime }) => ({ ...this.chargeId, time: monotonicTime.time }));
  }

  /** The new sequence number exceeds that of every earlier operation on `records`, in any process. */
  private startOperation(records: readonly ClientRecord[]): void {
    const { context } = this;
    context.sequence =
      records.reduce((max, { sequence }) => Math.max(max, sequence), context.sequence) + 1;
    for (const record of records) {
      const { monotonicTime } = record;
      const hadOffset = monotonicTime.offsetMs > 0;
      monotonicTime.advanceTo(this.now);
      // It is saved even for a refusal or a peek, since later calls measure elapsed time from it.
      if (hadOffset || monotonicTime.offsetMs > 0) this.markChanged(record);
    }
  }

  private take(
    { call, options }: CallCommand & { operation: 'take' },
    records: ClientRecord[],
  ): TakeReply | Error {
    const { rules } = call.plan;
    const planStates = rules.map((rule, index) =>
      this.loadStates(records[index]!, rule, getTimerLagMs(options, rule)),
    );
    const fullIndex = planStates.findIndex((states) => states.exceedsStateCount);
    if (options.charge && fullIndex >= 0) return createStateCountError(rules[fullIndex]!);
    const states = planStates.map(({ selected }) => selected);
    const result = evaluate(call, options, states, this.context);
    const isCharged = options.charge && !result.reason;
    const summaries = rules.map((rule, index) => {
      const [state, cost] = [states[index]!, getRuleCost(call, rule)];
      if (isCharged) planStates[index]!.propagateCharge(cost);
      const isSaved = isCharged || (options.charge && state.mustSave);
      if (isSaved) this.saveStates(records[index]!, rule, planStates[index]!);
      if (options.charge)
        this.recordLatestCall(
          records[index]!,
          rule,
          isSaved ? state : findOriginal(records[index]!, rule, planStates[index]!),
        );
      return summarizeState(state, cost, options.queuedCosts?.[index] ?? 0);
    });
    return Object.assign(result, { states: summaries, byRule: this.getRuleChargeIds(records) });
  }

  private adjust(
    { call, adjustments }: CallCommand & { operation: 'adjust' },
    records: ClientRecord[],
  ): void {
    call.plan.rules.forEach((rule, index) => {
      const adjustment = adjustments[index];
      const planStates = adjustment && this.loadStates(records[index]!, rule, 0);
      if (planStates?.adjust(adjustment!)) this.saveStates(records[index]!, rule, planStates);
    });
  }

  private runKeyCommand(command: KeyCommand, record: ClientRecord): number {
    if (command.operation === 'block') return this.block(command.name, command.durationMs, record);
    return Number(this[command.operation](command.name, record));
  }

  private block(name: string, durationMs: BlockDurationMs, record: ClientRecord): number {
    const previous = record.blocks.find((block) => block.name === name);
    const { time } = record.monotonicTime;
    const block = { name, ...withBlock(previous, durationMs, time) };
    record.blocks = [...record.blocks.filter((other) => other !== previous), block];
    this.markChanged(record);
    return block.endsAt - time;
  }

  private unblock(name: string, record: ClientRecord): boolean {
    const { time } = record.monotonicTime;
    const unblocked = record.blocks.map((block) => applyUnblock(block, name, time));
    if (!unblocked.some(Boolean)) return false;
    record.blocks = record.blocks.map((block, index) => unblocked[index] ?? block);
    this.markChanged(record);
    return true;
  }

  private reset(name: string, record: ClientRecord): boolean {
    const wasBlocked = this.unblock(name, record);
    const isRemoved = (item: NamedState | NamedBlock): boolean => isRemovedBy(item.name, name);
    const removed = [...record.states, ...record.blocks].filter(isRemoved);
    record.states = record.states.filter((entry) => !isRemoved(entry));
    record.blocks = record.blocks.filter((block) => !isRemoved(block));
    if (removed.length > 0) this.markChanged(record);
    return wasBlocked || removed.some((item) => this.isLive(item, record));
  }

  /** Loads copies of the states of `rule`, since a refused call must change nothing. */
  private loadStates(record: ClientRecord, rule: Rule, timerLagMs: number): PlanStates {
    const { time } = record.monotonicTime;
    const entries = record.states.filter((entry) => matchesRule(entry, rule));
    const copies = entries.map(({ state }) => state.copy());
    const planStates = new PlanStates(copies, rule, this.context.withTime(time), timerLagMs);
    const { selected } = planStates;
    for (const block of record.blocks) {
      if (coversLimit(block, rule.name))
        selected.blockedMs = Math.max(selected.blockedMs, block.endsAt - time);
    }
    return planStates;
  }

  /** Stored states keep their positions. A new one goes first, until a call has used it. */
  private saveStates(record: ClientRecord, rule: Rule, { all }: PlanStates): void {
    const unsaved = [...all];
    const toEntry = (state: StoredState): NamedState[] =>
      state.isDropped ? [] : [{ name: rule.name, state }];
    const stored = record.states.flatMap((entry) =>
      matchesRule(entry, rule) ? toEntry(unsaved.shift()!) : entry,
    );
    record.states = [...unsaved.flatMap(toEntry), ...stored];
    this.markChanged(record);
  }

  /** Makes `state` the last of its name, and gives it the rule's limit. A refused call changes nothing else. */
  private recordLatestCall(
    record: ClientRecord,
    { name, limit }: Rule,
    state: StoredState | undefined,
  ): void {
    if (!state) return;
    const isLast = record.states.findLast((entry) => entry.name === name)!.state === state;
    const latestLimit = withSizeOf(state.limit, limit);
    if (isLast && latestLimit === state.limit) return;
    state.limit = latestLimit;
    record.states = [...record.states.filter((entry) => entry.state !== state), { name, state }];
    this.markChanged(record);
  }

  private markChanged(record: ClientRecord): void {
    record.sequence = this.context.sequence;
    this.changed.add(record);
  }

  private isLive(item: NamedState | NamedBlock, { monotonicTime }: ClientRecord): boolean {
    if (!('state' in item)) return monotonicTime.time < getBlockExpiry(item);
    return this.context.withTime(monotonicTime.time).isLive(item.state.limit, item.state);
  }

  /** An expired state is retained while a sibling state is live. See `plan-states.ts`. */
  private getRetainedStates(
    record: ClientRecord,
    live = record.states.filter((entry) => this.isLive(entry, record)),
  ): NamedState[] {
    return record.states.filter((entry) =>
      live.some(({ name, state: { limit } }) => matchesRule(entry, { name, limit })),
    );
  }

  /** Returns the expiry time of the remaining entries. */
  private dropExpired(record: ClientRecord): number {
    record.blocks = record.blocks.filter((block) => this.isLive(block, record));
    const live = record.states.filter((entry) => this.isLive(entry, record));
    const expiries = [...record.blocks, ...live].map(getExpiry);
    const latest = Math.max(record.monotonicTime.time, ...expiries);
    record.states = this.getRetainedStates(record, live);
    return Math.min(Math.ceil(latest + EXPIRY_MARGIN_MS), Number.MAX_SAFE_INTEGER);
  }
}

/** Returns the record's state of which `selected` is a copy, or `undefined` if `selected` is new. */
function findOriginal(
  record: ClientRecord,
  rule: Rule,
  { all, selected }: PlanStates,
): StoredState | undefined {
  return record.states.filter((entry) => matchesRule(entry, rule))[all.indexOf(selected)]?.state;
}

function toContents(
  retainedStates: NamedState[],
  { blocks, monotonicTime: { time } }: ClientRecord,
): KeyContents {
  const activeBlocks = blocks.filter(({ endsAt }) => endsAt > time);
  return {
    limits: new Map(
      retainedStates.map(({ name, state: { limit } }) => [name, limit.base ?? limit]),
    ),
    blocks: new Map(activeBlocks.map(({ name, endsAt }) => [name, endsAt - time])),
  };
}

function getExpiry(item: NamedState | NamedBlock): number {
  return 'state' in item ? item.state.limit.getExpiry(item.state) : getBlockExpiry(item);
}

function matchesRule(entry: NamedState, { name, limit }: Pick<Rule, 'name' | 'limit'>): boolean {
  return entry.name === name && entry.state.limit.kind === limit.kind;
}

/** Returns a copy for the state cache, which must not hold whole logs. */
function summarizeState(state: StoredState, cost: number, queuedCost: number): StoredState {
  const copy = state.copy();
  copy.now = state.now;
  copy.blockedMs = state.blockedMs;
  copy.waitMs = state.waitMs;
  const { log, used, limit } = state;
  if (log) copy.log = LogSummary.fromLog(log, used, limit.getMaxUsedUnits(cost, queuedCost));
  return copy;
}

function tryParseRecord(value: string | null | undefined): ClientRecord | Error {
  try {
    return value ? parseRecord(value) : createEmptyRecord();
  } catch (error) {
    return error as Error;
  }
}
