// A paid API on Express, with plans, limits by route, usage, top-ups and overrides.
import express from 'express';
import type { OverrideOptions } from 'headgate';
import { rateLimit } from 'headgate/express';
import { findAccount, isSupport } from './paid-api/accounts.js';
import { getCommands } from './paid-api/commands.js';
import { applyTopUps, getUsage, limiter, options } from './paid-api/limiting.js';
import { startServer } from './support/serve.js';
import { closeStore } from './support/store.js';

const app = express();
app.use(
  '/support',
  (req, res, next) => (isSupport(req) ? next() : res.sendStatus(401)),
  express.json(),
);
app.post('/support/top-ups', async (req, res) => {
  const { org, total } = req.body as { org: string; total: number };
  await applyTopUps(org, total);
  res.sendStatus(204);
});
app.post('/support/overrides', async (req, res) => {
  await limiter.setOverride(req.body as OverrideOptions);
  res.sendStatus(204);
});

app.use((req, res, next) => (findAccount(req) ? next() : res.sendStatus(401)));
app.use(rateLimit(options));
app.get('/v1/usage', async (req, res) => res.json(await getUsage(req)));
// Stands for the API's own handlers.
app.use((req, res) => res.json({ path: req.path }));

const server = startServer(app, getCommands);
process.once('SIGTERM', () => server.close(() => void limiter.close().then(closeStore)));
