// `headgate` for runtimes without `node:` modules: every export except `throttle`.
export { MisuseError, StoreError, type MisuseCode } from './errors/errors.js';
export type { Cost, Key } from './plan/call.js';
export type { Limits } from './plan/plan.js';
export { RefusedError } from './limiter/refused-error.js';
export type { Awaitable } from './platform/awaitable.js';
export type { Clock } from './platform/clock.js';
export { manualClock, type ManualClock } from './testing/manual-clock.js';
export { createLimiter } from './limiter/create-limiter.js';
export type { Admission, Decision, Refusal } from './limiter/decision.js';
export type {
  CallOptions,
  Limiter,
  LimiterOptions,
  ListOptions,
  PlanOptions,
  SettleOptions,
  Stats,
  SyncLimiter,
  WaitOptions,
} from './limiter/limiter.js';
export type { OverrideOptions, OverrideSelector } from './limiter/override-options.js';
export type { ListedKey, Usage } from './limiter/usage.js';
export type { Override } from './evaluation/override-storage.js';
export type { LimitStatus, Reason, Store } from './evaluation/store.js';
export { concurrency, type ConcurrencyOptions } from './algorithms/concurrency.js';
export { fixedWindow, type FixedWindowOptions } from './algorithms/fixed-window.js';
export { leakyBucket, type LeakyBucketOptions } from './algorithms/leaky-bucket.js';
export type { Limit } from './algorithms/limit.js';
export {
  slidingWindowCounter,
  type SlidingWindowCounterOptions,
} from './algorithms/sliding-window-counter.js';
export { slidingWindowLog, type SlidingWindowLogOptions } from './algorithms/sliding-window-log.js';
export { tokenBucket, type TokenBucketOptions } from './algorithms/token-bucket.js';
export {
  memoryStore,
  type MemoryStore,
  type MemoryStoreOptions,
} from './memory-store/memory-store.js';
export type { Duration } from './options/duration.js';
export { limitFetch, type LimitFetchOptions } from './traffic/limit-fetch.js';
