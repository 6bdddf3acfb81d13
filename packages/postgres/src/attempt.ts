// Optimistic concurrency control: each transaction is computed from cached rows, and written only
// if their versions are unchanged.
// The same query returns the rows that were not written, from which a retry is decided.
//
// That alone would starve a high-latency process on a hot key. So a retry that conflicts again reserves its rows
// for about two round trips, during which other processes do not write them. A reservation only orders
// writers: correctness depends on the versions alone.
import { systemClock } from '#core';
import {
  getIdempotencyExpiry,
  type RecordWrite,
  type Signal,
  type TransactionRequest,
} from '#record-store';
import type { DatabaseClock } from './database-clock.js';
import type { Connection, Row } from './pool.js';
import type { PostgresRecords } from './records.js';
import { MISSING_ROW, type CachedRow, type RowCache } from './row-cache.js';
import type { AttemptId, ConditionalWrite, Statements } from './statements.js';

/** Added to the measured round trips, for jitter. */
const JITTER_MARGIN_MS = 25;
/** The maximum time for which a stalled process's reservation blocks other writers. */
const MAX_RESERVATION_MS = 500;
/** A reservation that expires later than this from now predates a backward clock step, and is ignored. */
const MAX_VALID_RESERVATION_MS = 2 * MAX_RESERVATION_MS;

/** One query that attempts a batch of transactions. */
export class Attempt implements AttemptId {
  /** It is random, so that no version is mistaken for that of a row which was deleted and created again. */
  readonly baseVersion = 2 ** 32 + Math.floor(Math.random() * 2 ** 50);
  private writes: ConditionalWrite[] = [];
  /** The version of the rows that this attempt reserves: the negated expiry time, in epoch microseconds. */
  private reservationVersion = NaN;

  constructor(
    private readonly transactions: readonly TransactionRequest[],
    readonly idempotencyKey: string,
    private readonly rows: RowCache,
    private readonly clock: DatabaseClock,
  ) {}

  get hasWrites(): boolean {
    return this.writes.length > 0;
  }

  /** Whether every transaction has to wait for another process's reservation, or only reads ahead. */
  get isBlocked(): boolean {
    const now = this.clock.now();
    return this.transactions.every(
      ({ keys, isReadAhead }) =>
        isReadAhead || keys.some((key) => isReservedByOther(this.rows.get(key), now)),
    );
  }

  /** Returns the idempotency key's value, if any transaction was written, and then the unwritten transactions' rows. */
  async send(connection: Connection, sql: Statements): Promise<Row[]> {
    const sentAt = systemClock.now();
    const write = this.buildWriteStatements(sql);
    const keys = this.transactions.flatMap((transaction) => transaction.keys);
    // The rows are read after the commit, or a large result could block the server while it holds locks.
    const read = sql.readRows(keys, this);
    const result = await (write.length > 0
      ? connection.query(write, read)
      : connection.query(read));
    const times = result.pop()!;
    this.clock.update(sentAt, Number(times.started_at), Number(times.finished_at));
    return result;
  }

  /** Caches the rows, and returns whether each transaction has completed. */
  applyResult(result: readonly Row[], signal: Signal): boolean[] {
    const isWritten = this.parseWrittenFlags(result[0]?.written);
    for (const { key, value, expiresAt, index } of this.writes) {
      const version = this.baseVersion + index;
      if (isWritten[index]) this.rows.set(key, { value, version, expiresAt }, false);
    }
    if (signal.aborted) {
      this.rows.clearConflicts();
      return isWritten;
    }

    const rowsByKey = new Map(result.map((row) => [row.key, row]));
    const now = this.clock.now();
    return this.transactions.map((transaction, index) => {
      if (isWritten[index]) return true;
      const current = transaction.keys.map((key) => this.toCachedRow(rowsByKey.get(key)));
      // A transaction that writes nothing has completed once it is decided from current rows.
      const needsRetry = decideTransaction(transaction, current, now) !== undefined;
      transaction.keys.forEach((key, keyIndex) =>
        this.rows.set(key, current[keyIndex]!, needsRetry),
      );
      return !needsRetry;
    });
  }

