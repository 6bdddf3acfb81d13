import { State } from '../algorithms/state.js';
import { getBlockExpiry } from '../evaluation/blocks.js';
import { NO_ROW, type Metadata, type Rows } from './rows.js';
import type { OperationContext } from '../evaluation/operation-context.js';

// Retention priorities, in ascending order.
const LOW_USAGE = 0;
const HIGH_USAGE = 1;
const REFUSED = 2;
const BLOCKED = 3;

/** Called before a key is evicted while its state is live. */
export type EvictionListener = (firstRow: number) => void;

/**
 * Decides whether the least recently used key is evicted or gets a second chance, so that eviction
 * does not reset a limited key's usage or block. Blocked and refused keys may occupy half of `maxKeys`, and blocked keys have priority.
 * Together with high-usage keys, they may occupy three quarters. The last quarter is reserved for the newest
 * keys.
 *
 * A priority is computed only for an eviction candidate, so there is no cost until the store is
 * full.
 */
export class EvictionPolicy {
  private readonly newKeyQuota: number;
  /** By priority: the maximum number of retained keys with that priority or higher. */
  private readonly quotas: number[];
  /** By priority: the current number of retained keys with that priority or higher. */
  private readonly retainedCounts = [0, 0, 0, 0];
  private readonly state = new State();
  private insertCount = 0;

  constructor(
    private readonly rows: Rows,
    maxKeys: number,
    private readonly context: OperationContext,
    private readonly onEvict?: EvictionListener,
  ) {
    this.newKeyQuota = Math.ceil(maxKeys / 4);
    this.quotas = [0, maxKeys - this.newKeyQuota, Math.floor(maxKeys / 2), Math.floor(maxKeys / 2)];
  }

  onInsert(firstRow: number): void {
    this.rows.insertedAt[firstRow] = ++this.insertCount;
  }

  /** Releases a retained key's share of the quota, when the key is used again or deleted. */
  releaseQuota(firstRow: number): void {
    const { retentionPriority } = this.rows;
    for (let priority = retentionPriority[firstRow]!; priority > LOW_USAGE; priority--)
      this.retainedCounts[priority]!--;
    retentionPriority[firstRow] = LOW_USAGE;
  }

  /**
   * Returns true if the key at `firstRow` is recent or fits the quota of its priority. Otherwise
   * increments `evictedCount` on each scope with a live row.
   */
  tryRetain(firstRow: number): boolean {
    const { rows } = this;
    const scopes: Metadata['scope'][] = [];
    let priority = LOW_USAGE;
    for (let row = firstRow; row !== NO_ROW; row = rows.next[row]!) {
      if (!this.isLive(row)) continue;
      const { scope } = rows.metadataByRow[row]!;
      if (!scopes.includes(scope)) scopes.push(scope);
      priority = Math.max(priority, this.getPriority(row));
    }
    if (scopes.length === 0) return false;

    while (priority > LOW_USAGE && this.retainedCounts[priority]! >= this.quotas[priority]!)
      priority--;
    rows.retentionPriority[firstRow] = priority;
    for (let level = priority; level > LOW_USAGE; level--) this.retainedCounts[level]!++;
    const isNew = (this.insertCount - rows.insertedAt[firstRow]!) >>> 0 < this.newKeyQuota;
    if (priority > LOW_USAGE || isNew) return true;

    for (const scope of scopes) scope.evictedCount++;
    this.onEvict?.(firstRow);
    return false;
  }

  /** Returns the longest remaining time of a key's blocks, and of its states that are at least half used. */
  getHighUsageMs(firstRow: number): number {
    let longestMs = 0;
    for (let row = firstRow; row !== NO_ROW; row = this.rows.next[row]!) {
      if (this.isLive(row) && this.getPriority(row) > LOW_USAGE)
        longestMs = Math.max(longestMs, this.getRemainingMs(row));
    }
    return longestMs;
  }

  /** Whether `row` holds an unexpired state or block. */
  isLive(row: number): boolean {
    const metadata = this.rows.metadataByRow[row];
    if (!metadata) return false;
    if (!metadata.limit) return this.context.time < getBlockExpiry(this.rows.loadBlock(row));
    this.rows.load(row, this.state);
    return this.context.isLive(metadata.limit, this.state);
  }

  /** Returns the time until the row's state expires or its block ends. */
  private getRemainingMs(row: number): number {
    const { limit } = this.rows.metadataByRow[row]!;
    if (!limit) return this.rows.loadBlock(row).endsAt - this.context.time;
    this.rows.load(row, this.state);
    return limit.getExpiry(this.state) - this.context.getTime(limit);
  }

  private getPriority(row: number): number {
    const { limit } = this.rows.metadataByRow[row]!;
    if (!limit) return this.context.time < this.rows.loadBlock(row).endsAt ? BLOCKED : HIGH_USAGE;
    const { state } = this;
    this.rows.load(row, state);
    limit.advance(state, this.context.getTime(limit), 0);
    if (state.used <= 0) return LOW_USAGE;
    if (this.rows.refusedFlags[row]) return REFUSED;
    return limit.getRemaining(state) * 2 <= limit.size && limit.size < Infinity
      ? HIGH_USAGE
      : LOW_USAGE;
  }
}
