// Compiles options that may be callbacks.
import {
  checkCost,
  checkCallback,
  createValueError,
  mapAwaitable,
  type Awaitable,
  type Call,
  type KnownNames,
  type Plan,
} from '#core';
import type { RequestAccess, UserCallback } from '../adapter/adapter.js';
import { wrapCallback } from '../adapter/callbacks.js';
import { bindAccess, isKeyHelper } from '../keys/request.js';

export type Predicate = (request: unknown, response: unknown) => Awaitable<boolean>;

/** Adapts `value` to the framework if it is a callback, including one that another adapter's helper created. */
export function wrapOption(access: RequestAccess, value: unknown): unknown {
  return typeof value === 'function' ? wrapCallback(access, bindAccess(value, access)) : value;
}

/** Returns a function that calls `callback` and validates its result, or `undefined` if there is none. */
export function createPredicate(
  option: string,
  access: RequestAccess,
  callback: unknown,
): Predicate | undefined {
  if (checkCallback(option, callback) === undefined) return undefined;
  if (isKeyHelper(callback as object))
    throw createValueError(option, callback, "the helper's result, so call it: matchIp([...])");
  const predicate = wrapOption(access, callback) as UserCallback;
  const resultOption = `${option}()`;
  const checkResult = (result: unknown): boolean => checkBoolean(resultOption, result);
  return (request, response) => mapAwaitable(predicate(request, response), checkResult);
}

/** Validates a callback's result, so that a truthy `'false'` cannot disable the limit. */
export function checkBoolean(option: string, value: unknown): boolean {
  if (typeof (value ?? false) === 'boolean') return value === true;
  throw createValueError(option, value, 'true or false');
}

/** Checks a `cost` callback's result. A record may name limits of `knownNames` that `plan` lacks. */
export function checkCallbackCost(
  option: string,
  knownNames: KnownNames,
  plan: Plan,
  cost: unknown,
  defaults?: Call['cost'],
): Call['cost'] {
  if (plan.acceptsAnyName && !knownNames.acceptsAnyName) checkCost(option, knownNames, cost);
  return checkCost(option, plan, cost, defaults);
}
