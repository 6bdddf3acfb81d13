// Sends ten million distinct keys through `writeBehind`, faster than Redis can store them.
import assert from 'node:assert/strict';
import { startRedis } from '@headgate/servers';
import { createLimiter, fixedWindow, tokenBucket } from 'headgate';
import { measureLiveBytes } from '../support/child.js';
import { openStore } from '../support/databases.js';
import { formatIpv4 } from '../support/requests.js';

const [KEY_COUNT, CALLER_COUNT] = [10_000_000, 64];
const server = await startRedis();
const [store, closeStore] = openStore(`redis://127.0.0.1:${server.port}`, {
  writeBehind: true,
  timeout: '10s',
});
const limits = {
  // Its states expire within seconds, which bounds Redis's memory.
  client: tokenBucket({ rate: 100, per: '1s', capacity: 1000 }),
  total: fixedWindow({ limit: 1e12, window: '1h', anchor: 'first-call' }),
};
const limiter = createLimiter({ limits, store, name: 'soak' });

const memorySamplesMb: number[] = [];
let sentCount = 0;
async function runCaller(): Promise<void> {
  while (sentCount < KEY_COUNT) {
    if (++sentCount % 1e6 === 0) memorySamplesMb.push(Math.round(measureLiveBytes() / 1e6));
    await limiter.take({ client: formatIpv4(sentCount), total: 'all' });
  }
}
await Promise.all(Array.from({ length: CALLER_COUNT }, runCaller));

const { remaining } = (await limiter.peek({ client: '', total: 'all' })).limits.total;
const { allowed, storeFailures } = limiter.stats();
await limiter.close();
await closeStore();
await server.stop();
assert.deepEqual([allowed, 1e12 - remaining, storeFailures], [KEY_COUNT, KEY_COUNT, 0]);
// The buffer is between empty and full at each sample.
assert.ok(
  Math.max(...memorySamplesMb) <= memorySamplesMb[0]! * 2,
  `Memory grew: ${memorySamplesMb.join(', ')} MB.`,
);
process.send!(
  `${KEY_COUNT} keys under writeBehind, all charged. MB after each million: ${memorySamplesMb.join(' ')}`,
);
