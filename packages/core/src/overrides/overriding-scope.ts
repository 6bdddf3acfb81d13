import type { Call } from '../plan/call.js';
import type { Plan } from '../plan/plan.js';
import { mapAwaitable, type Awaitable } from '../platform/awaitable.js';
import type { Clock } from '../platform/clock.js';
import type { BlockDurationMs } from '../evaluation/blocks.js';
import {
  createOverrideCountError,
  hasExpired,
  MAX_OVERRIDE_COUNT,
  type Override,
  type OverrideStorage,
  type OverrideTarget,
} from '../evaluation/override-storage.js';
import type {
  Adjustments,
  ChargeId,
  KeyContents,
  Scope,
  TakeOptions,
  TakeResult,
} from '../evaluation/store.js';
import { OverrideTable } from './override-table.js';

/** The wait queues of a scope. */
interface WaiterSet {
  hasWaiters(): boolean;
  wakeWaiters(key: undefined): void;
}

/**
 * Wraps a store's scope, and applies overrides to each `take`. While the overrides are being read
 * from a database, every operation waits, so that operations keep their order.
 */
export class OverridingScope implements Scope {
  waiters: WaiterSet | undefined;
  private readonly table: OverrideTable;
  /** Without it, `table` is the only copy of the overrides. */
  private readonly storage: OverrideStorage | undefined;

  constructor(
    private readonly inner: Scope,
    private readonly clock: Clock,
  ) {
    this.table = new OverrideTable(clock, () => this.waiters?.wakeWaiters(undefined));
    this.storage = inner.openOverrides?.({
      onChange: (removed, added) => this.table.update(removed, added),
      hasWaiters: () => this.waiters?.hasWaiters() === true,
    });
  }

  get location(): Scope['location'] {
    return this.inner.location;
  }

  get separatesKeyForms(): boolean | undefined {
    return this.inner.separatesKeyForms;
  }

  get roundTripMs(): number | undefined {
    return this.inner.roundTripMs;
  }

  /** Returns `call` under the overrides that this process knows now. */
  applyOverrides<T extends Call>(call: T): T {
    return this.table.size === 0 ? call : this.table.applyTo(call);
  }

  take(call: Call, options: TakeOptions): Awaitable<TakeResult> {
    const pendingLoad = this.storage?.ensureFresh();
    if (pendingLoad) return this.takeAfter(pendingLoad, call, options);
    return this.table.size === 0
      ? this.inner.take(call, options)
      : this.takeOverridden(call, options);
  }

  /** `call` must be the one that was charged, with the overrides of that time. */
  adjust(call: Call, adjustments: Adjustments): Awaitable<ChargeId | undefined> {
    return this.runAfterPendingLoad(() => this.inner.adjust(call, adjustments));
  }

  /** Makes adjustments that refer to no earlier call, under the current overrides. */
  adjustUsage(call: Call, adjustments: Adjustments): Awaitable<unknown> {
    void this.storage?.ensureFresh();
    return this.runAfterPendingLoad(() =>
      this.inner.adjust(this.applyOverrides(call), adjustments),
    );
  }

  block(key: Call['key'], durationMs: BlockDurationMs): Awaitable<number> {
    return this.runAfterPendingLoad(() => this.inner.block(key, durationMs));
  }

  unblock(key: Call['key']): Awaitable<boolean> {
    return this.runAfterPendingLoad(() => this.inner.unblock(key));
  }

  reset(key: Call['key']): Awaitable<boolean> {
    return this.runAfterPendingLoad(() => this.inner.reset(key));
  }

  resetAll(): Awaitable<void> {
    return this.runAfterPendingLoad(() => this.inner.resetAll());
  }

  readKey(key: string, isUnparsableEmpty?: boolean): Awaitable<KeyContents> {
    return this.runAfterPendingLoad(() => this.inner.readKey(key, isUnparsableEmpty));
  }

  async *listKeys(plan: Plan | undefined): AsyncGenerator<Call['key'][]> {
    await this.storage?.pendingLoad;
    yield* this.inner.listKeys(plan);
  }

  getStats(): ReturnType<Scope['getStats']> {
    return this.inner.getStats();
  }

  flush(): Awaitable<void> {
    return this.runAfterPendingLoad(() => this.inner.flush?.());
  }

  close(): Awaitable<void> {
    return this.runAfterPendingLoad(() => this.inner.close?.());
  }

  /** Stores `override` for `target`, or deletes it if that is undefined. Returns whether one existed. */
  writeOverride(target: OverrideTarget, override: Override | undefined): Awaitable<boolean> {
    const { table, storage } = this;
    if (storage) return storage.write(target, override);
    if (table.size >= MAX_OVERRIDE_COUNT) table.removeExpired();
    const previous = table.find(target);
    if (override && !previous && table.size >= MAX_OVERRIDE_COUNT) throw createOverrideCountError();
    table.update(previous ? [previous] : [], override ? [override] : []);
    return previous !== undefined && !hasExpired(previous, this.clock.wallTime());
  }

  async listOverrides(): Promise<Override[]> {
    await this.storage?.refresh();
    return this.table.list();
  }

  private runAfterPendingLoad<T>(operation: () => Awaitable<T>): Awaitable<T> {
    const pendingLoad = this.storage?.pendingLoad;
    return pendingLoad ? pendingLoad.then(operation) : operation();
  }

  /** It is separate from `take`, which would otherwise allocate a closure context for every call. */
  private takeAfter(
    pendingLoad: Promise<void>,
    call: Call,
    options: TakeOptions,
  ): Promise<TakeResult> {
    return pendingLoad.then(() => this.takeOverridden(call, options));
  }

  private takeOverridden(call: Call, options: TakeOptions): Awaitable<TakeResult> {
    const overriddenCall = this.table.applyTo(call);
    const result = this.inner.take(overriddenCall, options);
    if (overriddenCall === call) return result;
    return mapAwaitable(result, (resolved) => {
      resolved.overriddenCall = overriddenCall;
      return resolved;
    });
  }
}
