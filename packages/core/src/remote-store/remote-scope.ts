import { ANY_TIME } from '../algorithms/limit.js';
import { MisuseError, StoreError, toStoreError } from '../errors/errors.js';
import { warnOnFailure } from '../errors/warnings.js';
import { getRuleCost, type Call } from '../plan/call.js';
import type { Plan } from '../plan/plan.js';
import { runDetached, type Awaitable } from '../platform/awaitable.js';
import { emitWarning, onBeforeExit } from '../platform/runtime.js';
import { createSettlement } from '../evaluation/adjustments.js';
import type { BlockDurationMs } from '../evaluation/blocks.js';
import { createUnavailableResult, createSyntheticResult } from '../evaluation/evaluate.js';
import type {
  Adjustment,
  Adjustments,
  ChargeId,
  KeyContents,
  Scope,
  StoreLocation,
  TakeOptions,
  TakeResult,
} from '../evaluation/store.js';
import type { OverrideListener, OverrideStorage } from '../evaluation/override-storage.js';
import { toBoundedKey } from '../evaluation/stored-key.js';
import { ChangeSender } from './change-sender.js';
import { UnparsableRecordError } from './unparsable-record.js';
import {
  hasRun,
  type CommandOutcome,
  type KeyChange,
  type ReadKeyReply,
  type Reply,
  type TakeCommand,
  type TakeReply,
} from './driver.js';
import type { FailurePolicy } from './failure-policy.js';
import type { Shards } from './shards.js';
import { SharedOverrides } from './shared-overrides.js';
import { StateCache } from './state-cache.js';
import { isLocalCharge, type LocalChargeId, type PendingCost } from './pending-cost.js';
import { WriteBackBuffer } from './write-back.js';
import { WriteBehind, type WriteBehindSettings } from './write-behind.js';

export interface ScopeListeners {
  /** Called when the scope's write-back buffer gets its first change, and when it loses its last. */
  onBufferChange(scope: RemoteScope, isEmpty: boolean): void;
  /** Called when the last limiter that opened the scope has closed, and its commands have ended. */
  onClose(scope: RemoteScope): void;
}

/** The validated options that all scopes of a store share. */
export interface ScopeSettings {
  readonly getFailureMode: FailurePolicy;
  readonly writeBehind: WriteBehindSettings | undefined;
  /** The capacity of the state cache, if it is not the default. */
  readonly maxCachedKeys: number | undefined;
}

/** Serves a limiter from the database, from the state cache, or else by `onFailure`. */
export class RemoteScope implements Scope {
  readonly writeBack: WriteBackBuffer;
  roundTripMs = 0;
  /** How many limiters have this scope open. */
  limiterCount = 0;
  readonly cache: StateCache;
  private readonly changes: ChangeSender;
  private readonly writeBehind: WriteBehind | undefined;
  private overrides: SharedOverrides | undefined;
  private removeExitListener: (() => void) | undefined;
  private failureCount = 0;
  /** How many keys the cache evicted to count a call during an outage. */
  private evictedCount = 0;

  constructor(
    readonly name: string,
    readonly location: StoreLocation | undefined,
    private readonly shards: Shards,
    private readonly settings: ScopeSettings,
    private readonly listeners: ScopeListeners,
  ) {
    const { clock } = shards.context;
    this.cache = new StateCache(clock, settings.maxCachedKeys);
    this.writeBack = new WriteBackBuffer(name, this.cache, clock, {
      isDown: (command) => shards.getBatcher(command).isDown,
      onEmptyChange: (isEmpty) => this.onBufferChange(isEmpty),
      sendChange: (command) => this.changes.send(command).catch(() => undefined),
      adjust: async (call, adjustments) => this.adjust(call, adjustments),
      sendCharges: (command, onOutcome) => this.sendCharges(command, onOutcome),
    });
    this.changes = new ChangeSender(name, shards, this.cache, this.writeBack);
    this.writeBehind =
      settings.writeBehind &&
      new WriteBehind(settings.writeBehind, this.cache, this.writeBack, clock);
  }

