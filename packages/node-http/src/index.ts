// `headgate/http`: the middleware for a plain `node:http` server.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Decision, Refusal } from 'headgate';
import { warnOnFailure } from '#core';
import {
  createKeyHelpers,
  createRateLimitHandler,
  type HandlerOptions,
  type NoRoutes,
  type RouteLimits,
  type RequestHandler,
  type WithLimiter,
} from '#middleware';
import { createBandwidthHandler, type BandwidthHandlerOptions } from './bandwidth/handler.js';
import { createConnectMiddleware, type Middleware, type Next } from './connect.js';
import { nodeRequestAccess } from './messages/request.js';
import { nodeResponseAccess, type NodeAdapter } from './messages/response.js';
import { createShedHandler, type ShedHandlerOptions, type WithStats } from './shedding/handler.js';

export { apiKey, ipKey } from '#middleware';
export type {
  ByApiKeyOptions,
  ByIpOptions,
  Dialect,
  HeadersOption,
  IpKeyOptions,
} from '#middleware';
export type { Incoming } from './messages/request.js';
export type { ShedStats, WithStats } from './shedding/handler.js';

/** A request after `rateLimit` has seen it. */
export interface LimitedRequest extends IncomingMessage {
  /** The latest limiter's decision. A skipped request has none. */
  rateLimit?: Decision;
}

type Args = [req: LimitedRequest, res: ServerResponse];

/** The options of `rateLimit`. Callbacks receive `(req, res)`, and may be async. */
export type RateLimitOptions<
  Name extends string = string,
  RespondRequest = LimitedRequest,
  Routes = RouteLimits,
> = HandlerOptions<
  Args,
  (req: RespondRequest & { rateLimit: Refusal }, res: ServerResponse, next: Next) => unknown,
  Name,
  Routes
>;

type Respond = Middleware<LimitedRequest, ServerResponse>;

/** The options of `bandwidth`. Callbacks receive `(req, res)`, and may be async. */
export type BandwidthOptions<Name extends string = string> = BandwidthHandlerOptions<Args, Name>;

/** The options of `shedLoad`. Callbacks receive `(req, res)`, and may be async. */
export type ShedLoadOptions = ShedHandlerOptions<
  [req: IncomingMessage, res: ServerResponse],
  Respond
>;

type PlainMiddleware = (req: IncomingMessage, res: ServerResponse, next: Next) => void;

/** Calls `next()` for an admitted request, and `next(error)` if a callback throws. */
export type RateLimitMiddleware = WithLimiter<PlainMiddleware>;

const adapter: NodeAdapter<LimitedRequest, ServerResponse> = {
  ...nodeRequestAccess,
  ...nodeResponseAccess,
  setDecision: (req, decision) => void (req.rateLimit = decision),
  getDecision: (req) => req.rateLimit,
};

/** Limits requests on a plain `node:http` server. It responds to those that it refuses. */
export function rateLimit<
  Name extends string = string,
  RespondRequest = LimitedRequest,
  Routes = NoRoutes,
>(options: RateLimitOptions<Name, RespondRequest, Routes>): RateLimitMiddleware {
  const handler = createRateLimitHandler(adapter, options as RateLimitOptions);
  return createPlainMiddleware(handler, options.respond as Respond | undefined);
}

/** Paces each client's downloads or uploads on a plain `node:http` server. A byte costs 1. */
export function bandwidth<Name extends string = string>(
  options: BandwidthOptions<Name>,
): RateLimitMiddleware {
  return createPlainMiddleware(createBandwidthHandler(adapter, options as BandwidthOptions));
}

/** Keeps a `node:http` server responsive in an overload, by rejecting the heaviest clients' excess with 503. */
export function shedLoad(options: ShedLoadOptions = {}): WithStats<PlainMiddleware> {
  return createPlainMiddleware(createShedHandler(adapter, options), options.respond);
}

const keyCallbacks = createKeyHelpers(nodeRequestAccess);

/** Keys requests by client address. It is the default `key`. */
export const byIp = keyCallbacks.byIp;

/** Returns a predicate for `skip` or `deny`: whether the client address is in one of the CIDR ranges. */
export const matchIp = keyCallbacks.matchIp;

/**
 * Keys requests by API key. A request whose key is missing, or not one that `isKnown` accepts, is
 * keyed by address, so inventing keys gains nothing.
 */
export const byApiKey = keyCallbacks.byApiKey;

/** A `next` that takes no error would run the handler for a request that was not admitted. */
function createPlainMiddleware<Properties>(
  handler: RequestHandler<LimitedRequest, ServerResponse, Properties>,
  respond?: Respond,
): PlainMiddleware & Properties {
  const middleware = createConnectMiddleware(handler, respond);
  function headgate(req: IncomingMessage, res: ServerResponse, next: Next): void {
    if (next.length > 0) middleware(req, res, next);
    else middleware(req, res, (error) => (error ? sendServerError(res, error) : next()));
  }
  return Object.assign(headgate, handler.properties);
}

function sendServerError(res: ServerResponse, error: unknown): void {
  const message =
    'A callback failed, and the request got a 500. To handle this yourself, give `next` a ' +
    'parameter for the error. The error was';
  warnOnFailure('HEADGATE_UNHANDLED_ERROR', message, error);
  res.statusCode = 500;
  res.end();
}
