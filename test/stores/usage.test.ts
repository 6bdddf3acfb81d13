// `used`, `getUsage`, `charge` and `refund`, on every store.
import {
  concurrency,
  createLimiter,
  fixedWindow,
  slidingWindowCounter,
  slidingWindowLog,
  tokenBucket,
  type Limit,
  type Limiter,
  type Limits,
} from 'headgate';
import { backends } from '../support/backends.js';
import { advanceBackendTime, START_TIME, useFrozenClock } from '../support/time.js';

const HOUR = 3_600_000;
const RATE_LIMITS: [string, (size: number) => Limit][] = [
  ['tokenBucket', (capacity) => tokenBucket({ capacity, rate: 1, per: '1h' })],
  ['slidingWindowLog', (limit) => slidingWindowLog({ limit, window: '1h' })],
  ['slidingWindowCounter', (limit) => slidingWindowCounter({ limit, window: '1h' })],
  ['fixedWindow', (limit) => fixedWindow({ limit, window: 'month' })],
];

describe.each(backends)('on $name', (backend) => {
  backend.setUp();
  useFrozenClock();

  /** `observer` shares the counts, and has none of the limits. */
  function createLimiters(limits: Limits): { limiter: Limiter; observer: Limiter } {
    const store = backend.createStore();
    const unrelated = { unrelated: tokenBucket({ capacity: 1, rate: 1, per: '1s' }) };
    const [limiter, observer] = [limits, unrelated].map((plan) =>
      createLimiter({ limits: plan, store, name: 'test' }),
    );
    return { limiter: limiter!, observer: observer! };
  }

  describe.each(RATE_LIMITS)('%s', (_, createLimit) => {
    test('used is true for a blocked key', async () => {
      const { limiter, observer } = createLimiters(createLimit(50));
      await limiter.take('k');
      await limiter.block('k', '10m');
      expect((await limiter.take('k')).limits.default).toMatchObject({ used: 1, remaining: 0 });
      expect((await observer.getUsage('k')).default).toMatchObject({
        used: 1,
        limit: 50,
        remaining: 49,
        blockedMs: 600_000,
      });
    });

    test('used is true for an unlimited key, and for fractional costs', async () => {
      const { limiter, observer } = createLimiters(createLimit(Infinity));
      await limiter.take('k', { cost: 7 });
      expect((await limiter.take('k', { cost: 0.1 })).limits.default!.used).toBe(7.1);
      expect((await observer.getUsage('k')).default).toMatchObject({
        used: 7.1,
        limit: Infinity,
        remaining: Infinity,
      });
    });

    test('getUsage and list follow a downgrade whose calls are all refused, and the upgrade after it', async () => {
      const { limiter, observer } = createLimiters(createLimit(100));
      const small = createLimit(10);
      await limiter.take('k', { cost: 40 });
      const refusal = await limiter.take('k', { limits: small });
      // A smaller bucket is empty, and not in deficit.
      const used = small.kind === 'tokenBucket' ? 10 : 40;
      expect(refusal.limits.default).toMatchObject({ allowed: false, used });
      expect((await observer.getUsage('k')).default).toMatchObject({
        used,
        limit: 10,
        remaining: 0,
      });
      expect(await Array.fromAsync(observer.list({ only: 'limited' }))).toMatchObject([
        { key: 'k', limits: { default: { used, limit: 10 } } },
      ]);

      expect((await limiter.take('k', { cost: 99 })).allowed).toBe(false);
      expect((await observer.getUsage('k')).default).toMatchObject({
        used: 40,
        limit: 100,
        remaining: 60,
      });
    });

    test('charge exceeds the limit, and refund returns usage from any call down to zero', async () => {
      const { limiter } = createLimiters(createLimit(10));
      const getUsed = async () => (await limiter.peek('k')).limits.default!.used;
      await limiter.take('k', { cost: 4 });
      await advanceBackendTime(backend, 1);
      await limiter.block('k', '1h');
      await limiter.charge('k', { cost: 11 });
      expect(await getUsed()).toBe(15);
      await limiter.refund('k', { cost: 13 });
      expect(await getUsed()).toBe(2);
      await limiter.refund('k', { cost: 100 });
      await limiter.charge('k');
      expect(await getUsed()).toBe(1);
    });
  });

  test('getUsage has the exact end of a fixed window, and charges nothing', async () => {
    const { limiter, observer } = createLimiters({
      month: fixedWindow({ limit: 1000, window: 'month' }),
      day: fixedWindow({ limit: 100, window: '1d', timeZone: 'America/New_York' }),
      quarter: fixedWindow({ limit: 5000, window: '3 months' }),
      burst: tokenBucket({ capacity: 10, rate: 0.1, per: '1s' }),
      slots: concurrency({ limit: 3, lease: '1m' }),
    });
    await limiter.take('k', { cost: 5 });
    await advanceBackendTime(backend, 10_000);
    const expected = {
      month: { used: 5, limit: 1000, remaining: 995, resetAt: Date.UTC(2027, 1, 1), blockedMs: 0 },
      day: { used: 5, limit: 100, remaining: 95, resetAt: START_TIME + 5 * HOUR, blockedMs: 0 },
      quarter: {
        used: 5,
        limit: 5000,
        remaining: 4995,
        resetAt: Date.UTC(2027, 3, 1),
        blockedMs: 0,
      },
      burst: { used: 4, limit: 10, remaining: 6, resetAt: START_TIME + 50_000, blockedMs: 0 },
      slots: { used: 1, limit: 3, remaining: 2, resetAt: START_TIME + 60_000, blockedMs: 0 },
    };
    expect([await observer.getUsage('k'), await observer.getUsage('k')]).toEqual([
      expected,
      expected,
    ]);
    await advanceBackendTime(backend, 60_000);
    expect(Object.keys(await observer.getUsage('k')).sort()).toEqual(['day', 'month', 'quarter']);
    expect(await observer.getUsage('unknown')).toEqual({});
  });

  test('getUsage follows a change of algorithm and period, even by a refused call', async () => {
    const [hourly, daily] = [
      fixedWindow({ limit: 5, window: '1h' }),
      slidingWindowLog({ limit: 9, window: '1d' }),
    ];
    const { limiter, observer } = createLimiters(hourly);
    const getLimit = async () => (await observer.getUsage('k')).default!.limit;
    await limiter.take('k', { cost: 5 });
    await limiter.take('k', { limits: daily });
    expect(await getLimit()).toBe(9);
    expect((await limiter.take('k')).allowed).toBe(false);
    expect(await getLimit()).toBe(5);
  });

  test('with a key per limit, each key reports its own limits', async () => {
    const [, createLimit] = RATE_LIMITS[1]!;
    const { limiter, observer } = createLimiters({ user: createLimit(5), org: createLimit(50) });
    for (const user of ['ann', 'bob']) await limiter.take({ user, org: 7 });
    expect(await observer.getUsage(7)).toEqual({ org: expect.objectContaining({ used: 2 }) });
    expect(await observer.getUsage({ user: 'ann', org: 7 })).toMatchObject({
      user: { used: 1 },
      org: { used: 2 },
    });
  });

  test("a blocked key without usage reports the block under the limiter's limits", async () => {
    const { limiter } = createLimiters(RATE_LIMITS[0]![1](5));
    await limiter.block('k', '1m');
    expect(await limiter.getUsage('k')).toEqual({
      default: { used: 0, limit: 5, remaining: 5, resetAt: START_TIME, blockedMs: 60_000 },
    });
  });

  test('charge and refund leave the limits that a cost record omits, and take no slot', async () => {
    const month = fixedWindow({ limit: 100, window: 'month' });
    const { limiter } = createLimiters({ burst: month, month, slots: concurrency({ limit: 1 }) });
    await limiter.charge({ month: 'acme' }, { cost: { month: 30 } });
    await limiter.charge('acme', { cost: 5 });
    await limiter.refund('acme', { cost: { burst: 2 } });
    expect(await limiter.getUsage('acme')).toEqual({
      burst: expect.objectContaining({ used: 3 }),
      month: expect.objectContaining({ used: 35 }),
    });
    await expect(limiter.charge('acme', { cost: { day: 1 } })).rejects.toMatchObject({
      code: 'HEADGATE_INVALID_COST',
    });
    await expect(limiter.refund('acme', { cost: -1 })).rejects.toMatchObject({
      code: 'HEADGATE_INVALID_COST',
    });
  });

  test("without `limits`, charge and refund apply to the plan of the key's usage", async () => {
    const createLimits = (size: number, window: string) => ({
      bucket: tokenBucket({ capacity: size, rate: size, per: '1h' }),
      quota: fixedWindow({ limit: size, window }),
    });
    const { limiter, observer } = createLimiters(createLimits(10, '1d'));
    const limits = {
      ...createLimits(1000, 'month'),
      extra: slidingWindowLog({ limit: 900, window: '1h' }),
    };
    await limiter.take('k', { cost: 500, limits });
    await limiter.refund('k', { cost: 100 });
    await observer.charge({ quota: 'k', extra: 'k' }, { cost: { quota: 7, extra: 3 } });
    expect((await limiter.peek('k', { limits })).limits).toMatchObject({
      bucket: { used: 400 },
      quota: { used: 407 },
      extra: { used: 503 },
    });
  });

  test("refund reaches a sliding window counter's previous window, and wakes waiters", async () => {
    const { limiter } = createLimiters(slidingWindowCounter({ limit: 10, window: '1s' }));
    await limiter.take('k', { cost: 10 });
    await advanceBackendTime(backend, 1000);
    await limiter.charge('k', { cost: 2 });
    const waiter = limiter.wait('k', { cost: 4 });
    await advanceBackendTime(backend, 0);
    await limiter.refund('k', { cost: 7 });
    expect((await waiter).limits.default!.used).toBe(9);
  });
});
