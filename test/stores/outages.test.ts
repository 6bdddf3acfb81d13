// Behaviour of every shared store when its database is unresponsive or holds unreadable data.
import { startProxy } from '@headgate/servers';
import {
  concurrency,
  createLimiter,
  fixedWindow,
  leakyBucket,
  slidingWindowCounter,
  slidingWindowLog,
  tokenBucket,
  type Limiter,
  type Limits,
} from 'headgate';
import { databases, type Database } from '../support/databases.js';
import { runProgram } from '../support/program.js';
import { waitUntilHealthy, takeConcurrently } from '../support/redis-suite.js';
import { pollUntil } from '../support/polling.js';

const TEN_PER_KEY = {
  tokenBucket: tokenBucket({ rate: 1, per: '1d', capacity: 10 }),
  slidingWindowLog: slidingWindowLog({ limit: 10, window: '1h' }),
  slidingWindowCounter: slidingWindowCounter({ limit: 10, window: '100y' }),
  monthlyWindow: fixedWindow({ limit: 10, window: 'month' }),
  firstCallWindow: fixedWindow({ limit: 10, window: '1h', anchor: 'first-call' }),
  concurrency: concurrency({ limit: 10, lease: '1h' }),
};

describe.each(databases)('%s', (databaseName, startDatabase) => {
  let database: Database;
  let testCount = 0;
  beforeAll(async () => (database = await startDatabase()));
  afterAll(() => database.stop());
  beforeEach(() => {
    testCount++;
    jest.spyOn(process, 'emitWarning').mockImplementation();
  });

  const openLimiter = (limits: Limits, options: object = {}, port?: number) =>
    createLimiter({
      limits,
      name: `test${testCount}`,
      store: database.openStore({ timeout: 600, ...options }, port),
    });
  const openPeer = (limits: Limits) => openLimiter(limits, { timeout: '20s' });

  async function runInOutage<T>(limiter: Limiter, work: () => Promise<T>) {
    database.suspend();
    try {
      await limiter.peek('probe');
      return await work();
    } finally {
      database.resume();
    }
  }

  test('every algorithm continues from the usage that the database last returned', async () => {
    const store = database.openStore({ timeout: 600 });
    const entries = Object.entries(TEN_PER_KEY);
    const limiters = entries.map(([name, limits]) => createLimiter({ limits, name, store }));
    const peerStore = database.openStore({ timeout: '20s' });
    const peers = entries.map(([name, limits]) =>
      createLimiter({ limits, name, store: peerStore }),
    );
    await waitUntilHealthy(limiters[0]!);
    for (const [index, limiter] of limiters.entries()) {
      await takeConcurrently(peers[index]!, 6, 'partial');
      await limiter.take('partial');
      await takeConcurrently(limiter, 10, 'exhausted');
    }

    const admitted = await runInOutage(limiters[0]!, async () => {
      const countAdmitted = (limiter: Limiter) =>
        Promise.all(
          ['partial', 'exhausted', 'new'].map(
            async (key) => (await takeConcurrently(limiter, 12, key)).allowed,
          ),
        );
      return Promise.all(limiters.map(countAdmitted));
    });
    expect(admitted).toEqual(entries.map(() => [3, 0, 10]));

    await waitUntilHealthy(limiters[0]!);
    for (const limiter of limiters) await limiter.flush();
    const remaining = await Promise.all(
      peers.map(async (peer) => (await peer.peek('partial')).remaining),
    );
    // Slots acquired during the outage are local to their process.
    expect(remaining).toEqual([0, 0, 0, 0, 0, 3]);
  });

  test('a leaky bucket keeps its spacing', async () => {
    const limiter = openLimiter(leakyBucket({ rate: 1, per: '1h', queue: 0 }));
    await waitUntilHealthy(limiter);
    await limiter.take('k');
    const { allowed, retryAfterMs } = await runInOutage(limiter, () => limiter.take('k'));
    expect([allowed, retryAfterMs > 3_500_000]).toEqual([false, true]);
  });

  test('refunds, extra costs and slot releases apply, both before and during an outage', async () => {
    const limiter = openLimiter(TEN_PER_KEY);
    await waitUntilHealthy(limiter);
    const takeWithCostTwo = () => limiter.take('k', { cost: 2 });
    const [refunded, raised, refundedLater] = [
      await takeWithCostTwo(),
      await takeWithCostTwo(),
      await takeWithCostTwo(),
    ];
    await limiter.settle(refunded, { cost: 0 });
    await limiter.settle(raised, { cost: 5 });
    const { limits } = await runInOutage(limiter, async () => {
      await limiter.settle(refundedLater, { cost: 1 });
      return limiter.peek('k');
    });
    expect(Object.values(limits).map(({ remaining }) => remaining)).toEqual([4, 4, 4, 4, 4, 10]);
  });

  test("another process's block, unblock and reset stay in effect during an outage", async () => {
    const limits = TEN_PER_KEY.slidingWindowLog;
    const [limiter, peer] = [openLimiter(limits), openPeer(limits)];
    await waitUntilHealthy(limiter);
    await limiter.block('unblocked', '1h');
    await takeConcurrently(limiter, 10, 'reset');
    await Promise.all([
      peer.block('blocked', '1h'),
      peer.unblock('unblocked'),
      peer.reset('reset'),
    ]);
    const getReasons = () =>
      Promise.all(
        ['blocked', 'unblocked', 'reset'].map(async (key) => (await limiter.take(key)).reason),
      );
    expect(await getReasons()).toEqual(['blocked', undefined, undefined]);
    expect(await runInOutage(limiter, getReasons)).toEqual(['blocked', undefined, undefined]);
  });

  test('each plan continues from its own usage', async () => {
    const plans = ['1h', '1d'].map((window) => slidingWindowLog({ limit: 3, window }));
    const limiter = openLimiter(plans[0]!);
    await waitUntilHealthy(limiter);
    await limiter.take('k', { limits: plans[0], cost: 1 });
    await limiter.take('k', { limits: plans[1], cost: 2 });
    const remaining = await runInOutage(limiter, () =>
      Promise.all(plans.map(async (limits) => (await limiter.peek('k', { limits })).remaining)),
    );
    expect(remaining).toEqual([2, 1]);
  });

  test("per-limit onFailure applies the strictest mode among a call's limits", async () => {
    const limit = slidingWindowLog({ limit: 2, window: '1h' });
    const limiter = openLimiter(limit, { onFailure: { month: 'deny', search: 'allow' } });
    await waitUntilHealthy(limiter);
    const plans = [
      { search: limit },
      { search: limit, burst: limit },
      { burst: limit, month: limit },
    ];
    const reasons = await runInOutage(limiter, async () => {
      const takeThreeTimes = (limits: Limits, key: number) =>
        Promise.all([1, 2, 3].map(async () => (await limiter.take(key, { limits })).reason));
      return Promise.all(plans.map((limits, key) => takeThreeTimes(limits as Limits, key)));
    });
    expect(reasons).toEqual([
      [undefined, undefined, undefined],
      [undefined, undefined, 'limit'],
      ['unavailable', 'unavailable', 'unavailable'],
    ]);
  });

  test('close reports the charges that it could not write, and a later limiter writes them', async () => {
    const limits = TEN_PER_KEY.monthlyWindow;
    const store = database.openStore({ timeout: 600 });
    const limiter = createLimiter({ limits, store, name: 'closed' });
    await waitUntilHealthy(limiter);
    await runInOutage(limiter, async () => {
      await takeConcurrently(limiter, 7, 'k');
      await limiter.close();
    });
    expect(process.emitWarning).toHaveBeenLastCalledWith(
      expect.stringMatching(/"closed" could not reach its database at shutdown, and 7 charges/),
      expect.objectContaining({ code: 'HEADGATE_CHANGES_NOT_WRITTEN' }),
    );
    const reopened = createLimiter({ limits, store, name: 'closed' });
    await waitUntilHealthy(reopened);
    await pollUntil(async () => (await reopened.peek('k')).remaining === 3);
  });

  test('closed limiters are garbage-collected', async () => {
    const { stdoutJson } = await runProgram(`${database.setupSource}
      import { createLimiter, tokenBucket } from 'headgate';
      const references = [];
      async function useLimiter(name) {
        const limiter = createLimiter({ name, store, limits: tokenBucket({ rate: 1, per: '1h', capacity: 1 }) });
        await Promise.all([limiter.take('k'), limiter.take('k'), limiter.block('other', '1h')]);
        references.push(new WeakRef(limiter[Symbol.for('headgate.engine')].scope));
        await limiter.close();
      }
      for (let index = 0; index < 20; index++) await useLimiter('tenant' + index);
      await new Promise((resolve) => setTimeout(resolve, 50));
      gc();
      console.log(references.filter((reference) => reference.deref()).length);
      await close();`);
    // The client's buffers may still refer to the last commands.
    expect(stdoutJson).toBeLessThanOrEqual(1);
  });

  test('unreadable data affects only its own key, and no warning contains the key', async () => {
    const { stdoutJson, stderr } = await runProgram(`${database.setupSource}
      import { createLimiter, slidingWindowLog } from 'headgate';
      const limiter = createLimiter({ name: 'foreign', store, limits: slidingWindowLog({ limit: 5, window: '1h' }) });
      for (const key of ['a', 'bob@example.com', 'c']) await limiter.take(key);
      ${database.buildCorruptingSource('foreign', 'bob@example.com')}
      const { degraded } = await limiter.take('bob@example.com');
      const keys = await Array.fromAsync(limiter.list(), ({ key }) => key);
      const error = await limiter.block('bob@example.com', '1h').catch((error) => error.message + error.cause.message);
      console.log(JSON.stringify({ degraded, keys: keys.sort(), error }));
      await close();`);
    expect(stdoutJson).toMatchObject({ degraded: true, keys: ['a', 'c'] });
    expect(stderr).toMatch(/HEADGATE_BAD_KEY.*limiter "foreign"/);
    expect(stderr + stdoutJson.error).not.toContain('bob');
  });

  if (/sqlite/.test(databaseName)) return;

  test('a first connection that takes longer than `timeout` is not an outage', async () => {
    const limits = TEN_PER_KEY.slidingWindowLog;
    await openPeer(limits).block('k', '1h');
    const proxy = await startProxy(database.port!, 300);
    const limiter = openLimiter(limits, { timeout: 400 }, proxy.port);
    expect(await limiter.take('k')).toMatchObject({ reason: 'blocked', degraded: false });
    await limiter.close();
    proxy.close();
  });
});
