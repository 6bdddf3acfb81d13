import {
  createLimiter,
  leakyBucket,
  slidingWindowLog,
  tokenBucket,
  type Limiter,
  type Limits,
} from 'headgate';
import { backends } from '../support/backends.js';
import { advanceBackendTime, useFrozenClock } from '../support/time.js';

const DAY = 86_400_000;

describe.each(backends)('on $name', (backend) => {
  backend.setUp();
  useFrozenClock();

  const createTestLimiter = (limits: Limits, store = backend.createStore(), name = 'test') =>
    createLimiter({ limits, store, name });
  const advanceTime = (ms: number) => advanceBackendTime(backend, ms);

  /** Makes `callCount` concurrent calls. Returns the number admitted. */
  async function countAdmitted(limiter: Limiter, callCount: number, cost = 1) {
    const calls = Array.from({ length: callCount }, () => limiter.take('k', { cost }));
    return (await Promise.all(calls)).filter((decision) => decision.allowed).length;
  }

  describe('a token bucket', () => {
    test('gains no tokens from a refusal', async () => {
      const limiter = createTestLimiter(
        tokenBucket({ rate: 10, per: '1s', capacity: 100, initial: 0 }),
      );
      expect(await countAdmitted(limiter, 1)).toBe(0);
      await advanceTime(1000);
      expect(await countAdmitted(limiter, 6, 50)).toBe(0);
      expect(await countAdmitted(limiter, 11)).toBe(10);
    });

    test('admits its burst capacity only once', async () => {
      const limiter = createTestLimiter(tokenBucket({ rate: 10, per: '1s', capacity: 10 }));
      const admittedPerSecond = [await countAdmitted(limiter, 30), 0];
      for (let step = 0; step < 40; step++) {
        await advanceTime(50);
        admittedPerSecond[step < 20 ? 0 : 1]! += await countAdmitted(limiter, 3);
      }
      expect(admittedPerSecond).toEqual([20, 10]);
    });

    test('with initial below capacity starts to refill at the first take, not at a peek', async () => {
      const limiter = createTestLimiter(
        tokenBucket({ rate: 1, per: '1s', capacity: 5, initial: 2 }),
      );
      await limiter.peek('k');
      await advanceTime(3000);
      expect(await countAdmitted(limiter, 5)).toBe(2);
    });

    test('with initial below capacity is retained for a day after it is full', async () => {
      const limiter = createTestLimiter(
        tokenBucket({ rate: 1, per: '1s', capacity: 5, initial: 0 }),
      );
      await limiter.take('k');
      await advanceTime(5000 + DAY - 1);
      expect((await limiter.peek('k')).remaining).toBe(5);
      await advanceTime(1);
      expect((await limiter.peek('k')).remaining).toBe(0);
    });

    test('counts 50 GB per 30 days with byte precision', async () => {
      const limiter = createTestLimiter(tokenBucket({ rate: 50e9, per: '30d', capacity: 50e9 }));
      await limiter.take('k', { cost: 50e9 - 1 });
      await advanceTime(15 * DAY);
      expect((await limiter.take('k', { cost: 25e9 + 2 })).allowed).toBe(false);
      expect(await limiter.take('k', { cost: 25e9 + 1 })).toMatchObject({ remaining: 0 });
    });

    test('supports rates from 1 per year to 1e9 per second', async () => {
      const slowLimiter = createTestLimiter(tokenBucket({ rate: 1, per: '365d', capacity: 1 }));
      await slowLimiter.take('k');
      expect((await slowLimiter.take('k')).retryAfterMs).toBe(365 * DAY);
      const fastLimiter = createTestLimiter(tokenBucket({ rate: 1e9, per: '1s', capacity: 1e9 }));
      await fastLimiter.take('k', { cost: 1e9 });
      await advanceTime(3);
      expect((await fastLimiter.peek('k')).remaining).toBe(3e6);
    });
  });

  describe('a sliding window log', () => {
    test('enforces the limit across a window boundary', async () => {
      const limiter = createTestLimiter(slidingWindowLog({ limit: 10, window: '2s' }));
      expect(await countAdmitted(limiter, 1)).toBe(1);
      await advanceTime(1850);
      expect(await countAdmitted(limiter, 12)).toBe(9);
      await advanceTime(210);
      expect(await countAdmitted(limiter, 12)).toBe(1);
    });

    test('does not record the refusals of a client that retries continuously', async () => {
      const limiter = createTestLimiter(slidingWindowLog({ limit: 2, window: '2s' }));
      let admittedCount = 0;
      for (let step = 0; step < 100; step++) {
        admittedCount += await countAdmitted(limiter, 1);
        await advanceTime(100);
      }
      expect(admittedCount).toBe(10);
    });

    test('counts calls with the same timestamp', async () => {
      expect(
        await countAdmitted(createTestLimiter(slidingWindowLog({ limit: 5, window: '1s' })), 50),
      ).toBe(5);
    });
  });

  describe('a leaky bucket', () => {
    test("delays the next call in proportion to the previous call's cost", async () => {
      const limiter = createTestLimiter(leakyBucket({ rate: 10, per: '1s', queue: 5 }));
      await limiter.take('k', { cost: 3 });
      expect(await limiter.take('k')).toMatchObject({ allowed: false, retryAfterMs: 300 });
    });

    test('accumulates no burst capacity while idle', async () => {
      const limiter = createTestLimiter(leakyBucket({ rate: 10, per: '1s', queue: 5 }));
      await limiter.take('k');
      await advanceTime(600);
      expect(await countAdmitted(limiter, 5)).toBe(1);
    });
  });

  describe.each([
    ['tokenBucket', (size: number, per = '1h') => tokenBucket({ rate: 1, per, capacity: size })],
    ['slidingWindowLog', (limit: number, window = '1h') => slidingWindowLog({ limit, window })],
  ])('%s', (_, createLimit) => {
    test('charges nothing for a refused cost', async () => {
      const limiter = createTestLimiter(createLimit(10));
      const results = [];
      for (const cost of [8, 5, 1]) results.push((await limiter.take('k', { cost })).allowed);
      expect(results).toEqual([true, false, true]);
    });

    test('admits exactly ten costs of 0.1 under a limit of 1', async () => {
      expect(await countAdmitted(createTestLimiter(createLimit(1)), 12, 0.1)).toBe(10);
    });

    test('enforces a period of 30 days', async () => {
      const limiter = createTestLimiter(createLimit(1, '30d'));
      await limiter.take('k');
      await advanceTime(30);
      expect(await limiter.take('k')).toMatchObject({ retryAfterMs: 30 * DAY - 30 });
    });

    test("refuses a cost above its capacity as 'too-costly'", async () => {
      expect(await createTestLimiter(createLimit(10)).take('k', { cost: 11 })).toMatchObject({
        reason: 'too-costly',
        retryAfterMs: Infinity,
        remaining: 10,
      });
    });

    test('refuses every call at size 0, and none at Infinity', async () => {
      expect(await countAdmitted(createTestLimiter(createLimit(0)), 2, 0)).toBe(0);
      expect(await countAdmitted(createTestLimiter(createLimit(Infinity)), 20, 1e300)).toBe(20);
    });

    test('preserves usage when its parameters change', async () => {
      const store = backend.createStore();
      await countAdmitted(createTestLimiter(createLimit(10), store), 8);
      expect((await createTestLimiter(createLimit(20, '2h'), store).peek('k')).remaining).toBe(12);
      expect((await createTestLimiter(createLimit(5), store).take('k')).allowed).toBe(false);
    });
  });

  describe('several limits', () => {
    const limits = {
      second: slidingWindowLog({ limit: 10, window: '1s' }),
      hour: tokenBucket({ rate: 1000, per: '1h', capacity: 1000 }),
    };

    test('are charged atomically', async () => {
      const limiter = createTestLimiter(limits);
      expect(await countAdmitted(limiter, 100)).toBe(10);
      const commonFields = {
        key: 'k',
        limit: 10,
        remaining: 0,
        resetAfterMs: 1000,
        retryAfterMs: 1000,
      };
      expect(await limiter.take('k')).toEqual({
        ...commonFields,
        allowed: false,
        degraded: false,
        reason: 'limit',
        limitedBy: ['second'],
        limits: {
          second: { ...commonFields, allowed: false, used: 10, windowMs: 1000 },
          hour: {
            allowed: true,
            key: 'k',
            limit: 1000,
            used: 10,
            remaining: 990,
            resetAfterMs: 36_000,
            retryAfterMs: 0,
            windowMs: 3_600_000,
          },
        },
      });
      expect(limiter.stats()).toEqual({
        allowed: 10,
        refused: 91,
        waiting: 0,
        evicted: 0,
        storeFailures: 0,
      });
    });

    test('accept per-limit costs, which default to 1', async () => {
      const decision = await createTestLimiter(limits).take('k', { cost: { hour: 600 } });
      expect(decision).toMatchObject({ remaining: 400, limits: { second: { remaining: 9 } } });
    });

    test('accept per-limit keys, and can be reset individually', async () => {
      const limiter = createTestLimiter(limits);
      await limiter.take({ second: 'ann', hour: 'acme' });
      const key = { second: 'bob', hour: 'acme' };
      const takeAndGetRemaining = async () =>
        Object.values((await limiter.take(key)).limits).map((status) => status.remaining);
      expect(await takeAndGetRemaining()).toEqual([9, 998]);
      await limiter.reset({ second: 'bob' });
      expect(await takeAndGetRemaining()).toEqual([9, 997]);
      await limiter.reset('acme');
      expect(await takeAndGetRemaining()).toEqual([8, 999]);
    });
  });

  describe('keys', () => {
    const singleCallLimit = slidingWindowLog({ limit: 1, window: '1h' });

    test('stay distinct with special characters, reserved names and long values', async () => {
      const limiter = createTestLimiter(singleCallLimit);
      const longKey = 'x'.repeat(16_384);
      const specialKeys = [
        'constructor',
        '__proto__',
        '{a}',
        'a',
        '{a',
        '',
        '*',
        'a:b',
        'a%3Ab',
        '\0\n',
      ];
      const keys = [
        ...specialKeys,
        '\ud800',
        '\ud801',
        '\ufffd',
        'é',
        `${longKey}a`,
        `${longKey}b`,
      ];
      for (const key of keys) expect(await limiter.take(key)).toMatchObject({ allowed: true, key });
      for (const key of keys) expect((await limiter.take(key)).allowed).toBe(false);
      for (const key of keys) await limiter.reset(key);
      for (const key of keys) expect((await limiter.take(key)).allowed).toBe(true);
    });

    test('may be numbers', async () => {
      const limiter = createTestLimiter(singleCallLimit);
      await limiter.take(42);
      expect((await limiter.take('42')).allowed).toBe(false);
    });

    test('are shared only by limiters with the same name', async () => {
      const store = backend.createStore();
      await createTestLimiter(singleCallLimit, store, 'a').take('b:c');
      expect((await createTestLimiter(singleCallLimit, store, 'a').take('b:c')).allowed).toBe(
        false,
      );
      expect((await createTestLimiter(singleCallLimit, store, 'b').take('b:c')).allowed).toBe(true);
      expect((await createTestLimiter(singleCallLimit, store, 'a:b').take('c')).allowed).toBe(true);
    });

    test('start with no usage under a different algorithm', async () => {
      const store = backend.createStore();
      await createTestLimiter(singleCallLimit, store).take('k');
      const bucket = tokenBucket({ rate: 1, per: '1h', capacity: 1 });
      expect(await countAdmitted(createTestLimiter(bucket, store), 2)).toBe(1);
    });

    test('are all deleted by resetAll, in that limiter only', async () => {
      const store = backend.createStore();
      const [target, other] = [
        createTestLimiter(singleCallLimit, store, 'a*'),
        createTestLimiter(singleCallLimit, store, 'ab'),
      ];
      const takeFromBoth = async (key: string) => [
        (await target.take(key)).allowed,
        (await other.take(key)).allowed,
      ];
      await takeFromBoth('1');
      await takeFromBoth('2');
      await target.resetAll();
      expect([await takeFromBoth('1'), await takeFromBoth('2')]).toEqual([
        [true, false],
        [true, false],
      ]);
    });

    test('are not charged by a peek', async () => {
      const limiter = createTestLimiter(singleCallLimit);
      expect(await limiter.peek('k')).toMatchObject({ allowed: true, remaining: 1 });
      expect((await limiter.take('k')).allowed).toBe(true);
      expect(await limiter.peek('k')).toMatchObject({ allowed: false, remaining: 0 });
    });
  });
});
