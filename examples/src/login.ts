// Login protection: 5 failures block an account, and 20 block an IP address.
import { scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { bodyParser } from '@koa/bodyparser';
import Router from '@koa/router';
import { slidingWindowLog } from 'headgate';
import { byIp, rateLimit } from 'headgate/koa';
import Koa, { type Context } from 'koa';
import { formatBurstCommand, startServer } from './support/serve.js';
import { store } from './support/store.js';

// A stub for your user table.
const hashPassword = (password: string): Promise<Buffer> =>
  promisify(scrypt)(password, 'salt', 32) as Promise<Buffer>;
const hashes = new Map([
  ['first@example.com', await hashPassword('correct')],
  ['second@example.com', await hashPassword('correct')],
]);

const getBodyField = (ctx: Context, name: string): string => {
  const value = (ctx.request.body as Record<string, unknown> | undefined)?.[name];
  return typeof value === 'string' ? value : '';
};
// Normalized for both the key and the lookup. Otherwise each variant would get 5 attempts.
const getAccount = (ctx: Context): string => getBodyField(ctx, 'account').trim().toLowerCase();

const loginLimit = rateLimit({
  store,
  name: 'login',
  limits: {
    account: slidingWindowLog({ limit: 5, window: '15m' }),
    address: slidingWindowLog({ limit: 20, window: '1h' }),
  },
  key: { account: getAccount, address: byIp() },
  count: 'failed',
  blockFor: '1h',
  headers: false, // The headers would disclose an account's failure count.
});

const router = new Router();

router.post('/login', loginLimit, async (ctx) => {
  const [actualHash, expectedHash] = [
    await hashPassword(getBodyField(ctx, 'password')),
    hashes.get(getAccount(ctx)),
  ];
  if (!expectedHash || !timingSafeEqual(actualHash, expectedHash)) ctx.throw(401);
  await loginLimit.limiter.reset({ account: getAccount(ctx) });
  ctx.body = 'Welcome.';
});

// In a real app, only for an administrator or through a link sent to the account's owner.
router.post('/unlock', async (ctx) => {
  await loginLimit.limiter.reset({ account: getAccount(ctx) });
  ctx.body = 'Unlocked.';
});

startServer(new Koa().use(bodyParser()).use(router.routes()).callback(), (origin) => [
  `${formatBurstCommand(`${origin}/login`)} -d 'account=first@example.com&password=wrong'`,
  `curl ${origin}/unlock -d 'account=first@example.com'`,
  `curl ${origin}/login -d 'account=first@example.com&password=correct'`,
]);