  get separatesKeyForms(): boolean | undefined {
    return this.shards.context.driver.separatesKeyForms;
  }

  take(call: Call, options: TakeOptions): Awaitable<TakeResult> {
    // It throws for a misspelled limit name, which would otherwise fail only in an outage.
    this.settings.getFailureMode(call.plan, this.name);
    const command: TakeCommand = { operation: 'take', scope: this.name, call, options };
    const batcher = this.shards.getBatcher(command);
    if (batcher.isDown) {
      batcher.breaker.ensureProbing();
      return this.takeWithoutDatabase(call, options);
    }
    // A call with `inFlightCosts` must be decided after the earlier calls that are still in flight.
    const needsDatabase = options.inFlightCosts !== undefined || options.isKeyListing;
    const refusal = needsDatabase ? undefined : this.cache.findRefusal(call, options);
    const localResult = refusal ?? this.writeBehind?.tryTake(call, options, batcher.roundTripMs);
    if (localResult) return localResult;

    this.roundTripMs = batcher.roundTripMs;
    const deferredRefunds = this.writeBack.findDeferredRefunds(call);
    return deferredRefunds?.then(() => this.sendTake(command)) ?? this.sendTake(command, batcher);
  }

  adjust(call: Call, adjustments: Adjustments): Awaitable<ChargeId | undefined> {
    const local = adjustments.find(
      (adjustment) => adjustment && isLocalCharge(adjustment.chargeId),
    );
    if (local) return this.adjustLocalCharge(call, adjustments, local.chargeId.degraded);
    // A refund that is not for one call applies to the unsynced costs too.
    if (adjustments[0]?.chargeId.time === ANY_TIME) this.writeBack.sendCallChanges(call);
    return this.changes.adjust(call, adjustments).catch(() => {
      this.failureCount++;
      return undefined;
    });
  }

  block(key: Call['key'], durationMs: BlockDurationMs): Promise<number> {
    return this.changeKey(key, { operation: 'block', durationMs });
  }

  async unblock(key: Call['key']): Promise<boolean> {
    this.writeBack.discardWrites(key, 'block');
    return (await this.changeKey(key, { operation: 'unblock' })) > 0;
  }

  async reset(key: Call['key']): Promise<boolean> {
    const hadUnsyncedChanges = this.writeBack.discardWrites(key);
    return (await this.changeKey(key, { operation: 'reset' })) > 0 || hadUnsyncedChanges;
  }

  resetAll(): Promise<void> {
    const { shards, cache } = this;
    this.writeBack.discardWrites();
    cache.local.resetAll();
    const resetAll = async (): Promise<void> => {
      await shards.waitForPendingCommands();
      await shards.context.driver.resetAll(this.name, shards.withTimeout);
      // Replies that arrived meanwhile may hold states from before the reset.
      cache.local.resetAll();
    };
    return this.awaitConfirmation('resetAll', resetAll());
  }

  async readKey(key: string, isUnparsableEmpty = false): Promise<KeyContents> {
    void this.writeBack.sendKeys([toBoundedKey(key)]);
    try {
      const reply = await this.shards.request({ operation: 'read', scope: this.name, key });
      return (reply as ReadKeyReply).contents;
    } catch (cause) {
      if (isUnparsableEmpty && cause instanceof UnparsableRecordError)
        return { limits: new Map(), blocks: new Map() };
      throw toStoreError('A key could not be read from the store.', cause);
    }
  }

  openOverrides(listener: OverrideListener): OverrideStorage {
    return (this.overrides = new SharedOverrides(this.name, this.shards, listener));
  }