  /** After a failure, returns whether each transaction was written. None can be written afterwards. */
  async resolveInDoubt(records: PostgresRecords): Promise<boolean[]> {
    const expiresAt = getIdempotencyExpiry(this.writes);
    const [row] = await records.query((sql) => sql.resolveIdempotencyKey(this, expiresAt));
    return this.parseWrittenFlags(row!.written);
  }

  private buildWriteStatements(sql: Statements): string[] {
    const { transactions, rows, clock } = this;
    const now = clock.now();
    const writes = transactions.flatMap((transaction, index) =>
      this.toWrites(transaction, index, now),
    );
    const retried = transactions.flatMap(({ keys }, index) =>
      keys.some((key) => rows.hasConflict(key)) ? keys.map((key) => ({ key, index })) : [],
    );
    this.writes = writes;
    // The estimated time lags by up to a round trip when the query arrives.
    const deadline = clock.now() + JITTER_MARGIN_MS + 2 * clock.roundTripMs;

    const statements: string[] = [];
    const needsLocks = writes.some(({ index }) => transactions[index]!.keys.length > 1);
    if (needsLocks) statements.push(sql.lockRows(writes, this));
    if (writes.length > 0) statements.push(sql.writeRows(writes, this, [now - 1, deadline]));
    if (retried.length > 0) {
      // A reservation need not survive a crash, so a commit without other writes skips the WAL flush.
      if (writes.length === 0) statements.push('SET LOCAL synchronous_commit = off');
      const endsAt = Math.min(deadline + clock.roundTripMs, clock.now() + MAX_RESERVATION_MS);
      this.reservationVersion = -Math.floor((endsAt + Math.random()) * 1000);
      statements.push(
        sql.reserveRows(retried, this, this.reservationVersion, MAX_VALID_RESERVATION_MS),
      );
    }
    return statements;
  }

  /** Rows that the transaction only reads are written as they are, so that their versions are checked too. */
  private toWrites(
    transaction: TransactionRequest,
    index: number,
    now: number,
  ): ConditionalWrite[] {
    const cached = transaction.keys.map((key) => this.rows.get(key));
    if (cached.some((row) => isReservedByOther(row, now))) return [];
    const changes = decideTransaction(transaction, cached, now);
    if (!changes) return [];
    let changeIndex = 0;
    return transaction.keys.map((key, keyIndex) => {
      const row = cached[keyIndex]!;
      const { value, expiresAt } =
        changes[changeIndex]?.key === key ? changes[changeIndex++]! : row;
      return { key, value, expiresAt, expectedVersion: row.value ? row.version : 0, index };
    });
  }

  private toCachedRow(row: Row | undefined): CachedRow {
    if (!row) return MISSING_ROW;
    const version = Number(row.version);
    const cachedRow = this.rows.get(row.key!);
    const isReservedByThisProcess =
      version === this.reservationVersion ||
      (version === cachedRow.version && cachedRow.isReservedByThisProcess);
    return {
      value: row.value!,
      version,
      expiresAt: Number(row.expires_at),
      isReservedByThisProcess,
    };
  }

  /** Returns, for each transaction, whether the idempotency key's value lists it as written. */
  private parseWrittenFlags(value: string | null | undefined): boolean[] {
    const indexes = new Set(value?.split(' ').slice(1).map(Number));
    return this.transactions.map((_, index) => indexes.has(index));
  }
}

/** Returns a transaction's changes, or `undefined` if it need not write. A write also ends our reservation. */
function decideTransaction(
  { change }: TransactionRequest,
  rows: readonly CachedRow[],
  now: number,
): RecordWrite[] | undefined {
  const values = rows.map((row) => row.value);
  const changes = change(values, now);
  return changes.length > 0 || rows.some((row) => row.isReservedByThisProcess)
    ? changes
    : undefined;
}

function isReservedByOther({ version, isReservedByThisProcess }: CachedRow, now: number): boolean {
  const remainingMs = -version / 1000 - now;
  return remainingMs > 0 && remainingMs <= MAX_VALID_RESERVATION_MS && !isReservedByThisProcess;
}
