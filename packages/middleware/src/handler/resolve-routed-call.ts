// Resolves the call of a request under the `routes` option.
import { MisuseError } from 'headgate';
import {
  getMaxCost,
  isRecord,
  isThenable,
  mapAwaitable,
  type Awaitable,
  type Call,
  type Engine,
  type KnownNames,
  type Plan,
} from '#core';
import type { RequestAccess } from '../adapter/adapter.js';
import { RouteMatcher, type RouteMatch } from '../routes/route-matcher.js';
import type { CallReaders, CallResolver, RequestCall } from './resolve-call.js';
import {
  allowUnknownLimitNames,
  groupByKeyOption,
  RoutePlans,
  type KeyGroup,
} from './route-plan.js';
import { EMPTY_PLAN, type Route } from './route.js';

type Match = RouteMatch<Route>;

/**
 * Returns the limit names that the middleware's `key`, `cost` and `blockFor` records may have.
 * @param fixedPlan The middleware's limits, or `undefined` if a callback returns them.
 */
export function getKnownNames(fixedPlan: Plan | undefined, routes: readonly Route[]): KnownNames {
  const plans = [fixedPlan, ...routes.map((route) => route.fixedPlan)];
  const rules = plans.flatMap((plan) => plan?.rules ?? []);
  return {
    rules: [...new Map(rules.map((rule) => [rule.name, rule])).values()],
    acceptsAnyName: plans.includes(undefined),
  };
}

/** On a Redis Cluster, calls with a key per limit are counted in other records than calls with one key. */
export function checkKeyForms(
  engine: Engine,
  key: unknown,
  fixedPlan: Plan | undefined,
  routes: readonly Route[],
): void {
  const keyedRoute = routes.find((route) => route.readKey);
  const usesMiddlewareKey =
    fixedPlan !== EMPTY_PLAN ||
    routes.some((route) => !route.readKey && route.fixedPlan !== EMPTY_PLAN);
  if (!keyedRoute || !engine.scope.separatesKeyForms || isRecord(key) || !usesMiddlewareKey) return;
  const problem =
    "needs the middleware's `key` to be a record, such as { burst: (req) => ..., month: (req) => ... }, on " +
    'a Redis Cluster, where calls with one key are counted on other shards. Switching from one key ' +
    'to a record restarts the counts. To keep them, give the route a middleware with its own `name`.';
  throw new MisuseError('HEADGATE_INVALID_OPTION', `${keyedRoute.option}.key`, problem);
}

/** Each step continues synchronously unless a callback returns a promise. */
export function createRoutedResolver(
  engine: Engine,
  access: RequestAccess,
  routes: readonly Route[],
  { fixedPlan, readPlan, readKey, readCost, isPreflight, middlewareId }: CallReaders,
): CallResolver {
  const matcher = new RouteMatcher(routes, access);
  const plans = new RoutePlans(engine.defaultPlan);
  /** The plans of the matches that have limits, and need no `limits` or `skip` callback. */
  const fixedPlans = new Map<Match, Plan>();
  routes.forEach((route, index) => {
    route.setMiddlewareNames({ rules: fixedPlan?.rules ?? [], acceptsAnyName: !fixedPlan });
    if (!fixedPlan) return;
    const plan = plans.addRoute(fixedPlan, route, route.fixedPlan ?? EMPTY_PLAN, true);
    if (route.fixedPlan && !route.readSkip && plan.rules.length > 0)
      fixedPlans.set(matcher.unambiguousMatches[index]!, plan);
  });

  function resolveRequest(request: unknown, response: unknown): ReturnType<CallResolver> {
    const match = matcher.matchRequest(request);
    if (!match) return 'path too long';
    const fixedPlanOfMatch = fixedPlans.get(match);
    if (fixedPlanOfMatch) return resolveCall(request, response, match, fixedPlanOfMatch);
    const readSkip = match.isUnambiguous ? match.routes[0]?.readSkip : undefined;
    if (!readSkip) return resolvePlan(request, response, match);
    return mapAwaitable(readSkip(request, response), (isSkipped) =>
      isSkipped ? undefined : resolvePlan(request, response, match),
    );
  }

  function resolvePlan(
    request: unknown,
    response: unknown,
    match: Match,
  ): Awaitable<RequestCall | undefined> {
    const plan = mapAwaitable(readPlan(request, response), (basePlan) =>
      match.routes.length === 0
        ? basePlan.memoize(allowUnknownLimitNames)
        : reduceAwaitable(match.routes, basePlan, (combined, route) =>
            mapAwaitable(route.readPlan(request, response), (routePlan) =>
              plans.addRoute(combined, route, routePlan, match.isUnambiguous),
            ),
          ),
    );
    return mapAwaitable(plan, (resolved) =>
      resolved.rules.length > 0 ? resolveCall(request, response, match, resolved) : undefined,
    );
  }

  function resolveCall(
    request: unknown,
    response: unknown,
    match: Match,
    plan: Plan,
  ): Awaitable<RequestCall> {
    return mapAwaitable(resolveKey(request, response, plan), (key) =>
      mapAwaitable(resolveCost(request, response, match, plan), (cost) => ({
        plan,
        key,
        cost,
        middlewareId,
      })),
    );
  }

  /** The key stays a string unless some limit has a route's `key`. */
  function resolveKey(request: unknown, response: unknown, plan: Plan): Awaitable<Call['key']> {
    const groups = plan.memoize(groupByKeyOption);
    if ((groups.length === 1 && !groups[0]!.route) || isPreflight?.(request))
      return readKey(request, response, plan);
    const addKeys = (keys: Record<string, string>, group: KeyGroup): Awaitable<typeof keys> =>
      mapAwaitable((group.route?.readKey ?? readKey)(request, response, group.plan), (key) => {
        for (const { name } of group.plan.rules)
          keys[name] = typeof key === 'string' ? key : key[name]!;
        return keys;
      });
    return reduceAwaitable(groups, {}, addKeys);
  }

  /** For an ambiguous path, each limit gets the highest of the routes' costs and the middleware's. */
  function resolveCost(
    request: unknown,
    response: unknown,
    match: Match,
    plan: Plan,
  ): Awaitable<Call['cost']> {
    const pendingCost = readCost(request, response, plan);
    if (match.isUnambiguous && !isThenable(pendingCost))
      return match.routes[0]?.readCost(request, response, plan, pendingCost) ?? pendingCost;
    return mapAwaitable(pendingCost, (baseCost) =>
      reduceAwaitable(match.routes, baseCost, (highestCost, route) =>
        mapAwaitable(route.readCost(request, response, plan, baseCost), (cost) =>
          match.isUnambiguous ? cost : getMaxCost({ plan, key: '', cost }, highestCost),
        ),
      ),
    );
  }

  return resolveRequest;
}

/** Reduces `items` in order, and awaits only the steps that return a promise. */
function reduceAwaitable<Item, Result>(
  items: readonly Item[],
  initial: Result,
  reduce: (result: Result, item: Item) => Awaitable<Result>,
): Awaitable<Result> {
  let result: Awaitable<Result> = initial;
  for (const item of items)
    result = isThenable(result)
      ? result.then((resolved) => reduce(resolved, item))
      : reduce(result, item);
  return result;
}
