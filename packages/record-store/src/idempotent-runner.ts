// If a connection breaks during a commit, the error does not show whether the commit took effect. So each
// batch also writes an idempotency key: a record of this process's own, which holds the batch's number.
import { DAY_MS, randomUUID } from '#core';
import type { Change, RecordDatabase, RecordWrite, Signal } from './database.js';
import { NO_EXPIRY } from './documents.js';
import { InDoubtError, type TransactionRequest, type TransactionRunner } from './runner.js';
import { createDeadlineSignal } from './signal.js';

/** No limiter's keys start with a colon. */
const PREFIX = ':mark:';
/** The value of an idempotency key whose batch can no longer be written. */
export const CANCELLED = 'cancelled';

export function createIdempotencyKey(): string {
  return PREFIX + randomUUID();
}

/**
 * An idempotency key must outlive every record of its batch. For a document it is kept for a day,
 * because a document's write is conditional, and is never repeated.
 */
export function getIdempotencyExpiry(writes: readonly RecordWrite[], now = Date.now()): number {
  const documentExpiry = Math.ceil(now) + DAY_MS;
  return Math.max(
    ...writes.map(({ expiresAt }) => (expiresAt === NO_EXPIRY ? documentExpiry : expiresAt)),
  );
}

/** Runs a database's transactions, each with an idempotency key. */
export class IdempotentRunner implements TransactionRunner {
  readonly splitsBatches = false;
  /** A key is reused unless its transaction failed, so a process needs about one. */
  private readonly freeKeys: { key: string; useCount: number }[] = [];

  constructor(private readonly database: RecordDatabase) {}

  isOpeningConnection(hasResponded: boolean): boolean {
    return !hasResponded;
  }

  async run([transaction]: readonly TransactionRequest[], signal: Signal): Promise<boolean[]> {
    const { keys, change } = transaction!;
    const idempotencyRecord = this.freeKeys.pop() ?? { key: createIdempotencyKey(), useCount: 0 };
    const { key } = idempotencyRecord;
    const keyIndex = findInsertionIndex(key, keys);
    let write: RecordWrite | undefined;
    const changeWithKey: Change = (values, now) => {
      const writes = change(values.toSpliced(keyIndex, 1), now);
      if (writes.length === 0) return writes;
      const expiresAt = getIdempotencyExpiry(writes, now);
      write = { key, value: String(++idempotencyRecord.useCount), expiresAt };
      const written = writes.map((record) => record.key);
      return writes.toSpliced(findInsertionIndex(key, written), 0, write);
    };
    try {
      await this.database.transact(keys.toSpliced(keyIndex, 0, key), changeWithKey, signal);
      this.freeKeys.push(idempotencyRecord);
      return [true];
    } catch (cause) {
      throw write ? new InDoubtError(cause, this.cancelUnlessWritten.bind(this, write)) : cause;
    }
  }

  /** Changing the idempotency key makes the batch conflict, if it is still in flight. */
  private async cancelUnlessWritten(idempotencyRecord: RecordWrite): Promise<boolean[]> {
    let isWritten = false;
    const change: Change = ([value]) => {
      isWritten = value === idempotencyRecord.value;
      return isWritten ? [] : [{ ...idempotencyRecord, value: CANCELLED }];
    };
    await this.database.transact([idempotencyRecord.key], change, createDeadlineSignal());
    return [isWritten];
  }
}

/** Returns the index at which `key` belongs in `sorted`. */
function findInsertionIndex(key: string, sorted: readonly string[]): number {
  return sorted.findLastIndex((other) => other < key) + 1;
}
