import express from 'express';
import { createLimiter, slidingWindowLog } from 'headgate';
import { byIp, rateLimit } from 'headgate/express';
import { redisStore } from 'headgate/redis';
import type { Redis } from 'ioredis';
import supertest from 'supertest';
import { closeClients, ioredis, clientLibraries } from '../support/redis-clients.js';
import { startClusterNode, type Server } from '@headgate/servers';
import {
  takeConcurrently,
  describeWithRedis,
  createRedisLimiter,
  findKeysWithoutTtl,
} from '../support/redis-suite.js';
import { pollUntil } from '../support/polling.js';
import { addSharedUsageTests } from '../support/shared-usage-suite.js';

describeWithRedis('a Cluster of three masters', () => {
  let nodes: Server[];
  let admins: Redis[];
  const timeout = '10s';
  const getKeyCounts = () => Promise.all(admins.map((admin) => admin.dbsize()));
  const connectAdmins = () => (admins = nodes.map(({ port }) => ioredis.createClient(port)));

  beforeAll(async () => {
    nodes = [await startClusterNode(), await startClusterNode(), await startClusterNode()];
    const slots = Array.from({ length: 16_384 }, (_, slot) => slot);
    for (const [index, admin] of connectAdmins().entries()) {
      await admin.cluster('ADDSLOTS', ...slots.filter((slot) => Math.floor(slot / 5462) === index));
      await admin.cluster('MEET', '127.0.0.1', nodes[0]!.port);
    }
    for (const admin of admins) {
      await pollUntil(async () => (await admin.cluster('INFO')).includes('cluster_state:ok'));
    }
  });
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));
  beforeEach(() => Promise.all(connectAdmins().map((admin) => admin.flushall())));
  afterEach(async () => {
    expect((await Promise.all(admins.map(findKeysWithoutTtl))).flat()).toEqual([]);
    await closeClients();
  });

  describe.each(clientLibraries)('through $name', (library) => {
    describe('usage and overrides', () => {
      addSharedUsageTests({
        openStore: async () =>
          redisStore({ client: await library.connectCluster(nodes[0]!.port), timeout: '1s' }),
        suspend: () => nodes.forEach((node) => node.suspend()),
        resume: () => nodes.forEach((node) => node.resume()),
      });
    });

    test("a route's key needs a record key on the middleware", async () => {
      const store = redisStore({ client: await library.connectCluster(nodes[0]!.port), timeout });
      const limit = slidingWindowLog({ limit: 1, window: '1h' });
      const routes = { '/export': { limits: { export: limit }, key: 'all' } };
      const options = { name: 'routes', store, limits: { api: limit }, routes };
      expect(() => rateLimit(options)).toThrow(/restarts the counts/);
      const app = express().use(rateLimit({ ...options, key: { api: byIp() } }), (_req, res) =>
        res.end(),
      );
      expect((await supertest(app).get('/export')).status).toBe(200);
      expect((await supertest(app).get('/')).status).toBe(429);
    });

    test('writeBehind sends each cost to its shard', async () => {
      const client = await library.connectCluster(nodes[0]!.port);
      const limits = slidingWindowLog({ limit: 100, window: '1h' });
      const openLimiter = (writeBehind: boolean) =>
        createLimiter({
          limits,
          name: 'behind',
          store: redisStore({ client, timeout, writeBehind }),
        });
      const [limiter, observer] = [openLimiter(true), openLimiter(false)];
      const keys = Array.from({ length: 60 }, (_, index) => `key${index}`);
      await Promise.all(keys.map((key) => takeConcurrently(limiter, 7, key)));
      await limiter.flush();
      const decisions = await Promise.all(keys.map((key) => observer.peek(key)));
      expect(decisions.map(({ remaining }) => remaining)).toEqual(keys.map(() => 93));
    });

    test('keys are distributed across the shards, even if they contain hash tags', async () => {
      const limiter = createRedisLimiter({
        client: await library.connectCluster(nodes[0]!.port),
        timeout,
      });
      const keys = ['', '}', ...Array.from({ length: 60 }, (_, index) => `{same}${index}`)];
      const results = await Promise.all(keys.map((key) => takeConcurrently(limiter, 7, key)));
      expect(results).toEqual(keys.map(() => ({ allowed: 5, degraded: 0 })));
      expect(await getKeyCounts()).not.toContain(0);
      await limiter.resetAll();
      expect(await getKeyCounts()).toEqual([0, 0, 0]);
    });

    test.each(['strings', 'records'])(
      'a new process lists and unblocks keys that are %s',
      async (keyType) => {
        const openLimiter = async () =>
          createRedisLimiter(
            { client: await library.connectCluster(nodes[0]!.port), timeout },
            'api',
          );
        const [app, admin] = [await openLimiter(), await openLimiter()];
        const keys = [...'abcdefgh'];
        for (const key of keys)
          await app.take(keyType === 'strings' ? key : { bucket: key, log: key });
        await app.block('a', '1h');
        expect([await admin.unblock('a'), await admin.unblock('a')]).toEqual([true, false]);
        expect((await Array.fromAsync(admin.list(), ({ key }) => key)).sort()).toEqual(keys);
      },
    );

    test.each(['strings', 'records'])(
      'after a block by a new process, another lists the usage of keys that are %s, and can take',
      async (keyType) => {
        const openLimiter = async () =>
          createRedisLimiter(
            { client: await library.connectCluster(nodes[0]!.port), timeout },
            'api',
          );
        const toKey = (key: string) => (keyType === 'strings' ? key : { bucket: key, log: key });
        const [app, blockingLimiter, newLimiter] = [
          await openLimiter(),
          await openLimiter(),
          await openLimiter(),
        ];
        for (const key of 'ab') await app.take(toKey(key));
        await blockingLimiter.block('a', '1h');
        const rows = await Array.fromAsync(newLimiter.list(), ({ key, limits, blockedMs }) =>
          [key, limits.log!.remaining, blockedMs > 0].join(),
        );
        expect(rows.sort()).toEqual(['a,4,true', 'b,4,false']);
        expect((await newLimiter.take(toKey('c'))).allowed).toBe(true);
      },
    );

    test('a limiter with per-limit keys is stored on one shard', async () => {
      const limiter = createRedisLimiter({
        client: await library.connectCluster(nodes[0]!.port),
        timeout,
      });
      const userCalls = [...'abcdefgh'].map((bucket) => limiter.take({ bucket, log: 'acme' }));
      expect((await Promise.all(userCalls)).filter(({ allowed }) => allowed)).toHaveLength(5);
      expect((await getKeyCounts()).filter((size) => size > 0)).toHaveLength(1);
      await limiter.reset('acme');
      const key = { bucket: 'z', log: 'acme' };
      expect(await takeConcurrently(limiter, 7, key)).toEqual({ allowed: 5, degraded: 0 });
      await expect(limiter.take('acme')).rejects.toThrow(/always a string or always a record/);
    });
  });

  test.each(clientLibraries)(
    'a suspended shard degrades only its own keys, through $name',
    async (library) => {
      const onStatus = jest.fn();
      const limiter = createRedisLimiter({
        client: await library.connectCluster(nodes[0]!.port),
        timeout: '1s',
        onStatus,
      });
      const keys = Array.from({ length: 60 }, (_, key) => `key${key}`);
      const slots: number[] = await Promise.all(
        keys.map((key) => admins[0]!.cluster('KEYSLOT', key)),
      );
      await Promise.all(keys.map((key) => limiter.take(key, { cost: 5 })));
      nodes[1]!.suspend();
      const decisions = await Promise.all(keys.map((key) => limiter.take(key)));
      nodes[1]!.resume();
      const isOnSuspendedShard = slots.map((slot) => Math.floor(slot / 5462) === 1);
      expect(decisions.map(({ degraded }) => degraded)).toEqual(isOnSuspendedShard);
      expect(decisions.filter(({ allowed }) => allowed)).toEqual([]);
      await pollUntil(() => onStatus.mock.calls.length === 2);
      expect(onStatus.mock.lastCall).toMatchObject([
        { up: true, shard: `127.0.0.1:${nodes[1]!.port}` },
      ]);
    },
  );

  test.each(clientLibraries)(
    'a call on a migrating hash slot is retried, through $name',
    async (library) => {
      const limiter = createRedisLimiter({
        client: await library.connectCluster(nodes[0]!.port),
        timeout,
      });
      const slot = await admins[0]!.cluster('KEYSLOT', 'moving');
      const sourceIndex = Math.floor(slot / 5462);
      const [source, target] = [admins[sourceIndex]!, admins[(sourceIndex + 1) % 3]!];
      await limiter.take('moving');
      await source.config('RESETSTAT');
      await target.cluster('SETSLOT', slot, 'IMPORTING', await source.cluster('MYID'));
      await source.cluster('SETSLOT', slot, 'MIGRATING', await target.cluster('MYID'));
      const decision = limiter.take('moving');
      await pollUntil(async () => /TRYAGAIN|ASK/.test(await source.info('errorstats')));
      for (const admin of [source, target]) await admin.cluster('SETSLOT', slot, 'STABLE');
      expect(await decision).toMatchObject({ remaining: 3, degraded: false });
    },
  );
});
