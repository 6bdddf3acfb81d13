import type { IncomingMessage, ServerResponse } from 'node:http';
import type { NextFunction, Request, Response } from 'express';
import type { Decision, Refusal } from 'headgate';
import {
  createKeyHelpers,
  createRateLimitHandler,
  type HandlerOptions,
  type NoRoutes,
  type RouteLimits,
  type WithLimiter,
} from '#middleware';
import {
  createBandwidthHandler,
  createConnectMiddleware,
  type BandwidthHandlerOptions,
  createShedHandler,
  type Incoming,
  type ShedHandlerOptions,
  type WithStats,
} from '#node-http';
import { adapter } from './adapter.js';

export { apiKey, ipKey } from '#middleware';
export type { Incoming, ShedStats, WithStats } from '#node-http';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Express's types are extended
  namespace Express {
    interface Request {
      /** The latest limiter's decision. A skipped request has none. */
      rateLimit?: Decision;
    }
  }
}

type Args = [req: Request, res: Response];

/** The options of `rateLimit`. Callbacks receive `(req, res)`, and may be async. */
export type RateLimitOptions<
  Name extends string = string,
  RespondRequest = Request,
  Routes = RouteLimits,
> = HandlerOptions<
  Args,
  (req: RespondRequest & { rateLimit: Refusal }, res: Response, next: NextFunction) => unknown,
  Name,
  Routes
>;

type Respond = (req: Request, res: Response, next: NextFunction) => unknown;

/** The options of `bandwidth`. Callbacks receive `(req, res)`, and may be async. */
export type BandwidthOptions<Name extends string = string> = BandwidthHandlerOptions<Args, Name>;

/** The options of `shedLoad`. Callbacks receive `(req, res)`, and may be async. */
export type ShedLoadOptions = ShedHandlerOptions<Args, Respond>;

/**
 * Uses Node's types, like express.json(), so that a route's other handlers keep their parameter
 * types.
 */
type Middleware = (req: IncomingMessage, res: ServerResponse, next: NextFunction) => void;

/** Express middleware, with its limiter. */
export type RateLimitMiddleware = WithLimiter<Middleware>;

/** Limits requests in Express 4 or 5. The decision is at `req.rateLimit`. */
export function rateLimit<
  Name extends string = string,
  RespondRequest = Request,
  Routes = NoRoutes,
>(options: RateLimitOptions<Name, RespondRequest, Routes>): RateLimitMiddleware {
  const handler = createRateLimitHandler(adapter, options as RateLimitOptions);
  const respond = options.respond as Respond | undefined;
  return createConnectMiddleware(handler, respond) as RateLimitMiddleware;
}

/** Limits each client's download or upload rate in Express 4 or 5. A byte costs 1. */
export function bandwidth<Name extends string = string>(
  options: BandwidthOptions<Name>,
): RateLimitMiddleware {
  const handler = createBandwidthHandler(adapter, options as BandwidthOptions);
  return createConnectMiddleware(handler) as RateLimitMiddleware;
}

/** Keeps an Express app responsive under overload, by refusing the heaviest clients with 503. */
export function shedLoad(options: ShedLoadOptions = {}): WithStats<Middleware> {
  const handler = createShedHandler(adapter, options);
  return createConnectMiddleware(handler, options.respond) as WithStats<Middleware>;
}

const helpers = createKeyHelpers<Incoming>(adapter);

/** Keys requests by client address. It is the default `key`. */
export const byIp = helpers.byIp;

/** Returns a predicate for `skip` or `deny`: whether the client address is in one of the CIDR ranges. */
export const matchIp = helpers.matchIp;

/**
 * Keys requests by API key. A request whose key is missing, or not one that `isKnown` accepts, is
 * keyed by address, so random keys cannot bypass the limit.
 */
export const byApiKey = helpers.byApiKey;
