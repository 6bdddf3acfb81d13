// The rules of `writeBehind`, on a manual clock.
import {
  concurrency,
  createLimiter,
  MisuseError,
  fixedWindow,
  leakyBucket,
  slidingWindowLog,
  tokenBucket,
  type Limiter,
  type Limits,
} from 'headgate';
import { recordStore } from 'headgate/store';
import { createMapDatabase } from '../../../test/support/map-database.js';
import { createSimulatedDatabase } from './simulated-database.js';

const hourly = fixedWindow({ limit: 200, window: '1h' });
const daily = fixedWindow({ limit: 200, window: '1d' });

beforeEach(() => void jest.spyOn(process, 'emitWarning').mockImplementation());

function createFixture(limits: Limits = hourly, options: object = {}) {
  const database = createSimulatedDatabase({ storesOverrides: false });
  const { limiter, connection, store } = database.openInstance(limits, {
    writeBehind: true,
    ...options,
  });
  connection.latencyMs = 2;
  const peer = database.openInstance(limits).limiter;

  /** Makes a call, and returns whether the database or this process decided it. */
  async function getDecider(key = 'k', callOptions?: Parameters<Limiter['take']>[1]) {
    const startedAt = database.clock.now();
    const decision = limiter.take(key, callOptions);
    const isLocal = await Promise.race([decision.then(() => true), waitForMicrotasks()]);
    if (isLocal) return (await decision).allowed ? 'local' : 'refused locally';
    await database.runToCompletion(decision);
    expect(database.clock.now()).toBeGreaterThan(startedAt);
    return (await decision).allowed ? 'database' : 'refused';
  }
  async function getStoredUsage(key = 'k') {
    const { limit, remaining } = await peer.peek(key);
    return limit - remaining;
  }
  /** Makes the cache hold the key's stored state. */
  const loadKey = (key = 'k') => database.runToCompletion(limiter.peek(key));
  return { ...database, store, limiter, connection, peer, getDecider, getStoredUsage, loadKey };
}

async function waitForMicrotasks() {
  for (let index = 0; index < 20; index++) await Promise.resolve();
}

describe('a call', () => {
  test('is admitted locally until the unsynced cost, with the cost in flight, is 5% of the size', async () => {
    const { limiter, advanceTime, getDecider, getStoredUsage } = createFixture();
    const first = await limiter.take('k', { cost: 6 });
    expect(first).toMatchObject({ allowed: true, remaining: 194, degraded: false });
    await advanceTime(1);
    expect([await getDecider('k', { cost: 4 }), await getDecider()]).toEqual(['local', 'database']);
    expect(await getStoredUsage()).toBe(11);
  });

  test('is admitted locally only up to half of the size', async () => {
    const { peer, loadKey, getDecider } = createFixture();
    await peer.take('k', { cost: 98 });
    await loadKey();
    expect([await getDecider(), await getDecider(), await getDecider()]).toEqual([
      'local',
      'local',
      'database',
    ]);
  });

  test.each<[string, Limits, number]>([
    ['a limit of 19', slidingWindowLog({ limit: 19, window: '1m' }), 1],
    ['concurrency', { hourly, slots: concurrency({ limit: 1000 }) }, 1],
    ['a leaky bucket', { hourly, pace: leakyBucket({ rate: 1000, per: '1s', queue: 1000 }) }, 1],
    ['a cost of 0', hourly, 0],
  ])('with %s uses the database', async (_, limits, cost) => {
    expect(await createFixture(limits).getDecider('k', { cost })).toBe('database');
  });

  test('under an unlimited limit is admitted locally, and counted', async () => {
    const { getDecider, advanceTime, peer } = createFixture(
      fixedWindow({ limit: Infinity, window: '1h' }),
    );
    expect(await getDecider('k', { cost: 50 })).toBe('local');
    await advanceTime(10);
    expect((await peer.peek('k', { limits: hourly })).remaining).toBe(150);
  });

  test('under a window of over an hour needs a state that is under a minute old', async () => {
    const { getDecider, advanceTime } = createFixture(daily);
    expect([await getDecider(), await getDecider()]).toEqual(['database', 'local']);
    await advanceTime(59_000);
    expect(await getDecider()).toBe('local');
    await advanceTime(61_000);
    expect(await getDecider()).toBe('database');
  });

  test('under another token bucket than the cached one uses the database', async () => {
    const [small, large] = [100, 1000].map((size) =>
      tokenBucket({ capacity: size, rate: size, per: '1h' }),
    );
    const { getDecider, loadKey } = createFixture(small);
    await loadKey();
    expect([
      await getDecider(),
      await getDecider('k', { limits: large }),
      await getDecider('k', { limits: large }),
    ]).toEqual(['local', 'database', 'local']);
  });

  test('does not overtake a waiter', async () => {
    const { limiter, peer, loadKey, getDecider, advanceTime } = createFixture();
    await peer.take('k', { cost: 10 });
    await loadKey();
    limiter.wait('k', { cost: 200 }).catch(String);
    await advanceTime(10);
    expect(await getDecider()).toMatch('refused');
  });

  test("is refused from the moment of this process's block", async () => {
    const { limiter, loadKey, getDecider } = createFixture();
    await loadKey();
    void limiter.block('k', '1h');
    expect(await getDecider()).toBe('refused');
  });

  test("is refused once a sync has shown another process's block, even if every call is refunded", async () => {
    const { limiter, peer, loadKey, advanceTime, getDecider } = createFixture();
    await loadKey();
    await peer.block('k', '1h');
    await limiter.settle(await limiter.take('k'), { cost: 0 });
    await advanceTime(110);
    expect(await getDecider()).toBe('refused');
  });

  test('uses the database after a refund on a key that was over half used', async () => {
    const { limiter, getDecider, runToCompletion } = createFixture();
    const decision = await runToCompletion(limiter.take('k', { cost: 150 }));
    await runToCompletion(limiter.settle(decision, { cost: 0 }));
    expect([await getDecider(), await getDecider()]).toEqual(['database', 'local']);
  });
});

