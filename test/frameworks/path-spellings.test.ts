/* eslint-disable @typescript-eslint/no-explicit-any -- one suite covers frameworks with different types */
// Sends generated spellings of paths through each framework's own router.
import { Agent, request as sendHttpRequest, type RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Router } from '@koa/router';
import express5 from 'express';
import express4 from 'express4';
import * as fc from 'fast-check';
import fastify from 'fastify';
import { fixedWindow, type Decision } from 'headgate';
import * as expressAdapter from 'headgate/express';
import * as fastifyAdapter from 'headgate/fastify';
import * as honoAdapter from 'headgate/hono';
import * as httpAdapter from 'headgate/http';
import * as koaAdapter from 'headgate/koa';
import { Hono as Hono5 } from 'hono';
import { Hono as Hono4 } from 'hono4';
import Koa3 from 'koa';
import Koa2 from 'koa2';
import { listen } from '../support/frameworks.js';
import { getPropertyTestOptions } from '../support/property-tests.js';

const limit = fixedWindow({ limit: 1e9, window: '1h' });
const options = {
  limits: { all: limit },
  routes: {
    'GET /health': { skip: true },
    'GET /v1/export': { limits: { export: limit } },
    'GET /v1/keys/:id/sub': { limits: { keys: limit } },
    'GET /v1/users/:id': { limits: { users: limit } },
    'GET /files{/*path}': { limits: { files: limit }, exclude: ['all' as const] },
  },
};

/** The latest request's handler, and the names of the limits that it was charged under. */
let reached: { handler: string; limitNames: string[] } | undefined;
function recordHandler(handler: string, decision: Decision | undefined) {
  reached = { handler, limitNames: Object.keys(decision?.limits ?? {}) };
  return 'ok';
}
/** Returns each handler's name and path, with the router's own syntax for a wildcard. */
const listHandlers = (wildcard: string) =>
  Object.entries({
    health: '/health',
    export: '/v1/export',
    keys: '/v1/keys/:id/sub',
    users: '/v1/users/:id',
    files: `/files/${wildcard}`,
    all: '/v1/other',
  });

function createExpressApp(express: any, wildcard: string, isMounted = false) {
  const app = express().set('env', 'test');
  const middleware = expressAdapter.rateLimit(options);
  const router = express.Router();
  if (isMounted) app.use(['/v1', '/files', '/health'], middleware).use('/v1', router);
  else app.use(middleware);
  for (const [name, path] of listHandlers(wildcard)) {
    const handle = (req: any, res: any) => res.end(recordHandler(name, req.rateLimit));
    if (isMounted && path.startsWith('/v1')) router.get(path.slice(3), handle);
    else app.get(path, handle);
  }
  return app;
}

function createKoaApp(Koa: any) {
  const router = new Router();
  for (const [name, path] of listHandlers('*path'))
    router.get(path, (ctx) => void (ctx.body = recordHandler(name, ctx.state.rateLimit)));
  return Object.assign(new Koa(), { silent: true })
    .use(koaAdapter.rateLimit(options))
    .use(router.routes())
    .callback();
}

async function createFastifyApp(routerOptions: object): Promise<RequestListener> {
  const app = fastify({ routerOptions }).addHook('onRequest', fastifyAdapter.rateLimit(options));
  for (const [name, path] of listHandlers('*'))
    app.get(path, async (request) => recordHandler(name, request.rateLimit));
  await app.ready();
  return app.routing;
}

