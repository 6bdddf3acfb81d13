import { createValueError, sleep, systemClock } from '#core';
import type { Signal } from '#record-store';

/** A better-sqlite3 or `node:sqlite` database. */
export interface SqliteDatabase {
  prepare(sql: string): unknown;
  exec(sql: string): unknown;
}

/** Depending on the client's options, a row is an object or an array, and an integer may be a bigint. */
interface Statement {
  get(...values: unknown[]): object | undefined;
  all(...values: unknown[]): object[];
  run(...values: unknown[]): { changes: number | bigint };
}

/** The two libraries name this property differently. */
interface Status {
  open?: unknown;
  isOpen?: boolean;
}

/** For this long, waiting for a lock is not an outage if other connections keep committing. */
const MAX_CONTENTION_MS = 5000;
const MAX_BACKOFF_MS = 32;
/** The factor that each successful attempt applies to the backoff. Each failed one doubles it. */
const BACKOFF_DECAY = 0.75;

/** Uses a database without ever blocking the event loop on another process's lock. */
export class Connection {
  private readonly statements = new Map<string, Statement>();
  /**
   * The upper bound of the random delay before a retry. It persists between calls, so that many
   * processes that retry concurrently leave the CPU to the one that holds the lock.
   */
  private backoffMs = 1;
  private dataVersion: number | undefined;

  constructor(
    option: string,
    private readonly database: SqliteDatabase,
  ) {
    // The `sqlite3` package has these methods too, but with callbacks.
    const { prepare, exec, parallelize } = Object(database) as Record<string, unknown>;
    if (typeof prepare === 'function' && typeof exec === 'function' && !parallelize) return;
    throw createValueError(option, database, 'a better-sqlite3 or node:sqlite database');
  }

  get isClosed(): boolean {
    const { open, isOpen } = this.database as Status;
    return open === false || isOpen === false;
  }

  /** Prepares each statement once. */
  prepare(sql: string): Statement {
    return this.statements.getOrInsertComputed(sql, () => this.database.prepare(sql) as Statement);
  }

  /** Returns the first row's values in column order, or none if there is no row. */
  getRow(sql: string, ...values: unknown[]): unknown[] {
    return Object.values(this.prepare(sql).get(...values) ?? {});
  }

  /** Returns the first value of each row. */
  getColumn(sql: string, ...values: unknown[]): unknown[] {
    const rows = this.prepare(sql).all(...values);
    return rows.map((row): unknown => Object.values(row)[0]);
  }

  getNumber(sql: string): number {
    return Number(this.getRow(sql)[0]);
  }

  exec(sql: string): void {
    this.prepare(sql).run();
  }

  /** Runs `work` in a transaction that holds the write lock. */
  withTransaction<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      try {
        this.exec('ROLLBACK');
      } catch {
        // After some errors, such as a full disk, SQLite has rolled back by itself.
      }
      throw error;
    }
  }

  /** Runs `work` with `busy_timeout` 0, so that a lock throws immediately. The user's setting is restored. */
  withoutBusyTimeout<T>(work: () => T): T {
    const timeout = this.getNumber('PRAGMA busy_timeout');
    if (timeout === 0) return work();
    this.database.exec('PRAGMA busy_timeout = 0');
    try {
      return work();
    } finally {
      this.database.exec(`PRAGMA busy_timeout = ${timeout}`);
    }
  }

  /** Retries `work` until it does not fail with a lock error, or `signal` aborts. */
  async retryWhileLocked<T>(work: () => T, signal: Signal): Promise<T> {
    const startedAt = systemClock.now();
    const reportCommitsAndRun = (): T => {
      if (systemClock.now() - startedAt < MAX_CONTENTION_MS) this.reportCommits(signal);
      return work();
    };
    for (let isRetry = false; ; isRetry = true) {
      try {
        const result = this.withoutBusyTimeout(isRetry ? reportCommitsAndRun : work);
        this.backoffMs = Math.max(1, this.backoffMs * BACKOFF_DECAY);
        return result;
      } catch (error) {
        if (!isLockError(error) || signal.aborted) throw error;
      }
      await sleep(systemClock, Math.random() * this.backoffMs);
      this.backoffMs = Math.min(MAX_BACKOFF_MS, this.backoffMs * 2);
    }
  }

  /** Calls `signal.onProgress` if another connection has committed since the last check. */
  private reportCommits(signal: Signal): void {
    const previousVersion = this.dataVersion;
    this.dataVersion = this.getNumber('PRAGMA data_version');
    if (this.dataVersion !== previousVersion && !signal.aborted) signal.onProgress?.();
  }
}

/** Whether another process holds a lock, or the app has a transaction open on this connection. */
export function isLockError(error: unknown): boolean {
  return /is locked|within a transaction|connection is busy/.test(String(error));
}
