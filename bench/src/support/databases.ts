import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Store } from 'headgate';
import { postgresStore } from 'headgate/postgres';
import { redisStore } from 'headgate/redis';
import { sqliteStore } from 'headgate/sqlite';
import type { RecordStoreOptions } from 'headgate/store';
import { Redis } from 'ioredis';
import pg from 'pg';

/** Returns a file path in a temporary directory that is removed on process exit. */
export function createTemporaryPath(): string {
  const directory = mkdtempSync(join(tmpdir(), 'headgate-bench-'));
  process.on('exit', () => rmSync(directory, { recursive: true }));
  return join(directory, 'limits.db');
}

/** Opens `file` with the pragmas that the manual recommends. */
export function openSqlite(file: string): Database.Database {
  const database = new Database(file);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  return database;
}

/** Opens the store at `location`, a server URL or an SQLite path. Returns it with a close function. */
export function openStore(
  location: string,
  options: Pick<RecordStoreOptions, 'onStatus' | 'timeout' | 'writeBehind'> = {},
): [Store, close: () => unknown] {
  if (location.startsWith('redis:')) {
    const client = new Redis(location);
    return [redisStore({ client, ...options }), () => client.disconnect()];
  }
  if (location.startsWith('postgres:')) {
    const pool = new pg.Pool({ connectionString: location, max: 2 });
    return [postgresStore({ pool, ...options }), () => pool.end()];
  }
  const database = openSqlite(location);
  return [sqliteStore({ database, ...options }), () => database.close()];
}
