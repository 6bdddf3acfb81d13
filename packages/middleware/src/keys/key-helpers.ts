import type { Awaitable } from '#core';
import type { RequestAccess } from '../adapter/adapter.js';
import { createApiKeyCallback, type ByApiKeyOptions, type IsKnown } from './by-api-key.js';
import { createIpCallback, type ByIpOptions } from './by-ip.js';
import { createIpMatcher } from './match-ip.js';
import { markKeyHelper } from './request.js';

/** The helpers that an adapter exports, for a framework whose requests are `Base`. */
export interface KeyHelpers<Base> {
  readonly byIp: (options?: ByIpOptions) => (request: Base) => string;
  readonly matchIp: (
    ranges: readonly string[],
    options?: ByIpOptions,
  ) => (request: Base) => boolean;
  readonly byApiKey: <Request extends Base = Base>(
    isKnown: IsKnown<Request>,
    options?: ByApiKeyOptions<Request>,
  ) => (request: Request) => Awaitable<string>;
}

export function createKeyHelpers<Base>(access: RequestAccess<Base>): KeyHelpers<Base> {
  return {
    byIp: markKeyHelper((options) => createIpCallback(access, options)),
    matchIp: markKeyHelper((ranges, options) => createIpMatcher(access, ranges, options)),
    byApiKey: markKeyHelper((isKnown, options) => createApiKeyCallback(access, isKnown, options)),
  };
}
