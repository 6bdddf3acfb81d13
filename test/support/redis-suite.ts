import { createLimiter, slidingWindowLog, tokenBucket, type Limiter } from 'headgate';
import { redisStore, type RedisStoreOptions } from 'headgate/redis';
import type { Redis } from 'ioredis';
import { pollUntil } from './polling.js';

/** Defines a suite that is skipped if no Redis server is installed. */
export function describeWithRedis(name: string, suite: () => void) {
  (process.env.REDIS_SERVER ? describe : describe.skip)(name, () => {
    beforeEach(() => void jest.spyOn(process, 'emitWarning').mockImplementation());
    suite();
  });
}

let limiterCount = 0;

/** Returns a limiter with a token bucket and a log of 5 calls each. The default `name` is unique. */
export function createRedisLimiter(options: RedisStoreOptions, name = `limiter${limiterCount++}`) {
  const limits = {
    bucket: tokenBucket({ rate: 1, per: '1h', capacity: 5 }),
    log: slidingWindowLog({ limit: 5, window: '1h' }),
  };
  return createLimiter({ limits, name, store: redisStore(options) });
}

/** Makes `callCount` concurrent calls. Returns the numbers of allowed and degraded decisions. */
export async function takeConcurrently(
  limiter: Limiter,
  callCount: number,
  key: Parameters<Limiter['take']>[0],
) {
  const decisions = await Promise.all(Array.from({ length: callCount }, () => limiter.take(key)));
  return {
    allowed: decisions.filter(({ allowed }) => allowed).length,
    degraded: decisions.filter(({ degraded }) => degraded).length,
  };
}

/** Resolves once the limiter's decisions are not degraded. */
export const waitUntilHealthy = (limiter: Limiter) =>
  pollUntil(async () => !(await limiter.peek('ping')).degraded);

export async function findKeysWithoutTtl(admin: Redis) {
  // Overrides are stored without a TTL.
  const keys = (await admin.keys('*headgate:*')).filter((key) => !key.includes(':document:'));
  const ttls = await Promise.all(keys.map((key) => admin.pttl(key)));
  return keys.filter((_, index) => ttls[index] === -1);
}
