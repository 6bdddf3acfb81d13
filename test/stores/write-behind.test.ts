// `writeBehind` on every real database.
import { startProxy } from '@headgate/servers';
import {
  createLimiter,
  fixedWindow,
  slidingWindowCounter,
  slidingWindowLog,
  tokenBucket,
  type Limit,
  type Limiter,
  type Limits,
} from 'headgate';
import { databases, type Database } from '../support/databases.js';
import { frameworksWithProxySetting, serveLimitedApp } from '../support/frameworks.js';
import { pollUntil } from '../support/polling.js';
import { runProgram } from '../support/program.js';
import { takeConcurrently, waitUntilHealthy } from '../support/redis-suite.js';

/** Nothing expires or refills during a test. */
const createLimits = (size: number) => ({
  tokenBucket: tokenBucket({ rate: 1, per: '1d', capacity: size }),
  slidingWindowLog: slidingWindowLog({ limit: size, window: '1h' }),
  slidingWindowCounter: slidingWindowCounter({ limit: size, window: '100y' }),
  fixedWindow: fixedWindow({ limit: size, window: '1h', anchor: 'first-call' }),
});
const { slidingWindowLog: hourly } = createLimits(200);

describe.each(databases)('%s', (_, startDatabase) => {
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
      store: database.openStore({ timeout: '20s', writeBehind: true, ...options }, port),
    });
  const openExact = (limits: Limits) => openLimiter(limits, { writeBehind: false });
  const getRemaining = async (limiter: Limiter, key: Parameters<Limiter['peek']>[0] = 'k') =>
    Object.values((await limiter.peek(key)).limits).map(({ remaining }) => remaining);

  test('a call that is far from its limits does not wait for the database', async () => {
    const limiter = openLimiter(createLimits(200));
    await limiter.peek('k');
    database.suspend();
    const decision = await limiter.take('k', { cost: 10 }).finally(() => database.resume());
    expect(decision).toMatchObject({ allowed: true, remaining: 190, degraded: false });
    await limiter.flush();
    expect(await getRemaining(openExact(createLimits(200)))).toEqual([190, 190, 190, 190]);
  });

  test.each<[string, Limit]>(Object.entries(createLimits(200)))(
    'eight instances with latency stay within the bound under %s',
    async (_, limit) => {
      const proxy = database.port ? await startProxy(database.port, 3) : undefined;
      const limiters = Array.from({ length: 8 }, () => openLimiter(limit, {}, proxy?.port));
      await Promise.all(limiters.map((limiter) => limiter.peek('k')));
      // Each instance still has the empty state when the limit is exhausted, which is the worst case.
      await openExact(limit).take('k', { cost: 200 });
      const results = await Promise.all(
        limiters.map((limiter) => takeConcurrently(limiter, 50, 'k')),
      );
      expect(results).toEqual(limiters.map(() => ({ allowed: 10, degraded: 0 })));
      expect((await takeConcurrently(limiters[0]!, 50, 'k')).allowed).toBe(0);
      await Promise.all(limiters.map((limiter) => limiter.close()));
      proxy?.close();
    },
  );

  test('the stored usage equals the settled costs of several instances, with a key per limit', async () => {
    const limits = createLimits(10_000);
    const limiters = Array.from({ length: 4 }, () => openLimiter(limits));
    const toKey = (user: number) => ({
      tokenBucket: user,
      slidingWindowLog: 'org',
      slidingWindowCounter: 'org',
      fixedWindow: user,
    });
    const runCalls = async (limiter: Limiter) => {
      for (let round = 0; round < 3; round++) {
        const decisions = [];
        for (let index = 0; index < 30; index++)
          decisions.push(await limiter.take(toKey(index % 2), { cost: 2 }));
        // The costs are buffered in the first round, in flight in the second, and written in the third.
        const flushed = round > 0 && limiter.flush();
        if (round === 2) await flushed;
        await Promise.all(
          decisions.map((decision, index) => limiter.settle(decision, { cost: index % 2 ? 3 : 1 })),
        );
      }
      await limiter.flush();
    };
    await Promise.all(limiters.map(runCalls));
    const observer = openExact(limits);
    expect(await getRemaining(observer, toKey(0))).toEqual([9820, 9280, 9280, 9820]);
    expect(await getRemaining(observer, toKey(1))).toEqual([9460, 9280, 9280, 9460]);
  });

  test('costs are charged to a key that another process has blocked', async () => {
    const [limiter, peer] = [openLimiter(createLimits(200)), openExact(createLimits(200))];
    await limiter.peek('k');
    await peer.block('k', '1h');
    await limiter.take('k', { cost: 3 });
    await limiter.flush();
    expect((await limiter.take('k')).reason).toBe('blocked');
    await peer.unblock('k');
    expect(await getRemaining(peer)).toEqual([197, 197, 197, 197]);
  });

  test('a cost that is in flight when an outage starts is charged once', async () => {
    const limiter = openLimiter(createLimits(200), { timeout: 600 });
    await waitUntilHealthy(limiter);
    await limiter.peek('k');
    database.suspend();
    try {
      await limiter.take('k', { cost: 6 });
      await limiter.flush();
      expect(await limiter.take('k')).toMatchObject({ degraded: true, remaining: 193 });
    } finally {
      database.resume();
    }
    await waitUntilHealthy(limiter);
    await limiter.flush();
    expect(await getRemaining(openExact(createLimits(200)))).toEqual([193, 193, 193, 193]);
  });

  describe('a process', () => {
    const buildSource = (interval: string, body: string) => `
      globalThis.storeOptions = { writeBehind: { interval: '${interval}' } };
      ${database.setupSource}
      import { createLimiter, slidingWindowLog } from 'headgate';
      import { setTimeout as sleep } from 'node:timers/promises';
      const limits = slidingWindowLog({ limit: 200, window: '1h' });
      const limiter = createLimiter({ limits, store, name: 'test${testCount}' });
      await limiter.peek('k');
      ${body}`;

    test('that exits normally sends its costs', async () => {
      // An idle connection would otherwise keep the process running.
      const body = `
        await limiter.take('k', { cost: 4 });
        if (typeof client === 'object') client.stream.unref();
        if (typeof pool === 'object') pool.options.allowExitOnIdle = true, await limiter.peek('other');`;
      expect((await runProgram(buildSource('1h', body))).stderr).toBe('');
      expect(await getRemaining(openExact(hourly))).toEqual([196]);
    });

    test.each(['1h', '10ms'])(
      'that has closed its client before it exits reports the lost costs, with an interval of %s',
      async (interval) => {
        const { stderr } = await runProgram(
          buildSource(interval, `await limiter.take('k'); await close(); await sleep(50);`),
        );
        expect(stderr).toMatch(/HEADGATE_CHANGES_NOT_WRITTEN.* 1 charges/);
      },
    );

    test('that is killed loses only the costs of its last interval', async () => {
      const body = `
        await limiter.take('k', { cost: 3 });
        // The timer has then fired. Commands complete in order, so this reply follows the sync's.
        await sleep(110);
        await limiter.peek('other');
        await limiter.take('k');
        process.kill(process.pid, 'SIGKILL');`;
      await expect(runProgram(buildSource('100ms', body))).rejects.toMatchObject({
        signal: 'SIGKILL',
      });
      expect(await getRemaining(openExact(hourly))).toEqual([197]);
    });
  });

  test.each(frameworksWithProxySetting)('count and blockFor work in $name', async (framework) => {
    const store = database.openStore({ timeout: '20s', writeBehind: true });
    const limits = slidingWindowLog({ limit: 40, window: '1h' });
    const { getStatuses, get, limiter, port } = await serveLimitedApp(
      framework,
      {
        limits,
        store,
        name: `test${testCount}`,
        key: (request: { headers: { host: string } }) => request.headers.host,
        count: 'failed',
        blockFor: '1d',
      },
      {
        handler: (request) => {
          if (request.headers['x-fail']) throw new Error('Failed.');
          return 'ok';
        },
      },
    );
    expect(await getStatuses(50)).toEqual(Array(50).fill(200));
    await pollUntil(async () => (await limiter.peek(`127.0.0.1:${port}`)).remaining === 40);
    expect(await getStatuses(Array(41).fill({ 'x-fail': '1' }))).toEqual([
      ...Array(40).fill(500),
      429,
    ]);
    await limiter.flush();
    expect(Number((await get()).headers['retry-after'])).toBeGreaterThan(80_000);
  });
});
