import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, startProxy, type PostgresServer } from '@headgate/servers';
import { concurrency, createLimiter, slidingWindowLog, type Limits } from 'headgate';
import { postgresStore } from 'headgate/postgres';
import pg from 'pg';
import { ConnectionPool } from '../../packages/postgres/src/pool.js';
import { PostgresRecords } from '../../packages/postgres/src/records.js';
import { waitUntilHealthy, takeConcurrently } from '../support/redis-suite.js';
import { pollUntil } from '../support/polling.js';

const fivePerHour = slidingWindowLog({ limit: 5, window: '1h' });

(process.env.POSTGRES ? describe : describe.skip)('Postgres', () => {
  let server: PostgresServer;
  let admin: pg.Pool;
  let tableCount = 0;
  let table: string;
  const pools: pg.Pool[] = [];
  const openPool = (settings = {}) => (
    pools.push(
      new pg.Pool({
        host: '127.0.0.1',
        port: server.port,
        user: 'postgres',
        database: 'postgres',
        ...settings,
      }),
    ),
    pools.at(-1)!
  );
  const openLimiter = (pool: pg.Pool, options = {}, limits: Limits = fivePerHour) =>
    createLimiter({
      limits,
      name: 'api',
      store: postgresStore({ pool, table, timeout: '20s', ...options }),
    });

  beforeAll(async () => (server = await startPostgres(['fsync=off'])));
  afterAll(() => server.stop());
  beforeEach(() => {
    jest.spyOn(process, 'emitWarning').mockImplementation();
    [admin, table] = [openPool().on('error', String), `table${tableCount++}`];
  });
  afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.end())));

  test('eight stores that start at once create one table', async () => {
    const counts = await Promise.all(
      Array.from({ length: 8 }, () => takeConcurrently(openLimiter(openPool()), 1, 'k')),
    );
    expect(
      counts
        .map(({ allowed, degraded }) => `${allowed}${degraded}`)
        .sort()
        .join(),
    ).toBe('00,00,00,10,10,10,10,10');
  });

  test("the idempotency key of an override's write expires within a day", async () => {
    await openLimiter(openPool()).setOverride({ limitName: 'default', factor: 2 });
    const { rows } = await admin.query(`SELECT expires_at FROM ${table} WHERE key LIKE ':mark:%'`);
    expect(
      rows.map((row) => Math.round((Number(row.expires_at) - Date.now()) / 3_600_000)),
    ).toEqual([24]);
  });

  test("the store uses the database's clock", async () => {
    await takeConcurrently(openLimiter(openPool()), 5, 'k');
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000);
    expect((await openLimiter(openPool()).take('k')).allowed).toBe(false);
  });

  test('a serializable default isolation level admits exactly the limit, without failures', async () => {
    const hundredPerHour = slidingWindowLog({ limit: 100, window: '1h' });
    const options = '-c default_transaction_isolation=serializable';
    const limiters = [1, 2, 3].map(() => openLimiter(openPool({ options }), {}, hundredPerHour));
    await Promise.all(
      limiters.map(async (limiter) => {
        for (let call = 0; call < 50; call++) await limiter.take('k');
      }),
    );
    const stats = limiters.map((limiter) => limiter.stats());
    expect(
      stats.reduce((sum, { allowed, storeFailures }) => sum + allowed + 1000 * storeFailures, 0),
    ).toBe(100);
  });

  test('a restart hangs no call, and loses no count or slot', async () => {
    const limiter = openLimiter(
      openPool(),
      {},
      { log: fivePerHour, slots: concurrency({ limit: 2, lease: '1h' }) },
    );
    const earlier = await limiter.take('k');
    await admin.query('CHECKPOINT');
    await server.crash();
    const during = await limiter.take('k');
    await Promise.all([limiter.settle(earlier), limiter.settle(during)]);
    expect(during).toMatchObject({ allowed: true, degraded: true });
    await server.start();
    await waitUntilHealthy(limiter);
    const getRemaining = async () =>
      Object.values((await limiter.peek('k')).limits)
        .map((status) => status.remaining)
        .join();
    await pollUntil(async () => (await getRemaining()) === '3,2');
  });

  // A statement delayed by 1.5 s reaches the server after the store has queried its outcome.
  test.each([
    ['one key', ['k'], 'WITH input', 0],
    ['one key, delayed', ['k'], 'WITH input', 1500],
    ['several keys', ['k', 'other'], 'WITH input', 0],
    ['several keys, delayed', ['k', 'other'], 'WITH input', 1500],
  ])(
    'a connection failure during a commit charges each call once: %s',
    async (_, keys, text, forwardDelayMs) => {
      const proxy = await startProxy(server.port);
      const limits = { log: fivePerHour, slots: concurrency({ limit: 2, lease: '1h' }) };
      const limiter = openLimiter(openPool({ port: proxy.port }), {}, limits);
      const peer = openLimiter(openPool(), {}, limits);
      await limiter.settle(await limiter.take('k'));
      proxy.disconnectTrigger = { text, forwardDelayMs };
      const decisions = await Promise.all(keys.map((key) => limiter.take(key)));
      await Promise.all(decisions.map((decision) => limiter.settle(decision)));
      if (forwardDelayMs === 0) await peer.settle(await peer.take('k'));
      await sleep(forwardDelayMs + 100);
      await waitUntilHealthy(limiter);
      await limiter.close();
      const { log, slots } = (await peer.peek('k')).limits;
      expect([decisions[0]!.degraded, log!.remaining, slots!.remaining]).toEqual([
        true,
        forwardDelayMs ? 3 : 2,
        2,
      ]);
      proxy.close();
    },
  );

  test('unresponsive connections are closed, so that they do not exhaust the pool', async () => {
    const proxy = await startProxy(server.port);
    const limiter = openLimiter(openPool({ port: proxy.port, max: 1 }), { timeout: '1s' });
    await waitUntilHealthy(limiter);
    proxy.dropTraffic();
    expect((await limiter.take('k')).degraded).toBe(true);
    await waitUntilHealthy(limiter);
    expect((await limiter.peek('k')).remaining).toBe(4);
    proxy.close();
  });

  test('a dropped table is recreated', async () => {
    const limiter = openLimiter(openPool());
    await limiter.take('k');
    await admin.query(`DROP TABLE ${table}`);
    // This call is degraded, unless a sweep has already found that the table is missing.
    await limiter.take('k');
    await waitUntilHealthy(limiter);
    expect(await limiter.take('other')).toMatchObject({ degraded: false, remaining: 4 });
    expect((await admin.query(`SELECT 1 FROM ${table}`)).rowCount).toBeGreaterThan(0);
  });

  test('a table with a different schema is an error, and is not modified', async () => {
    await admin.query(
      `CREATE TABLE ${table} (key text PRIMARY KEY, points int); INSERT INTO ${table} VALUES ('api:k', 1)`,
    );
    const limiter = openLimiter(openPool());
    const expectedError = {
      code: 'HEADGATE_INVALID_TABLE',
      message: expect.stringContaining('(key text primary key, points integer)'),
    };
    for (const call of [
      () => limiter.take('k'),
      () => limiter.wait('k'),
      () => limiter.reset('k'),
      () => limiter.resetAll(),
    ]) {
      await expect(call()).rejects.toMatchObject(expectedError);
    }
    expect((await admin.query(`SELECT * FROM ${table}`)).rows).toEqual([
      { key: 'api:k', points: 1 },
    ]);
  });

  test('a missing privilege is reported by name, and the store works once it is granted', async () => {
    await admin.query(
      'CREATE ROLE app LOGIN; CREATE SCHEMA "Limits"; GRANT USAGE ON SCHEMA "Limits" TO app',
    );
    table = 'Limits.rates';
    const limiter = openLimiter(openPool({ user: 'app' }));
    await expect(limiter.take('k')).rejects.toThrow(
      /cannot be set up: permission denied for schema Limits/,
    );
    await openLimiter(admin).take('k');
    await admin.query('GRANT SELECT, INSERT ON "Limits".rates TO app');
    await expect(limiter.take('k')).rejects.toThrow(/Grant this role UPDATE, DELETE/);
    await admin.query('GRANT UPDATE, DELETE ON "Limits".rates TO app');
    expect(await limiter.take('k')).toMatchObject({ remaining: 3, degraded: false });
  });

  test('a sweep deletes a page of expired rows, and skips locked and unexpired rows', async () => {
    const records = new PostgresRecords(new ConnectionPool('pool', openPool(), 1000), [table]);
    // This creates the table. A limiter would too, but its own sweep would race with the test's.
    await records.keys('', '');
    await admin.query(`INSERT INTO ${table} VALUES ('api:live', '', 1, 9e15)`);
    await admin.query(
      `INSERT INTO ${table} SELECT 'api:' || n, '', 1, 1 FROM generate_series(1, 1200) AS n`,
    );
    const lockHolder = await admin.connect();
    await lockHolder.query(`BEGIN; SELECT FROM ${table} WHERE key = 'api:1' FOR UPDATE`);
    const selectKeys = async () =>
      (await admin.query(`SELECT key FROM ${table} ORDER BY key`)).rows.map(({ key }) => key);
    expect([await records.sweep(), (await selectKeys()).length]).toEqual([true, 1201 - 499]);
    while (await records.sweep());
    expect(await selectKeys()).toEqual(['api:1', 'api:live']);
    lockHolder.release(true);
  });
});

test.each([
  [
    { pool: 'postgres://user:secret@localhost' },
    /pool must be a pool from pg.*Received 'a string'/,
  ],
  [{ pool: new pg.Client() }, /pool must be a pool from pg/],
  [{ pool: new pg.Pool(), table: 'a.b.c' }, /table must be a name of/],
])('an invalid option throws (%#)', (options, message) => {
  expect(() => postgresStore(options as never)).toThrow(message);
});
