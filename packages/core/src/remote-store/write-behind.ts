// Admits a call from the state cache if its key has used at most half of every limit, and charges the database afterwards.
//
// A process holds at most `maxUnsyncedRatio` of a limit unconfirmed, and stops admitting locally once a
// reply shows the key over half used. So each process adds at most that ratio beyond the limit.
import { createValueError } from '../errors/errors.js';
import { checkOptions, isRecord } from '../options/checks.js';
import { checkPeriod, type Duration } from '../options/duration.js';
import { getKeyEntries, getRuleCost, type Call } from '../plan/call.js';
import type { Plan, Rule } from '../plan/plan.js';
import type { Clock } from '../platform/clock.js';
import { scheduleImmediate } from '../platform/runtime.js';
import { TAKE, type TakeOptions, type TakeResult } from '../evaluation/store.js';
import { getBoundedRuleKey, toBoundedKey } from '../evaluation/stored-key.js';
import type { LocalChargeId, PendingCost } from './pending-cost.js';
import { HIGH_USAGE_RATIO, type StateCache } from './state-cache.js';
import type { WriteBackBuffer } from './write-back.js';

/** The options of `writeBehind`. */
export interface WriteBehindOptions {
  /** The fraction of a limit's `limit` or `capacity` that one process may admit for a key before the database confirms it. Default: 0.05. */
  maxUnsyncedRatio?: number | undefined;
  /** The longest time for which a charge is buffered. Default: `'100ms'`. */
  interval?: Duration | undefined;
}

export interface WriteBehindSettings {
  readonly maxUnsyncedRatio: number;
  readonly intervalMs: number;
}

/** Under a limit with a longer window, the cached state must be under `MAX_STATE_AGE_MS` old. */
const LONG_WINDOW_MS = 3_600_000;
const MAX_STATE_AGE_MS = 60_000;
/** With this many entries in the buffer, calls wait for the database. At half this size, the buffer is sent immediately. */
const MAX_BUFFER_SIZE = 10_000;

/** Validates the `writeBehind` option. Returns `undefined` if it is off. */
export function parseWriteBehind(option: string, value: unknown): WriteBehindSettings | undefined {
  if (value === undefined || value === false) return undefined;
  const options = value === true ? {} : value;
  if (!isRecord(options))
    throw createValueError(option, value, 'a boolean, or { maxUnsyncedRatio, interval }');
  checkOptions(option, options, ['maxUnsyncedRatio', 'interval']);
  const { maxUnsyncedRatio = 0.05, interval = 100 } = options;
  if (typeof maxUnsyncedRatio !== 'number' || !(maxUnsyncedRatio >= 0 && maxUnsyncedRatio <= 1)) {
    const expected = 'a number from 0 to 1, such as 0.05 for 5%';
    throw createValueError(`${option}.maxUnsyncedRatio`, maxUnsyncedRatio, expected);
  }
  return { maxUnsyncedRatio, intervalMs: checkPeriod(`${option}.interval`, interval) };
}

/** Decides which calls of one limiter are admitted locally, and when their costs are sent. */
export class WriteBehind {
  /** Set when the database rejects a sync, until it accepts a command. Calls then receive its error themselves. */
  isSyncRejected = false;
  /** By key: how many blocks, unblocks and resets are in flight. The cache lacks them until their reply. */
  private readonly keyChangeCounts = new Map<string, number>();
  /** The keys to send after the current iteration of the event loop, or `'all'`. */
  private immediateKeys: Set<string> | 'all' | undefined;
  private timer: { readonly dueAt: number; readonly cancel: () => void } | undefined;
  private callsSinceFullSync = 0;
  /** The syncs that have no reply yet, oldest first. */
  private readonly syncs: { readonly startedAt: number }[] = [];

  constructor(
    private readonly settings: WriteBehindSettings,
    private readonly cache: StateCache,
    private readonly buffer: WriteBackBuffer,
    private readonly clock: Clock,
  ) {}

  /** Returns the result of a local admission, or `undefined` if the database must decide the call. */
  tryTake(call: Call, options: TakeOptions, roundTripMs: number): TakeResult | undefined {
    const { plan } = call;
    // `timerLagMs` is positive only in a waiter's `take` call.
    const involvesWaiters = options.timerLagMs > 0 || options.queuedCosts || options.inFlightCosts;
    if (!options.charge || involvesWaiters || plan.hasSlots || plan.hasQueue) return undefined;
    const now = this.clock.now();
    if (this.isSyncRejected || this.isSyncOverdue(now, roundTripMs)) return undefined;

    let [hasCost, isNewKey] = [false, false];
    for (const rule of plan.rules) {
      const cost = getRuleCost(call, rule);
      const cacheStatus = this.getCacheStatus(getBoundedRuleKey(call, rule), rule, cost, now);
      if (cacheStatus === 'needs database') return undefined;
      isNewKey ||= cacheStatus === 'new key';
      hasCost ||= cost > 0;
    }
    if (!hasCost) return undefined;
    const result: TakeResult & LocalChargeId = this.cache.take(
      call,
      plan.memoize(createLocalOptions),
    );
    if (result.reason) return undefined;

    result.pendingCosts = this.buffer.addCosts(call, 'write-behind');
    let isWindowEnding = false;
    for (const [index, pending] of result.pendingCosts.entries()) {
      if (pending!.rule.limit.kind !== 'fixedWindow') continue;
      // The cost must reach the database within its window, or it would count in the next one.
      const { resetAfterMs } = result.statuses[index]!;
      pending!.windowEndsAt = now + resetAfterMs;
      isWindowEnding ||= resetAfterMs <= 2 * this.settings.intervalMs + roundTripMs;
    }
    this.scheduleSync(result.pendingCosts, isNewKey || isWindowEnding);
    return result;
  }

