import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy } from '@headgate/servers';
import {
  concurrency,
  createLimiter,
  fixedWindow,
  leakyBucket,
  slidingWindowCounter,
  slidingWindowLog,
  tokenBucket,
  type Key,
  type Limit,
  type Limiter,
  type Limits,
} from 'headgate';
import { databases, type Database } from '../support/databases.js';
import { pollUntil } from '../support/polling.js';

describe.each(databases)('instances that share slots on %s', (_, startDatabase) => {
  let database: Database;
  beforeAll(async () => (database = await startDatabase()));
  afterAll(() => database.stop());

  const createInstance = (limit: number): Limiter =>
    createLimiter({
      limits: {
        calls: slidingWindowLog({ limit: 10_000, window: '1h' }),
        slots: concurrency({ limit, lease: '1h' }),
      },
      name: expect.getState().currentTestName!.slice(-100),
      store: database.openStore({ timeout: '20s' }),
    });

  test.each<[string, number, number, Key]>([
    ['a backlog', 2, 6, 'k'],
    ['a backlog on a key per limit', 1, 3, { calls: 'a', slots: 'k' }],
    ['a sequential loop', 1, 1, 'k'],
  ])('%s starves no other instance', async (_, limit, workerCount, key) => {
    const instances = Array.from({ length: 4 }, () => createInstance(limit));
    const jobCounts = instances.map(() => 0);
    let [runningCount, maxRunningCount] = [0, 0];
    const runJob = (index: number) =>
      instances[index]!.run(key, async () => {
        jobCounts[index]!++;
        maxRunningCount = Math.max(maxRunningCount, ++runningCount);
        await sleep(40);
        runningCount--;
      });
    // The bound is a number of jobs, so a slower machine only makes it easier to meet.
    const runWorker = async (index: number) => {
      while (jobCounts.some((count) => count < 2) && jobCounts[index]! < 150) await runJob(index);
    };
    const workers = Array.from({ length: workerCount }, () => runWorker(0));
    await pollUntil(() => jobCounts[0]);
    await Promise.all([...workers, ...[1, 2, 3].map(runWorker)]);

    expect(Math.max(...jobCounts)).toBeLessThan(150);
    expect(maxRunningCount).toBe(limit);
    await Promise.all(instances.map((instance) => instance.close()));
    const { calls, slots } = (await createInstance(limit).peek(key)).limits;
    const jobCount = jobCounts.reduce((sum, count) => sum + count);
    expect([calls!.remaining, slots!.remaining]).toEqual([10_000 - jobCount, limit]);
  });

  describe('a reservation', () => {
    /** Waits until `slotCount` slots are in use, as seen through a limit of 100. */
    const waitForSlotCount = async (slotCount: number) => {
      const observer = createInstance(100);
      await pollUntil(
        async () => (await observer.peek('k')).limits.slots!.remaining === 100 - slotCount,
      );
    };

    /** Overtakes a waiter of `limiter` until it has reserved a slot, and leaves one slot taken. */
    async function startReservedWaiter(limiter: Limiter, signal?: AbortSignal) {
      const other = createInstance(100);
      let holder = await other.take('k');
      const pendingWait = limiter.wait('k', { signal });
      pendingWait.catch(() => undefined);
      await pollUntil(async () => {
        const previous = holder;
        holder = await other.take('k');
        await other.settle(previous);
        return holder.limits.slots!.remaining === 97;
      });
      return { pendingWait, releaseHolder: () => other.settle(holder) };
    }

    test('keeps the released slot for the waiter', async () => {
      const [limiter, competitor] = [createInstance(1), createInstance(1)];
      const { pendingWait, releaseHolder } = await startReservedWaiter(limiter);
      await releaseHolder();
      await pendingWait;
      expect((await competitor.take('k')).allowed).toBe(false);
      await waitForSlotCount(1);
    });

    test.each(['abort', 'close'])('is released on %s', async (action) => {
      const [limiter, controller] = [createInstance(1), new AbortController()];
      const { pendingWait, releaseHolder } = await startReservedWaiter(limiter, controller.signal);
      if (action === 'abort') controller.abort();
      else await limiter.close();
      await expect(pendingWait).rejects.toBeDefined();
      await releaseHolder();
      await waitForSlotCount(0);
    });
  });
});

