import { isRecord, type Rule } from '#core';

/** A rule from a route's `limits`. */
export interface RouteRule extends Rule {
  /** `keyOption` is the route's `key`, or `undefined` if it uses the middleware's. */
  readonly route: { readonly keyOption: unknown };
}

export function getRoute(rule: Rule): RouteRule['route'] | undefined {
  return (rule as Partial<RouteRule>).route;
}

/** Whether a rule's key identifies a client. Only a fixed string does not. `key` is the middleware's option. */
export function hasPerClientKey(key: unknown, rule: Rule): boolean {
  const option = getRoute(rule)?.keyOption ?? key;
  return typeof (isRecord(option) ? option[rule.name] : option) !== 'string';
}

/** Returns the callbacks and fixed strings in a `key` option. The default key is `undefined`. */
export function listKeySources(key: unknown): unknown[] {
  return isRecord(key) ? Object.values(key) : [key];
}
