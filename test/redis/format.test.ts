import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLimiter, slidingWindowLog, tokenBucket } from 'headgate';
import { getEngine } from '#core';
import { redisBackend } from '../support/backends.js';
import { describeWithRedis } from '../support/redis-suite.js';
import { createFixtureLimiter, SAVED_AT } from './format-v1/scenario.js';
import * as formatV2 from './format-v2/scenario.js';
import * as formatV3 from './format-v3/scenario.js';
import { expectScenarioState } from './format-v5/assertions.js';
import * as formatV5 from './format-v5/scenario.js';
import * as formatV6 from './format-v6/scenario.js';

const HOUR = 3_600_000;

async function loadFixture(directory: string) {
  await redisBackend.client.flushall();
  const text = readFileSync(join(__dirname, directory, 'stored.json'), 'utf8');
  const decodeHex = (hex: string) => Buffer.from(hex, 'hex');
  for (const [key, value] of Object.entries<string | string[]>(JSON.parse(text))) {
    if (Array.isArray(value)) await redisBackend.client.rpush(key, ...value.map(decodeHex));
    else await redisBackend.client.set(key, decodeHex(value));
  }
}

describeWithRedis('data in format 1', () => {
  redisBackend.setUp();
  let now: number;
  let limiter: ReturnType<typeof createFixtureLimiter>;

  beforeEach(async () => {
    now = SAVED_AT;
    await loadFixture('format-v1');
    limiter = createFixtureLimiter(redisBackend.createStore(() => now, 'headgate:'));
  });

  async function getRemainingByLimit(key: string) {
    const { limits, degraded } = await limiter.peek(key);
    expect(degraded).toBe(false);
    return Object.fromEntries(
      Object.entries(limits).map(([name, status]) => [name, status.remaining]),
    );
  }

  test.each(['203.0.113.7', 'é {%} \ud800', 'long'.repeat(20), ''])(
    'preserves the usage of key %j',
    async (key) => {
      // The key holds calls that cost 2 and then 3, an hour apart.
      const expected = { bucket: 96, queue: 0, log: 95, counter: 95, month: 95, slots: 98 };
      expect(await getRemainingByLimit(key)).toEqual(expected);
      now += 3 * HOUR;
      expect((await limiter.take(key)).allowed).toBe(true);
      expect(await getRemainingByLimit(key)).toEqual({
        ...expected,
        bucket: 98,
        log: 94,
        counter: 94,
        month: 94,
        slots: 97,
      });
    },
  );

  test('expires log entries in order', async () => {
    now += 23 * HOUR;
    expect(await getRemainingByLimit('203.0.113.7')).toMatchObject({ log: 97, slots: 99 });
    now += HOUR;
    expect(await getRemainingByLimit('203.0.113.7')).toMatchObject({
      log: 100,
      slots: 100,
      month: 95,
    });
  });

  test('is shared by a plan with the same periods, and inherited by a deploy with other periods', async () => {
    const createLimits = (period: string) => ({
      bucket: tokenBucket({ rate: 2, per: '1h', capacity: 50 }),
      log: slidingWindowLog({ limit: 50, window: period }),
    });
    const expected = { bucket: { remaining: 46 }, log: { remaining: 45 } };
    expect((await limiter.peek('', { limits: createLimits('1d') })).limits).toMatchObject(expected);
    const store = redisBackend.createStore(() => now, 'headgate:');
    const deployed = createLimiter({ limits: createLimits('2d'), store, name: 'public api' });
    expect((await deployed.peek('')).limits).toMatchObject(expected);
  });

  test('preserves blocks', async () => {
    const blocked = { reason: 'blocked', retryAfterMs: HOUR };
    expect(await limiter.take('blocked')).toMatchObject(blocked);
    expect(await limiter.take('half-blocked')).toMatchObject({ ...blocked, limitedBy: ['log'] });
  });

  test('is deleted completely by resetAll', async () => {
    await limiter.resetAll();
    expect(await redisBackend.client.keys('*')).toEqual([]);
  });
});

