import type {
  Cost,
  Decision,
  Duration,
  Limit,
  Limiter,
  LimiterOptions,
  Limits,
  SyncLimiter,
} from 'headgate';
import type { Awaitable, ByName, NamesOf } from '#core';
import type { HeadersOption } from '../headers/headers.js';

/** A callback that may declare a narrower request, such as one that authentication has added to. */
export type Callback<Args extends unknown[], Result> = { call(...args: Args): Result }['call'];

/**
 * A fixed key that all clients share, or a callback that returns a request's key. `undefined`,
 * `null` or `''` means the client address. `string[]` compiles, because header and route parameter
 * types include it, but an array is a run-time error.
 */
export type SingleKey<Args extends unknown[]> = string | Callback<Args, Awaitable<KeyResult>>;

type KeyResult = string | string[] | number | null | undefined;

/** One key for every limit, or a key per limit: as a record of keys, or as a callback that returns one. */
type KeyOption<Args extends unknown[], Name extends string> =
  | string
  | Callback<Args, Awaitable<KeyResult | ByName<Name, KeyResult>>>
  | ByName<Name, SingleKey<Args>>;

type Predicate<Args extends unknown[]> = Callback<Args, Awaitable<boolean | null | undefined>>;
type CostOption<Args extends unknown[], Name extends string> =
  Cost<Name> | Callback<Args, Awaitable<Cost<Name>>>;

/** By a route's pattern, the type of its `limits`. */
export type RouteLimits = Readonly<Record<string, unknown>>;
/** The `RouteLimits` of options without `routes`. */
// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- it must have no keys
export type NoRoutes = Readonly<Record<never, never>>;

/** The names of a route's limits. A single unnamed limit is named after the pattern. */
type RouteLimitNames<Own, Pattern> = unknown extends Own
  ? never
  : Own extends Limit
    ? Pattern & string
    : Own extends (...args: never) => unknown
      ? string
      : keyof Own & string;

type AllRouteLimitNames<Routes> = string extends keyof Routes
  ? string
  : { [Pattern in keyof Routes]: RouteLimitNames<Routes[Pattern], Pattern> }[keyof Routes];

/** The options of one route. `Name` is a name of the middleware's limits, and `OwnName` of the route's. */
interface RouteOptions<Args extends unknown[], Name extends string, Own, OwnName extends string> {
  /** Limits that apply in addition to the middleware's. Routes that use one name share its count. */
  limits?: (Own & Limits) | (Own & Callback<Args, Awaitable<Limits>>) | undefined;
  /** The key of the route's own limits. Default: the middleware's `key`. */
  key?: KeyOption<Args, NoInfer<OwnName>> | undefined;
  /** Replaces the middleware's `cost`. Limits that a record omits keep it. */
  cost?: CostOption<Args, NoInfer<Name | OwnName>> | undefined;
  /** The middleware's limits that do not apply. */
  exclude?: readonly NoInfer<Name>[] | undefined;
  /** Whether the request is neither limited nor counted. */
  skip?: boolean | Predicate<Args> | undefined;
}

type RoutesOption<Args extends unknown[], Name extends string, Routes> = {
  readonly [Pattern in keyof Routes]: RouteOptions<
    Args,
    Name,
    Routes[Pattern],
    string extends Pattern ? string : RouteLimitNames<Routes[Pattern], Pattern>
  >;
};

/** The options whose records name limits: the middleware's, which are `Name`, or those of `routes`. */
type NamedOptions<Args extends unknown[], Name extends string, Routes> = CostOptions<
  Args,
  NoInfer<Name | AllRouteLimitNames<Routes>>
> & {
  /** Options by method and path, such as `'POST /items/:id'`. The first route that matches applies. */
  routes?: RoutesOption<Args, Name, Routes> | undefined;
};

type StoreOptions = Omit<LimiterOptions, 'limits'>;
type NewLimiter = StoreOptions & { limiter?: undefined };
type ExistingLimiter<Name extends string> = { [Option in keyof StoreOptions]?: undefined } & {
  /** An existing limiter, instead of `store`, `name` and `maxWaiting`. */
  limiter: Limiter<Name> | SyncLimiter<Name>;
};

