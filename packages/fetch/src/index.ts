// `headgate/fetch`: for handlers that take a `Request`, as in Next.js, Bun, Deno and Workers.
import type { Decision, Limiter } from 'headgate';
import { createValueError, type Awaitable } from '#core';
import {
  createKeyHelpers,
  type Callback,
  type HandlerOptions,
  type NoRoutes,
  type RouteLimits,
} from '#middleware';
import { createWebMiddleware } from '#web';
import { framework } from './adapter.js';
import { callHandler, withState } from './request-state.js';

export { apiKey, ipKey } from '#middleware';

type Args = [request: Request, ...rest: unknown[]];

/** The options of `rateLimit`. Callbacks receive the handler's arguments, and may be async. */
export type RateLimitOptions<Name extends string = string, Routes = RouteLimits> = HandlerOptions<
  Args,
  Callback<Args, Awaitable<Response>>,
  Name,
  Routes
> & {
  /** A `Request` has no address, so there is no default. */
  key: string | object;
};

/** Wraps handlers. All wrapped handlers share one limiter. */
export interface RateLimitWrapper {
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- middleware may return nothing
  <Req extends Request, Rest extends unknown[], Result extends Response | null | undefined | void>(
    handler: (request: Req, ...rest: Rest) => Awaitable<Result>,
  ): (request: Req, ...rest: Rest) => Promise<Result | Response>;
  /** For `reset`, `block`, `stats`, `flush` and `close`. */
  readonly limiter: Limiter;
  /** Returns this limiter's decision on `request`, or `undefined` if it was skipped. */
  readonly decisionOf: (request: Request) => Decision | undefined;
}

/** Limits a handler that takes a `Request`: `export const POST = rateLimit(options)(handler)`. */
export function rateLimit<Name extends string = string, Routes = NoRoutes>(
  options: RateLimitOptions<Name, Routes>,
): RateLimitWrapper {
  const { limiter, getDecision, run } = createWebMiddleware(framework, options);

  function wrapHandler(handler: (...args: Args) => unknown): typeof handler {
    if (typeof handler !== 'function') {
      throw createValueError('rateLimit(options): handler', handler, 'the function to limit');
    }
    return (request, ...rest) =>
      withState(request, run, (state) =>
        run(request, rest, state.headers, () =>
          callHandler(state, () => handler(request, ...rest)),
        ),
      );
  }

  return Object.assign(wrapHandler, { limiter, decisionOf: getDecision }) as RateLimitWrapper;
}

const helpers = createKeyHelpers<Request>(framework);

/** Keys requests by the client address in a header. It needs `header` or `hops`. */
export const byIp = helpers.byIp;

/** Returns a predicate for `skip` or `deny`: whether the client address is in one of the CIDR ranges. */
export const matchIp = helpers.matchIp;

/**
 * Keys requests by API key. A request whose key is missing, or not one that `isKnown` accepts, is
 * keyed by `fallback`. Without one, all such requests share a key.
 */
export const byApiKey = helpers.byApiKey;
