import { warnOnce } from '../errors/warnings.js';
import { isRemovedBy, getKeyEntries, getRuleCost, type Call } from '../plan/call.js';
import { Plan, type Rule } from '../plan/plan.js';
import type { Clock } from '../platform/clock.js';
import { getRuleChargeId } from '../evaluation/adjustments.js';
import { PEEK, TAKE_OVER_LIMIT, type Adjustments, type ChargeId } from '../evaluation/store.js';
import { copyString, getBoundedRuleKey, toBoundedKey } from '../evaluation/stored-key.js';
import {
  hasRun,
  type AdjustCommand,
  type Command,
  type CommandOutcome,
  type TakeCommand,
} from './driver.js';
import { PendingCost, type CostSource } from './pending-cost.js';
import type { StateCache } from './state-cache.js';

type BlockCommand = Command & { operation: 'block' };

/** A change that the database may not have. A block is in doubt until it is known not to have run. */
type PendingWrite =
  | PendingCost
  | { readonly type: 'adjustments'; readonly command: AdjustCommand }
  | {
      readonly type: 'block';
      readonly command: BlockCommand;
      readonly endsAt: number;
      isInDoubt: boolean;
    };

/** Sends buffered changes to the database. Its promises resolve on a reply or a failure. */
export interface Sender {
  isDown(command: Command): boolean;
  /** Called when the buffer gets its first change, and when it loses its last. */
  onEmptyChange(isEmpty: boolean): void;
  /** A command that did not run is buffered again. */
  sendChange(command: AdjustCommand | BlockCommand): Promise<unknown>;
  /** Adjusts a charge in the database, and then in the state cache. */
  adjust(call: Call, adjustments: Adjustments): Promise<unknown>;
  /** Calls `onOutcome` once it is known whether the command ran. A reply then refreshes the state cache. */
  sendCharges(command: TakeCommand, onOutcome: (outcome: CommandOutcome) => void): Promise<unknown>;
}

/** About 100,000 changes of each type, or fewer if their keys are long. Further ones are dropped. */
const MAX_BYTES = 40_000_000;
const BYTES_PER_CHANGE = 380;
/** How many keys `sendAll` sends concurrently. It bounds the latency that is added to new calls. */
const PAGE_SIZE = 128;

/** For `type: 'charge'`, which references no earlier charge. */
const PLACEHOLDER_ID: ChargeId = { time: 0, sequence: 0, degraded: false };

/**
 * Buffers the changes that one limiter has made only in its state cache, in an outage or under
 * `writeBehind`, and sends each to the database once. A cost stays until the database confirms it.
 */
export class WriteBackBuffer {
  /** The number of entries. */
  size = 0;
  private readonly byKey = new Map<string, PendingWrite[]>();
  private readonly bytesByType = { cost: 0, adjustments: 0, block: 0 };

  constructor(
    private readonly scope: string,
    private readonly cache: StateCache,
    private readonly clock: Clock,
    private readonly sender: Sender,
  ) {}

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** Returns how many charges, adjustments and blocks the database has not confirmed. */
  countChanges(): number {
    const changes = this.byKey.values().flatMap((changes) => changes);
    return changes.reduce(
      (count, change) => count + (change.type === 'cost' ? change.callCount : 1),
      0,
    );
  }

  /** Returns a key's buffered and in-flight cost under `rule`, or `undefined` if it has no such entry. */
  getUnsyncedCost(key: string, { counterId }: Rule): number | undefined {
    let total: number | undefined;
    for (const pending of this.byKey.get(key) ?? []) {
      if (pending.type === 'cost' && pending.rule.counterId === counterId)
        total = (total ?? 0) + pending.cost;
    }
    return total;
  }

  /** Returns the unsynced costs of a call's keys, as charges. */
  getUnsyncedCharges(call: Call): Adjustments {
    return call.plan.rules.map((rule) => {
      const cost = this.getUnsyncedCost(getBoundedRuleKey(call, rule), rule);
      return cost ? { type: 'charge', cost, chargeId: PLACEHOLDER_ID } : undefined;
    });
  }