describe('after the cache has evicted', () => {
  async function evictKeys(use: (limiter: Limiter, key: string) => Promise<unknown>) {
    const fixture = createFixture(slidingWindowLog({ limit: 200, window: '1m' }), {
      maxCachedKeys: 4,
    });
    for (let index = 0; index < 12; index++)
      await fixture.runToCompletion(use(fixture.limiter, `key${index}`));
    return fixture;
  }

  test.each<[string, Parameters<typeof evictKeys>[0]]>([
    ['over half used', (limiter, key) => limiter.take(key, { cost: 101 })],
    ['blocked', (limiter, key) => limiter.block(key, '1m')],
  ])('a key that was %s, uncached keys use the database until that expires', async (_, use) => {
    const { getDecider, advanceTime } = await evictKeys(use);
    await advanceTime(59_000);
    expect(await getDecider('first')).toBe('database');
    await advanceTime(1000);
    expect(await getDecider('second')).toBe('local');
  });

  test('only keys with little usage, an uncached key is admitted locally', async () => {
    const { getDecider, limiter } = await evictKeys((limiter, key) =>
      limiter.take(key, { cost: 50 }),
    );
    expect([await getDecider('first'), limiter.stats().evicted]).toEqual(['local', 0]);
  });
});

test('a limiter that is closed and created again for each call gains nothing', async () => {
  const { store, limiter, runToCompletion } = createFixture();
  await runToCompletion(limiter.close());
  let admittedCount = 0;
  for (let index = 0; index < 30; index++) {
    const shortLived = createLimiter({ limits: hourly, name: 'test', store });
    if ((await runToCompletion(shortLived.take('k', { cost: 10 }))).allowed) admittedCount++;
    await runToCompletion(shortLived.close());
  }
  expect(admittedCount).toBe(20);
});

