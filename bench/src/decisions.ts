import { MemoryStore, type Options } from 'express-rate-limit';
import { createLimiter, tokenBucket } from 'headgate';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { runBenchmark, printResults, type BenchmarkCase } from './support/runner.js';
import { recordRatio, computeSpeedup } from './support/targets.js';
import { HIGH_LIMIT } from './support/peers.js';
import { createIpv4Keys } from './support/requests.js';

const KEYS = createIpv4Keys(5000);

export async function benchmarkDecisions(): Promise<void> {
  const limiter = createLimiter({
    limits: tokenBucket({ rate: 1, per: '1h', capacity: HIGH_LIMIT }),
  });
  const store = new MemoryStore();
  store.init({ windowMs: 3_600_000 } as Options);
  const flexible = new RateLimiterMemory({ points: HIGH_LIMIT, duration: 3600 });
  const cache = new LRUCache<string, number>({ max: KEYS.length });
  for (const key of KEYS) cache.set(key, 0);

  const cases: Record<string, BenchmarkCase> = {
    'headgate takeSync': () => () => KEYS.every((key) => limiter.takeSync(key).allowed),
    'headgate take': () => async () => {
      for (const key of KEYS) await limiter.take(key);
    },
    "express-rate-limit's store": () => async () => {
      for (const key of KEYS) await store.increment(key);
    },
    'rate-limiter-flexible': () => async () => {
      for (const key of KEYS) await flexible.consume(key);
    },
    'baseline: a clock read and a cache get': () => () =>
      KEYS.every((key) => cache.get(key)! < Date.now()),
  };
  const results = await runBenchmark(cases, { roundCount: 200, operationCount: KEYS.length });
  printResults('One decision in memory, over 5,000 keys', results);
  recordRatio("takeSync: express-rate-limit's store", computeSpeedup(results, /express/), 2);
  recordRatio('takeSync: rate-limiter-flexible', computeSpeedup(results, /flexible/), 2);
  store.shutdown();
}