  /** Buffers a failed block. Returns a function to call once it is known whether the database has it. */
  addBlock(command: BlockCommand, endsAt: number): (mayBeMissing: boolean) => void {
    const block: PendingWrite = { type: 'block', command, endsAt, isInDoubt: true };
    const key = toBoundedKey(command.key);
    this.addWrite(key, block);
    return (mayBeMissing) => {
      block.isInDoubt = false;
      if (!mayBeMissing) this.removeWrites(key, (pending) => pending === block);
    };
  }

  /** Buffers adjustments to a charge in the database. */
  addAdjustments(command: AdjustCommand): void {
    this.addWrite(toBoundedKey(getKeyEntries(command.call.key)[0]![1]), {
      type: 'adjustments',
      command,
    });
  }

  /**
   * Buffers the call's costs, or else the charges in `adjustments`, and returns each rule's entry.
   * Slots are omitted: each is released in the process that took it.
   */
  addCosts(call: Call, source: CostSource, adjustments?: Adjustments): (PendingCost | undefined)[] {
    let isCounted = false;
    return call.plan.rules.map((rule, index) => {
      const adjustment = adjustments?.[index];
      if (rule.limit.holdsSlots || (adjustments && adjustment?.type !== 'charge')) return undefined;
      const pending = this.findOrAddCost(call, rule, source);
      pending.cost += adjustment?.cost ?? getRuleCost(call, rule);
      if (source === 'outage') pending.lastChargedAt = this.clock.now();
      if (!isCounted) pending.callCount++;
      isCounted = true;
      return pending;
    });
  }

  /** Refunds part of an entry. Returns a promise if the refund needs a command. */
  refundCost(pending: PendingCost, cost: number): Promise<unknown> | undefined {
    const { state } = pending;
    if (state.type === 'sent') {
      state.refundedCost += cost;
      return state.completion;
    }
    const refundedCost = Math.min(cost, pending.cost);
    pending.cost -= refundedCost;
    if (state.type !== 'written' || refundedCost <= 0) return undefined;
    const { call, ruleIndex, chargeId } = state;
    const refund = { type: 'refund', cost: refundedCost, chargeId } as const;
    const adjustments = call.plan.rules.map((_, index) =>
      index === ruleIndex ? refund : undefined,
    );
    return this.sender.adjust(call, adjustments);
  }

  /** Returns a promise if a refund on one of the call's keys waits for the reply to a cost in flight. */
  findDeferredRefunds(call: Call): Promise<unknown> | undefined {
    if (this.isEmpty) return undefined;
    const completions = getKeyEntries(call.key)
      .flatMap(([, key]) => this.byKey.get(toBoundedKey(key)) ?? [])
      .flatMap((pending) =>
        pending.type === 'cost' && pending.state.type === 'sent' && pending.state.refundedCost > 0
          ? (pending.state.completion ?? [])
          : [],
      );
    return completions.length > 0 ? Promise.all(completions) : undefined;
  }

  /** When `key` or all keys are reset, discards their costs and blocks. Adjustments are kept, in case the reset fails in the database. Returns whether any cost or block was discarded. */
  discardWrites(key?: Call['key'], onlyType?: 'block'): boolean {
    const sizeBefore = this.size;
    const keys = key === undefined ? [...this.byKey.keys()] : [key];
    for (const [name, limitKey] of keys.flatMap(getKeyEntries)) {
      this.removeWrites(toBoundedKey(limitKey), (pending) => {
        if (pending.type === 'adjustments' || (onlyType && pending.type !== onlyType)) return false;
        const storedName = pending.type === 'block' ? pending.command.name : pending.rule.name;
        return isRemovedBy(storedName, name);
      });
    }
    return this.size < sizeBefore;
  }

  /** Sends the changes to a call's keys, which must be applied before the call. */
  sendCallChanges(call: Call): void {
    if (this.isEmpty) return;
    void this.sendKeys(getKeyEntries(call.key).map(([, key]) => toBoundedKey(key)));
  }

