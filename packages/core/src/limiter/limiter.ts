import type { Duration } from '../options/duration.js';
import type { Cost, Key } from '../plan/call.js';
import type { Limits, NamesOf } from '../plan/plan.js';
import type { Admission, Decision } from './decision.js';
import type { OverrideOptions, OverrideSelector } from './override-options.js';
import type { ListedKey, Usage } from './usage.js';
import type { Override } from '../evaluation/override-storage.js';
import type { Store } from '../evaluation/store.js';

/** The options of `createLimiter`. */
export interface LimiterOptions<Name extends string = string> {
  /** One limit, or a record of named limits. All are checked before any is charged. */
  limits: Limits<Name>;
  /** Default: a new `memoryStore()`. */
  store?: Store | undefined;
  /** Limiters with one name on one store share their counts. All others are independent. */
  name?: string | undefined;
  /** The maximum number of waiting calls, across all keys. Default: 100,000. */
  maxWaiting?: number | undefined;
}

/** The options of `reset`, `block` and `unblock`. */
export interface PlanOptions<Name extends string = string> {
  /** Limits that replace the limiter's for this call. See the rules for plans in the manual. */
  limits?: Limits<Name> | undefined;
}

/** The options of `take`, `takeSync` and `peek`. */
export interface CallOptions<
  Name extends string = string,
  CostName extends string = string,
> extends PlanOptions<Name> {
  /** Default: 1. */
  cost?: Cost<CostName> | undefined;
}

/** The options of `list`. */
export interface ListOptions<Name extends string = string> extends PlanOptions<Name> {
  /** Only the keys whose next call would be refused, or only those that are blocked. */
  only?: 'limited' | 'blocked' | undefined;
}

/** The options of `wait` and `run`. */
export interface WaitOptions<
  Name extends string = string,
  CostName extends string = string,
> extends CallOptions<Name, CostName> {
  /** The maximum wait, beyond which the call is refused. Default: no limit. */
  maxWait?: Duration | undefined;
  /** Cancels the wait without a charge. `wait` then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The options of `settle`. */
export interface SettleOptions {
  /** The actual cost. Limits that a record omits keep their original charge. */
  cost?: Cost | undefined;
}

/** A limiter's counters since its creation. */
export interface Stats {
  /** Calls admitted. */
  allowed: number;
  /** Calls refused, excluding aborted waiters. */
  refused: number;
  /** Calls currently waiting. */
  waiting: number;
  /** Keys with unexpired usage that the memory store evicted to free capacity. */
  evicted: number;
  /** Calls for which the store failed or timed out. */
  storeFailures: number;
}

/** The limit names allowed in a `key` or `cost` record: any string if the call passes `limits`. */
type ArgumentNames<Name extends string, CallLimitName> = NoInfer<
  [CallLimitName] extends [never] ? Name : string
>;

/** The limit names in a call's decision. */
type DecisionNames<Name extends string, CallLimitName extends string> = NoInfer<
  [CallLimitName] extends [never] ? Name : NamesOf<CallLimitName>
>;

/** Admits or refuses calls according to its limits, per key. */
export interface Limiter<Name extends string = string> {
  /** Admits and charges the call now, or refuses it. A refusal is a value, not an error. */
  take<CallLimitName extends string = never>(
    key: Key<ArgumentNames<Name, CallLimitName>>,
    options?: CallOptions<CallLimitName, ArgumentNames<Name, CallLimitName>>,
  ): Promise<Decision<DecisionNames<Name, CallLimitName>>>;
  /** Resolves once the call is admitted and charged. A refusal rejects, with a `RefusedError`. */
  wait<CallLimitName extends string = never>(
    key: Key<ArgumentNames<Name, CallLimitName>>,
    options?: WaitOptions<CallLimitName, ArgumentNames<Name, CallLimitName>>,
  ): Promise<Admission<DecisionNames<Name, CallLimitName>>>;
  /** Waits as `wait` does, runs `work` while it renews the call's slots, and then settles the call. */
  run<Result, CallLimitName extends string = never>(
    key: Key<ArgumentNames<Name, CallLimitName>>,
    work: (decision: Admission<DecisionNames<Name, CallLimitName>>) => Result,
    options?: WaitOptions<CallLimitName, ArgumentNames<Name, CallLimitName>>,
  ): Promise<Awaited<Result>>;
  /** Returns the decision that `take` would return, without charging. */
  peek<CallLimitName extends string = never>(
    key: Key<ArgumentNames<Name, CallLimitName>>,
    options?: CallOptions<CallLimitName, ArgumentNames<Name, CallLimitName>>,
  ): Promise<Decision<DecisionNames<Name, CallLimitName>>>;
  /** Adjusts an admitted call to its actual cost, and releases its slots. Later calls do nothing. */
  settle(decision: Decision, options?: SettleOptions): Promise<void>;
  /** Blocks `key` for `duration`. A record blocks it only under the limits that it names. */
  block(key: Key, duration: Duration, options?: PlanOptions): Promise<void>;
  /** Removes a key's block, and keeps its usage. Returns whether it was blocked. */
  unblock(key: Key, options?: PlanOptions): Promise<boolean>;
  /**
   * Deletes a key's usage and block, and returns whether any existed. A record resets only the limits
   * that it names.
   */
  reset(key: Key, options?: PlanOptions): Promise<boolean>;
  /** Iterates over the keys that have usage or a block, in unspecified order, without charging. */
  list<CallLimitName extends string = never>(
    options?: ListOptions<CallLimitName>,
  ): AsyncGenerator<ListedKey<DecisionNames<Name, CallLimitName>>, void>;
  /** Returns the key's usage by limit name, under the limits of its latest calls. Unused limits are omitted. */
  getUsage(key: Key): Promise<Partial<Record<string, Usage>>>;
  /** Adds usage without a decision, even beyond a limit. Limits that a `cost` record omits are not charged. */
  charge<CallLimitName extends string = never>(
    key: Key<ArgumentNames<Name, CallLimitName>>,
    options?: CallOptions<CallLimitName, ArgumentNames<Name, CallLimitName>>,
  ): Promise<void>;
  /** Subtracts usage, down to zero. Limits that a `cost` record omits are not refunded. */
  refund<CallLimitName extends string = never>(
    key: Key<ArgumentNames<Name, CallLimitName>>,
    options?: CallOptions<CallLimitName, ArgumentNames<Name, CallLimitName>>,
  ): Promise<void>;
  /** Changes the size of a limit, for one key or all, in every process that shares the store. */
  setOverride(options: OverrideOptions): Promise<void>;
  /** Removes an override. Returns whether it existed. */
  deleteOverride(selector: OverrideSelector): Promise<boolean>;
  /** Returns the overrides that are in effect. */
  listOverrides(): Promise<Override[]>;
  /** Deletes every key of this limiter. Overrides stay. */
  resetAll(): Promise<void>;
  /** Returns the current counters, for metrics. */
  stats(): Stats;
  /** Resolves once pending writes from finished responses reach the store. For serverless runtimes. */
  flush(): Promise<void>;
  /** Refuses all waiters and later calls, and finishes settling. A process can exit without it. */
  close(): Promise<void>;
}

/** A limiter on the memory store, which can also decide synchronously. */
export interface SyncLimiter<Name extends string = string> extends Limiter<Name> {
  /** The synchronous version of `take`. */
  takeSync<CallLimitName extends string = never>(
    key: Key<ArgumentNames<Name, CallLimitName>>,
    options?: CallOptions<CallLimitName, ArgumentNames<Name, CallLimitName>>,
  ): Decision<DecisionNames<Name, CallLimitName>>;
}
