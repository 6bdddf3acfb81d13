import { createHash } from 'node:crypto';
import { memoryStore, type Store } from 'headgate';
import { redisStore } from 'headgate/redis';
import type { RecordDatabase } from 'headgate/store';
import { Redis } from 'ioredis';
import pg from 'pg';
import type { Scope } from '#core';
import {
  IdempotentRunner,
  RecordDriver,
  createRecordStore,
  type TransactionRequest,
  type TransactionRunner,
} from '#record-store';
import { startPostgres, startRedis, type PostgresServer, type Server } from '@headgate/servers';
import { ConnectionPool } from '../../packages/postgres/src/pool.js';
import { PostgresRecords } from '../../packages/postgres/src/records.js';
import { PostgresRunner } from '../../packages/postgres/src/runner.js';
import { Connection } from '../../packages/sqlite/src/connection.js';
import { SqliteRecords } from '../../packages/sqlite/src/records.js';
import { sqliteLibraries } from './sqlite.js';

/** A store implementation, for the suites that every store must pass. */
export interface Backend {
  name: string;
  /** Registers the backend's Jest hooks. Call it inside a `describe`. */
  setUp(): void;
  /** Returns an empty store that reads the time from `clock` (default: `Date.now`). */
  createStore(clock?: () => number): Store;
  /** Resolves when no query is in flight. */
  waitForIdle(): Promise<void>;
}

const yieldToEventLoop = () => new Promise<void>(setImmediate);

export const memoryBackend: Backend = {
  name: 'memory',
  setUp() {},
  createStore: (clock) => memoryStore({ clock }),
  waitForIdle: yieldToEventLoop,
};

/** Returns a minimal asynchronous store. It forwards calls to `store`, and clones the results. */
export function createForwardingStore(
  store: Store,
  delay: () => Promise<void> = async () => {},
): Store {
  const scopes = new Map<unknown, Scope>();
  return {
    sync: false,
    clock: store.clock,
    open(name) {
      const innerScope = store.open(name);
      const forwardCall = async <T>(operation: () => T) => {
        await delay();
        const result = structuredClone(await operation());
        await delay();
        return result;
      };
      if (!scopes.has(innerScope)) {
        scopes.set(innerScope, {
          take: (call, options) => forwardCall(() => innerScope.take(call, options)),
          adjust: (call, adjustments) => forwardCall(() => innerScope.adjust(call, adjustments)),
          block: (key, duration) => forwardCall(() => innerScope.block(key, duration)),
          unblock: (key) => forwardCall(() => innerScope.unblock(key)),
          listKeys: (plan) => innerScope.listKeys(plan),
          // A limit has methods, so it cannot be cloned.
          readKey: (key) => delay().then(() => innerScope.readKey(key)),
          reset: (key) => forwardCall(() => innerScope.reset(key)),
          resetAll: () => forwardCall(() => innerScope.resetAll()),
          getStats: () => innerScope.getStats(),
        });
      }
      return scopes.get(innerScope)!;
    },
  };
}

export const forwardingBackend: Backend = {
  ...memoryBackend,
  name: 'a forwarding store',
  createStore: (clock) => createForwardingStore(memoryBackend.createStore(clock)),
};

/** With `onFailure: 'deny'`, the local fallback cannot mask a bug in a store. */
const STRICT_OPTIONS = { onFailure: 'deny', timeout: '1y' } as const;

/** The number of database queries in flight, and the total number sent. */
let [pendingCount, sentCount] = [0, 0];
const trackQuery = <T>(result: Promise<T>) => (
  pendingCount++,
  sentCount++,
  result.finally(() => pendingCount--)
);

async function waitForQueries() {
  for (let idleIterationCount = 0; idleIterationCount < 2;) {
    const [wasPending, previousSentCount] = [pendingCount > 0, sentCount];
    await yieldToEventLoop();
    idleIterationCount = wasPending || sentCount > previousSentCount ? 0 : idleIterationCount + 1;
  }
}

/** Lua prelude that makes `TIME` return the test's time, and disables key expiry in real time. */
const FAKE_CLOCK_PRELUDE = `
local realRedis, testTime = redis, tonumber(table.remove(ARGV))
local redis = { pcall = realRedis.pcall, call = function(command, ...)
  if command == 'TIME' then return { math.floor(testTime / 1e6), testTime % 1e6 } end
  local reply = realRedis.call(command, ...)
  if command == 'SET' or command == 'PEXPIRE' then realRedis.call('PERSIST', (...)) end
  return reply
end }
`;

