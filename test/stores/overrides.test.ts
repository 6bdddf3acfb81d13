// Overrides on every store, in one process. `shared-usage.test.ts` has several.
import {
  concurrency,
  createLimiter,
  fixedWindow,
  leakyBucket,
  slidingWindowCounter,
  slidingWindowLog,
  tokenBucket,
  type Limit,
  type Limiter,
  type Limits,
  type OverrideOptions,
} from 'headgate';
import { backends } from '../support/backends.js';
import { advanceBackendTime, getElapsedMs, START_TIME, useFrozenClock } from '../support/time.js';

const limitName = 'default';
const hourly = fixedWindow({ limit: 10, window: '1h' });
const RATE_LIMITS: [string, Limit][] = [
  ['tokenBucket', tokenBucket({ capacity: 10, rate: 1, per: '1d' })],
  ['slidingWindowLog', slidingWindowLog({ limit: 10, window: '1h' })],
  ['slidingWindowCounter', slidingWindowCounter({ limit: 10, window: '1h' })],
  ['fixedWindow', hourly],
];

async function countAdmitted(limiter: Limiter, callCount: number, key = 'k') {
  let admittedCount = 0;
  for (let index = 0; index < callCount; index++)
    if ((await limiter.take(key)).allowed) admittedCount++;
  return admittedCount;
}