  async *listKeys(plan: Plan | undefined): AsyncGenerator<Call['key'][]> {
    try {
      this.writeBehind?.syncAll();
      await this.shards.waitForPendingCommands();
      yield* this.shards.context.driver.listKeys(this.name, plan, this.shards.withTimeout);
    } catch (cause) {
      throw toStoreError('list could not read the store.', cause);
    }
  }

  getStats(): ReturnType<Scope['getStats']> {
    return { evicted: this.evictedCount, storeFailures: this.failureCount };
  }

  async close(): Promise<void> {
    await this.flush();
    if (--this.limiterCount > 0) return;
    this.removeExitListener?.();
    this.overrides?.stopPolling();
    this.listeners.onClose(this);
    this.warnIfUnsynced();
  }

  async flush(): Promise<void> {
    this.writeBehind?.syncAll();
    // A reply can cause one more command, such as the refund of a waiter that has timed out.
    for (let round = 0; round < 2; round++) {
      await this.shards.waitForPendingCommands().catch(() => undefined);
      await this.writeBack.sendAll();
    }
  }

  private sendTake(
    command: TakeCommand,
    batcher = this.shards.getBatcher(command),
  ): Promise<TakeResult> {
    const { call, options } = command;
    this.writeBack.sendCallChanges(call);
    return new Promise((resolve, reject) => {
      batcher.send({
        command,
        onReply: (reply) => resolve(this.cacheReply(call, options, reply as TakeReply)),
        onFailure: (cause) => {
          if (cause instanceof MisuseError) return reject(cause);
          // `list` omits a key that it cannot read, like one without usage.
          const isOmitted = options.isKeyListing && cause instanceof UnparsableRecordError;
          if (isOmitted) resolve(createSyntheticResult(call, 0));
          else runDetached(() => resolve(this.takeWithoutDatabase(call, options)), reject);
        },
        onOutcome: (outcome) => {
          // The call was decided locally, and is written back if it was admitted.
          if (!hasRun(outcome) || !options.charge || (outcome as TakeReply).reason) return;
          this.changes.undoCharges(call, createSettlement(call, outcome, 0, outcome));
        },
      });
    });
  }

  /** While the buffer has changes, a process that would exit first tries once to send them. */
  private onBufferChange(isEmpty: boolean): void {
    this.listeners.onBufferChange(this, isEmpty);
    this.removeExitListener?.();
    if (isEmpty || this.limiterCount === 0) return;
    this.removeExitListener = onBeforeExit(() => {
      this.removeExitListener!();
      runDetached(() => this.flush().then(() => this.warnIfUnsynced()));
    });
  }

  private warnIfUnsynced(): void {
    if (this.writeBack.isEmpty) return;
    emitWarning(
      'HEADGATE_CHANGES_NOT_WRITTEN',
      `Limiter "${this.name}" could not reach its database at shutdown, and ${this.writeBack.countChanges()} charges, ` +
        'refunds or blocks were not written. They are lost unless it recovers while this process has ' +
        'another limiter open on the same store. Await limiter.close() before closing the client.',
    );
  }

  private cacheReply(call: Call, options: TakeOptions, reply: TakeReply): TakeResult {
    if (options.isKeyListing) return reply;
    if (this.writeBehind) this.writeBehind.isSyncRejected = false;
    this.cache.update(call, reply.states, options.charge && reply.reason !== undefined);
    // The database's state lacks what has been charged locally since the command was sent.
    const unsynced = this.writeBack.isEmpty ? undefined : this.writeBack.getUnsyncedCharges(call);
    if (unsynced?.some(Boolean)) this.cache.adjust(call, unsynced);
    return reply;
  }

