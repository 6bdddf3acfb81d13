// The contract between a limiter and a store. A store returns plain data.
import type { Limit } from '../algorithms/limit.js';
import type { Call } from '../plan/call.js';
import type { Plan, Rule } from '../plan/plan.js';
import type { Awaitable } from '../platform/awaitable.js';
import type { Clock } from '../platform/clock.js';
import type { BlockDurationMs } from './blocks.js';
import type { OverrideListener, OverrideStorage } from './override-storage.js';

/** Holds counts. Created by `memoryStore` or another store. Its members are not public API. */
export interface Store {
  /** Whether every method returns synchronously, which `takeSync` requires. */
  readonly sync: boolean;
  /** The clock for waiters and leases. */
  readonly clock: Clock;
  /** Returns the same scope for the same `name`, and a new one if `name` is undefined. */
  open(name: string | undefined, defaultPlan?: Plan): Scope;
}

/**
 * One limiter's namespace in a store. Each method is atomic, and may throw or reject. Calls on one
 * key take effect and return in call order.
 */
export interface Scope {
  /** Checks every rule of the call's plan, and then charges all or none. */
  take(call: Call, options: TakeOptions): Awaitable<TakeResult>;
  /** Adjusts an admitted call's charge. Returns the id of any new charge, if known. */
  adjust(call: Call, adjustments: Adjustments): Awaitable<ChargeId | undefined>;
  /** Blocks `key` under every limit, or those that a record names. Returns the maximum ms left. */
  block(key: Call['key'], durationMs: BlockDurationMs): Awaitable<number>;
  /** Unblocks `key` under every limit, or those that a record names. Returns true if it was blocked. */
  unblock(key: Call['key']): Awaitable<boolean>;
  /** Deletes `key` under every limit, or those that a record names. Returns true if it was live. */
  reset(key: Call['key']): Awaitable<boolean>;
  /** Yields pages of the keys that may have state, in the form that a call under `plan` requires, or else as strings. */
  listKeys(plan: Plan | undefined): Iterable<Call['key'][]> | AsyncIterable<Call['key'][]>;
  /** Returns what is stored for `key`. With `isUnparsableEmpty`, an unparsable record is empty and not an error. */
  readKey(key: string, isUnparsableEmpty?: boolean): Awaitable<KeyContents>;
  resetAll(): Awaitable<void>;
  /** Defined if the store keeps overrides in a database. It is called once. */
  openOverrides?(listener: OverrideListener): OverrideStorage;
  /** Returns the number of evicted keys, and of calls for which the store failed. */
  getStats(): { evicted: number; storeFailures: number };
  /** Equal for scopes of different store objects that have the same counts in a database. */
  readonly location?: StoreLocation | undefined;
  /** Whether calls with one key are counted apart from calls with a key per limit, as on a Redis Cluster. */
  readonly separatesKeyForms?: boolean | undefined;
  /** The approximate latency of an asynchronous store. */
  readonly roundTripMs?: number;
  /** Resolves once all pending commands have completed. */
  flush?(): Awaitable<void>;
  /** Called when a limiter that opened the scope closes. Resolves once its commands have completed. */
  close?(): Awaitable<void>;
}

/** The limits and blocks that are stored for one key. */
export interface KeyContents {
  /** By name: the limit of the key's latest call, without any override. */
  readonly limits: Map<string, Limit>;
  /** By limit name or `EVERY_LIMIT`: a block's remaining milliseconds. */
  readonly blocks: Map<string, number>;
  /** Whether only calls with a key per limit use this record, as on a Redis Cluster. */
  readonly isKeyPerLimit?: boolean | undefined;
}

/** A database client, and a namespace in its database. */
export type StoreLocation = readonly [client: object, namespace: string];

