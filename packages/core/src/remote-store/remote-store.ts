import { createValueError } from '../errors/errors.js';
import { warnOnFailure } from '../errors/warnings.js';
import { checkCallback } from '../options/checks.js';
import { checkPeriod, type Duration } from '../options/duration.js';
import { runDetached } from '../platform/awaitable.js';
import { systemClock } from '../platform/clock.js';
import type { Store, StoreLocation } from '../evaluation/store.js';
import type { StoreStatus } from './context.js';
import type { Driver } from './driver.js';
import { createFailurePolicy, type OnFailure } from './failure-policy.js';
import { RemoteScope, type ScopeListeners } from './remote-scope.js';
import { Shards } from './shards.js';
import { parseWriteBehind, type WriteBehindOptions } from './write-behind.js';

/** The options of every shared store. */
export interface RemoteStoreOptions {
  /** How long the database may be unresponsive before that is an outage. Default: 250 ms on Redis, or else 1 s. */
  timeout?: Duration | undefined;
  /** In an outage: limit in this process (the default), admit every call, or refuse every call. A record sets that by limit name. */
  onFailure?: OnFailure | undefined;
  /** Admits calls that are far from their limit without waiting for the database. The excess is bounded, but not zero. Default: false. */
  writeBehind?: boolean | WriteBehindOptions | undefined;
  /** Called at the start and the end of each outage. */
  onStatus?: ((status: StoreStatus) => unknown) | undefined;
}

export const REMOTE_OPTIONS = ['timeout', 'onFailure', 'onStatus', 'writeBehind'];

/**
 * Creates a store from a driver, adding batching, a timeout, a state cache and outage handling. Option
 * errors name `owner`.
 */
export function createRemoteStore(
  owner: string,
  driver: Driver,
  options: RemoteStoreOptions & { location?: StoreLocation; maxCachedKeys?: number },
  clock = systemClock,
): Store {
  const { timeout = 250, onFailure = 'local', onStatus, location, maxCachedKeys } = options;
  const failurePolicy = createFailurePolicy(`${owner}: onFailure`, onFailure);
  const writeBehind = parseWriteBehind(`${owner}: writeBehind`, options.writeBehind);
  const settings = { getFailureMode: failurePolicy, writeBehind, maxCachedKeys };
  checkCallback(`${owner}: onStatus`, onStatus);
  const timeoutMs = checkPeriod(`${owner}: timeout`, timeout);
  const openScopes = new Map<string, RemoteScope>();
  /** The scopes that have changes to write back. A closed one is released once it has none. */
  const unsyncedScopes = new Set<RemoteScope>();

  /** Closing a limiter discards its cache, which counts as an eviction for later limiters. */
  let closedUsageExpiresAt = -Infinity;

  const shards = new Shards({
    driver,
    clock,
    timeoutMs,
    isInUse: () => openScopes.size > 0,
    onStatus: (status) => runDetached(() => onStatus?.(status), warnOnStatusFailure),
    onWritable() {
      for (const { writeBack } of [...unsyncedScopes]) runDetached(() => writeBack.sendAll());
    },
  });
  const listeners: ScopeListeners = {
    onBufferChange(scope, isEmpty) {
      if (isEmpty) unsyncedScopes.delete(scope);
      else unsyncedScopes.add(scope);
    },
    onClose({ name, cache }) {
      if (writeBehind)
        closedUsageExpiresAt = Math.max(closedUsageExpiresAt, cache.getHighUsageExpiry());
      openScopes.delete(name);
      driver.closeScope?.(name);
    },
  };

  function findOrCreateScope(name: string): RemoteScope {
    const closed = unsyncedScopes.values().find((scope) => scope.name === name);
    const scopeLocation = location && ([location[0], `${location[1]} ${name}`] as const);
    if (closed) return closed;
    const scope = new RemoteScope(name, scopeLocation, shards, settings, listeners);
    scope.cache.evictedUsageExpiresAt = closedUsageExpiresAt;
    return scope;
  }

  return {
    sync: false,
    clock,
    open(name, defaultPlan) {
      const expected = `given with ${owner}(), as it names the keys: name: 'api'`;
      if (name === undefined) throw createValueError('name', name, expected);
      // A wrong name in `onFailure` then fails at start-up.
      if (defaultPlan) failurePolicy(defaultPlan, name);
      const scope = openScopes.getOrInsertComputed(name, findOrCreateScope);
      scope.limiterCount++;
      return scope;
    },
  };
}

function warnOnStatusFailure(error: unknown): void {
  warnOnFailure('HEADGATE_ON_STATUS_FAILED', 'onStatus failed', error);
}
