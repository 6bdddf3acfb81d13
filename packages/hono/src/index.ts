import type { Decision } from 'headgate';
import type { Context, MiddlewareHandler } from 'hono';
import type { Awaitable } from '#core';
import {
  createKeyHelpers,
  type Callback,
  type HandlerOptions,
  type NoRoutes,
  type RouteLimits,
  type WithLimiter,
} from '#middleware';
import { createWebMiddleware } from '#web';
import { framework, getHeaderTarget } from './adapter.js';
import { getBunConnection } from './address.js';

export { apiKey, ipKey } from '#middleware';

declare module 'hono' {
  interface ContextVariableMap {
    /** The latest limiter's decision. A skipped request has none. */
    rateLimit: Decision | undefined;
  }
}

/** The options of `rateLimit`. Callbacks receive `(c)`, and may be async. */
export type RateLimitOptions<Name extends string = string, Routes = RouteLimits> = HandlerOptions<
  [c: Context],
  Callback<[c: Context], Awaitable<Response>>,
  Name,
  Routes
>;

/** Hono middleware, with its limiter. */
export type RateLimitMiddleware = WithLimiter<MiddlewareHandler>;

/** Limits requests in Hono 4 or 5. The decision is at `c.get('rateLimit')`. */
export function rateLimit<Name extends string = string, Routes = NoRoutes>(
  options: RateLimitOptions<Name, Routes>,
): RateLimitMiddleware {
  const { limiter, run } = createWebMiddleware(framework, options);
  const headgate: MiddlewareHandler = (c, next) => {
    // A later limiter needs Bun's own `Request`, even if this one reads no address.
    getBunConnection(c);
    return run(c, [], getHeaderTarget(c), next) as ReturnType<MiddlewareHandler>;
  };
  return Object.assign(headgate, { limiter });
}

const helpers = createKeyHelpers<Context>(framework);

/** Keys requests by client address. It is the default `key`. */
export const byIp = helpers.byIp;

/** Returns a predicate for `skip` or `deny`: whether the client address is in one of the CIDR ranges. */
export const matchIp = helpers.matchIp;

/**
 * Keys requests by API key. A request whose key is missing, or not one that `isKnown` accepts, is
 * keyed by address, so random keys cannot bypass the limit.
 */
export const byApiKey = helpers.byApiKey;
