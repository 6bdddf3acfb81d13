import type { Limit } from '../algorithms/limit.js';
import type { Log, State } from '../algorithms/state.js';
import type { Block, BlockTarget } from '../evaluation/blocks.js';
import type { Rule } from '../plan/plan.js';
import { getOrigin, type LimitOrigin } from '../evaluation/plan-states.js';
import type { LimitStatus } from '../evaluation/store.js';

/** Identifies the owner of a row that holds a state. */
export interface StateMetadata {
  readonly scope: { evictedCount: number };
  readonly name: string;
  readonly limit: Limit;
  readonly origin: LimitOrigin;
  readonly isLatest: boolean;
}

/** Identifies a row that holds a block, under one named limit or under `EVERY_LIMIT`. */
export interface BlockMetadata extends Pick<StateMetadata, 'scope'>, BlockTarget {
  readonly limit?: undefined;
}

export type Metadata = StateMetadata | BlockMetadata;

/** Whether `metadata` is that of a state with the given scope, limit name and algorithm. */
export function isSibling(
  metadata: Metadata | undefined,
  { scope, name, limit }: Pick<StateMetadata, 'scope' | 'name' | 'limit'>,
): metadata is StateMetadata {
  return metadata?.scope === scope && metadata.name === name && metadata.limit?.kind === limit.kind;
}

export const NO_ROW = -1;

const NUMBERS_PER_ROW = 3;

/**
 * States and blocks, one per row. The rows of a key form a linked list, through `next`.
 *
 * Storage is columnar, because an object per state, with boxed numbers, takes twice the memory.
 * Algorithms work on a plain copy, between `load` and `save`.
 */
export class Rows {
  /** A row without metadata is empty. */
  metadataByRow: (Metadata | undefined)[] = [];
  next = new Int32Array(0);
  /** 1 while the row's limit is refusing its key. */
  refusedFlags = new Uint8Array(0);
  /** Among a key's states with one limit name, the one that the latest call used has the lowest rank. */
  recencyRanks = new Uint8ClampedArray(0);
  /** On a key's first row, for eviction: its insertion sequence number, modulo 2^32. */
  insertedAt = new Uint32Array(0);
  /** On a key's first row, for eviction: the priority with which it is retained. */
  retentionPriority = new Uint8Array(0);

  /** Extends only to the last row that has had a log. */
  private readonly logs: (Log | undefined)[] = [];
  /** Grows only for a nonzero `algorithmValue`, which most token buckets never have. */
  private algorithmValues = new Float64Array(0);
  /** Used only by a state cache: when each state was received from the database, or NaN. */
  private receivedTimes = new Float64Array(0);
  private numbers = new Float64Array(0);
  private freeListHead = NO_ROW;
  private rowCount = 0;

  /** @param expectedRowCount The expected size of a full store. Growth pauses at it. */
  constructor(private readonly expectedRowCount: number) {}

  load(row: number, state: State): void {
    const { numbers } = this;
    const offset = row * NUMBERS_PER_ROW;
    state.updatedAt = numbers[offset]!;
    state.used = numbers[offset + 1]!;
    state.lastEmptySequence = numbers[offset + 2]!;
    state.algorithmValue = row < this.algorithmValues.length ? this.algorithmValues[row]! : 0;
    state.log = row < this.logs.length ? this.logs[row] : undefined;
  }

  save(row: number, state: State): void {
    const { numbers } = this;
    const offset = row * NUMBERS_PER_ROW;
    numbers[offset] = state.updatedAt;
    numbers[offset + 1] = state.used;
    numbers[offset + 2] = state.lastEmptySequence;
    this.setAlgorithmValue(row, state.algorithmValue);
    this.setLog(row, state.log);
  }

  loadBlock(row: number): Block {
    const offset = row * NUMBERS_PER_ROW;
    return { endsAt: this.numbers[offset]!, blockCount: this.numbers[offset + 1]! };
  }

