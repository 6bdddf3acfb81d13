// The `paid-api` example on Koa.
import { bodyParser } from '@koa/bodyparser';
import { Router } from '@koa/router';
import type { OverrideOptions } from 'headgate';
import { rateLimit } from 'headgate/koa';
import Koa from 'koa';
import { findAccount, isSupport } from './paid-api/accounts.js';
import { getCommands } from './paid-api/commands.js';
import { applyTopUps, getUsage, limiter, options } from './paid-api/limiting.js';
import { startServer } from './support/serve.js';
import { closeStore } from './support/store.js';

const support = new Router({ prefix: '/support' })
  .use((ctx, next) => (isSupport(ctx) ? next() : ctx.throw(401)), bodyParser())
  .post('/top-ups', async (ctx) => {
    const { org, total } = ctx.request.body as { org: string; total: number };
    await applyTopUps(org, total);
    ctx.status = 204;
  })
  .post('/overrides', async (ctx) => {
    await limiter.setOverride(ctx.request.body as OverrideOptions);
    ctx.status = 204;
  });
const api = new Router().get('/v1/usage', async (ctx) => (ctx.body = await getUsage(ctx)));

const app = new Koa();
app.use(support.routes());
app.use((ctx, next) => (findAccount(ctx) ? next() : ctx.throw(401)));
app.use(rateLimit(options));
app.use(api.routes());
// Stands for the API's own handlers.
app.use((ctx) => (ctx.body = { path: ctx.path }));

const server = startServer(app.callback(), getCommands);
process.once('SIGTERM', () => server.close(() => void limiter.close().then(closeStore)));
