// What Headgate's own packages share. None of it is public API, and any of it may change.
export { after, attempt, isPending, type Awaitable } from './awaitable.js';
export { steadyClock } from './clock.js';
export { outsideContext } from './context.js';
export { invalid, show } from './errors.js';
export {
  checkCost,
  checkOneKey,
  checkPerRule,
  costFor,
  DEFAULT_NAME,
  keyFor,
  type Call,
  type Rule,
} from './limiter/call.js';
export { buildLimiter, engineOf, LIMITER_OPTIONS } from './limiter/create-limiter.js';
export { unasked, unavailable } from './limiter/decision.js';
export { judge, type Standing } from './limiter/judge.js';
export { PEEK, TAKE, type Ask, type Ledger } from './limiter/store.js';
export type { Bucket } from './limits/bucket.js';
export { CATCH_UP_MS, IDLE_MS } from './limits/leaky-bucket.js';
export type { Log } from './limits/limit.js';
export type { TokenBucket } from './limits/token-bucket.js';
export { boundedKey, detached } from './memory/stored-key.js';
export { checkCallback, checkCount, checkOptions, isRecord } from './options/checks.js';
export { checkMaxWait, checkPeriod } from './options/duration.js';
export type { Patience } from './waiting/waiter.js';
export { sharedListener, type Watch } from './waiting/watch.js';
export { warnOnce } from './warnings.js';
