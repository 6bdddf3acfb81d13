// Usage and overrides across instances, for any shared store on the real clock.
import {
  createLimiter,
  fixedWindow,
  slidingWindowLog,
  tokenBucket,
  type Limiter,
  type Store,
} from 'headgate';
import { pollUntil } from './polling.js';

export interface SharedStoreFixture {
  /** Returns a store with its own connection. */
  openStore(): Store | Promise<Store>;
  /** Makes the database unresponsive until `resume`. */
  suspend(): void;
  resume(): void;
}

const createPlan = (size: number) => ({
  burst: tokenBucket({ capacity: size, rate: 1, per: '1d' }),
  log: slidingWindowLog({ limit: size, window: '1h' }),
  month: fixedWindow({ limit: size, window: '1h', anchor: 'first-call' }),
});
const [SMALL_PLAN, LARGE_PLAN] = [createPlan(10), createPlan(1000)];
let limiterCount = 0;

/** Registers the tests. Call it inside a `describe`. */
export function addSharedUsageTests({ openStore, suspend, resume }: SharedStoreFixture) {
  const limiters: Limiter[] = [];
  const openLimiter = async (): Promise<Limiter> => {
    const store = await openStore();
    limiters.push(createLimiter({ limits: LARGE_PLAN, store, name: `usage${limiterCount}` }));
    return limiters.at(-1)!;
  };
  const getMonthSize = async (limiter: Limiter, key = 'k') =>
    (await limiter.peek(key)).limits.month!.limit;
  beforeEach(() => {
    limiterCount++;
    jest.spyOn(process, 'emitWarning').mockImplementation();
  });
  afterEach(async () => {
    for (const override of (await limiters[0]!.listOverrides()).map(({ limitName, key }) => ({
      limitName,
      ...(key && { key }),
    })))
      await limiters[0]!.deleteOverride(override);
    await Promise.all(limiters.splice(0).map((limiter) => limiter.close()));
  });

  test.each([
    ['one key', 'acme'],
    ['a key per limit', { burst: 'ann', log: 'acme', month: 'acme' }],
  ])('another instance reads a downgrade whose calls are all refused, with %s', async (_, key) => {
    const [server, operator] = [await openLimiter(), await openLimiter()];
    for (let index = 0; index < 30; index++) await server.take(key);
    await server.charge(key, { cost: { month: 20 } });
    await server.refund(key, { cost: { log: 5 } });
    expect((await server.take(key, { limits: SMALL_PLAN })).allowed).toBe(false);
    const usage = { log: { used: 25, limit: 10 }, month: { used: 50, limit: 10, remaining: 0 } };
    expect(await operator.getUsage('acme')).toMatchObject(usage);
    expect(
      (await Array.fromAsync(operator.list())).find((entry) => entry.key === 'acme'),
    ).toMatchObject({ limits: usage });
  });

  test('an override reaches a running instance and a new one, survives resetAll, and expires', async () => {
    const [server, operator] = [await openLimiter(), await openLimiter()];
    await server.take('k', { cost: 20 });
    await operator.resetAll();
    await operator.setOverride({ limitName: 'month', key: 'k', limit: 5, ttl: '3s', note: 'é \0' });
    await operator.resetAll();
    expect(await getMonthSize(await openLimiter())).toBe(5);
    await pollUntil(async () => (await getMonthSize(server)) === 5);
    const decisions = await Promise.all(Array.from({ length: 8 }, () => server.take('k')));
    expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(5);
    expect(await server.listOverrides()).toMatchObject([{ note: 'é \0' }]);
    await pollUntil(async () => (await server.take('k')).allowed);
    await server.flush();
    expect((await operator.getUsage('k')).month).toMatchObject({ used: 6, limit: 1000 });
  });

  test('two operators who write at once lose no override', async () => {
    const operators = [await openLimiter(), await openLimiter()];
    const writeOverrides = async (operator: Limiter, operatorIndex: number) => {
      for (let index = 0; index < 20; index++)
        await operator.setOverride({
          limitName: 'month',
          key: `${operatorIndex}-${index}`,
          limit: index,
        });
      await operator.setOverride({ limitName: 'month', key: 'contested', limit: operatorIndex });
    };
    await Promise.all(operators.map(writeOverrides));
    const lists = await Promise.all(
      operators.map(async (operator) => new Set(await operator.listOverrides())),
    );
    expect([lists[0]!.size, lists[0]]).toEqual([41, lists[1]]);
  });

  test('in an outage the last known overrides apply, and operations report the failure', async () => {
    const [server, operator] = [await openLimiter(), await openLimiter()];
    await operator.setOverride({ limitName: 'month', key: 'k', limit: 2 });
    await pollUntil(
      async () => !(await server.peek('k')).degraded && (await getMonthSize(server)) === 2,
    );
    suspend();
    try {
      const decisions = [await server.take('k'), await server.take('k'), await server.take('k')];
      expect(decisions.map(({ allowed }) => allowed)).toEqual([true, true, false]);
      const operations = [
        server.getUsage('k'),
        server.listOverrides(),
        server.setOverride({ limitName: 'log', key: 'k', limit: 1 }),
      ];
      const results = await Promise.allSettled(operations);
      expect(results).toMatchObject(
        operations.map(() => ({ reason: { code: 'HEADGATE_STORE_FAILED' } })),
      );
      await server.refund('k', { cost: { month: 1 } });
    } finally {
      resume();
    }
    await pollUntil(
      async () => (await operator.getUsage('k').catch(() => undefined))?.month?.used === 1,
    );
    await pollUntil(() => server.listOverrides().catch(() => undefined));
    expect(await server.listOverrides()).toEqual([{ limitName: 'month', key: 'k', limit: 2 }]);
  });
}
