// Combines the middleware's limits with those of the routes that match a request.
import { Plan, type Rule } from '#core';
import { getRoute } from '../settling/key-sources.js';
import type { Route } from './route.js';

/** Some limits of a call, whose keys come from one `key` option. */
export interface KeyGroup {
  /** `undefined` for the middleware's `key`. */
  readonly route: Route | undefined;
  readonly plan: Plan;
}

/** Caches the plans of one middleware, so that their compiled headers and scripts are reused. */
export class RoutePlans {
  /** By a route's own plan: the functions that add it to another plan, if the match is unambiguous and if not. */
  private readonly combiners = new WeakMap<Route, WeakMap<Plan, [Combiner, Combiner]>>();

  /** @param defaultPlan The limiter's own limits, which a route may exclude even if a request's plan lacks them. */
  constructor(private readonly defaultPlan: Plan | undefined) {}

  /** Returns `plan` with the route's limits, and without those that it excludes if `isUnambiguous`. */
  addRoute(plan: Plan, route: Route, routePlan: Plan, isUnambiguous: boolean): Plan {
    const byPlan = this.combiners.getOrInsertComputed(route, createWeakMap);
    let combiners = byPlan.get(routePlan);
    if (!combiners) byPlan.set(routePlan, (combiners = this.createCombiners(route, routePlan)));
    return plan.memoize(combiners[isUnambiguous ? 0 : 1]);
  }

  private createCombiners(route: Route, routePlan: Plan): [Combiner, Combiner] {
    return [
      (plan) => this.combine(plan, route, routePlan, true),
      (plan) => this.combine(plan, route, routePlan, false),
    ];
  }

  private combine(plan: Plan, route: Route, routePlan: Plan, isUnambiguous: boolean): Plan {
    const { excludedNames } = route;
    for (const name of excludedNames) {
      if (
        ![plan, this.defaultPlan].some((known) => known?.rules.some((rule) => rule.name === name))
      )
        throw route.createError(
          'exclude',
          `has '${name}', which is not a limit of the middleware. A plan that does not need it can set it to Infinity.`,
        );
    }
    const rules = plan.rules.filter((rule) => !isUnambiguous || !excludedNames.includes(rule.name));
    for (const rule of routePlan.rules) {
      if (plan.rules.some((other) => other.name === rule.name && !getRoute(other)))
        throw route.createError(
          `limits.${rule.name}`,
          'has the name of a limit of the middleware. Rename it.',
        );
      const index = rules.findIndex(({ name }) => name === rule.name);
      if (index < 0) rules.push(rule);
      else rules[index] = route.selectStricter(rule, rules[index]!);
    }
    // Routes that change no limit share one plan, and so its compiled headers.
    if (routePlan.rules.length === 0 && rules.length === plan.rules.length)
      return plan.memoize(allowUnknownLimitNames);
    return new Plan(rules, true);
  }
}

type Combiner = (plan: Plan) => Plan;

function createWeakMap<Key extends object, Value>(): WeakMap<Key, Value> {
  return new WeakMap();
}

/** Returns `plan` in a form whose records of keys and costs may name the limits of routes. */
export function allowUnknownLimitNames(plan: Plan): Plan {
  return plan.acceptsAnyName ? plan : new Plan(plan.rules, true);
}

export function groupByKeyOption({ rules }: Plan): KeyGroup[] {
  const getKeyOwner = (rule: Rule): Route | undefined => {
    const route = getRoute(rule) as Route | undefined;
    return route?.readKey && route;
  };
  return Array.from(Map.groupBy(rules, getKeyOwner), ([route, groupRules]) => ({
    route,
    plan: new Plan(groupRules, true),
  }));
}