describeWithRedis('data in format 2', () => {
  redisBackend.setUp();

  test.each([
    // The key holds a call that cost 2 under the first plan, and then one that cost 3 under the second.
    ['plans', 100, 1, [95, 95, 98]],
    ['plans', 10, 2, [5, 5, 7]],
    // The key holds a call that cost 4 before a deploy shortened the log's window, and one after.
    ['deployed', 100, 1, [95, 95, 95]],
    ['deployed', 100, 5, [95, 95, 96]],
    // The key holds a call under each of ten plans, of which the last two share the overflow states.
    ['many', 21, 1, [11, 11, 20]],
    ['many', 29, 9, [19, 19, 27]],
    ['many', 30, 10, [20, 20, 28]],
  ])(
    'preserves the usage of key %s under a plan of size %d and %d hours',
    async (key, size, hours, expected) => {
      await loadFixture('format-v2');
      const store = redisBackend.createStore(() => formatV2.SAVED_AT, 'headgate:');
      const limiter = createLimiter({ limits: formatV2.createPlan(100, 1), store, name: 'api' });
      const getRemaining = async (method: 'peek' | 'take') =>
        Object.values(
          (await limiter[method](key, { limits: formatV2.createPlan(size, hours) })).limits,
        ).map(({ remaining }) => remaining);
      expect(await getRemaining('peek')).toEqual(expected);
      expect(await getRemaining('take')).toEqual(expected.map((remaining) => remaining - 1));
      expect(await getRemaining('peek')).toEqual(expected.map((remaining) => remaining - 1));
    },
  );
});

describeWithRedis('data in format 3', () => {
  redisBackend.setUp();

  // The key holds four calls that cost 10, an hour apart. The first was settled to 3, and the third to 0.
  test('expires log entries in order, net of refunds', async () => {
    await loadFixture('format-v3');
    const remainingValues = [];
    for (const hours of [0, 2, 3, 4, 5]) {
      const store = redisBackend.createStore(() => formatV3.SAVED_AT + hours * HOUR, 'headgate:');
      remainingValues.push(
        (await createLimiter({ limits: formatV3.limits, store, name: 'api' }).peek('k')).remaining,
      );
    }
    expect(remainingValues).toEqual([77, 80, 90, 90, 100]);
  });
});

describeWithRedis('data in format 4', () => {
  redisBackend.setUp();

  // The key holds the first of a series of escalating blocks, with a duration of one hour.
  test('preserves the block and its block count', async () => {
    await loadFixture('format-v4');
    let now = 1799356392425;
    const limiter = createLimiter({
      limits: formatV3.limits,
      store: redisBackend.createStore(() => now, 'headgate:'),
      name: 'api',
    });
    expect(await limiter.take('k')).toMatchObject({ reason: 'blocked', retryAfterMs: HOUR });
    now += HOUR;
    expect(await getEngine('limiter', limiter).block('k', [1000, 2000, 3000])).toBe(2000);
  });
});

describeWithRedis('data in format 5', () => {
  redisBackend.setUp();

  test('preserves its block exemption, and its monotonic time after a backward clock step', async () => {
    await loadFixture('format-v5');
    let now = formatV5.SAVED_AT;
    const store = redisBackend.createStore(() => now, 'headgate:');
    const limiter = createLimiter({ limits: formatV5.limits, store, name: 'api' });
    await expectScenarioState(limiter, (ms) => (now += ms));
  });
});

describeWithRedis('data in format 6', () => {
  redisBackend.setUp();
  afterEach(() => jest.restoreAllMocks());

  test('preserves its overrides, and the declared limits of an overridden key', async () => {
    await loadFixture('format-v6');
    jest.spyOn(Date, 'now').mockReturnValue(formatV6.SAVED_AT);
    const store = redisBackend.createStore(() => formatV6.SAVED_AT, 'headgate:');
    await formatV6.expectScenarioState(
      createLimiter({ limits: formatV6.limits, store, name: 'api' }),
    );
  });
});
