import { LRUCache } from 'lru-cache';
import { EVERY_LIMIT, isRemovedBy } from '../plan/call.js';
import { applyUnblock, withBlock, type BlockDurationMs } from '../evaluation/blocks.js';
import { copyString } from '../evaluation/stored-key.js';
import { EvictionPolicy, type EvictionListener } from './eviction.js';
import { isSibling, NO_ROW, Rows, type Metadata } from './rows.js';
import type { OperationContext } from '../evaluation/operation-context.js';

/** `LRUCache` preallocates its capacity, so a store starts with a small one. */
const INITIAL_CAPACITY = 16;
const GROWTH_FACTOR = 4;
/** Copying more keys than this would block the event loop, so the cache then grows to full size. */
const MAX_COPIED_KEYS = 65_536;
/** The maximum number of eviction candidates per call. Later calls resume the scan. */
const MAX_EVICTION_SCAN = 128;

/** Maps keys to their rows, and bounds the number of keys. */
export class KeyTable {
  readonly rows: Rows;
  readonly eviction: EvictionPolicy;
  /** Each key's first row, in LRU order. Only `trim` evicts; the cache itself never does. */
  private keys = new LRUCache<string, number>({ max: INITIAL_CAPACITY });

  constructor(
    private readonly maxKeys: number,
    private readonly context: OperationContext,
    onEvict?: EvictionListener,
  ) {
    this.rows = new Rows(maxKeys + 16);
    this.eviction = new EvictionPolicy(this.rows, maxKeys, context, onEvict);
  }

  /** Returns the first row of `key`, or `NO_ROW`, and marks the key as most recently used. */
  touch(key: string): number {
    const firstRow = toRowIndex(this.keys.get(key));
    if (firstRow !== NO_ROW && this.rows.retentionPriority[firstRow])
      this.eviction.releaseQuota(firstRow);
    return firstRow;
  }

  /** Returns a writable row for `key`: an expired one if there is one, and otherwise a new one. */
  add(key: string): number {
    const { rows } = this;
    const firstRow = this.find(key);
    if (firstRow === NO_ROW) return this.addKey(key);
    for (let row = firstRow; ; row = rows.next[row]!) {
      if (!this.eviction.isLive(row) && !this.hasLiveSibling(firstRow, row)) return row;
      if (rows.next[row] === NO_ROW) return rows.addAfter(row);
    }
  }

  /** Returns the first row of `key`, or `NO_ROW`, without changing the LRU order. */
  find(key: string): number {
    return toRowIndex(this.keys.peek(key));
  }

  /** Returns a snapshot, so that calls may modify the table during iteration. */
  listKeys(): string[] {
    return [...this.keys.keys()];
  }

  /** Returns the longest remaining time of any block, or of any state that is at least half used. */
  getLongestHighUsageMs(): number {
    let longestMs = 0;
    for (const firstRow of this.keys.values())
      longestMs = Math.max(longestMs, this.eviction.getHighUsageMs(firstRow));
    return longestMs;
  }

  *iterateRows(
    scope: Metadata['scope'],
    firstRow: number,
  ): Generator<[row: number, metadata: Metadata]> {
    for (let row = firstRow; row !== NO_ROW; row = this.rows.next[row]!) {
      const metadata = this.rows.metadataByRow[row];
      if (metadata?.scope === scope) yield [row, metadata];
    }
  }

  /** Returns the remaining duration of the block, in milliseconds. */
  block(scope: Metadata['scope'], key: string, name: string, durationMs: BlockDurationMs): number {
    const { rows, context } = this;
    const keyRows = this.iterateRows(scope, this.touch(key));
    const [row] = keyRows.find(([, metadata]) => metadata.name === name && !metadata.limit) ?? [];
    const block = withBlock(
      row === undefined ? undefined : rows.loadBlock(row),
      durationMs,
      context.time,
    );
    rows.saveBlock(row ?? this.add(key), { scope, name }, block);
    return Math.round(block.endsAt - context.time);
  }

  /** Unblocks `key` under the limit `name`, or `EVERY_LIMIT`. Returns true if it was blocked. */
  unblock(scope: Metadata['scope'], key: string, name: string): boolean {
    const { rows, context } = this;
    let wasBlocked = false;
    for (const [row, metadata] of this.iterateRows(scope, this.find(key))) {
      if (metadata.limit) continue;
      const block = applyUnblock({ ...metadata, ...rows.loadBlock(row) }, name, context.time);
      if (!block) continue;
      rows.saveBlock(row, { ...metadata, exemptNames: block.exemptNames }, block);
      wasBlocked = true;
    }
    return wasBlocked;
  }

  /** Evicts down to `maxKeys`. The size can exceed that slightly while the scan skips retained keys. */
  trim(): void {
    for (let budget = MAX_EVICTION_SCAN; budget > 0 && this.keys.size > this.maxKeys; budget--) {
      const oldest = this.keys.rkeys().next().value as string;
      const firstRow = this.touch(oldest);
      if (!this.eviction.tryRetain(firstRow)) this.deleteKey(oldest, firstRow);
    }
  }

  /** Deletes and unblocks `key` under the limit `name`. Returns true if it had live state. */
  remove(scope: Metadata['scope'], key: string, name = EVERY_LIMIT): boolean {
    const { rows } = this;
    const firstRow = this.find(key);
    let wasLive = this.unblock(scope, key, name);
    let isInUse = false;
    for (let row = firstRow; row !== NO_ROW; row = rows.next[row]!) {
      const metadata = rows.metadataByRow[row];
      if (metadata?.scope === scope && isRemovedBy(metadata.name, name)) {
        wasLive ||= this.eviction.isLive(row);
        rows.clear(row);
      } else if (metadata) isInUse = true;
    }
    if (firstRow !== NO_ROW && !isInUse) this.deleteKey(key, firstRow);
    return wasLive;
  }

  /** Whether the row's state or a sibling is live. An expired state is then retained: see `plan-states.ts`. */
  hasLiveSibling(firstRow: number, row: number): boolean {
    const { metadataByRow, next } = this.rows;
    const metadata = metadataByRow[row];
    for (let other = firstRow; metadata?.limit && other !== NO_ROW; other = next[other]!) {
      if (isSibling(metadataByRow[other], metadata) && this.eviction.isLive(other)) return true;
    }
    return false;
  }

  private addKey(key: string): number {
    if (this.keys.size === this.keys.max) this.growCache();
    const firstRow = this.rows.add();
    this.keys.set(copyString(key), firstRow);
    this.eviction.onInsert(firstRow);
    return firstRow;
  }

  private growCache(): void {
    const old = this.keys;
    // Capacity for the keys that are inserted during two full eviction passes.
    const headroom = 16 + Math.ceil((2 * this.maxKeys) / MAX_EVICTION_SCAN);
    const fullSize = Math.max(this.maxKeys, old.max) + headroom;
    const max = old.max < MAX_COPIED_KEYS ? Math.min(old.max * GROWTH_FACTOR, fullSize) : fullSize;
    this.keys = new LRUCache({ max });
    for (const key of old.rkeys()) this.keys.set(key, old.peek(key));
  }

  private deleteKey(key: string, firstRow: number): void {
    this.eviction.releaseQuota(firstRow);
    this.keys.delete(key);
    this.rows.release(firstRow);
  }
}

/** V8 stores the cache's values as doubles, which are slow as indexes. `| 0` converts to an integer. */
function toRowIndex(cached: number | undefined): number {
  return cached === undefined ? NO_ROW : cached | 0;
}
