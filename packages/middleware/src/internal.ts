// The exports of `#middleware`. Adapters re-export the public ones.
export * from './adapter/adapter.js';
export * from './adapter/callbacks.js';
export * from './adapter/custom-response.js';
export { createRebuildDetector } from './handler/rebuild-detector.js';
export { resolveLimiter, SOURCE_OPTIONS } from './handler/limiter-source.js';
export type * from './handler/options.js';
export { createRateLimitHandler } from './handler/rate-limit-handler.js';
export { createSingleKeyReader } from './handler/key-reader.js';
export { checkBoolean } from './handler/option-readers.js';
export { createCallResolver } from './handler/resolve-call.js';
export * from './headers/headers.js';
export { PROBLEM_CONTENT_TYPE } from './headers/problem.js';
export { apiKey, type ByApiKeyOptions } from './keys/by-api-key.js';
export { MAX_HOPS, type ByIpOptions } from './keys/by-ip.js';
export { ipKey, type IpKeyOptions } from './keys/ip-key.js';
export { createKeyHelpers } from './keys/key-helpers.js';
export { FORWARDED_FOR, readForwardedFor, parseLastEntries } from './keys/request.js';
