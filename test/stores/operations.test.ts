import {
  concurrency,
  createLimiter,
  fixedWindow,
  slidingWindowLog,
  tokenBucket,
  type Limiter,
  type Limits,
  type ListOptions,
} from 'headgate';
import { getEngine } from '#core';
import { backends } from '../support/backends.js';
import { countForegroundTimers, advanceBackendTime, useFrozenClock } from '../support/time.js';

const createMinuteLimit = (limit: number) => slidingWindowLog({ limit, window: '1m' });
const [MINUTE, HOUR] = [60_000, 3_600_000];

/** Maps each listed key to its `remaining` under each limit, followed by its `blockedMs`. */
async function listUsage(limiter: Limiter, options?: ListOptions) {
  const entries = await Array.fromAsync(limiter.list(options));
  const byKey = Object.fromEntries(
    entries.map(({ key, limits, blockedMs }) => [
      key,
      [...Object.values(limits).map((status) => status.remaining), blockedMs],
    ]),
  );
  expect(Object.keys(byKey)).toHaveLength(entries.length);
  return byKey;
}

describe.each(backends)('on $name', (backend) => {
  backend.setUp();
  useFrozenClock();
  const createTestLimiter = (
    limits: Limits,
    store = backend.createStore(),
    name = 'test',
  ): Limiter => createLimiter({ limits, store, name });

  describe('list', () => {
    test('reports actual usage, including that of a blocked key, and charges nothing', async () => {
      const store = backend.createStore();
      const limiter = createTestLimiter(createMinuteLimit(2), store);
      for (const key of ['light', 'exhausted', 'exhausted', 'exhausted', 'blocked'])
        await limiter.take(key);
      await limiter.block('blocked', '1h');
      await limiter.block('unused', '1m');
      await limiter.take('blocked');
      await createTestLimiter(createMinuteLimit(2), store, 'test2').take('foreign');
      const [blocked, stats] = [{ blocked: [1, HOUR], unused: [MINUTE] }, limiter.stats()];
      expect(await listUsage(limiter)).toEqual({ light: [1, 0], exhausted: [0, 0], ...blocked });
      expect(await listUsage(limiter, { only: 'limited' })).toEqual({
        exhausted: [0, 0],
        ...blocked,
      });
      expect(await listUsage(limiter, { only: 'blocked' })).toEqual(blocked);
      expect([limiter.stats(), (await limiter.peek('blocked')).reason]).toEqual([stats, 'blocked']);
      await advanceBackendTime(backend, MINUTE);
      expect(await listUsage(limiter)).toEqual({ blocked: [HOUR - MINUTE] });
    });

    test('returns every key in a form that the other methods accept', async () => {
      const limiter = createTestLimiter(createMinuteLimit(2));
      const keys = ['', '%', '%0041', 'a{b}:c*', 'é \n\ud800', '2001:db8::/56'];
      const longKey = 'x'.repeat(65);
      for (const key of [...keys, longKey]) await limiter.take(key);
      const listedKeys = Object.keys(await listUsage(limiter));
      const hash = listedKeys.find((key) => !keys.includes(key))!;
      expect([listedKeys.length, hash]).toEqual([7, expect.stringMatching(/^#[\da-f]{64}$/)]);
      await limiter.take(hash);
      expect((await limiter.peek(longKey)).allowed).toBe(false);
      for (const key of listedKeys) expect(await limiter.reset(key)).toBe(true);
      expect(await listUsage(limiter)).toEqual({});
    });

    test("returns a hash for a long key, and resetting that hash wakes the key's waiters", async () => {
      const limiter = createTestLimiter(createMinuteLimit(1));
      const longKey = 'x'.repeat(65);
      await limiter.take(longKey);
      const waiter = limiter.wait(longKey);
      await limiter.reset(Object.keys(await listUsage(limiter))[0]!);
      expect((await waiter).allowed).toBe(true);
    });

    test('reports per-limit keys, and the limits of a plan', async () => {
      const limiter = createTestLimiter({ user: createMinuteLimit(2), org: createMinuteLimit(9) });
      await limiter.take({ user: 'ann', org: 'acme' });
      await limiter.block({ user: 'bob' }, '1m');
      await limiter.take('pro', { limits: { calls: createMinuteLimit(50) } });
      const [bob, pro] = [[MINUTE], [49, 0]];
      expect(await listUsage(limiter)).toEqual({ ann: [1, 0], acme: [8, 0], bob, pro });
      expect(await listUsage(limiter, { limits: { calls: createMinuteLimit(50) } })).toEqual({
        pro: [49, 0],
      });
    });

    test('does not report a key as limited by a limit that it has never used', async () => {
      const limiter = createTestLimiter({
        user: tokenBucket({ rate: 1, per: '1m', capacity: 5, initial: 0 }),
        org: createMinuteLimit(9),
        export: createMinuteLimit(0),
      });
      await limiter.take({ user: 'ann', org: 'acme', export: 'none' });
      await limiter.take('acme', { limits: { org: createMinuteLimit(9) } });
      expect(await listUsage(limiter)).toEqual({ ann: [0, 0], acme: [8, 0] });
      expect(Object.keys(await listUsage(limiter, { only: 'limited' }))).toEqual(['ann']);
    });

    test('iterates over many pages, and yields to the event loop', async () => {
      const limiter = createTestLimiter(createMinuteLimit(2));
      await Promise.all(Array.from({ length: 2500 }, (_, key) => limiter.take(key)));
      const [keys, keyCountsAtYield] = [new Set<string>(), [] as number[]];
      for await (const { key } of limiter.list()) {
        if (keys.add(key).size === 1) setImmediate(() => keyCountsAtYield.push(keys.size));
      }
      expect([keys.size, keyCountsAtYield[0]! < 2500]).toEqual([2500, true]);
    });
  });

  test('unblock removes a block, preserves usage, and wakes waiters', async () => {
    const limiter = createTestLimiter(createMinuteLimit(3));
    await limiter.take('k');
    expect(await limiter.unblock('k')).toBe(false);
    await limiter.block('k', '1h');
    expect((await limiter.take('k')).reason).toBe('blocked');
    const waiter = limiter.wait('k');
    await backend.waitForIdle();
    expect([await limiter.unblock('k'), await limiter.unblock('k')]).toEqual([true, false]);
    expect((await waiter).remaining).toBe(1);
  });

  test('unblock with a record key preserves the blocks of other limits', async () => {
    const limiter = createTestLimiter({ user: createMinuteLimit(3), org: createMinuteLimit(3) });
    await limiter.block({ user: 'k', org: 'k' }, '1h');
    expect(await limiter.unblock({ user: 'k' })).toBe(true);
    expect((await limiter.peek('k')).limitedBy).toEqual(['org']);
    expect([await limiter.unblock('k'), (await limiter.peek('k')).allowed]).toEqual([true, true]);
  });

  describe.each(['reset', 'unblock'] as const)('%s of one limit', (operation) => {
    const limits = { user: createMinuteLimit(3), org: createMinuteLimit(3) };

    test('exempts only that limit from a whole-key block', async () => {
      const limiter = createTestLimiter(limits);
      const clearLimit = (name: string) => limiter[operation]({ [name]: 42 });
      await limiter.block(42, '1h');
      expect([await clearLimit('user'), await clearLimit('user')]).toEqual([true, false]);
      expect((await limiter.take({ user: 42, org: 7 })).allowed).toBe(true);
      expect(await limiter.take(42)).toMatchObject({ limitedBy: ['org'], retryAfterMs: 3_600_000 });
      expect(await clearLimit('org')).toBe(true);
      expect((await limiter.take(42)).allowed).toBe(true);
      expect((await limiter.take(42, { limits: { other: createMinuteLimit(3) } })).reason).toBe(
        'blocked',
      );
    });

    test.each([['42'], [{ user: '42' }]])(
      'does not exempt the limit from a later block of %j',
      async (key) => {
        const limiter = createTestLimiter(limits);
        await limiter.block(42, '1h');
        await limiter[operation]({ user: 42 });
        await limiter.block(key, '1m');
        expect((await limiter.take(42)).limitedBy).toEqual(['user', 'org']);
      },
    );

    test('keeps the block count of the whole key', async () => {
      const limiter = createTestLimiter(limits);
      const blockKey = () => getEngine('limiter', limiter).block('42', [1000, 2000]);
      await blockKey();
      await limiter[operation]({ user: 42 });
      await advanceBackendTime(backend, 1000);
      expect(await blockKey()).toBe(2000);
    });
  });

  test('reset returns whether the key had unexpired state', async () => {
    const limiter = createTestLimiter({ user: createMinuteLimit(3), org: createMinuteLimit(3) });
    for (const key of ['used', 'expired']) await limiter.take({ user: key, org: 'acme' });
    await limiter.block('blocked', '1h');
    const results = [];
    for (const key of ['never', { org: 'used' }, { user: 'used' }, 'used', 'blocked'])
      results.push(await limiter.reset(key));
    await advanceBackendTime(backend, MINUTE);
    expect([...results, await limiter.reset('expired')]).toEqual([
      false,
      false,
      true,
      false,
      true,
      false,
    ]);
  });

  test('escalating blocks count concurrent starts once, survive unblock, and restart after a day without blocks', async () => {
    const limiter = createTestLimiter(createMinuteLimit(1));
    const startBlock = () => getEngine('limiter', limiter).block('k', [1000, 2000, 3000]);
    expect(await Promise.all([startBlock(), startBlock(), startBlock()])).toEqual([
      1000, 1000, 1000,
    ]);
    const durationsMs = [];
    for (const idleMs of [1000, 2000, 3000 + 24 * HOUR - 1, 3000 + 24 * HOUR]) {
      await advanceBackendTime(backend, idleMs);
      durationsMs.push(await startBlock());
    }
    await limiter.unblock('k');
    durationsMs.push(await startBlock());
    await limiter.reset('k');
    expect([...durationsMs, await startBlock()]).toEqual([2000, 3000, 3000, 1000, 2000, 1000]);
  });

  describe('run', () => {
    const slots = concurrency({ limit: 1, lease: '3s' });

    test('holds its slot until the callback completes, and then admits the next call', async () => {
      const limiter = createTestLimiter(slots);
      const work = Promise.withResolvers<string>();
      const first = limiter.run('k', () => work.promise);
      await backend.waitForIdle();
      const nextCallback = jest.fn(({ remaining }) => remaining);
      const second = limiter.run('k', nextCallback);
      await advanceBackendTime(backend, 10_000);
      expect(nextCallback).not.toHaveBeenCalled();
      work.resolve('done');
      expect([await first, await second, (await limiter.peek('k')).remaining]).toEqual([
        'done',
        0,
        1,
      ]);
      await advanceBackendTime(backend, 1000);
      expect(countForegroundTimers()).toBe(0);
    });

    test('releases the slot if the callback throws, and skips the callback of a refused call', async () => {
      const limiter = createTestLimiter({ slots, calls: createMinuteLimit(1) });
      await expect(limiter.run('k', () => JSON.parse('{'))).rejects.toThrow(SyntaxError);
      const work = jest.fn();
      const refused = limiter.run('k', work, { maxWait: 0 });
      await expect(refused).rejects.toMatchObject({ decision: { limitedBy: ['calls'] } });
      expect(work).not.toHaveBeenCalled();
    });

    test('lets the callback settle the actual cost', async () => {
      const limiter = createTestLimiter(createMinuteLimit(100));
      await limiter.run('k', (decision) => limiter.settle(decision, { cost: 7 }), { cost: 50 });
      expect((await limiter.peek('k')).remaining).toBe(93);
    });
  });

  test("each limit's status has its windowMs", async () => {
    const bucket = tokenBucket({ rate: 10, per: '1s', capacity: 50 });
    const { limits } = await createTestLimiter({ bucket, log: createMinuteLimit(1) }).take('k');
    expect(limits).toMatchObject({ bucket: { windowMs: 5000 }, log: { windowMs: MINUTE } });
  });

  test.each([
    [
      'a day of 23 hours',
      'Europe/Berlin',
      '1d',
      undefined,
      '2027-03-28T00:00+01:00',
      '2027-03-29T00:00+02:00',
    ],
    [
      'a day of 25 hours',
      'America/New_York',
      '1d',
      undefined,
      '2027-11-07T00:00-04:00',
      '2027-11-08T00:00-05:00',
    ],
    [
      'a midnight that is skipped',
      'America/Santiago',
      '1d',
      undefined,
      '2027-09-04T00:00-04:00',
      '2027-09-05T01:00-03:00',
    ],
    [
      'an evening that repeats',
      'America/Santiago',
      '1d',
      undefined,
      '2027-04-03T00:00-03:00',
      '2027-04-04T00:00-04:00',
    ],
    [
      'a midnight that repeats',
      'America/Havana',
      '1d',
      undefined,
      '2027-11-07T00:00-04:00',
      '2027-11-08T00:00-05:00',
    ],
    [
      'a zone without transitions',
      'asia/kolkata',
      'day',
      undefined,
      '2027-06-01T00:00+05:30',
      '2027-06-02T00:00+05:30',
    ],
    [
      'a month',
      'Pacific/Auckland',
      'month',
      undefined,
      '2027-04-01T00:00+13:00',
      '2027-05-01T00:00+12:00',
    ],
    [
      'a billing day',
      'Europe/Berlin',
      'month',
      '2026-01-15',
      '2027-03-15T00:00+01:00',
      '2027-04-15T00:00+02:00',
    ],
    [
      'a week from a local time',
      'Europe/Berlin',
      '7d',
      '2027-01-04T09:00+01:00',
      '2027-03-22T09:00+01:00',
      '2027-03-29T09:00+02:00',
    ],
  ])(
    'a fixed window resets by the local calendar: %s',
    async (_, timeZone, window, anchor, from, to) => {
      const limiter = createTestLimiter(fixedWindow({ limit: 1, window, anchor, timeZone }));
      // An early call makes the store cache window boundaries that are stale by `start`.
      await limiter.peek('k');
      const [start, end] = [Date.parse(from), Date.parse(to)];
      const takeAt = async (time: number) => {
        await advanceBackendTime(backend, time - Date.now());
        const { allowed, resetAfterMs } = await limiter.take('k');
        return [allowed, resetAfterMs];
      };
      expect(await takeAt(start - 1)).toEqual([true, 1]);
      expect(await takeAt(start)).toEqual([true, end - start]);
      expect(await takeAt(end - 1)).toEqual([false, 1]);
      expect((await takeAt(end))[0]).toBe(true);
    },
  );
});

test.each([
  [
    () => fixedWindow({ limit: 1, window: '1d', timeZone: 'Mars/Olympus' }),
    /timeZone must be the name/,
  ],
  [() => fixedWindow({ limit: 1, window: '1h', timeZone: 'UTC' }), /whole days, months or years/],
  [
    () => fixedWindow({ limit: 1, window: '1d', timeZone: 'UTC', anchor: 'first-call' }),
    /omitted with anchor/,
  ],
  [
    () => createLimiter({ limits: createMinuteLimit(1) }).list({ only: 'all' as never }),
    /only must be 'limited' or/,
  ],
])('an invalid option throws a descriptive error (%#)', (callWithInvalidOption, message) => {
  expect(callWithInvalidOption).toThrow(message);
});