describe('after the database has rejected a sync', () => {
  test('with a configuration error, calls receive that error', async () => {
    const { limiter, connection, loadKey, advanceTime, runToCompletion } = createFixture();
    await loadKey('other');
    connection.error = new MisuseError('HEADGATE_INVALID_TABLE', 'table', 'has other columns.');
    await limiter.take('first');
    await advanceTime(10);
    await expect(runToCompletion(limiter.take('second'))).rejects.toBe(connection.error);
    expect(limiter.stats().storeFailures).toBe(1);
    expect(process.emitWarning).toHaveBeenCalledWith(
      expect.stringContaining('has other columns'),
      expect.anything(),
    );
  });

  test("because one key's record is unparsable, the other keys are still charged", async () => {
    const { limiter, peer, values, runToCompletion } = createFixture({ user: hourly, org: hourly });
    values.set('test:corrupt', '[99]');
    await runToCompletion(limiter.peek({ user: 'a', org: 'acme' }));
    await Promise.all(['corrupt', 'a', 'b'].map((user) => limiter.take({ user, org: 'acme' })));
    await runToCompletion(limiter.flush());
    const { limits } = await peer.peek({ user: 'a', org: 'acme' });
    expect([limits.user!.remaining, limits.org!.remaining]).toEqual([199, 197]);
  });
});

describe('costs', () => {
  test('of a fixed window that ends before they are sent do not count in the next', async () => {
    const { limiter, connection, advanceTime, runToCompletion, getStoredUsage } = createFixture();
    await advanceTime(3_599_000);
    connection.failure = 'before commit';
    await runToCompletion(limiter.take('k', { cost: 4 }));
    await advanceTime(2000);
    connection.failure = undefined;
    await advanceTime(600);
    await runToCompletion(limiter.flush());
    expect([await getStoredUsage(), (await runToCompletion(limiter.take('k'))).degraded]).toEqual([
      0,
      false,
    ]);
  });

  test('that are refunded while in flight are refunded in the cache too', async () => {
    const { limiter, loadKey, advanceTime, runToCompletion } = createFixture();
    await loadKey();
    const decision = await limiter.take('k', { cost: 10 });
    await advanceTime(1);
    await runToCompletion(limiter.settle(decision, { cost: 0 }).then(() => limiter.flush()));
    expect((await limiter.take('k')).remaining).toBe(199);
  });

  test('that are refunded while in flight are refunded before the next call is decided', async () => {
    const { limiter, loadKey, advanceTime, getDecider } = createFixture();
    await loadKey();
    const decision = await limiter.take('k', { cost: 10 });
    await advanceTime(1);
    void limiter.settle(decision, { cost: 0 });
    expect(await getDecider('k', { cost: 200 })).toBe('database');
  });

  test('that settle raises beyond the allowance are stored when it resolves', async () => {
    const { limiter, loadKey, getStoredUsage, runToCompletion } = createFixture();
    await loadKey();
    const settled = limiter.settle(await limiter.take('k'), { cost: 150 });
    expect(await runToCompletion(settled.then(() => getStoredUsage()))).toBe(150);
  });

  test('are merged, and sent in one query after the interval', async () => {
    const { limiter, connection, loadKey, advanceTime, getStoredUsage } = createFixture();
    await loadKey();
    for (let index = 0; index < 4; index++) await limiter.take('k');
    await advanceTime(99);
    expect(await getStoredUsage()).toBe(0);
    await advanceTime(10);
    expect([await getStoredUsage(), connection.queryCount]).toEqual([4, 2]);
  });

  test.each<[string, boolean, number, number]>([
    ['for a new key', false, 1, 0],
    ['at half of the unsynced allowance', true, 5, 0],
    ['near the end of a fixed window', true, 1, 3_599_950],
  ])('are sent at once %s', async (_, isCached, cost, startMs) => {
    const { limiter, loadKey, advanceTime, getStoredUsage } = createFixture();
    await advanceTime(startMs);
    if (isCached) await loadKey();
    await limiter.take('k', { cost });
    await advanceTime(3);
    expect(await getStoredUsage()).toBe(cost);
  });

  test('are charged over the limit, which delays the next token', async () => {
    const { limiter, peer, loadKey, runToCompletion, getDecider } = createFixture(
      tokenBucket({ capacity: 100, rate: 1, per: '1s' }),
    );
    await loadKey();
    await peer.take('k', { cost: 100 });
    await limiter.take('k', { cost: 5 });
    await runToCompletion(limiter.flush());
    expect(Math.round((await peer.peek('k')).retryAfterMs / 1000)).toBe(6);
    expect(await getDecider()).toBe('refused');
  });

  test('that are in flight or buffered still count after a reply', async () => {
    const { limiter, advanceTime } = createFixture();
    await limiter.take('k');
    await advanceTime(1);
    await limiter.take('k', { cost: 2 });
    await advanceTime(10);
    expect((await limiter.take('k')).remaining).toBe(196);
  });

  test.each([
    ['buffered', undefined],
    ['in flight', 1],
    ['written', 5000],
  ])('can be settled while they are %s', async (_, delayMs) => {
    const { limiter, advanceTime, runToCompletion } = createFixture();
    const [lowered, raised] = [await limiter.take('k', { cost: 4 }), await limiter.take('k')];
    if (delayMs) await advanceTime(delayMs);
    await runToCompletion(
      Promise.all([limiter.settle(lowered, { cost: 1 }), limiter.settle(raised, { cost: 30 })]),
    );
    expect((await runToCompletion(limiter.peek('k'))).remaining).toBe(169);
  });

  test('are discarded by a reset, and then not refunded from later calls', async () => {
    const { limiter, loadKey, runToCompletion, getStoredUsage } = createFixture();
    await loadKey();
    const beforeReset = await limiter.take('k', { cost: 3 });
    expect(await runToCompletion(limiter.reset('k'))).toBe(true);
    await limiter.take('k', { cost: 2 });
    await runToCompletion(limiter.settle(beforeReset, { cost: 0 }));
    await runToCompletion(limiter.flush());
    expect(await getStoredUsage()).toBe(2);
  });

  test('are sent by list and by close', async () => {
    const { limiter, runToCompletion, getStoredUsage } = createFixture();
    await limiter.take('k');
    expect(await runToCompletion(Array.fromAsync(limiter.list(), ({ key }) => key))).toEqual(['k']);
    await limiter.take('k');
    await runToCompletion(limiter.close());
    expect(await getStoredUsage()).toBe(2);
  });

  test.each(['before commit', 'after commit'] as const)(
    'are charged once if the connection is lost %s',
    async (failure) => {
      const { limiter, connection, advanceTime, runToCompletion, getStoredUsage } = createFixture();
      connection.failure = failure;
      const inDoubt = await limiter.take('k', { cost: 4 });
      await advanceTime(10);
      expect(await limiter.take('k')).toMatchObject({ degraded: true, remaining: 195 });
      await runToCompletion(limiter.settle(inDoubt, { cost: 3 }));
      connection.failure = undefined;
      await advanceTime(600);
      await runToCompletion(limiter.flush());
      expect(await getStoredUsage()).toBe(4);
    },
  );
});