  private takeWithoutDatabase(call: Call, options: TakeOptions): TakeResult {
    const { cache } = this;
    this.failureCount++;
    const mode = this.settings.getFailureMode(call.plan, this.name);
    if (mode === 'deny') return { ...createUnavailableResult(call), degraded: true };
    const evictedBefore = cache.local.evictedCount;
    const result: TakeResult & LocalChargeId =
      mode === 'allow' ? createSyntheticResult(call, 0) : cache.take(call, options);
    result.degraded = true;
    if (options.charge && !result.reason) {
      if (mode === 'allow') Object.assign(result, cache.adjust(call, createCharges(call, result)));
      result.pendingCosts = this.writeBack.addCosts(call, 'outage');
    }
    this.evictedCount += cache.local.evictedCount - evictedBefore;
    return result;
  }

  /** Adjusts a charge that was made in the cache, and its entries in the write-back buffer. */
  private adjustLocalCharge(
    call: Call,
    adjustments: Adjustments,
    isFromOutage: boolean,
  ): Awaitable<ChargeId> {
    const { writeBack } = this;
    const getPendingCost = (
      { type, chargeId }: Adjustment,
      index: number,
    ): PendingCost | undefined =>
      type === 'refund' ? (chargeId as LocalChargeId).pendingCosts?.[index] : undefined;
    // The refund of a cost that is in the database reaches the cache with its reply.
    const cachedAdjustments = adjustments.map((adjustment, index) =>
      adjustment && getPendingCost(adjustment, index)?.state.type !== 'written'
        ? adjustment
        : undefined,
    );
    const chargeId = this.cache.adjust(call, cachedAdjustments);
    const commands = adjustments.map((adjustment, index) => {
      const pending = adjustment && getPendingCost(adjustment, index);
      return pending && writeBack.refundCost(pending, adjustment.cost);
    });
    const added = writeBack.addCosts(call, isFromOutage ? 'outage' : 'write-behind', adjustments);
    if (isFromOutage) writeBack.sendCallChanges(call);
    else commands.push(this.writeBehind!.onSettle(added));
    const sentCommands = commands.filter((command) => command !== undefined);
    return sentCommands.length > 0 ? Promise.all(sentCommands).then(() => chargeId) : chargeId;
  }

  /** Sends buffered costs. The reply refreshes the cache. */
  private sendCharges(
    command: TakeCommand,
    onOutcome: (outcome: CommandOutcome) => void,
  ): Promise<void> {
    return new Promise((resolve) => {
      const onReply = (reply: Reply): void => {
        onOutcome(reply);
        this.cacheReply(command.call, command.options, reply as TakeReply);
        resolve();
      };
      const onFailure = (cause: unknown): void => {
        if (cause instanceof MisuseError) {
          this.failureCount++;
          if (this.writeBehind) this.writeBehind.isSyncRejected = true;
          warnOnFailure(
            'HEADGATE_CHARGES_REJECTED',
            'The database rejected buffered charges',
            cause,
          );
        }
        resolve();
      };
      const job = { command, onReply, onFailure, onOutcome };
      this.shards.getBatcher(command).send(job);
    });
  }

  /** Returns the highest result of the commands for the key's per-limit keys. */
  private async changeKey(key: Call['key'], change: KeyChange): Promise<number> {
    const replies = this.changes.changeKey(key, change);
    this.writeBehind?.suspendKey(key, Promise.allSettled(replies));
    const results = await this.awaitConfirmation(change.operation, Promise.all(replies));
    return Math.max(...results.map(({ result }) => result));
  }

  private async awaitConfirmation<T>(method: string, change: Promise<T>): Promise<T> {
    try {
      return await change;
    } catch (cause) {
      if (cause instanceof MisuseError) throw cause;
      this.failureCount++;
      throw new StoreError(
        `${method} took effect in this process, but may not have in the store.`,
        cause,
      );
    }
  }
}

/** Returns a call's costs as adjustments. Slots are omitted: each is released in the process that took it. */
function createCharges(call: Call, chargeId: ChargeId): Adjustments {
  return call.plan.rules.map((rule) =>
    rule.limit.holdsSlots ? undefined : { type: 'charge', cost: getRuleCost(call, rule), chargeId },
  );
}