interface RedisBackend extends Backend {
  readonly client: Redis;
  createStore(clock?: () => number, prefix?: string): Store;
}

function createRedisBackend(): RedisBackend {
  let server: Server;
  let redis: Redis;
  let storeCount = 0;
  const patchedHashes = new Map<string, string>();
  const computeSha1 = (script: string) => createHash('sha1').update(script).digest('hex');

  return {
    name: 'Redis',
    get client() {
      return redis;
    },
    setUp() {
      beforeAll(async () => {
        server = await startRedis();
        redis = new Redis(server.port, '127.0.0.1');
        await redis.ping();
      });
      afterAll(() => (redis.disconnect(), server.stop()));
    },
    createStore(clock = () => Date.now(), prefix = `${storeCount++}:`) {
      let [lastMs, micros] = [0, 0];
      /** Advances by one microsecond per call within a millisecond, to simulate a real clock. */
      const getTimeMicros = () => {
        if (clock() !== lastMs) [lastMs, micros] = [clock(), 0];
        return lastMs * 1000 + Math.min(999, micros++);
      };
      const client = {
        status: 'ready',
        scan: (cursor: string, ...rest: never[]) => trackQuery(redis.scan(cursor, ...rest)),
        evalsha: (hash: string, keyCount: number, rest: string[]) =>
          trackQuery(
            redis.evalsha(patchedHashes.get(hash) ?? hash, keyCount, ...rest, getTimeMicros()),
          ),
        eval(script: string, keyCount: number, rest: string[]) {
          patchedHashes.set(computeSha1(script), computeSha1(FAKE_CLOCK_PRELUDE + script));
          return trackQuery(
            redis.eval(FAKE_CLOCK_PRELUDE + script, keyCount, ...rest, getTimeMicros()),
          );
        },
      };
      return redisStore({ client, prefix, ...STRICT_OPTIONS });
    },
    waitForIdle: waitForQueries,
  };
}

/** Returns a store on `records` that uses `clock` instead of the database's time, and never sweeps. */
function createSqlStore(
  records: Pick<RecordDatabase, 'keys'>,
  runner: TransactionRunner,
  clock = () => Date.now(),
) {
  const withTestTime = (request: TransactionRequest): TransactionRequest => ({
    ...request,
    change: (values) => request.change(values, clock()),
  });
  const driver = new RecordDriver(
    'SQL',
    { keys: (prefix, after) => trackQuery(Promise.resolve(records.keys(prefix, after))) },
    {
      splitsBatches: runner.splitsBatches,
      run: (transactions, signal) => trackQuery(runner.run(transactions.map(withTestTime), signal)),
      isOpeningConnection: () => false,
    },
  );
  return createRecordStore('test', driver, STRICT_OPTIONS, [driver, '']);
}

function createSqliteBackend(): Backend {
  return {
    name: 'SQLite',
    setUp() {},
    createStore(clock) {
      const records = new SqliteRecords(new Connection('test', sqliteLibraries[0]!.open()), 'test');
      // `recordStore` uses this runner, so the suites cover it too.
      return createSqlStore(records, new IdempotentRunner(records), clock);
    },
    waitForIdle: waitForQueries,
  };
}

function createPostgresBackend(): Backend {
  let server: PostgresServer;
  let pool: pg.Pool;
  let tableCount = 0;
  return {
    name: 'Postgres',
    setUp() {
      beforeAll(async () => {
        server = await startPostgres(['fsync=off']);
        pool = new pg.Pool({ connectionString: server.url, idleTimeoutMillis: 0 });
      });
      afterAll(() => pool.end().then(() => server.stop()));
    },
    createStore(clock) {
      const connections = new ConnectionPool('test', pool, 60_000);
      const records = new PostgresRecords(connections, [`test${tableCount++}`]);
      return createSqlStore(records, new PostgresRunner(records), clock);
    },
    waitForIdle: waitForQueries,
  };
}

export const redisBackend = createRedisBackend();
/** The SQL backends that are available on this machine. */
export const sqlBackends = [
  createSqliteBackend(),
  ...(process.env.POSTGRES ? [createPostgresBackend()] : []),
];
export const sharedBackends = [...(process.env.REDIS_SERVER ? [redisBackend] : []), ...sqlBackends];
export const backends = [memoryBackend, forwardingBackend, ...sharedBackends];