describe('calls wait for the database again', () => {
  test('while a sync is overdue', async () => {
    const { connection, advanceTime, getDecider } = createFixture();
    connection.latencyMs = 150;
    await getDecider('first');
    await advanceTime(90);
    expect(await getDecider('second')).toBe('local');
    await advanceTime(20);
    connection.latencyMs = 2;
    expect([await getDecider('third'), await getDecider('fourth')]).toEqual(['database', 'local']);
  });

  test('when 10,000 costs are unconfirmed', async () => {
    const { limiter, getDecider } = createFixture();
    for (let index = 1; index < 10_000; index++) await limiter.take(index);
    expect([await getDecider('last'), await getDecider('next'), await getDecider('later')]).toEqual(
      ['local', 'database', 'local'],
    );
  });
});

test.each<[unknown, string]>([
  ['100ms', 'recordStore: writeBehind must be a boolean'],
  [{ maxUnsyncedRatio: 5 }, 'writeBehind.maxUnsyncedRatio must be a number from 0 to 1'],
  [{ maxUnsyncedRatio: NaN }, 'writeBehind.maxUnsyncedRatio must be a number from 0 to 1'],
  [{ interval: 0 }, 'writeBehind.interval must be a finite duration above 0'],
  [{ syncInterval: 10 }, 'syncInterval is not an option'],
])('writeBehind: %p fails at start-up', (writeBehind, message) => {
  expect(() => recordStore({ ...createMapDatabase(), writeBehind: writeBehind as never })).toThrow(
    message,
  );
});
