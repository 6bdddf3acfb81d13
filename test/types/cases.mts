// This file is compiled and never run. Each `@ts-expect-error` marks a line that must not compile.
import type { IncomingMessage } from 'node:http';
import express, { type Request as ExpressRequest } from 'express';
import fastify, { type FastifyRequest } from 'fastify';
import {
  createLimiter,
  memoryStore,
  tokenBucket,
  type CallOptions,
  type Limiter,
  type Limits,
} from 'headgate';
import * as expressAdapter from 'headgate/express';
import * as fastifyAdapter from 'headgate/fastify';
import * as fetchAdapter from 'headgate/fetch';
import * as honoAdapter from 'headgate/hono';
import * as httpAdapter from 'headgate/http';
import * as koaAdapter from 'headgate/koa';
import { Hono, type Context as HonoContext } from 'hono';
import type { Context, ParameterizedContext } from 'koa';

const limit = tokenBucket({ rate: 1, per: '1s', capacity: 1 });
const limits = { user: limit, org: limit };
const singleLimiter = createLimiter({ limits: limit });
const namedLimiter = createLimiter({ limits, store: memoryStore() });

// A single limit is named `default`, and nothing else.
export const remaining: number = singleLimiter.takeSync('k').limits.default.remaining;
export const planRemaining: number = (await namedLimiter.take('k', { limits: limit })).limits
  .default.remaining;
// @ts-expect-error A member of the limit is not a name.
export const member = singleLimiter.takeSync('k').limits.add;
// @ts-expect-error The plan has other names than the limiter.
export const missingLimit = (await namedLimiter.wait('k', { limits: { day: limit } })).limits.user;

// Records may name only fixed limits.
await namedLimiter.take({ user: 1, org: 'acme' }, { cost: { user: 3 } });
await namedLimiter.take((await namedLimiter.peek('k')).key);
// @ts-expect-error The limit name is misspelled.
await namedLimiter.take({ usr: 1, org: 'acme' });
// @ts-expect-error The limit name is misspelled.
await namedLimiter.wait('k', { cost: { usre: 3 } });
expressAdapter.rateLimit({
  limits,
  key: { user: expressAdapter.byIp(), org: 'all' },
  cost: { user: 3 },
});
// @ts-expect-error The limit name is misspelled.
expressAdapter.rateLimit({ limits, key: { usr: expressAdapter.byIp(), org: 'all' } });
// @ts-expect-error The limit name is misspelled.
expressAdapter.rateLimit({ limits, cost: { usre: 3 } });
// @ts-expect-error The limit name is misspelled.
expressAdapter.rateLimit({ limiter: namedLimiter, cost: { usre: 3 } });
// @ts-expect-error The limit name is misspelled.
koaAdapter.rateLimit({ limits, key: { usr: (ctx) => ctx.path, org: 'all' } });
// @ts-expect-error The limit name is misspelled.
httpAdapter.rateLimit({ limits, cost: { usre: 3 } });
// @ts-expect-error The limit name is misspelled.
expressAdapter.bandwidth({ limits, key: { usr: 'a', org: 'all' } });

// With plans, one record may serve limits of other names.
await namedLimiter.take({ day: 'k', month: 'k' }, { limits: { day: limit }, cost: { month: 2 } });
expressAdapter.rateLimit({
  limits: () => limits,
  key: { any: (req) => req.path },
  cost: { any: 2 },
});
expressAdapter.rateLimit({
  limiter: namedLimiter,
  limits: (req) => (req.ip ? limit : undefined),
  cost: { any: 2 },
});
koaAdapter.rateLimit({ limits: limits as Limits, cost: { any: 2 } });
export const untypedLimiter: Limiter = namedLimiter;
await untypedLimiter.take({ any: 1 }, {} as CallOptions);
await namedLimiter.take('k', {} as CallOptions);

// Callbacks read route parameters, and may declare the app's own request type.
interface AuthenticatedRequest extends ExpressRequest {
  user: { id: string };
}
express().get(
  '/:id',
  expressAdapter.rateLimit({ limits: limit, key: (req) => req.params.id }),
  (req, res) => {
    res.send(req.params.id.toUpperCase());
  },
);
expressAdapter.rateLimit({
  limits: (req: AuthenticatedRequest) => (req.user.id ? limit : limits),
  key: (req: AuthenticatedRequest) => req.user.id,
  cost: (req: ExpressRequest<{ size: string }>) => req.params.size.length,
  skip: (req) => req.path === '/health',
  onDecision: (_, req: AuthenticatedRequest) => req.user,
  respond: (req: AuthenticatedRequest, res) => res.json(req.user),
});
expressAdapter.rateLimit({
  limits,
  key: expressAdapter.byApiKey((_, req: AuthenticatedRequest) => !!req.user),
});
expressAdapter.bandwidth({ limits, key: (req: AuthenticatedRequest) => req.user.id });
koaAdapter.rateLimit({ limits, key: (ctx: Context & { user: string }) => ctx.user });
koaAdapter.rateLimit({ limits, key: (ctx: ParameterizedContext<{ id: number }>) => ctx.state.id });
httpAdapter.rateLimit({ limits, key: (req: IncomingMessage & { user: string }) => req.user });
// @ts-expect-error `Date` is not a request type.
expressAdapter.rateLimit({ limits, key: (req: Date) => req.getTime() });
// @ts-expect-error `req.query` is not a valid key.
expressAdapter.rateLimit({ limits, key: { user: (req) => req.query, org: 'all' } });