  /** Schedules the sync of costs that `settle` has added. Returns a promise if it has sent them immediately. */
  onSettle(addedCosts: readonly (PendingCost | undefined)[]): Promise<unknown> | undefined {
    const costsDueForSync = addedCosts.filter((pending) => pending && this.isDueForSync(pending));
    this.scheduleSync([], false);
    return costsDueForSync.length > 0
      ? this.startSync(costsDueForSync.map((pending) => pending!.key))
      : undefined;
  }

  /** Whether a buffered cost has reached half of `maxUnsyncedRatio * size`. */
  private isDueForSync({ cost, rule }: PendingCost): boolean {
    return 2 * cost >= this.settings.maxUnsyncedRatio * rule.limit.size;
  }

  /** Sends the costs within `interval`, or in this iteration of the event loop if `isImmediate` or one is due. */
  private scheduleSync(
    pendingCosts: readonly (PendingCost | undefined)[],
    isImmediate: boolean,
  ): void {
    for (const pending of pendingCosts) {
      if (pending && (isImmediate || this.isDueForSync(pending))) this.addImmediateKey(pending.key);
    }
    if (Math.min(++this.callsSinceFullSync, this.buffer.size) >= MAX_BUFFER_SIZE / 2)
      this.addImmediateKey(undefined);
    this.timer ??= this.startTimer();
  }

  /** Sends every buffered cost now. */
  readonly syncAll = (): void => {
    this.timer?.cancel();
    this.timer = undefined;
    this.callsSinceFullSync = 0;
    void this.startSync(undefined);
  };

  /** Makes calls on `key` use the database until `change` has completed. */
  suspendKey(key: Call['key'], change: Promise<unknown>): void {
    const updateCounts = (delta: number): void => {
      for (const [, limitKey] of getKeyEntries(key)) {
        const boundedKey = toBoundedKey(limitKey);
        const count = (this.keyChangeCounts.get(boundedKey) ?? 0) + delta;
        if (count > 0) this.keyChangeCounts.set(boundedKey, count);
        else this.keyChangeCounts.delete(boundedKey);
      }
    };
    const resumeKey = (): void => updateCounts(-1);
    updateCounts(1);
    change.then(resumeKey, resumeKey);
  }

  /** Whether costs are buffered faster than the database confirms them. */
  private isSyncOverdue(now: number, roundTripMs: number): boolean {
    // The timer is overdue if calls are made in a loop that never yields to the event loop.
    const oldestDueAt = Math.min(this.syncs[0]?.startedAt ?? now, this.timer?.dueAt ?? now);
    // A sync can wait for one batch before its own is sent.
    const maxDelayMs = this.settings.intervalMs + 2 * roundTripMs;
    return now - oldestDueAt > maxDelayMs || this.buffer.size >= MAX_BUFFER_SIZE;
  }

  /** Returns `'needs database'` if `cost` would exceed `maxUnsyncedRatio`, or if the cached state is stale. */
  private getCacheStatus(
    key: string,
    rule: Rule,
    cost: number,
    now: number,
  ): 'cached' | 'new key' | 'needs database' {
    const { size, windowMs } = rule.limit;
    const unsyncedCost = this.buffer.getUnsyncedCost(key, rule);
    const isWithinMaxUnsyncedCost =
      (unsyncedCost ?? 0) + cost <= this.settings.maxUnsyncedRatio * size;
    if (!isWithinMaxUnsyncedCost || this.keyChangeCounts.has(key)) return 'needs database';

    const receivedAt = this.cache.getReceivedAt(key, rule);
    const hasLongWindow = windowMs > LONG_WINDOW_MS;
    const maxAgeMs = hasLongWindow ? MAX_STATE_AGE_MS : Infinity;
    if (typeof receivedAt === 'number')
      return now - receivedAt < maxAgeMs ? 'cached' : 'needs database';
    if (
      receivedAt === 'incompatible limit' ||
      hasLongWindow ||
      now < this.cache.evictedUsageExpiresAt
    )
      return 'needs database';
    if (receivedAt === 'not cached') return 'new key';
    // With no cost left to sync, the first sync has failed, and the call should get its error.
    return unsyncedCost === undefined ? 'needs database' : 'cached';
  }

  /** @param key `undefined` means all keys. */
  private addImmediateKey(key: string | undefined): void {
    if (!this.immediateKeys) scheduleImmediate(this.syncImmediateKeys);
    this.immediateKeys ??= new Set();
    if (key === undefined) this.immediateKeys = 'all';
    else if (this.immediateKeys !== 'all') this.immediateKeys.add(key);
  }

  private readonly syncImmediateKeys = (): void => {
    const keys = this.immediateKeys;
    this.immediateKeys = undefined;
    if (keys === 'all') this.syncAll();
    else void this.startSync(keys);
  };

  private startTimer(): WriteBehind['timer'] {
    const { intervalMs } = this.settings;
    const cancel = this.clock.setTimer(this.syncAll, intervalMs, 'background');
    return { dueAt: this.clock.now() + intervalMs, cancel };
  }

  private startSync(keys: Iterable<string> | undefined): Promise<unknown> {
    const sync = { startedAt: this.clock.now() };
    this.syncs.push(sync);
    return this.buffer.sendKeys(keys).then(() => this.syncs.splice(this.syncs.indexOf(sync), 1));
  }
}

/** Returns options under which `evaluate` admits a call only if it leaves half of every limit unused. */
function createLocalOptions({ rules }: Plan): TakeOptions {
  const reservedCosts = rules.map(({ limit: { size } }) =>
    size === Infinity ? 0 : size * (1 - HIGH_USAGE_RATIO),
  );
  return { ...TAKE, inFlightCosts: reservedCosts };
}