  /** Sends every change whose server is up, one page of keys at a time. */
  async sendAll(): Promise<void> {
    const keys = [...this.byKey.keys()];
    for (let start = 0; start < keys.length; start += PAGE_SIZE)
      await this.sendKeys(keys.slice(start, start + PAGE_SIZE));
  }

  /** Sends the changes to `keys` whose server is up. The default is all keys. */
  sendKeys(keys: Iterable<string> = this.byKey.keys()): Promise<unknown> {
    const completions: Promise<unknown>[] = [];
    for (const key of [...keys]) {
      const writes = this.byKey.get(key) ?? [];
      // Blocks go first, or the reply to a cost would clear them from the state cache.
      for (const pending of writes.filter((pending) => pending.type !== 'cost')) {
        if ((pending.type === 'block' && pending.isInDoubt) || this.sender.isDown(pending.command))
          continue;
        this.removeWrites(key, (other) => other === pending);
        completions.push(this.sendChange(pending));
      }
      for (const pending of writes) {
        if (pending.type === 'cost' && pending.isUnsent && !this.sender.isDown(pending.command))
          completions.push(this.sendCosts(pending.command));
      }
    }
    return Promise.all(completions);
  }

  private findOrAddCost(call: Call, rule: Rule, source: CostSource): PendingCost {
    const key = getBoundedRuleKey(call, rule);
    for (const pending of this.byKey.get(key) ?? []) {
      if (pending.type !== 'cost' || pending.state.type !== 'open' || pending.source !== source)
        continue;
      if (this.hasWindowEnded(pending)) continue;
      if (pending.rule === rule) return pending;
      // An outage's charges under all plans are merged, so that `dropExpiredCost` caps their sum.
      const isOutage = source === 'outage';
      if (isOutage ? pending.rule.counterId !== rule.counterId : !pending.isCompatibleWith(rule))
        continue;
      // Otherwise the latest plan is used, which is the one that `getUsage` reports.
      if (!isOutage || rule.limit.size > pending.rule.limit.size)
        [pending.command, pending.rule] = [this.createCommand(call), rule];
      return pending;
    }
    const command = this.createCommand(call);
    const pending = new PendingCost(getBoundedRuleKey(command.call, rule), source, command, rule);
    this.addWrite(pending.key, pending);
    return pending;
  }

  private hasWindowEnded({ windowEndsAt }: PendingCost): boolean {
    return windowEndsAt < Infinity && this.clock.now() >= windowEndsAt;
  }

  /** The keys are bounded and copied, so that an entry retains no long header or URL. */
  private createCommand({ plan, key }: Call): TakeCommand {
    const copyKey = (text: string): string => copyString(toBoundedKey(text));
    const copy =
      typeof key === 'string'
        ? copyKey(key)
        : Object.fromEntries(Object.entries(key).map(([name, text]) => [name, copyKey(text)]));
    const call = { plan: plan.hasSlots ? plan.memoize(omitSlots) : plan, key: copy, cost: 0 };
    return { operation: 'take', scope: this.scope, call, options: TAKE_OVER_LIMIT };
  }

  private addWrite(key: string, pending: PendingWrite): void {
    if (this.bytesByType[pending.type] > MAX_BYTES) {
      const message = `The write-back buffer of limiter "${this.scope}" is full. Further changes are dropped.`;
      return warnOnce('HEADGATE_WRITE_BACK_FULL', message);
    }
    this.bytesByType[pending.type] += BYTES_PER_CHANGE + key.length;
    if (this.size++ === 0) this.sender.onEmptyChange(false);
    this.byKey.getOrInsert(key, []).push(pending);
  }

  private removeWrites(key: string, shouldRemove: (pending: PendingWrite) => boolean): void {
    const remainingWrites: PendingWrite[] = [];
    for (const pending of this.byKey.get(key) ?? []) {
      if (!shouldRemove(pending)) {
        remainingWrites.push(pending);
        continue;
      }
      if (pending.type === 'cost') pending.state = { type: 'dropped' };
      this.bytesByType[pending.type] -= BYTES_PER_CHANGE + key.length;
      if (--this.size === 0) this.sender.onEmptyChange(true);
    }
    if (remainingWrites.length > 0) this.byKey.set(key, remainingWrites);
    else this.byKey.delete(key);
  }