export interface TakeOptions {
  /** Whether to charge a call that fits. Otherwise nothing changes. */
  readonly charge: boolean;
  /** Whether to charge the call even if it does not fit or its key is blocked. It is never refused. */
  readonly allowsOverLimit: boolean;
  /** For each rule, the total cost of the waiters ahead of this call. */
  readonly queuedCosts: readonly number[] | undefined;
  /**
   * For each rule, the cost of earlier calls that are still in flight. The call is charged only if
   * it leaves that much capacity, and is otherwise refused for 1 ms.
   */
  readonly inFlightCosts: readonly number[] | undefined;
  /** The name of the limit that the call has been waiting for. */
  readonly awaitedLimitName: string | undefined;
  /** The waiter's timer lag, for which a leaky bucket named `awaitedLimitName` compensates. */
  readonly timerLagMs: number;
  /** For `list` and `getUsage`: reports blocks in `details` instead of in the statuses. The LRU order is unchanged. */
  readonly isKeyListing: boolean;
}

export const TAKE: TakeOptions = {
  charge: true,
  allowsOverLimit: false,
  queuedCosts: undefined,
  inFlightCosts: undefined,
  awaitedLimitName: undefined,
  timerLagMs: 0,
  isKeyListing: false,
};
export const TAKE_OVER_LIMIT: TakeOptions = { ...TAKE, allowsOverLimit: true };
export const PEEK: TakeOptions = { ...TAKE, charge: false };
export const PEEK_FOR_KEY_LISTING: TakeOptions = { ...PEEK, isKeyListing: true };

export function getTimerLagMs(
  { awaitedLimitName, timerLagMs }: TakeOptions,
  { name }: Rule,
): number {
  return timerLagMs > 0 && awaitedLimitName === name ? timerLagMs : 0;
}

/** Why a call was refused. */
export type Reason = 'limit' | 'queue-full' | 'max-wait' | 'too-costly' | 'blocked' | 'unavailable';

/** A key's status under one limit. */
export interface LimitStatus {
  /** Whether this limit had capacity for the call. */
  allowed: boolean;
  /** The key that this limit counted. */
  key: string;
  /** The limit's capacity. */
  limit: number;
  /** The cost that counts against the limit now, rounded up to a thousandth. It can exceed `limit`. */
  used: number;
  /** The available capacity, rounded down. */
  remaining: number;
  /** The time until the capacity is fully replenished, rounded up. */
  resetAfterMs: number;
  /** The time until this call would fit, rounded up: 0 if it does, `Infinity` if it never can. */
  retryAfterMs: number;
  /** The time to replenish the full capacity: the window, or a bucket's refill time. */
  windowMs: number;
}

/** Identifies a charge, so that it is refunded only until it expires. */
export interface ChargeId {
  /** On the store's clock. */
  time: number;
  /** Increases with every store operation, even if `time` is unchanged. */
  sequence: number;
  /** Whether a remote store's fallback made the charge. */
  degraded: boolean;
  /** The id under each rule, if the monotonic time of some rule's record was ahead of the store's clock. */
  byRule?: readonly ChargeId[] | undefined;
}

/** The result of `take`. The caller owns it, and may mutate it. */
export interface TakeResult extends ChargeId {
  /** Undefined if the call fits. */
  reason: Reason | undefined;
  /** One for each rule. */
  statuses: LimitStatus[];
  /**
   * For exhausted rules, how long before `resetAfterMs` the next call fits. As a difference, it
   * stays valid when the waiters' time is added to `resetAfterMs`.
   */
  resetMinusRetryMs?: number[] | undefined;
  /** With `isKeyListing`, for each rule: when its usage expires, and its remaining block time. */
  details?: { resetAt: number; blockedMs: number }[];
  /** If overrides applied: the call with the limits that were checked and charged. */
  overriddenCall?: Call;
}

/**
 * A change to a call's charge under one rule: `refund` or `charge` a cost, `release` its slot, or
 * `renew` the slot's lease, which acquires the slot again under a new id.
 */
export interface Adjustment {
  readonly type: 'refund' | 'charge' | 'release' | 'renew';
  readonly cost: number;
  readonly chargeId: ChargeId;
}

/** For each rule of a call's plan, its adjustment if it has one. */
export type Adjustments = readonly (Adjustment | undefined)[];
