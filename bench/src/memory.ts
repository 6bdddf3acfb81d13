import { createLimiter, memoryStore, tokenBucket } from 'headgate';
import { runProgram } from './support/child.js';
import { recordRatio } from './support/targets.js';

const STORES = [
  'headgate, token bucket',
  'express-rate-limit',
  'rate-limiter-flexible',
  'headgate, log of one call',
];

export async function benchmarkMemory(): Promise<void> {
  console.log('\nBytes per key, at 500,000 keys');
  const bytesPerKey: number[] = [];
  for (const name of STORES) {
    bytesPerKey.push(await runProgram<number>('key-bytes', [name, 500_000]));
    console.log(`  ${name.padEnd(44)}${bytesPerKey.at(-1)!.toFixed(0).padStart(7)}`);
  }
  recordRatio('Bytes per key: express-rate-limit', bytesPerKey[1]! / bytesPerKey[0]!, 1.5);

  console.log('\nNew keys into a full store of keys at 50% usage: the slowest calls, in ms');
  for (const maxKeys of [100_000, 1_000_000]) {
    const durationsMs = measureEvictions(maxKeys);
    const formatQuantile = (quantile: number): string =>
      durationsMs[Math.ceil(durationsMs.length * quantile) - 1]!.toFixed(2);
    console.log(
      `  ${String(maxKeys).padEnd(12)}99.9%: ${formatQuantile(0.999)}  99.99%: ${formatQuantile(0.9999)}  worst: ${formatQuantile(1)}`,
    );
  }
}

/** Inserts 2 * `maxKeys` new keys into a full store. Returns the call durations in ms, sorted. */
function measureEvictions(maxKeys: number): Float64Array {
  const limits = tokenBucket({ rate: 1, per: '1d', capacity: 10 });
  const limiter = createLimiter({ limits, store: memoryStore({ maxKeys }) });
  const options = { cost: 5 };
  for (let index = 0; index < maxKeys; index++) limiter.takeSync(`old${index}`, options);
  const durationsMs = new Float64Array(2 * maxKeys).map((_, index) => {
    const start = performance.now();
    limiter.takeSync(`new${index}`, options);
    return performance.now() - start;
  });
  return durationsMs.sort();
}