  private async sendChange(pending: Exclude<PendingWrite, PendingCost>): Promise<unknown> {
    if (pending.type === 'adjustments') return this.sender.sendChange(pending.command);
    const durationMs = pending.endsAt - this.clock.now();
    return durationMs > 0 && this.sender.sendChange({ ...pending.command, durationMs });
  }

  /** Sends the unsent costs under every rule of the command's call, in one command. */
  private sendCosts(template: TakeCommand): Promise<unknown> {
    const { plan, key } = template.call;
    const cost: Record<string, number> = {};
    const entries: [pending: PendingCost, ruleIndex: number][] = [];
    plan.rules.forEach((rule, index) => {
      cost[rule.name] = 0;
      for (const pending of this.byKey.get(getBoundedRuleKey(template.call, rule)) ?? []) {
        if (pending.type !== 'cost' || !pending.isUnsent || !pending.isCompatibleWith(rule))
          continue;
        if (pending.source === 'outage' && pending.state.type === 'open')
          this.dropExpiredCost(pending);
        if (this.hasWindowEnded(pending)) pending.cost = 0;
        cost[rule.name]! += pending.cost;
        pending.state = { type: 'sent', refundedCost: 0 };
        entries.push([pending, index]);
      }
    });
    const call = { plan, key, cost };
    // If all costs have been refunded, the key is still read, to learn of other processes' usage and blocks.
    const options = entries.some(([pending]) => pending.cost > 0) ? TAKE_OVER_LIMIT : PEEK;
    const completion = this.sender.sendCharges({ ...template, call, options }, (outcome) => {
      // The error may concern only one of the rules or keys, so each rule is then sent separately.
      const shouldSplit = outcome instanceof Error && plan.rules.length > 1;
      for (const [pending, ruleIndex] of entries)
        this.applyOutcome(pending, shouldSplit ? 'not run' : outcome, call, ruleIndex);
      if (!shouldSplit) return;
      for (const [pending, ruleIndex] of entries) {
        const singleRulePlan = new Plan([plan.rules[ruleIndex]!], plan.acceptsAnyName);
        if (pending.isUnsent)
          void this.sendCosts({ ...template, call: { ...call, plan: singleRulePlan } });
      }
    });
    for (const [{ state }] of entries) if (state.type === 'sent') state.completion = completion;
    return completion;
  }

  /** After a long outage most of the cost has expired, and with `onFailure: 'allow'` it can far exceed `size`. */
  private dropExpiredCost(pending: PendingCost): void {
    const { key, rule, cost, lastChargedAt } = pending;
    const { size, windowMs } = rule.limit;
    // If the cache has evicted the key, only the age of its charges shows whether they have expired.
    const usedCost =
      this.cache.getUsedCost(rule, key) ?? (this.clock.now() - lastChargedAt < windowMs ? cost : 0);
    pending.cost = Math.min(cost, Math.max(0, usedCost), size);
  }

  private applyOutcome(
    pending: PendingCost,
    outcome: CommandOutcome,
    call: Call,
    ruleIndex: number,
  ): void {
    const { state, source } = pending;
    // A reset has discarded it.
    if (state.type !== 'sent') return;
    // If the outcome is unknown, an outage's cost is repeated, since it can be a whole quota. A cost
    // under `writeBehind` is small, and is never charged twice.
    if (outcome === 'not run' || (outcome === 'unknown' && source === 'outage')) {
      pending.state = { type: 'failed' };
    } else {
      this.removeWrites(pending.key, (other) => other === pending);
      if (hasRun(outcome)) {
        const chargeId = getRuleChargeId(outcome, ruleIndex);
        pending.state = { type: 'written', call, ruleIndex, chargeId };
      }
    }
    void this.refundCost(pending, state.refundedCost);
  }
}

function omitSlots({ rules, acceptsAnyName }: Plan): Plan {
  return new Plan(
    rules.filter(({ limit }) => !limit.holdsSlots),
    acceptsAnyName,
  );
}
