import assert from 'node:assert/strict';
import { startPostgres } from '@headgate/servers';
import { createLimiter, tokenBucket } from 'headgate';
import pg from 'pg';
import { RateLimiterPostgres, RateLimiterSQLite } from 'rate-limiter-flexible';
import { compareConcurrentCalls, KEYS } from './support/concurrent-calls.js';
import { openSqlite, openStore, createTemporaryPath } from './support/databases.js';
import { recordRatio, computeSpeedup } from './support/targets.js';
import { HIGH_LIMIT } from './support/peers.js';

const limits = tokenBucket({ rate: 1, per: '1h', capacity: HIGH_LIMIT });
const PEER_OPTIONS = { points: HIGH_LIMIT, duration: 3600, tableName: 'flexible' };

type Peer = RateLimiterSQLite | RateLimiterPostgres;
/** A scenario's parameters, and the target speedup. */
type Scenario = [
  name: string,
  inFlightCount: number,
  operationCount: number,
  keys: string[],
  target: number,
];

export async function benchmarkSqlite(): Promise<void> {
  const options = {
    ...PEER_OPTIONS,
    storeClient: openSqlite(createTemporaryPath()),
    storeType: 'better-sqlite3',
  };
  await compareWithPeer(
    'SQLite',
    createTemporaryPath(),
    (onReady) => new RateLimiterSQLite(options, onReady),
    [
      ['64 calls in flight', 64, 4000, KEYS, 2],
      ['one call in flight', 1, 2000, KEYS, 1],
    ],
  );
}

export async function benchmarkPostgres(): Promise<void> {
  const server = await startPostgres();
  const pool = new pg.Pool({ connectionString: server.url });
  const options = { ...PEER_OPTIONS, storeClient: pool };
  await compareWithPeer(
    'Postgres',
    server.url,
    (onReady) => new RateLimiterPostgres(options, onReady),
    [
      ['64 calls in flight', 64, 1500, KEYS, 2.5],
      ['64 in flight on one key', 64, 640, ['hot'], 10],
      ['one call in flight', 1, 100, KEYS, 0.4],
    ],
  );
  await pool.end();
  await server.stop();
}

async function compareWithPeer(
  database: string,
  location: string,
  createPeer: (onReady: () => void) => Peer,
  scenarios: Scenario[],
): Promise<void> {
  const [store, closeStore] = openStore(location);
  const limiter = createLimiter({ limits, store, name: 'bucket' });
  const peer = await new Promise<Peer>((resolve) => {
    const instance = createPeer(() => setImmediate(() => resolve(instance)));
  });
  const decideFunctions = {
    headgate: (key: string) => limiter.take(key),
    'rate-limiter-flexible': (key: string) => peer.consume(key),
  };
  for (const [name, inFlightCount, operationCount, keys, target] of scenarios) {
    const title = `${database}, ${name}`;
    const results = await compareConcurrentCalls(
      title,
      decideFunctions,
      inFlightCount,
      operationCount,
      { keys },
    );
    recordRatio(`${title}: rate-limiter-flexible`, computeSpeedup(results, /flexible/), target);
  }
  assert.equal(limiter.stats().storeFailures, 0, 'storeFailures must be 0 for a valid timing.');
  await closeStore();
}