describe.each(backends)('on $name', (backend) => {
  backend.setUp();
  useFrozenClock();
  const createTestLimiter = (limits: Limits): Limiter =>
    createLimiter({ limits, store: backend.createStore(), name: 'test' });
  const advanceTime = (ms: number) => advanceBackendTime(backend, ms);

  describe.each(RATE_LIMITS)('%s', (_, limit) => {
    test('usage carries over in both directions', async () => {
      const limiter = createTestLimiter(limit);
      expect(await countAdmitted(limiter, 4)).toBe(4);
      await limiter.setOverride({ limitName, key: 'k', limit: 3 });
      expect(await countAdmitted(limiter, 2)).toBe(0);
      await limiter.setOverride({ limitName, key: 'k', limit: 30 });
      expect((await limiter.take('k')).limits.default).toMatchObject({
        limit: 30,
        used: 5,
        remaining: 25,
      });
      expect(await limiter.deleteOverride({ limitName, key: 'k' })).toBe(true);
      expect(await countAdmitted(limiter, 9)).toBe(5);
      expect(await countAdmitted(limiter, 12, 'other')).toBe(10);
    });

    test('0 refuses every call, and Infinity none', async () => {
      const limiter = createTestLimiter(limit);
      await limiter.take('k');
      await limiter.setOverride({ limitName, limit: 0 });
      expect(await limiter.take('k', { cost: 0 })).toMatchObject({ allowed: false, limit: 0 });
      await limiter.setOverride({ limitName, factor: Infinity });
      expect(await countAdmitted(limiter, 30)).toBe(30);
      expect((await limiter.getUsage('k')).default).toMatchObject({ used: 31, limit: Infinity });
      await limiter.deleteOverride({ limitName });
      expect(await countAdmitted(limiter, 1)).toBe(0);
    });

    test("getUsage applies today's override to the declared limit", async () => {
      const limiter = createTestLimiter(limit);
      const getLimit = async () => (await limiter.getUsage('k')).default!.limit;
      await limiter.setOverride({ limitName, factor: 3 });
      await countAdmitted(limiter, 3);
      const sizes = [await getLimit()];
      await limiter.setOverride({ limitName, key: 'k', factor: 1.1 });
      sizes.push(await getLimit());
      await limiter.deleteOverride({ limitName, key: 'k' });
      await limiter.deleteOverride({ limitName });
      expect([...sizes, await getLimit()]).toEqual([30, 11, 10]);
    });

    test('a call is settled after its override has changed', async () => {
      const limiter = createTestLimiter(limit);
      await limiter.setOverride({ limitName, limit: 100 });
      const decision = await limiter.take('k', { cost: 8 });
      await limiter.deleteOverride({ limitName });
      await limiter.take('k');
      await limiter.settle(decision, { cost: 2 });
      expect((await limiter.peek('k')).remaining).toBe(7);
    });
  });

  test("a token bucket's rate scales with its size", async () => {
    const limiter = createTestLimiter(tokenBucket({ capacity: 10, rate: 1, per: '1s' }));
    await limiter.setOverride({ limitName, limit: 50 });
    await limiter.take('k', { cost: 50 });
    await advanceTime(2000);
    expect((await limiter.peek('k')).remaining).toBe(10);
  });

  test("a factor scales a leaky bucket's rate and queue, and 0 and Infinity apply to it", async () => {
    const limiter = createTestLimiter(leakyBucket({ rate: 1, per: '1s', queue: 1 }));
    await limiter.setOverride({ limitName, factor: 2 });
    const admissions = Array.from({ length: 5 }, () =>
      limiter.wait('k').then(getElapsedMs, () => 'refused'),
    );
    await advanceTime(3000);
    expect(await Promise.all(admissions)).toEqual([0, 500, 1000, 1500, 'refused']);
    await limiter.setOverride({ limitName, factor: Infinity });
    expect(await countAdmitted(limiter, 20)).toBe(20);
    await advanceTime(1);
    await limiter.setOverride({ limitName, factor: 0 });
    expect(await countAdmitted(limiter, 2)).toBe(0);
    await limiter.deleteOverride({ limitName });
    expect(await countAdmitted(limiter, 2)).toBe(1);
  });

  test('a slot is released after its limit has become unlimited', async () => {
    const limiter = createTestLimiter(concurrency({ limit: 1 }));
    const decision = await limiter.take('k');
    await limiter.setOverride({ limitName, limit: Infinity });
    await limiter.settle(decision);
    await limiter.setOverride({ limitName, factor: 1.5 });
    expect(await countAdmitted(limiter, 3)).toBe(2);
  });

  test('an override for a key takes precedence, and applies to its own limit and key', async () => {
    const limiter = createTestLimiter({ user: hourly, org: hourly });
    const longKey = 'x'.repeat(100);
    await limiter.setOverride({ limitName: 'org', factor: 2 });
    await limiter.setOverride({ limitName: 'org', key: 7, limit: 5 });
    await limiter.setOverride({ limitName: 'user', key: longKey, limit: 3 });
    const getSizes = async (user: string | number, org: string | number) =>
      Object.values((await limiter.take({ user, org })).limits).map(({ limit }) => limit);
    expect([await getSizes(7, 8), await getSizes(longKey, '7')]).toEqual([
      [10, 20],
      [3, 5],
    ]);
  });

  test('an override expires, survives resetAll, and is listed until then', async () => {
    const limiter = createTestLimiter(hourly);
    const note = 'é "\0" \ud800 <b>';
    await limiter.setOverride({ limitName, key: 'k', limit: Infinity, ttl: '5s', note });
    await limiter.resetAll();
    expect(await limiter.listOverrides()).toEqual([
      { limitName, key: 'k', limit: Infinity, note, expiresAt: START_TIME + 5000 },
    ]);
    await advanceTime(4999);
    expect(await countAdmitted(limiter, 12)).toBe(12);
    await advanceTime(1);
    expect([await countAdmitted(limiter, 1), await limiter.listOverrides()]).toEqual([0, []]);
    expect(await limiter.deleteOverride({ limitName, key: 'k' })).toBe(false);
  });

  test('waiting calls follow an override, and its expiry', async () => {
    const limiter = createTestLimiter(hourly);
    await limiter.setOverride({ limitName, limit: 1, ttl: '3s' });
    const admissions = [1, 2, 3].map(() => limiter.wait('k').then(getElapsedMs));
    await advanceTime(1000);
    await limiter.setOverride({ limitName, limit: 2, ttl: '2s' });
    await advanceTime(5000);
    expect(await Promise.all(admissions)).toEqual([0, 1000, 3000]);
  });

  test('10,000 overrides work, and one more is refused until one expires', async () => {
    const limiter = createTestLimiter(hourly);
    const note = 'n'.repeat(256);
    await Promise.all(
      Array.from({ length: 9999 }, (_, key) =>
        limiter.setOverride({ limitName, key, limit: key, note }),
      ),
    );
    await limiter.setOverride({ limitName, factor: 2, ttl: '1s' });
    await expect(limiter.setOverride({ limitName, key: 'new', limit: 1 })).rejects.toThrow(
      'has 10000, which is the maximum',
    );
    await limiter.setOverride({ limitName, key: 5, limit: 77 });
    expect([
      (await limiter.peek(9998)).limit,
      (await limiter.peek(5)).limit,
      (await limiter.peek('new')).limit,
    ]).toEqual([9998, 77, 20]);
    await advanceTime(1000);
    await limiter.setOverride({ limitName, key: 'new', limit: 1 });
    expect(await limiter.listOverrides()).toHaveLength(10_000);
  });

  test.each<[Partial<OverrideOptions>, string]>([
    [{ limitName: 'mnoth', limit: 5 }, "'mnoth' names no limit. The limits are month, pace, slots"],
    [{ limitName: undefined, limit: 5 }, 'limitName must be the name of a limit'],
    [{}, 'needs either `limit`'],
    [{ limit: 5, factor: 2 }, 'needs either `limit`'],
    [{ limit: -1 }, 'limit must be a number, 0 or more'],
    [{ limit: '5' as never }, 'limit must be a number, 0 or more'],
    [{ factor: NaN }, 'factor must be a number, 0 or more'],
    [{ factor: 2, ttl: '0s' }, 'ttl must be a finite duration'],
    [{ factor: 2, note: 'n'.repeat(257) }, 'note must be a string of up to 256 characters'],
    [{ factor: 2, key: undefined }, 'key must be a string or a finite number'],
    [{ factor: 2, size: 1 } as never, 'size is not an option'],
    [{ limitName: 'pace', key: 'k', limit: 5 }, 'leaky bucket. Use `factor`'],
    [{ limitName: 'slots', limit: 1.5 }, 'limit must be a whole number'],
    [{ limit: 5 }, 'would give every plan the same size'],
  ])('%p is rejected, and changes nothing', async (options, message) => {
    const limiter = createTestLimiter({
      month: hourly,
      pace: leakyBucket({ rate: 1, per: '1s', queue: 1 }),
      slots: concurrency({ limit: 1 }),
    });
    await limiter.peek('k', { limits: { month: fixedWindow({ limit: 99, window: '1h' }) } });
    await limiter.setOverride({ limitName: 'month', limit: 0 });
    await expect(limiter.setOverride({ limitName: 'month', ...options })).rejects.toThrow(message);
    expect(await limiter.listOverrides()).toEqual([{ limitName: 'month', limit: 0 }]);
  });

  test("a limit that this process has not used is known from the key's usage, or from `limits`", async () => {
    const store = backend.createStore();
    const [server, script] = [{ month: hourly }, hourly].map(
      (limits) => createLimiter({ limits, store, name: 'test' }) as Limiter,
    );
    await server!.take('k');
    await script!.setOverride({ limitName: 'month', key: 'k', limit: 20 });
    await script!.setOverride({
      limitName: 'month',
      key: 'new',
      limit: 30,
      limits: { month: hourly },
    });
    expect([(await server!.take('k')).limit, (await server!.take('new')).limit]).toEqual([20, 30]);
  });
});
