import {
  mapAwaitable,
  checkCost,
  isThenable,
  type Awaitable,
  type Call,
  type Engine,
  type KnownNames,
  type Plan,
} from '#core';
import type { RequestAccess, UserCallback } from '../adapter/adapter.js';
import { wrapCallback } from '../adapter/callbacks.js';
import { createKeyReader, type Reader } from './key-reader.js';
import { checkCallbackCost, createPredicate } from './option-readers.js';
import { createPreflightKeyReader } from './preflight.js';
import { checkKeyForms, createRoutedResolver, getKnownNames } from './resolve-routed-call.js';
import { EMPTY_PLAN, type Route } from './route.js';

/** The unvalidated options that define a call. */
type CallSettings = Partial<Record<'skip' | 'limits' | 'key' | 'cost', unknown>>;

/** Identifies a middleware, by object identity. */
export type MiddlewareId = Readonly<{ dryRun: boolean }>;

export type RequestCall = Call & { readonly middlewareId: MiddlewareId };

/** Returns a request's validated call, or `undefined` if it is not limited. Only `routes` can find a path too long. */
export type CallResolver = (
  request: unknown,
  response: unknown,
) => Awaitable<Call | undefined | 'path too long'>;

/** What `rateLimit` adds to the options that it shares with `bandwidth`. */
export interface ResolverContext {
  readonly middlewareId: MiddlewareId;
  readonly isPreflight?: (request: unknown) => boolean;
  readonly routes?: readonly Route[] | undefined;
  /** Called whenever a `key` callback returns a record. */
  readonly onRecordKey?: (() => void) | undefined;
}

/** The compiled options of a middleware. */
export interface CallReaders extends ResolverContext {
  /** `undefined` if `limits` is a callback. */
  readonly fixedPlan: Plan | undefined;
  readonly readPlan: (request: unknown, response: unknown) => Awaitable<Plan>;
  readonly readKey: Reader<Call['key']>;
  readonly readCost: Reader<Call['cost']>;
}

/** Returns the middleware's limits, or `undefined` if a callback returns them. With `routes`, there may be none. */
export function getFixedPlan(
  owner: string,
  engine: Engine,
  limits: unknown,
  routes: readonly Route[] | undefined,
): Plan | undefined {
  if (typeof limits === 'function') return undefined;
  return routes && !engine.defaultPlan ? EMPTY_PLAN : engine.getPlan(`${owner}: limits`, undefined);
}

export function createCallResolver(
  owner: string,
  engine: Engine,
  access: RequestAccess,
  settings: CallSettings,
  context: ResolverContext = { middlewareId: { dryRun: false } },
): CallResolver {
  const skip = createPredicate(`${owner}: skip`, access, settings.skip);
  const readers = createReaders(owner, engine, access, settings, context);
  const { routes } = context;
  if (routes) checkKeyForms(engine, settings.key, readers.fixedPlan, routes);
  const resolveCall = routes
    ? createRoutedResolver(engine, access, routes, readers)
    : createResolver(readers);
  if (!skip) return resolveCall;
  return (request, response) =>
    mapAwaitable(skip(request, response), (isSkipped) =>
      isSkipped ? undefined : resolveCall(request, response),
    );
}

function createReaders(
  owner: string,
  engine: Engine,
  access: RequestAccess,
  settings: CallSettings,
  context: ResolverContext,
): CallReaders {
  const { routes, isPreflight, onRecordKey } = context;
  const fixedPlan = getFixedPlan(owner, engine, settings.limits, routes);
  if (fixedPlan) engine.limitNames.addFixedPlan(fixedPlan);
  else engine.limitNames.hasPlanCallback = true;
  const limits = wrapCallback(access, settings.limits) as UserCallback;
  const limitsOption = `${owner}: limits()`;
  const toPlan = (result: unknown): Plan => engine.getPlan(limitsOption, result);

  const knownNames = getKnownNames(fixedPlan, routes ?? []);
  const keylessRules = routes?.flatMap((route) =>
    route.readKey ? [] : (route.fixedPlan?.rules ?? []),
  );
  const requiredRules = [...(fixedPlan?.rules ?? []), ...(keylessRules ?? [])];
  const keyOption = `${owner}: key`;
  const readKey = createKeyReader(
    keyOption,
    access,
    settings.key,
    knownNames,
    requiredRules,
    onRecordKey,
  );
  const readPreflightKey = createPreflightKeyReader(keyOption, access, settings.key);
  const cost = wrapCallback(access, settings.cost);
  return {
    ...context,
    fixedPlan,
    readPlan: (request, response) => fixedPlan ?? mapAwaitable(limits(request, response), toPlan),
    readKey: (request, response, plan) =>
      (isPreflight?.(request) ? readPreflightKey : readKey)(request, response, plan),
    readCost: createCostReader(`${owner}: cost`, knownNames, cost),
  };
}

/** Resolves a call without `routes`. */
function createResolver({
  fixedPlan,
  readPlan,
  readKey,
  readCost,
  middlewareId,
}: CallReaders): CallResolver {
  function resolvePlan(request: unknown, response: unknown): Awaitable<Call> {
    if (fixedPlan) return resolveKey(request, response, fixedPlan);
    return mapAwaitable(readPlan(request, response), (plan) => resolveKey(request, response, plan));
  }

  function resolveKey(request: unknown, response: unknown, plan: Plan): Awaitable<Call> {
    const key = readKey(request, response, plan);
    if (!isThenable(key)) return resolveCost(request, response, plan, key);
    return key.then((resolved) => resolveCost(request, response, plan, resolved));
  }

  function resolveCost(
    request: unknown,
    response: unknown,
    plan: Plan,
    key: Call['key'],
  ): Awaitable<RequestCall> {
    const cost = readCost(request, response, plan);
    return isThenable(cost)
      ? cost.then((resolved) => ({ plan, key, cost: resolved, middlewareId }))
      : { plan, key, cost, middlewareId };
  }

  return resolvePlan;
}

function createCostReader(
  option: string,
  knownNames: KnownNames,
  cost: unknown = 1,
): Reader<Call['cost']> {
  if (typeof cost === 'function') {
    const resultOption = `${option}()`;
    const callback = cost as UserCallback;
    return (request, response, plan) =>
      mapAwaitable(callback(request, response), (value) =>
        checkCallbackCost(resultOption, knownNames, plan, value),
      );
  }
  const fixedCost = checkCost(option, knownNames, cost);
  if (!knownNames.acceptsAnyName || typeof fixedCost === 'number') return () => fixedCost;
  return (_request, _response, plan) => checkCost(option, plan, cost);
}
