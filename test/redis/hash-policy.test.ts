import { startHashingProxy, startRedis, type HashingProxy, type Server } from '@headgate/servers';
import type { Redis } from 'ioredis';
import { createRedisServer } from '../../packages/redis/src/client.js';
import { RedisDriver } from '../../packages/redis/src/driver.js';
import { closeClients, ioredis, clientLibraries } from '../support/redis-clients.js';
import {
  takeConcurrently,
  describeWithRedis,
  createRedisLimiter,
  findKeysWithoutTtl,
} from '../support/redis-suite.js';

describeWithRedis('a standalone client', () => {
  let server: Server;
  let admin: Redis;
  beforeAll(async () => (server = await startRedis()));
  afterAll(() => server.stop());
  beforeEach(() => (admin = ioredis.createClient(server.port)).flushall());
  afterEach(async () => {
    expect(await findKeysWithoutTtl(admin)).toEqual([]);
    await closeClients();
  });

  describe.each([
    ['first-tag', 'headgate:v1:{api}:{acme}'],
    ['last-tag', 'headgate:v1:{api}:{acme}{api}'],
  ] as const)('under the %s policy', (policy, expectedRecord) => {
    let proxy: HashingProxy;
    beforeAll(async () => (proxy = await startHashingProxy(server.port, policy)));
    afterAll(() => proxy.close());
    const createInstance = (options = {}, library = ioredis) =>
      createRedisLimiter(
        { client: library.createClient(proxy.port), timeout: '10s', ...options },
        'api',
      );

    test.each(clientLibraries)('instances share per-limit keys, through $name', async (library) => {
      const results = await Promise.all(
        [...'abc'].map((bucket) =>
          takeConcurrently(createInstance({}, library), 4, { bucket, log: 'acme' }),
        ),
      );
      expect(results.reduce((sum, { allowed }) => sum + allowed, 0)).toBe(5);
      expect(results.map(({ degraded }) => degraded)).toEqual([0, 0, 0]);
    });

    test('records, lists and idempotency keys are named according to the policy', async () => {
      await createInstance().take({ bucket: 'acme', log: 'acme' });
      expect((await admin.keys('*')).sort()).toEqual([
        // The read of the overrides is the first command in this hash slot.
        expect.stringContaining('headgate:document:{api}:overrides:mark:'),
        expectedRecord,
        `${expectedRecord}:slidingWindowLog:log`,
      ]);
    });

    test('a string key has the same name under both policies', async () => {
      await createInstance().take('acme');
      expect(await admin.exists('headgate:v1:api:{acme}')).toBe(1);
    });

    describe.each(['headgate:', '{app}:headgate:'])('with the prefix %s', (prefix) => {
      test.each(['string', 'record'])('new instances administer %s keys', async (keyType) => {
        const toKey = (key: string) => (keyType === 'string' ? key : { bucket: key, log: key });
        const openInstance = () => createInstance({ prefix });
        const [app, keys] = [openInstance(), ['', 'a', 'api', 'b', '{x}']];
        const decisions = await Promise.all(keys.map((key) => app.take(toKey(key))));
        expect(decisions.filter(({ degraded }) => degraded)).toEqual([]);

        await openInstance().block('a', '1h');
        expect((await app.peek(toKey('a'))).reason).toBe('blocked');
        const rows = await Array.fromAsync(openInstance().list(), ({ key, limits, blockedMs }) =>
          [key, limits.log!.remaining, blockedMs > 0].join(),
        );
        expect(rows.sort()).toEqual(keys.map((key) => [key, 4, key === 'a'].join()).sort());
        expect([await openInstance().unblock('a'), await openInstance().reset('b')]).toEqual([
          true,
          true,
        ]);
        expect(await takeConcurrently(openInstance(), 7, toKey('a'))).toEqual({
          allowed: 4,
          degraded: 0,
        });
        expect(await takeConcurrently(openInstance(), 7, toKey('b'))).toEqual({
          allowed: 5,
          degraded: 0,
        });

        await openInstance().resetAll();
        expect(await admin.keys('*headgate:v1:*')).toEqual([]);
      });
    });
  });

  test("closeScope drops the idempotency keys of one limiter's name", async () => {
    const driver = new RedisDriver(createRedisServer('client', admin), 'headgate:');
    const sendBlock = (scope: string) =>
      driver.send([{ operation: 'block', scope, key: 'k', name: '', durationMs: 1000 }]).results;
    for (const scope of ['closed', 'open']) await sendBlock(scope);
    driver.closeScope('closed');
    for (const scope of ['closed', 'open']) await sendBlock(scope);
    expect(await admin.keys('*:closed:mark:*')).toHaveLength(2);
    expect(await admin.keys('*:open:mark:*')).toHaveLength(1);
  });
});
