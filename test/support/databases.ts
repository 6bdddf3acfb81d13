/* eslint-disable @typescript-eslint/no-explicit-any -- each database has a client of its own */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPgBouncer, startPostgres, startRedis, type Server } from '@headgate/servers';
import type { Store } from 'headgate';
import { postgresStore } from 'headgate/postgres';
import { redisStore } from 'headgate/redis';
import { sqliteStore } from 'headgate/sqlite';
import { Redis } from 'ioredis';
import pg from 'pg';
import { sqliteLibraries } from './sqlite.js';

/** A real database on the real clock, which several stores and processes can share. */
export interface Database {
  /** The port that clients connect to. Undefined for SQLite. */
  port?: number;
  /** Returns a store with a new client. `port` overrides the server's port, such as for a proxy. */
  openStore(options?: object, port?: number): Store;
  /** Source code for a child process. It defines `store`, and `close`, which closes the client.
   * `globalThis.storeOptions` adds options. */
  setupSource: string;
  /** Returns a statement for a child process that overwrites the record of `key` with invalid data. */
  buildCorruptingSource(name: string, key: string): string;
  /** Makes the database unresponsive until `resume` is called. */
  suspend(): void;
  resume(): void;
  stop(): Promise<void>;
}

export function createTemporaryDirectory() {
  const path = mkdtempSync(join(tmpdir(), 'headgate-test-'));
  return { path, remove: () => rmSync(path, { recursive: true }) };
}

async function startRedisDatabase(): Promise<Database> {
  const server = await startRedis();
  const clients: Redis[] = [];
  return {
    ...createServerControls([server], () => clients.forEach((client) => client.disconnect())),
    openStore(options, port = server.port) {
      clients.push(new Redis(port, '127.0.0.1').on('error', String));
      return redisStore({ client: clients.at(-1)!, ...options });
    },
    setupSource: `
      import { redisStore } from 'headgate/redis';
      import { Redis } from 'ioredis';
      const client = new Redis(${server.port}, '127.0.0.1');
      const [store, close] = [redisStore({ client, timeout: '20s', ...globalThis.storeOptions }), () => client.disconnect()];`,
    buildCorruptingSource: (name, key) =>
      `await client.multi().del('headgate:v1:${name}:{${key}}').sadd('headgate:v1:${name}:{${key}}', 1).exec();`,
  };
}

async function startPostgresDatabase(isBehindPgBouncer: boolean): Promise<Database> {
  // With this `deadlock_timeout`, a deadlock makes the test time out.
  const servers = [await startPostgres(['fsync=off', 'deadlock_timeout=1h'])];
  if (isBehindPgBouncer) servers.unshift(await startPgBouncer(servers[0]!));
  const pools: pg.Pool[] = [];
  return {
    ...createServerControls(servers, () => Promise.all(pools.map((pool) => pool.end()))),
    openStore(options, port = servers[0]!.port) {
      pools.push(
        new pg.Pool({ host: '127.0.0.1', port, user: 'postgres', idleTimeoutMillis: 1000 }),
      );
      return postgresStore({ pool: pools.at(-1)!, ...options });
    },
    setupSource: `
      import { postgresStore } from 'headgate/postgres';
      import pg from 'pg';
      const pool = new pg.Pool({ connectionString: '${servers[0]!.url}' });
      const [store, close] = [postgresStore({ pool, timeout: '20s', ...globalThis.storeOptions }), () => pool.end()];`,
    buildCorruptingSource: (name, key) =>
      `await pool.query("${buildCorruptingSql(name, key, ', version = version + 1')}");`,
  };
}

const buildCorruptingSql = (name: string, key: string, extraAssignments = '') =>
  `UPDATE headgate SET value = '[99]'${extraAssignments} WHERE key = '${name}:${key}'`;

/** Clients connect to the first server, and the last one holds the data. */
function createServerControls(servers: Server[], closeClients: () => unknown) {
  return {
    port: servers[0]!.port,
    suspend: () => servers.at(-1)!.suspend(),
    resume: () => servers.at(-1)!.resume(),
    async stop() {
      await closeClients();
      for (const server of servers) await server.stop();
    },
  };
}

function createSqliteDatabase(library: (typeof sqliteLibraries)[number]): Database {
  const directory = createTemporaryDirectory();
  const file = join(directory.path, 'limits.db');
  const connections: any[] = [library.open(file)];
  connections[0].exec('PRAGMA journal_mode = WAL');
  return {
    openStore(options) {
      connections.push(library.open(file));
      connections.at(-1).exec('PRAGMA synchronous = NORMAL');
      return sqliteStore({ database: connections.at(-1), ...options });
    },
    setupSource: `
      import { sqliteStore } from 'headgate/sqlite';
      ${library.importStatement}
      const database = new Database(${JSON.stringify(file)});
      const [store, close] = [sqliteStore({ database, timeout: '20s', ...globalThis.storeOptions }), () => database.close()];`,
    buildCorruptingSource: (name, key) => `database.exec("${buildCorruptingSql(name, key)}");`,
    suspend: () => connections[0].exec('BEGIN EXCLUSIVE'),
    resume: () => connections[0].exec('ROLLBACK'),
    async stop() {
      for (const database of connections) database.close();
      directory.remove();
    },
  };
}

const { REDIS_SERVER, POSTGRES, PGBOUNCER } = process.env;

/** The databases that are available on this machine, each with its start function. */
export const databases: [name: string, start: () => Promise<Database> | Database][] = [];
if (REDIS_SERVER) databases.push(['Redis', startRedisDatabase]);
for (const library of sqliteLibraries)
  databases.push([library.name, () => createSqliteDatabase(library)]);
if (POSTGRES) databases.push(['Postgres', () => startPostgresDatabase(false)]);
if (POSTGRES && PGBOUNCER)
  databases.push(['Postgres behind PgBouncer', () => startPostgresDatabase(true)]);
