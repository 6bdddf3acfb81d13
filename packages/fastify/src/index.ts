import type { FastifyReply, FastifyRequest } from 'fastify';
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
  createShedHandler,
  type BandwidthHandlerOptions,
  type ShedHandlerOptions,
  type WithStats,
} from '#node-http';
import { adapter } from './adapter.js';
import { checkNotApp, createHook, type Respond } from './hook.js';

export { apiKey, ipKey } from '#middleware';
export type { Incoming, ShedStats, WithStats } from '#node-http';

declare module 'fastify' {
  interface FastifyRequest {
    /** The latest limiter's decision. A skipped request has none. */
    rateLimit?: Decision;
  }
}

type Args = [request: FastifyRequest, reply: FastifyReply];

/** The options of `rateLimit`. Callbacks receive `(request, reply)`, and may be async. */
export type RateLimitOptions<
  Name extends string = string,
  RespondRequest = FastifyRequest,
  Routes = RouteLimits,
> = HandlerOptions<
  Args,
  (request: RespondRequest & { rateLimit: Refusal }, reply: FastifyReply) => unknown,
  Name,
  Routes
>;

/** The options of `bandwidth`. Callbacks receive `(request, reply)`, and may be async. */
export type BandwidthOptions<Name extends string = string> = BandwidthHandlerOptions<Args, Name>;

/** The options of `shedLoad`. Callbacks receive `(request, reply)`, and may be async. */
export type ShedLoadOptions = ShedHandlerOptions<Args, Respond>;

/** A hook type that is assignable to any server and route, and does not change their types. */
type AnyHook = (
  request: { raw: unknown },
  reply: { raw: unknown },
  done: (error?: Error) => void,
) => void;

/** A Fastify hook, with its limiter. */
export type RateLimitHook = WithLimiter<AnyHook>;

/**
 * Limits requests in Fastify 5, as an `onRequest`, `preValidation` or `preHandler` hook. The decision
 * is at `request.rateLimit`.
 */
export function rateLimit<
  Name extends string = string,
  RespondRequest = FastifyRequest,
  Routes = NoRoutes,
>(options: RateLimitOptions<Name, RespondRequest, Routes>): RateLimitHook {
  const handler = createRateLimitHandler(adapter, checkNotApp(options) as RateLimitOptions);
  return createHook(handler, options.respond as Respond | undefined) as RateLimitHook;
}

/** Limits each client's download or upload rate in Fastify 5, in `onRequest`. A byte costs 1. */
export function bandwidth<Name extends string = string>(
  options: BandwidthOptions<Name>,
): RateLimitHook {
  const handler = createBandwidthHandler(adapter, checkNotApp(options) as BandwidthOptions);
  return createHook(handler) as RateLimitHook;
}

/** Keeps a Fastify app responsive under overload, by refusing the heaviest clients with 503. */
export function shedLoad(options: ShedLoadOptions = {}): WithStats<AnyHook> {
  const handler = createShedHandler(adapter, checkNotApp(options));
  return createHook(handler, options.respond) as WithStats<AnyHook>;
}

const helpers = createKeyHelpers<FastifyRequest>(adapter);

/** Keys requests by client address. It is the default `key`. */
export const byIp = helpers.byIp;

/** Returns a predicate for `skip` or `deny`: whether the client address is in one of the CIDR ranges. */
export const matchIp = helpers.matchIp;

/**
 * Keys requests by API key. A request whose key is missing, or not one that `isKnown` accepts, is
 * keyed by address, so random keys cannot bypass the limit.
 */
export const byApiKey = helpers.byApiKey;
