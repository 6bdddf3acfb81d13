// A row's `version` changes with each write. A negative one is a reservation: minus the time, in
// microseconds, until which other processes let one process write first. See `attempt.ts`.
import { DAY_MS } from '#core';
import { CANCELLED, NO_EXPIRY, PAGE_SIZE, type RecordWrite } from '#record-store';
import type { Connection } from './pool.js';

/** A row to write if it still has `expectedVersion`, which is 0 for a missing or empty row. */
export interface ConditionalWrite extends RecordWrite {
  readonly expectedVersion: number;
  /** The index of its transaction, of which all rows are written or none. */
  readonly index: number;
}

/** What identifies one attempt at a batch. */
export interface AttemptId {
  readonly idempotencyKey: string;
  /** The rows of the transaction with index i get the version `baseVersion + i`. */
  readonly baseVersion: number;
}

/** Above the number of transactions in any batch. */
const MAX_TRANSACTIONS = 1024;

const toEpochMs = (timestamp: string): string => `date_part('epoch', ${timestamp}) * 1000`;
const NOW = toEpochMs('clock_timestamp()');
const RECEIVED_AT = toEpochMs('statement_timestamp()');
/** `getIdempotencyExpiry`, over the rows that were written. */
const IDEMPOTENCY_EXPIRY = `max(coalesce(nullif(expires_at, ${NO_EXPIRY}), (${RECEIVED_AT})::bigint + ${DAY_MS}))`;
const UPDATE_ROW = 'value = excluded.value, expires_at = excluded.expires_at';

/** Builds the store's SQL for one connection. */
export class Statements {
  private readonly quote: Connection['quote'];

  constructor(
    private readonly table: string,
    { quote }: Connection,
  ) {
    this.quote = quote;
  }

  /** Locks rows in the order of their keys. A key without a row gets an empty one, to hold its lock. */
  lockRows(writes: readonly ConditionalWrite[], { baseVersion }: AttemptId): string {
    const keys = writes.map(({ key }) => key).sort();
    return `
      INSERT INTO ${this.table} SELECT unnest(${this.toArray(keys)}), '', ${baseVersion - 1}, 0
      ON CONFLICT (key) DO UPDATE SET version = 0 WHERE false`;
  }

  /**
   * Writes each transaction whose rows all have their expected versions, if the query arrived between
   * `earliest` and `latest`. The rows of a multi-row transaction must be locked first. If it writes
   * any, it sets the idempotency key to `baseVersion` and their indexes, and returns that as
   * `written`.
   */
  writeRows(
    writes: readonly ConditionalWrite[],
    { idempotencyKey, baseVersion }: AttemptId,
    [earliest, latest]: readonly [number, number],
  ): string {
    const { table, quote } = this;
    // Rows are locked in this order, so writers cannot deadlock.
    const rows = writes
      .toSorted((a, b) => (a.key < b.key ? -1 : 1))
      .map(
        (row) =>
          `(${quote(row.key)},${quote(row.value)},${row.expiresAt},${row.expectedVersion},${row.index})`,
      );
    // If the idempotency key has been cancelled, its version becomes NULL, which fails the whole statement.
    return `
      WITH input (key, value, expires_at, expected, index) AS (VALUES ${rows.join()}),
      written AS (
        INSERT INTO ${table} AS stored
        SELECT key, value, ${baseVersion} + index, expires_at FROM input
        WHERE ${RECEIVED_AT} BETWEEN ${earliest} AND ${latest} AND index NOT IN (
          SELECT index FROM input
          WHERE expected <> coalesce((SELECT version FROM ${table} WHERE key = input.key AND value <> ''), 0))
        ON CONFLICT (key) DO UPDATE SET ${UPDATE_ROW}, version = excluded.version
        WHERE (stored.key, stored.version * (stored.value <> '')::int) IN (SELECT key, expected FROM input)
        RETURNING version, expires_at)
      INSERT INTO ${table} AS stored
      SELECT ${quote(idempotencyKey)}, '${baseVersion} ' || string_agg(DISTINCT (version - ${baseVersion})::text, ' '), 1, ${IDEMPOTENCY_EXPIRY}
      FROM written HAVING count(*) > 0
      ON CONFLICT (key) DO UPDATE
      SET ${UPDATE_ROW}, version = CASE WHEN stored.value <> '${CANCELLED}' THEN stored.version + 1 END
      RETURNING value AS written`;
  }

  /**
   * Sets the version `reservation` on the rows of each transaction that was not written, unless one of
   * them is already reserved. It never waits for a lock.
   */
  reserveRows(
    rows: readonly { key: string; index: number }[],
    id: AttemptId,
    reservation: number,
    maxReservationMs: number,
  ): string {
    const { table } = this;
    const isUnavailable = `(${isWrittenBy(id)} OR -version / 1000 - ${RECEIVED_AT} BETWEEN 0 AND ${maxReservationMs})`;
    return `
      WITH input (key, index) AS (VALUES ${rows.map(({ key, index }) => `(${this.quote(key)},${index})`).join()})
      UPDATE ${table} SET version = ${reservation} WHERE key = ANY(ARRAY(
        SELECT key FROM ${table} WHERE NOT ${isUnavailable} AND key = ANY(ARRAY(
          SELECT key FROM input WHERE index NOT IN (
            SELECT index FROM input WHERE (SELECT ${isUnavailable} FROM ${table} WHERE key = input.key))))
        FOR UPDATE SKIP LOCKED))`;
  }

  /** Returns the rows that the attempt has not written, and then a row with the database's times. */
  readRows(keys: readonly string[], id: AttemptId): string[] {
    return [
      `SELECT * FROM ${this.table}
       WHERE key = ANY(${this.toArray(keys)}) AND value <> '' AND NOT ${isWrittenBy(id)}`,
      `SELECT ${RECEIVED_AT} AS started_at, ${NOW} AS finished_at`,
    ];
  }

  /** Returns the idempotency key's value as `written`, after cancelling it unless the attempt has written it. */
  resolveIdempotencyKey({ idempotencyKey, baseVersion }: AttemptId, expiresAt: number): string {
    return `
      INSERT INTO ${this.table} AS stored VALUES (${this.quote(idempotencyKey)}, '${CANCELLED}', 1, ${expiresAt})
      ON CONFLICT (key) DO UPDATE SET expires_at = excluded.expires_at,
        value = CASE WHEN stored.value LIKE '${baseVersion} %' THEN stored.value ELSE excluded.value END
      RETURNING value AS written`;
  }

  listKeys(above: string, below: string): string {
    return `
      SELECT key FROM ${this.table}
      WHERE key COLLATE "C" > ${this.quote(above)} AND key COLLATE "C" < ${this.quote(below)}
      ORDER BY key COLLATE "C" LIMIT ${PAGE_SIZE}`;
  }

  /** Returns an empty row for each that it deletes. */
  deleteExpired(first: string, last: string): string {
    return `
      DELETE FROM ${this.table} WHERE key = ANY(ARRAY(
        SELECT key FROM ${this.table}
        WHERE key COLLATE "C" BETWEEN ${this.quote(first)} AND ${this.quote(last)} AND expires_at < ${NOW}
        FOR UPDATE SKIP LOCKED))
      RETURNING NULL`;
  }

  private toArray(keys: readonly string[]): string {
    return `ARRAY[${keys.map(this.quote).join()}]`;
  }
}

function isWrittenBy({ baseVersion }: AttemptId): string {
  return `version BETWEEN ${baseVersion} AND ${baseVersion + MAX_TRANSACTIONS}`;
}
