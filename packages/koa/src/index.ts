import type { ServerResponse } from 'node:http';
import type { Decision, Refusal } from 'headgate';
import type { Context, Middleware, Next } from 'koa';
import { isThenable } from '#core';
import {
  CLIENT_CLOSED_REQUEST,
  FORWARDED_FOR,
  readForwardedFor,
  createKeyHelpers,
  PROBLEM_CONTENT_TYPE,
  createRateLimitHandler,
  type HandlerOptions,
  type NoRoutes,
  type RouteLimits,
  type Outcome,
  type RequestHandler,
  type WithLimiter,
} from '#middleware';
import {
  createBandwidthHandler,
  discardBodyOnFinish,
  nodeResponseAccess,
  reportHandlerReturned,
  getPeerAddress,
  createShedHandler,
  toHeaderString,
  type BandwidthHandlerOptions,
  type Incoming,
  type NodeAdapter,
  type ShedHandlerOptions,
  type WithStats,
} from '#node-http';
import { keepHeadersOnError } from './error-headers.js';

export { apiKey, ipKey } from '#middleware';
export type { Incoming, ShedStats, WithStats } from '#node-http';

declare module 'koa' {
  interface DefaultState {
    /** The latest limiter's decision. A skipped request has none. */
    rateLimit?: Decision;
  }
}

type Args = [ctx: Context];

/** The options of `rateLimit`. Callbacks receive `(ctx)`, and may be async. */
export type RateLimitOptions<
  Name extends string = string,
  RespondContext = Context,
  Routes = RouteLimits,
> = HandlerOptions<
  Args,
  (ctx: RespondContext & { state: { rateLimit: Refusal } }) => unknown,
  Name,
  Routes
>;

type Respond = (ctx: Context) => unknown;

/** The options of `bandwidth`. Callbacks receive `(ctx)`, and may be async. */
export type BandwidthOptions<Name extends string = string> = BandwidthHandlerOptions<Args, Name>;

/** The options of `shedLoad`. Callbacks receive `(ctx)`, and may be async. */
export type ShedLoadOptions = ShedHandlerOptions<Args, Respond>;

/** Koa middleware, with its limiter. */
export type RateLimitMiddleware = WithLimiter<Middleware>;

const adapter: NodeAdapter<Context, ServerResponse> = {
  ...nodeResponseAccess,
  getMethod: ({ req }) => req.method,
  getTarget: (ctx) => ctx.originalUrl,
  // koa-mount removes its `mountPath` from the URL, which is not a rewrite.
  getRewrittenTarget: ({ req: { url }, originalUrl, mountPath }) =>
    url === originalUrl || (mountPath && originalUrl.endsWith(url!.slice(1)))
      ? undefined
      : `${(mountPath as string | undefined) ?? ''}${url!}`,
  getRequestHeader: ({ req }, name) => toHeaderString(req.headers[name]),
  getPeerAddress: ({ req }) => getPeerAddress(req),
  getForwardedFor({ req, app: { proxyIpHeader } }) {
    // Lowercasing Koa's default would allocate a string for each request.
    const isDefault = proxyIpHeader === 'X-Forwarded-For';
    return readForwardedFor(req.headers, isDefault ? FORWARDED_FOR : proxyIpHeader.toLowerCase());
  },
  trustsEveryHop: ({ app }) => app.proxy && !(app.maxIpsCount > 0),
  getClientAddress: (ctx) => ctx.ip,
  getDecision: (ctx) => ctx.state.rateLimit,
  setDecision(ctx, decision) {
    ctx.state.rateLimit = decision;
    keepHeadersOnError(ctx);
  },
};

/** Limits requests in Koa 2 or 3. The decision is at `ctx.state.rateLimit`. */
export function rateLimit<
  Name extends string = string,
  RespondContext = Context,
  Routes = NoRoutes,
>(options: RateLimitOptions<Name, RespondContext, Routes>): RateLimitMiddleware {
  const handler = createRateLimitHandler(adapter, options as RateLimitOptions);
  return createMiddleware(handler, options.respond as Respond | undefined);
}

/** Limits each client's download or upload rate in Koa 2 or 3. A byte costs 1. */
export function bandwidth<Name extends string = string>(
  options: BandwidthOptions<Name>,
): RateLimitMiddleware {
  return createMiddleware(createBandwidthHandler(adapter, options as BandwidthOptions));
}

/** Keeps a Koa app responsive under overload, by refusing the heaviest clients with 503. */
export function shedLoad(options: ShedLoadOptions = {}): WithStats<Middleware> {
  return createMiddleware(createShedHandler(adapter, options), options.respond);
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

function createMiddleware<Properties>(
  { properties, handle }: RequestHandler<Context, ServerResponse, Properties>,
  respond?: Respond,
): Middleware & Properties {
  function headgate(ctx: Context, next: Next): unknown {
    const outcome = handle(ctx, ctx.res);
    if (!isThenable(outcome)) return applyOutcome(ctx, next, outcome);
    return outcome.then((resolved) => applyOutcome(ctx, next, resolved));
  }

  function applyOutcome(ctx: Context, next: Next, outcome: Outcome): unknown {
    if (outcome === 'pass') return next();
    if (outcome === 'pass-and-report-handler-return')
      return next().finally(() => reportHandlerReturned(ctx.res));
    if (outcome === 'closed') {
      // Loggers upstream would otherwise see Koa's default, 404.
      if (!ctx.headerSent) ctx.status = CLIENT_CLOSED_REQUEST;
      return undefined;
    }
    discardBodyOnFinish(ctx.res);
    ctx.status = outcome.status;
    if (respond && !outcome.lacksDecision) return respond(ctx);
    ctx.set('content-type', PROBLEM_CONTENT_TYPE);
    ctx.body = outcome.problem;
    return undefined;
  }

  return Object.assign(headgate, properties);
}