describe.each(databases)('instances that share a rate limit on %s', (_, startDatabase) => {
  let database: Database;
  beforeAll(async () => (database = await startDatabase()));
  afterAll(() => database.stop());

  const createInstance = (limits: Limits, port?: number): Limiter =>
    createLimiter({
      limits,
      name: expect.getState().currentTestName!.slice(-100),
      store: database.openStore({ timeout: '20s' }, port),
    });

  /** Keeps calls of cost 1 waiting during `task`. Returns how many were admitted, at most `maxCount`. */
  async function countBacklogCalls(
    limiter: Limiter,
    key: Key,
    task: () => Promise<unknown>,
    { workerCount = 12, maxCount = 400 } = {},
  ) {
    let [admittedCount, isDone] = [0, false];
    const workers = Array.from({ length: workerCount }, async () => {
      for (; !isDone && admittedCount < maxCount; admittedCount++) await limiter.wait(key);
    });
    await pollUntil(() => admittedCount > 5);
    await task();
    isDone = true;
    const countAtEnd = admittedCount;
    await Promise.all(workers);
    return countAtEnd;
  }

  const bucket = tokenBucket({ capacity: 5, rate: 50, per: '1s' });
  const window = { limit: 5, window: '100ms' } as const;

  test.each<[string, Limit]>([
    ['tokenBucket', bucket],
    ['slidingWindowLog', slidingWindowLog(window)],
    ['slidingWindowCounter', slidingWindowCounter(window)],
    ['fixedWindow', fixedWindow(window)],
  ])('a backlog does not starve a costlier waiter under %s', async (_, limit) => {
    const [backlogLimiter, highCostLimiter] = [createInstance(limit), createInstance(limit)];
    expect(
      await countBacklogCalls(backlogLimiter, 'k', () => highCostLimiter.wait('k', { cost: 5 })),
    ).toBeLessThan(400);
  });

  test('a sequential loop does not starve a costlier waiter', async () => {
    const [backlogLimiter, highCostLimiter] = [createInstance(bucket), createInstance(bucket)];
    const task = () => highCostLimiter.wait('k', { cost: 5 });
    expect(await countBacklogCalls(backlogLimiter, 'k', task, { workerCount: 1 })).toBeLessThan(
      400,
    );
  });

  test('a backlog that waits for another limit and key does not starve a costlier waiter', async () => {
    const limits = {
      user: tokenBucket({ capacity: 1, rate: 50, per: '1s' }),
      org: tokenBucket({ capacity: 20, rate: 40, per: '1s' }),
    };
    const [backlogLimiter, highCostLimiter] = [createInstance(limits), createInstance(limits)];
    const task = () => highCostLimiter.wait({ user: 'b', org: 'k' }, { cost: { org: 20 } });
    expect(await countBacklogCalls(backlogLimiter, { user: 'a', org: 'k' }, task)).toBeLessThan(
      400,
    );
  });

  test.each<[string, Limit]>([
    ['tokenBucket', bucket],
    ['leakyBucket', leakyBucket({ rate: 50, per: '1s', queue: 100 })],
    ['fixedWindow', fixedWindow(window)],
  ])('a backlog does not starve a waiter with a higher latency under %s', async (_, limit) => {
    const proxy = database.port ? await startProxy(database.port, 30) : undefined;
    const [backlogLimiter, highLatencyLimiter] = [
      createInstance(limit),
      createInstance(limit, proxy?.port),
    ];
    const task = async () => {
      for (let index = 0; index < 3; index++) await highLatencyLimiter.wait('k');
    };
    expect(await countBacklogCalls(backlogLimiter, 'k', task)).toBeLessThan(400);
    await highLatencyLimiter.close();
    proxy?.close();
  });

  test('the backlog resumes if calls that do not wait keep starving the waiter', async () => {
    const limit = slidingWindowLog({ limit: 50, window: '300ms' });
    const [backlogLimiter, highCostLimiter, taker] = [1, 2, 3].map(() => createInstance(limit)) as [
      Limiter,
      Limiter,
      Limiter,
    ];
    await taker.take('k');
    const interval = setInterval(() => void taker.take('k'), 50);
    const controller = new AbortController();
    highCostLimiter.wait('k', { cost: 50, signal: controller.signal }).catch(String);
    // These span several windows, so the lock is acquired before they end.
    const decisions = await Promise.all(
      Array.from({ length: 200 }, () => backlogLimiter.wait('k')),
    );
    clearInterval(interval);
    controller.abort();
    expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(200);
  });

  test('the backlog resumes when the starving waiter is aborted', async () => {
    const limit = tokenBucket({ capacity: 80, initial: 0, rate: 50, per: '1s' });
    const [backlogLimiter, highCostLimiter] = [createInstance(limit), createInstance(limit)];
    const observer = createInstance(limit);
    const controller = new AbortController();
    const task = async () => {
      const pendingWait = highCostLimiter.wait('k', { cost: 80, signal: controller.signal });
      // Tokens accumulate only while the backlog is paused.
      await pollUntil(async () => (await observer.peek('k')).remaining > 10);
      controller.abort();
      await expect(pendingWait).rejects.toBeDefined();
      await pollUntil(async () => (await observer.peek('k')).remaining < 2);
    };
    expect(await countBacklogCalls(backlogLimiter, 'k', task)).toBeLessThan(400);
  });
});
