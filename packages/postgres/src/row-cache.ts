import { LRUCache } from 'lru-cache';

/** A row as this process last read or wrote it. */
export interface CachedRow {
  readonly value: string;
  readonly version: number;
  readonly expiresAt: number;
  /** Whether `version` is a reservation by this process. */
  readonly isReservedByThisProcess?: boolean | undefined;
}

export const MISSING_ROW: CachedRow = { value: '', version: 0, expiresAt: 0 };

const MAX_BYTES = 20_000_000;
const OVERHEAD_BYTES_PER_ROW = 150;

/** The rows from which conditional writes are computed. A stale one costs a round trip, and nothing else. */
export class RowCache {
  private readonly rows = new LRUCache<string, CachedRow>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ value }, key) => OVERHEAD_BYTES_PER_ROW + key.length + value.length,
  });
  /** The rows of transactions that will be retried. They are never evicted, so a retry always has them. */
  private readonly conflictedRows = new Map<string, CachedRow>();

  get(key: string): CachedRow {
    return this.conflictedRows.get(key) ?? this.rows.get(key) ?? MISSING_ROW;
  }

  /** Whether the last transaction on this key has to be retried. */
  hasConflict(key: string): boolean {
    return this.conflictedRows.has(key);
  }

  set(key: string, row: CachedRow, hasConflict: boolean): void {
    if (hasConflict) return void this.conflictedRows.set(key, row);
    this.conflictedRows.delete(key);
    this.rows.set(key, row === MISSING_ROW ? undefined : row);
  }

  /** Forgets conflicts after a failure, when their transactions are not retried. */
  clearConflicts(): void {
    this.conflictedRows.clear();
  }
}
