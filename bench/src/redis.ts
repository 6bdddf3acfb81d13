import assert from 'node:assert/strict';
import { startRedis } from '@headgate/servers';
import { redisStore as hitlimitStore } from '@joint-ops/hitlimit/stores/redis';
import type { Options } from 'express-rate-limit';
import { createLimiter, tokenBucket } from 'headgate';
import { redisStore } from 'headgate/redis';
import { Redis } from 'ioredis';
import { RedisStore, type RedisReply } from 'rate-limit-redis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { compareConcurrentCalls, type Decide } from './support/concurrent-calls.js';
import { recordRatio, computeSpeedup } from './support/targets.js';
import { HIGH_LIMIT } from './support/peers.js';

export async function benchmarkRedis(): Promise<void> {
  const server = await startRedis();
  const clients = [false, true].map(
    (enableAutoPipelining) => new Redis(server.port, '127.0.0.1', { enableAutoPipelining }),
  );
  const headgateClient = new Redis(server.port, '127.0.0.1');
  await headgateClient.ping();
  const store = redisStore({ client: headgateClient });
  const limits = tokenBucket({ rate: 1, per: '1h', capacity: HIGH_LIMIT });
  const limiter = createLimiter({ limits, store, name: 'bucket' });
  const decideFunctions: Record<string, Decide> = { headgate: (key) => limiter.take(key) };
  for (const client of clients) Object.assign(decideFunctions, await createPeers(client));
  const hitlimit = hitlimitStore({ url: `redis://127.0.0.1:${server.port}` });
  decideFunctions.hitlimit = async (key) => hitlimit.hit(key, 3_600_000, HIGH_LIMIT);
  const version = /(?:valkey|redis)_version:.*/.exec(
    (await clients[0]!.info('server')).split('\r\n').reverse().join('\n'),
  )![0];
  const concurrentResults = await compareConcurrentCalls(
    `Redis, 64 calls in flight (${version})`,
    decideFunctions,
    64,
    20_000,
    {
      roundCount: 24,
    },
  );
  recordRatio(
    'Redis, 64 calls in flight: the best peer',
    computeSpeedup(concurrentResults, /./),
    2.5,
  );
  const sequentialResults = await compareConcurrentCalls(
    'Redis, one call in flight',
    decideFunctions,
    1,
    2000,
    { roundCount: 32 },
  );
  recordRatio(
    'Redis, one call in flight: the best peer',
    computeSpeedup(sequentialResults, /./),
    0.85,
  );

  assert.equal(limiter.stats().storeFailures, 0, 'storeFailures must be 0 for a valid timing.');
  await hitlimit.shutdown?.();

  for (const client of [headgateClient, ...clients]) client.disconnect();
  await server.stop();
}

async function createPeers(client: Redis): Promise<Record<string, Decide>> {
  const mode = client.options.enableAutoPipelining ? ', pipelined' : '';
  const store = new RedisStore({
    sendCommand: (command: string, ...args: string[]) =>
      client.call(command, ...args) as Promise<RedisReply>,
  });
  await store.init({ windowMs: 3_600_000 } as Options);
  const flexible = new RateLimiterRedis({
    storeClient: client,
    points: HIGH_LIMIT,
    duration: 3600,
  });
  return {
    [`rate-limit-redis${mode}`]: (key) => store.increment(key),
    [`rate-limiter-flexible${mode}`]: (key) => flexible.consume(key),
  };
}