function createHonoApp(Hono: any, strict: boolean) {
  const app = new Hono({ strict }).use(honoAdapter.rateLimit(options));
  for (const [name, path] of listHandlers('*'))
    app.get(path, (c: any) => c.text(recordHandler(name, c.get('rateLimit'))));
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

/** Routes by `URL.pathname`, as a server without a framework does. */
function createHttpApp(): RequestListener {
  const middleware = httpAdapter.rateLimit(options);
  return (req, res) =>
    middleware(req, res, () => {
      const { pathname } = URL.parse(req.url!, 'http://localhost') ?? {};
      const [name] =
        listHandlers('a').find(([, path]) => path.replace(':id', '1') === pathname) ?? [];
      res.end(name && recordHandler(name, (req as any).rateLimit));
    });
}

const APPS: Record<string, () => RequestListener | Promise<RequestListener>> = {
  'Express 4': () => createExpressApp(express4, '*'),
  'Express 4, mounted': () => createExpressApp(express4, '*', true),
  'Express 5': () => createExpressApp(express5, '*path'),
  'Express 5, mounted': () => createExpressApp(express5, '*path', true),
  'Koa 2': () => createKoaApp(Koa2),
  'Koa 3': () => createKoaApp(Koa3),
  Fastify: () => createFastifyApp({}),
  'Fastify, lenient': () =>
    createFastifyApp({
      caseSensitive: false,
      ignoreTrailingSlash: true,
      ignoreDuplicateSlashes: true,
      useSemicolonDelimiter: true,
    }),
  'Hono 4': () => createHonoApp(Hono4, true),
  'Hono 5': () => createHonoApp(Hono5, true),
  'Hono 5, lenient': () => createHonoApp(Hono5, false),
  'node:http': createHttpApp,
};

/** Mostly returns `usual`, so that many targets still reach a handler. */
const rarely = (usual: string, ...others: string[]) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 4 }, fc.constantFrom(...others));
const escapeFirst = (text: string) => `%${text.charCodeAt(0).toString(16)}${text.slice(1)}`;
const spellSegment = (segment: string) =>
  fc.tuple(
    rarely(
      '/',
      '//',
      '\\',
      '/./',
      '/x/../',
      '/%2e/',
      '/x/%2E%2e/',
      '%2f',
      '/../',
      '/health/../',
      '/files/../',
    ),
    segment === '1' || segment === 'a'
      ? rarely(segment, '', '.', '..', '%2e%2e', 'a%2fb', '%', 'a;b', 'a\\b', '%00', '%ff')
      : rarely(
          segment,
          segment.toUpperCase(),
          escapeFirst(segment),
          segment.replace('k', '%E2%84%AA'),
        ),
  );
const targets = fc
  .constantFrom(...listHandlers('a').map(([, path]) => path.replace(':id', '1')))
  .chain((path) =>
    fc.tuple(
      rarely('', 'http://host', 'HTTPS://host:1', '//host'),
      fc.tuple(...path.split('/').slice(1).map(spellSegment)),
      rarely('', '/', '//', '/.', '\\', ';a', '%20'),
      rarely('', '#', '#x', '?a=/b', '?a#b', '#a?b', '#/../../../health'),
    ),
  )
  .map((parts) => parts.flat(2).join(''));

test.each(Object.keys(APPS))(
  "on %s, no request reaches a handler without its route's limit",
  async (name) => {
    const { port } = await listen(await APPS[name]!());
    const agent = new Agent({ keepAlive: true });
    const handlers = new Set<string>();
    const property = fc.asyncProperty(
      fc.constantFrom('GET', 'HEAD'),
      targets,
      async (method, path) => {
        reached = undefined;
        await new Promise((resolve) =>
          sendHttpRequest({ host: '127.0.0.1', port, agent, method, path }, (response) =>
            response.resume().on('end', resolve),
          )
            .on('error', resolve)
            .end(),
        );
        const { handler = 'health', limitNames = [] } =
          reached ?? ({} as Partial<NonNullable<typeof reached>>);
        handlers.add(handler);
        if (handler !== 'health') expect(limitNames).toContain(handler);
        if (handler !== 'health' && handler !== 'files') expect(limitNames).toContain('all');
      },
    );
    await fc.assert(property, getPropertyTestOptions(600));
    agent.destroy();
    expect(handlers.size).toBe(6);
  },
);