// `respond` gets a refusal.
expressAdapter.rateLimit({
  limits,
  respond: (req, res) => res.json(req.rateLimit.limitedBy.join()),
});
httpAdapter.rateLimit({ limits, respond: (req, res) => res.end(req.rateLimit.limitedBy.join()) });
koaAdapter.rateLimit({
  limits,
  respond: (ctx) => (ctx.body = ctx.state.rateLimit.limitedBy.join()),
});
fastifyAdapter.rateLimit({ limits, respond: (request) => request.rateLimit.limitedBy });

// A Fastify hook is assignable to any hook, server and route, and preserves the route's types.
const hook = fastifyAdapter.rateLimit({
  limits,
  key: (request, reply) => request.id + reply.statusCode,
});
fastify().addHook('onRequest', hook).addHook('preHandler', fastifyAdapter.bandwidth({ limits }));
fastify({ http2: true }).addHook('onRequest', hook);
fastify().get<{ Params: { id: string } }>('/:id', { onRequest: [hook] }, async (request) => [
  request.params.id.toUpperCase(),
  request.rateLimit?.remaining,
]);
fastifyAdapter.rateLimit({
  limits,
  key: (request: FastifyRequest<{ Params: { id: string } }>) => request.params.id,
});
fastifyAdapter.rateLimit({
  limits,
  key: { user: fastifyAdapter.byIp(), org: fastifyAdapter.byApiKey(() => true) },
});
// @ts-expect-error `path` exists only on an Express request.
fastifyAdapter.rateLimit({ limits, key: (request) => request.path });

// Hono's callbacks may declare the app's own context, and routes keep their parameters.
type Env = { Variables: { user: string }; Bindings: { PLAN: string } };
const middleware = honoAdapter.rateLimit({
  limits,
  key: (c: HonoContext<Env>) => c.get('user') + c.env.PLAN,
  respond: (c) => c.json({ wait: c.get('rateLimit')?.retryAfterMs }),
});
new Hono<Env>().use(middleware).get('/:id', middleware, (c) => {
  const id: string = c.req.param('id');
  return c.json([id, c.get('user'), c.get('rateLimit')?.remaining]);
});
// @ts-expect-error A string is not a `Response`.
honoAdapter.rateLimit({ limits, respond: () => 'slow down' });

// A wrapped Fetch handler keeps its parameters.
const wrapHandler = fetchAdapter.rateLimit({ limits, key: (_, env: { user: string }) => env.user });
const wrapped = wrapHandler((request: Request & { geo: string }, env: { user: string }) =>
  Response.json([request.geo, env.user, wrapHandler.decisionOf(request)?.remaining]),
);
export const handler: (request: never, env: { user: string }) => Promise<Response> = wrapped;
export const voidHandler: (request: Request) => Promise<Response | void> = wrapHandler(() => {});
// @ts-expect-error An argument is missing.
await wrapped(null as never);
// @ts-expect-error There is no default key.
fetchAdapter.rateLimit({ limits });
// @ts-expect-error The limit name is misspelled.
fetchAdapter.rateLimit({ limits, key: { usr: fetchAdapter.byIp({ hops: 1 }), org: 'all' } });

// Routes check literal limit names.
const plans = { free: { burst: limit, month: limit } };
express().use(
  expressAdapter.rateLimit({
    name: 'api',
    store: memoryStore(),
    limits: (_req, res) => plans[res.locals.plan as 'free'],
    key: (_req, res) => ({ burst: res.locals.userId, month: res.locals.orgId }),
    routes: {
      'GET /health': { skip: true },
      'POST /v1/export': {
        limits: { export: limit },
        key: (_req, res) => res.locals.orgId,
        cost: { month: 10 },
      },
      '/v1/search{/*rest}': {
        limits: { search: limit },
        key: expressAdapter.byIp(),
        exclude: ['burst'],
      },
    },
    skip: expressAdapter.matchIp(['10.0.0.0/8']),
    deny: expressAdapter.matchIp(['203.0.113.0/24', '2001:db8::/32']),
  }),
);
koaAdapter.rateLimit({
  routes: { '/a': { limits: limit, key: (ctx) => ctx.ip, cost: { '/a': 2 } } },
});
koaAdapter.rateLimit({
  limits,
  key: { user: 'a', org: 'b', own: 'c' },
  routes: { '/a': { limits: { own: limit }, cost: { own: 2, org: 3 }, exclude: ['user'] } },
});
// @ts-expect-error The limit name is misspelled.
expressAdapter.rateLimit({ limits, routes: { '/a': { exclude: ['usr'] } } });
// @ts-expect-error The limit name is misspelled.
koaAdapter.rateLimit({ limits, routes: { '/a': { limits: { own: limit }, cost: { onw: 2 } } } });
// @ts-expect-error A route's key serves only its own limits.
honoAdapter.rateLimit({ limits, routes: { '/a': { limits: { own: limit }, key: { user: 'a' } } } });
fastifyAdapter.rateLimit({
  limits,
  // @ts-expect-error The limit name is misspelled.
  cost: { onw: 2 },
  routes: { '/a': { limits: { own: limit } } },
});
// @ts-expect-error The option is misspelled.
expressAdapter.rateLimit({ limits, routes: { '/a': { exlude: ['user'] } } });
// @ts-expect-error Neither `limits` nor `routes` is given.
expressAdapter.rateLimit({ key: 'all' });
