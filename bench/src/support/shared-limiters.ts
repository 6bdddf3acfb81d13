// Middleware on a shared database, keyed by a header. No client of a benchmark reaches the limit.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { RequestHandler } from 'express';
import { rateLimit as expressRateLimit, type Store as PeerStore } from 'express-rate-limit';
import { memoryStore, tokenBucket, type Store } from 'headgate';
import { rateLimit as rateLimitExpress } from 'headgate/express';
import { rateLimit as rateLimitKoa } from 'headgate/koa';
import { Redis } from 'ioredis';
import type { Middleware } from 'koa';
import pg from 'pg';
import { RedisStore, type RedisReply } from 'rate-limit-redis';
import { RateLimiterPostgres, RateLimiterRedis } from 'rate-limiter-flexible';
import { openStore } from './databases.js';

const [LIMIT, WINDOW_MS] = [60_000, 60_000];
const KEY_HEADER = 'x-forwarded-for';

/** express-rate-limit has no Koa middleware. */
export interface SharedLimiter {
  readonly express: RequestHandler;
  readonly koa?: Middleware;
}

/** Each function takes the database's URL, and a name that separates its counts from the others'. */
export const SHARED_LIMITERS = {
  writeBehind: (url, name) => createHeadgate(openStore(url, { writeBehind: true })[0], name),
  exact: (url, name) => createHeadgate(openStore(url)[0], name),
  'express-rate-limit': createExpressRateLimit,
  'rate-limiter-flexible': createFlexibleLimiter,
  'memory store': (_url, name) => createHeadgate(memoryStore(), name),
} satisfies Record<string, (url: string, name: string) => SharedLimiter | Promise<SharedLimiter>>;
export type LimiterName = keyof typeof SHARED_LIMITERS;

function readKey({ headers }: { headers: Record<string, unknown> }): string {
  return headers[KEY_HEADER] as string;
}

function createHeadgate(store: Store, name: string): SharedLimiter {
  const limits = tokenBucket({ rate: LIMIT, per: WINDOW_MS, capacity: LIMIT });
  const options = { limits, store, name, key: readKey };
  return { express: rateLimitExpress(options), koa: rateLimitKoa(options) };
}

function createExpressRateLimit(url: string, name: string): SharedLimiter {
  const store = url.startsWith('redis:')
    ? createRedisPeerStore(url, name)
    : createPostgresPeerStore(url, name);
  return {
    express: expressRateLimit({
      limit: LIMIT,
      windowMs: WINDOW_MS,
      keyGenerator: readKey,
      store,
      validate: false,
    }),
  };
}

function createRedisPeerStore(url: string, prefix: string): PeerStore {
  const client = new Redis(url);
  const sendCommand = (command: string, ...args: string[]): Promise<RedisReply> =>
    client.call(command, ...args) as Promise<RedisReply>;
  return new RedisStore({ prefix, sendCommand });
}

/** The package ships no types, and its ES module cannot find its migrations. */
function createPostgresPeerStore(connectionString: string, prefix: string): PeerStore {
  const { PostgresStore } = createRequire(import.meta.url)('@acpr/rate-limit-postgresql') as {
    PostgresStore: new (config: object, prefix: string) => PeerStore;
  };
  return new PostgresStore({ connectionString }, prefix);
}

/** rate-limiter-flexible has no middleware, so these are minimal equivalents. */
async function createFlexibleLimiter(url: string, keyPrefix: string): Promise<SharedLimiter> {
  const options = { points: LIMIT, duration: WINDOW_MS / 1000, keyPrefix };
  const tableEvents = new EventTarget();
  const limiter = url.startsWith('redis:')
    ? new RateLimiterRedis({ ...options, storeClient: new Redis(url) })
    : new RateLimiterPostgres(
        { ...options, storeClient: new pg.Pool({ connectionString: url }) },
        () => tableEvents.dispatchEvent(new Event('created')),
      );
  if (limiter instanceof RateLimiterPostgres) await once(tableEvents, 'created');
  return {
    express(req, res, next) {
      limiter.consume(readKey(req)).then(({ remainingPoints }) => {
        res.setHeader('X-RateLimit-Remaining', remainingPoints);
        next();
      }, next);
    },
    async koa(ctx, next) {
      const { remainingPoints } = await limiter.consume(readKey(ctx));
      ctx.set('X-RateLimit-Remaining', String(remainingPoints));
      await next();
    },
  };
}