/** Limits that are the same for every request. */
type FixedLimits<Name extends string> =
  | (NewLimiter & {
      /** One limit, a record of named limits, or a callback that returns either per request. */
      limits: Limits<Name>;
    })
  | (ExistingLimiter<Name> & { limits?: undefined });

/** Limits that a callback returns. With `limiter`, `undefined` selects the limiter's own. */
type LimitsPerRequest<Args extends unknown[]> =
  | (NewLimiter & { limits: Callback<Args, Awaitable<Limits>> })
  | (ExistingLimiter<string> & {
      limits: Callback<Args, Awaitable<Limits | undefined>> | undefined;
    });

/** The options of a new limiter, or an existing limiter. */
export type LimiterSource<Args extends unknown[]> =
  FixedLimits<string> | LimitsPerRequest<Args> | (NewLimiter & { limits?: undefined });

interface KeyOptions<Args extends unknown[], Name extends string> {
  /** The key that a request is charged to, or one per named limit. Default: `byIp()`. */
  key?: KeyOption<Args, Name> | undefined;
  /** Returns `true` for a request that is neither limited nor counted. */
  skip?: Predicate<Args> | undefined;
}

/** A duration, an array with one for each successive block, or a record of either by limit name. */
type BlockFor<Name extends string> =
  Duration | readonly Duration[] | ByName<Name, Duration | readonly Duration[] | undefined>;

interface CostOptions<Args extends unknown[], Name extends string> extends KeyOptions<Args, Name> {
  /** The cost of a request. Default: 1. */
  cost?: CostOption<Args, Name> | undefined;
  /** Which requests stay charged, or a callback that returns the actual cost after the response. */
  count?: 'all' | 'failed' | 'successful' | Callback<Args, Awaitable<Cost<Name>>> | undefined;
  /** Blocks a key for this duration when it exhausts a limit. */
  blockFor?:
    BlockFor<Name> | Callback<Args, Awaitable<BlockFor<Name> | null | undefined>> | undefined;
}

/** The options that `rateLimit` and `bandwidth` share. Records may name only the fixed limits. */
export type CommonOptions<Args extends unknown[], Name extends string = string> =
  | (FixedLimits<Name> & KeyOptions<Args, NoInfer<NamesOf<Name>>>)
  | (LimitsPerRequest<Args> & KeyOptions<Args, string>);

/** The options of `rateLimit`, for a framework whose callbacks receive `Args`. */
export type HandlerOptions<
  Args extends unknown[],
  Respond,
  Name extends string = string,
  Routes = RouteLimits,
> = (
  | (FixedLimits<Name> & NamedOptions<Args, NoInfer<NamesOf<Name>>, Routes>)
  | (LimitsPerRequest<Args> & NamedOptions<Args, string, Routes>)
  | (NewLimiter & { limits?: undefined; routes: object } & NamedOptions<Args, never, Routes>)
) & {
  /** Returns `true` for a request that is refused with 403, and not counted. */
  deny?: Predicate<Args> | undefined;
  /** The maximum time that a request waits for any limit. Default: wait only for a leaky bucket. */
  maxWait?: Duration | undefined;
  /** Which header fields to send. Default: `'draft-8'`. */
  headers?: HeadersOption | undefined;
  /** Writes the body of a refusal. Its status and headers are set already. */
  respond?: Respond | undefined;
  /** Receives every decision, for logs and metrics. It cannot change or fail the request. */
  onDecision?: Callback<[decision: Decision, request: Args[0]], unknown> | undefined;
  /** Delays refusals by this duration for a client that keeps retrying before `Retry-After`. */
  tarpit?: Duration | false | undefined;
  /** Decides and reports, but never refuses, delays, blocks or sends headers. A callback chooses for each request. */
  dryRun?: boolean | Predicate<Args> | undefined;
};

/** A middleware, with its limiter for `reset`, `block`, `stats`, `flush` and `close`. */
export type WithLimiter<Middleware> = Middleware & { readonly limiter: Limiter };