  saveBlock(row: number, metadata: BlockMetadata, { endsAt, blockCount }: Block): void {
    this.clear(row);
    this.numbers.set([endsAt, blockCount], row * NUMBERS_PER_ROW);
    this.metadataByRow[row] = metadata;
  }

  /** Returns `undefined` if the row's state did not come from a database. */
  getReceivedAt(row: number): number | undefined {
    const time = this.receivedTimes[row];
    return Number.isNaN(time) ? undefined : time;
  }

  setReceivedAt(row: number, time: number): void {
    if (row >= this.receivedTimes.length)
      this.receivedTimes = copyInto(
        new Float64Array(this.next.length).fill(NaN),
        this.receivedTimes,
      );
    this.receivedTimes[row] = time;
  }

  updateRefusedFlag(row: number, { allowed, remaining }: LimitStatus): void {
    if (!allowed) this.refusedFlags[row] = 1;
    // A client that consumes each token on arrival is still refused in between.
    else if (remaining > 0) this.refusedFlags[row] = 0;
  }

  /** Returns an empty row that is not linked to any other. */
  add(): number {
    let row = this.freeListHead;
    if (row === NO_ROW) {
      row = this.rowCount++;
      if (row === this.next.length) this.grow();
    } else {
      this.freeListHead = this.next[row]!;
    }
    this.next[row] = NO_ROW;
    return row;
  }

  /** Returns an empty row, linked after `lastRow`. */
  addAfter(lastRow: number): number {
    const row = this.add();
    this.next[lastRow] = row;
    return row;
  }

  /** Empties `row` without unlinking it. */
  clear(row: number): void {
    this.metadataByRow[row] = undefined;
    this.setLog(row, undefined);
    this.refusedFlags[row] = this.recencyRanks[row] = 0;
    if (row < this.receivedTimes.length) this.receivedTimes[row] = NaN;
  }

  /** Moves the linked list at `firstRow` to the free list. */
  release(firstRow: number): void {
    for (let row = firstRow; row !== NO_ROW;) {
      const next = this.next[row]!;
      this.clear(row);
      this.next[row] = this.freeListHead;
      this.freeListHead = row;
      row = next;
    }
  }

  private setAlgorithmValue(row: number, algorithmValue: number): void {
    if (row >= this.algorithmValues.length) {
      if (algorithmValue === 0) return;
      this.algorithmValues = copyInto(new Float64Array(this.next.length), this.algorithmValues);
    }
    this.algorithmValues[row] = algorithmValue;
  }

  private setLog(row: number, log: Log | undefined): void {
    if (log !== undefined) while (this.logs.length <= row) this.logs.push(undefined);
    if (row < this.logs.length) this.logs[row] = log;
  }

  private grow(): void {
    const { length } = this.next;
    const maxLength = length < this.expectedRowCount ? this.expectedRowCount : Infinity;
    const capacity = Math.min(Math.ceil(length * 1.25) + 64, maxLength);
    this.metadataByRow = this.metadataByRow.concat(
      new Array<undefined>(capacity - this.metadataByRow.length),
    );
    this.next = copyInto(new Int32Array(capacity), this.next);
    this.refusedFlags = copyInto(new Uint8Array(capacity), this.refusedFlags);
    this.recencyRanks = copyInto(new Uint8ClampedArray(capacity), this.recencyRanks);
    this.insertedAt = copyInto(new Uint32Array(capacity), this.insertedAt);
    this.retentionPriority = copyInto(new Uint8Array(capacity), this.retentionPriority);
    this.numbers = copyInto(new Float64Array(capacity * NUMBERS_PER_ROW), this.numbers);
  }
}

function copyInto<T extends Pick<Uint8Array, 'set'>>(target: T, source: ArrayLike<number>): T {
  target.set(source);
  return target;
}

/** Returns the metadata of a state that was last charged under `rule`. */
export function createStateMetadata(scope: StateMetadata['scope'], rule: Rule): StateMetadata {
  return { scope, name: rule.name, limit: rule.limit, origin: getOrigin(rule), isLatest: true };
}
