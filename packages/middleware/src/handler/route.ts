import { MisuseError } from 'headgate';
import {
  ANY_NAMES,
  checkCost,
  checkOptions,
  createPlan,
  createValueError,
  isLimit,
  isRecord,
  mapAwaitable,
  Plan,
  type Awaitable,
  type Call,
  type Engine,
  type KnownNames,
  type Rule,
} from '#core';
import type { RequestAccess, UserCallback } from '../adapter/adapter.js';
import { RoutePattern } from '../routes/route-pattern.js';
import type { RouteRule } from '../settling/key-sources.js';
import { createKeyReader, type Reader } from './key-reader.js';
import {
  checkCallbackCost,
  createPredicate,
  wrapOption,
  type Predicate,
} from './option-readers.js';

const OPTIONS = ['limits', 'key', 'cost', 'exclude', 'skip'];

/** The plan of a request to which no limit applies. */
export const EMPTY_PLAN = new Plan([], true);

type RouteSettings = Partial<Record<'limits' | 'key' | 'cost' | 'exclude' | 'skip', unknown>>;

/** One validated entry of the `routes` option. */
export class Route {
  /** Its path in the options, for error messages. */
  readonly option: string;
  readonly pattern: RoutePattern;
  /** Its own limits, or `undefined` if a callback returns them. */
  readonly fixedPlan: Plan | undefined;
  readonly keyOption: unknown;
  readonly readKey: Reader<Call['key']> | undefined;
  readonly readSkip: Predicate | undefined;
  readonly excludedNames: readonly string[];
  private readonly limits: unknown;
  private readonly cost: unknown;
  private readonly costOption: string;
  private costNames = ANY_NAMES;
  /** By the result of the `limits` callback. */
  private readonly plans = new WeakMap<object, { source: Plan; plan: Plan }>();

  constructor(
    private readonly patternText: string,
    settings: RouteSettings,
    private readonly engine: Engine,
    access: RequestAccess,
  ) {
    const option = (this.option = `rateLimit: routes['${patternText}']`);
    this.pattern = new RoutePattern(option, patternText);
    checkOptions(option, settings, OPTIONS);
    const { limits, key, cost, exclude = [], skip } = settings;
    if (skip === true && [limits, key, cost, settings.exclude].some((value) => value !== undefined))
      throw this.createError('skip', 'is true, so the route can have no other option.');
    if (key !== undefined && limits === undefined)
      throw this.createError('key', "applies only to the route's own `limits`, and it has none.");
    if (!Array.isArray(exclude) || !exclude.every((name) => typeof name === 'string'))
      throw createValueError(
        `${option}.exclude`,
        exclude,
        "an array of the middleware's limit names",
      );

    this.keyOption = key;
    this.costOption = `${option}.cost${typeof cost === 'function' ? '()' : ''}`;
    this.excludedNames = [...exclude];
    this.limits = wrapOption(access, limits);
    this.cost = wrapOption(access, cost);
    if (typeof limits === 'function') engine.limitNames.hasPlanCallback = true;
    else if (limits === undefined) this.fixedPlan = EMPTY_PLAN;
    else
      engine.limitNames.addFixedPlan(
        (this.fixedPlan = this.toRoutePlan(
          createPlan(`${option}.limits`, limits, false),
          isLimit(limits),
        )),
      );
    const keyNames = this.fixedPlan && { rules: this.fixedPlan.rules, acceptsAnyName: false };
    this.readKey =
      key === undefined ? undefined : createKeyReader(`${option}.key`, access, key, keyNames);
    this.readSkip =
      typeof skip === 'boolean' ? () => skip : createPredicate(`${option}.skip`, access, skip);
  }

  /** Sets the names that `cost` may have besides the route's own, and checks a fixed `cost`. */
  setMiddlewareNames({ rules, acceptsAnyName }: KnownNames): void {
    this.costNames = {
      rules: [...rules, ...(this.fixedPlan?.rules ?? [])],
      acceptsAnyName: acceptsAnyName || !this.fixedPlan,
    };
    if (this.cost !== undefined && typeof this.cost !== 'function')
      checkCost(this.costOption, this.costNames, this.cost);
  }

  /** Returns the route's own limits for a request. */
  readPlan(request: unknown, response: unknown): Awaitable<Plan> {
    if (this.fixedPlan) return this.fixedPlan;
    return mapAwaitable((this.limits as UserCallback)(request, response), (limits) => {
      const cached = this.plans.get(limits as object);
      if (cached?.source.matches(limits as object)) return cached.plan;
      const source = createPlan(`${this.option}.limits()`, limits, false);
      const plan = this.toRoutePlan(source, isLimit(limits));
      this.engine.limitNames.addPlan(plan);
      this.plans.set(limits as object, { source, plan });
      return plan;
    });
  }

  /** Returns the cost under each limit of `plan`. Those that the route's `cost` omits have `defaults`. */
  readCost(
    request: unknown,
    response: unknown,
    plan: Plan,
    defaults: Call['cost'],
  ): Awaitable<Call['cost']> {
    const { cost } = this;
    if (cost === undefined) return defaults;
    if (typeof cost !== 'function') return checkCost(this.costOption, plan, cost, defaults);
    return mapAwaitable((cost as UserCallback)(request, response), (value) =>
      checkCallbackCost(this.costOption, this.costNames, plan, value, defaults),
    );
  }

  /** Returns the stricter of this route's `rule` and another route's rule with the same name. */
  selectStricter(rule: Rule, other: Rule): Rule {
    const rateDifference = rule.limit.costPerMs - other.limit.costPerMs;
    const sizeDifference = rule.limit.size - other.limit.size;
    if (rule.counterId === other.counterId && !(rateDifference * sizeDifference < 0))
      return (rateDifference || sizeDifference) < 0 ? rule : other;
    const problem =
      'has another algorithm or period than the limit of this name in an earlier route, or a higher ' +
      'rate with a lower capacity or the reverse, so they cannot share a count. Rename one.';
    throw this.createError(`limits.${rule.name}`, problem);
  }

  createError(name: string, problem: string): MisuseError {
    return new MisuseError('HEADGATE_INVALID_OPTION', `${this.option}.${name}`, problem);
  }

  /** Marks the rules as this route's. A single unnamed limit is named after the pattern. */
  private toRoutePlan(plan: Plan, isUnnamed: boolean): Plan {
    const { rules } = isUnnamed
      ? createPlan(this.option, { [this.patternText]: plan.rules[0]!.limit }, false)
      : plan;
    return new Plan(
      rules.map((rule): RouteRule => ({ ...rule, route: this })),
      true,
    );
  }
}

/** Returns the routes in their declared order. */
export function parseRoutes(routes: unknown, engine: Engine, access: RequestAccess): Route[] {
  if (!isRecord(routes))
    throw createValueError(
      'rateLimit: routes',
      routes,
      "a record such as { 'POST /login': { limits } }",
    );
  const routesById = new Map<string, Route>();
  const rulesByName = new Map<string, Rule>();
  return Object.entries(routes).map(([text, settings]) => {
    const route = new Route(text, settings as RouteSettings, engine, access);
    const first = routesById.getOrInsert(route.pattern.id, route);
    if (first !== route)
      throw new MisuseError(
        'HEADGATE_INVALID_OPTION',
        route.option,
        `matches the same requests as ${first.option.replace('rateLimit: ', '')}, so it would never apply.`,
      );
    for (const rule of route.fixedPlan?.rules ?? [])
      route.selectStricter(rule, rulesByName.getOrInsert(rule.name, rule));
    return route;
  });
}
