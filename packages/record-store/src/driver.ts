import { LRUCache } from 'lru-cache';
import {
  EVERY_LIMIT,
  scheduleImmediate,
  randomUUID,
  systemClock,
  unescapeKey,
  type Awaitable,
} from '#core';
import type { CommandResult, Command, InFlightBatch, Driver, WithTimeout } from '#remote-store';
import type { Change, RecordDatabase, Signal } from './database.js';
import { deferNewKeys, groupAll, groupBySharedKeys, type KeyGroup } from './key-groups.js';
import { InDoubtError, type TransactionRequest, type TransactionRunner } from './runner.js';
import { createDeadlineSignal } from './signal.js';
import { Sweeper } from './sweeper.js';
import { getKeyPrefix, getRecordKeys, Transaction } from './transaction.js';

const PING: Command = { operation: 'block', scope: '', key: '', name: EVERY_LIMIT, durationMs: 1 };

type TransactionWork = (transaction: Transaction, group: KeyGroup) => unknown;

/** Runs batches of commands as transactions of a record database. */
export class RecordDriver implements Driver {
  readonly batchSize = 256;
  readonly isPipelined = false;
  private readonly sweeper: Sweeper;
  /** The record that pings write, which no other process locks. No limiter's keys start with a colon. */
  private readonly pingKey = `:ping:${randomUUID()}`;
  private readonly prefixes = new LRUCache<string, string>({ max: 1000, memoMethod: getKeyPrefix });
  /** The commands that an earlier batch did not run, and whose records it has read. */
  private readonly retried = new WeakSet<Command>();

  constructor(
    readonly name: string,
    private readonly database: Omit<RecordDatabase, 'transact'>,
    private readonly runner: TransactionRunner,
  ) {
    this.sweeper = new Sweeper(database);
  }

  send(batch: readonly Command[], onProgress: () => void): InFlightBatch {
    const keys = batch.map((command) => getRecordKeys(command, this.prefixes.memo(command.scope)));
    const isRetry = (index: number): boolean => this.retried.has(batch[index]!);
    const groups = this.groupKeys(keys).flatMap((group) => deferNewKeys(group, keys, isRetry));
    const signal = { aborted: false, onProgress };
    const latestResults = new Array<CommandResult>(batch.length).fill('not run');
    const completed = this.run(groups, signal, (transaction, { indexes }) => {
      // The database has responded, even if it then retries after a conflict.
      if (!this.runner.splitsBatches) onProgress();
      for (const index of indexes)
        latestResults[index] = transaction.runCommand(batch[index]!, keys[index]!);
    });
    const toResults = (isCompleted: readonly boolean[]): CommandResult[] => {
      const results = [...latestResults];
      groups.forEach(({ indexes }, groupIndex) => {
        if (!isCompleted[groupIndex]) for (const index of indexes) results[index] = 'not run';
      });
      batch.forEach((command, index) => results[index] === 'not run' && this.retried.add(command));
      return results;
    };
    const resolveFailure = (error: unknown): Awaitable<boolean[]> =>
      error instanceof InDoubtError ? error.resolve() : [];
    return {
      results: completed.then(toResults, throwCause),
      cancel: () => void (signal.aborted = true),
      resolveInDoubt: () => completed.catch(resolveFailure).then(toResults),
    };
  }

  async resetAll(scope: string, withTimeout: WithTimeout): Promise<void> {
    for await (const keys of this.readKeyPages(getKeyPrefix(scope), withTimeout)) {
      await withTimeout(this.clear(keys));
    }
  }

  async *listKeys(
    scope: string,
    _plan: unknown,
    withTimeout: WithTimeout,
  ): AsyncGenerator<string[]> {
    const prefix = getKeyPrefix(scope);
    for await (const keys of this.readKeyPages(prefix, withTimeout)) {
      yield keys.map((key) => unescapeKey(key.slice(prefix.length)));
    }
  }

  /** It writes, because a replica or a full disk still serves reads. */
  ping(): Promise<unknown> {
    return this.clear([this.pingKey], (transaction) =>
      transaction.runCommand(PING, [this.pingKey]),
    );
  }

  isOpeningConnection(hasResponded: boolean): boolean {
    return this.runner.isOpeningConnection(hasResponded);
  }

  closeScope(scope: string): void {
    this.prefixes.delete(scope);
  }

  isClosed(): boolean {
    return this.database.isClosed?.() === true;
  }

  private async *readKeyPages(
    prefix: string,
    withTimeout: WithTimeout,
  ): AsyncGenerator<readonly string[]> {
    for (let after = ''; ;) {
      const keys = await withTimeout(Promise.resolve(this.database.keys(prefix, after)));
      if (keys.length === 0) return;
      if (keys.includes(after))
        throw new Error('keys() must return only the keys that sort after `after`.');
      yield keys;
      after = keys.at(-1)!;
      // An in-process database responds without yielding to the event loop.
      await new Promise<void>(scheduleImmediate);
    }
  }

  private groupKeys(keysByCommand: readonly (readonly string[])[]): KeyGroup[] {
    return (this.runner.splitsBatches ? groupBySharedKeys : groupAll)(keysByCommand);
  }

  /** Empties some records, and then calls `work`. It retries after a conflict. */
  private async clear(keys: readonly string[], work?: TransactionWork): Promise<void> {
    const signal = createDeadlineSignal();
    for (let groups = this.groupKeys(keys.map((key) => [key])); groups.length > 0;) {
      const isCompleted = await this.run(groups, signal, (transaction, group) => {
        for (const key of group.keys) transaction.clearRecord(key);
        work?.(transaction, group);
      }).catch(throwCause);
      groups = groups.filter((_, index) => !isCompleted[index]);
    }
  }

  /** Runs a transaction for each group. Returns whether each has completed. */
  private async run(
    groups: readonly KeyGroup[],
    signal: Signal,
    work: TransactionWork,
  ): Promise<boolean[]> {
    /** By group: how many of its keys had no record. */
    const newKeyCounts = new Map<KeyGroup, number>();
    const transactions = groups.map((group): TransactionRequest => {
      const { keys } = group;
      const change: Change = (values, now = systemClock.wallTime()) => {
        if (signal.aborted) throw new Error('The transaction was cancelled after a timeout.');
        if (values.length !== keys.length)
          throw new Error(
            `change() needs one value for each key: expected ${keys.length}, received ${values.length}.`,
          );
        const transaction = new Transaction(keys, values, Math.floor(now));
        work(transaction, group);
        newKeyCounts.set(group, values.filter((value) => !value).length);
        return transaction.getWrites();
      };
      return { keys, change, isReadAhead: group.indexes.length === 0 };
    });
    const isCompleted = await this.runner.run(transactions, signal);
    if (groups.some((group, index) => isCompleted[index] && !newKeyCounts.has(group)))
      throw new Error('transact() finished without calling change().');
    this.sweeper.onTransaction(newKeyCounts.values().reduce((sum, count) => sum + count, 0));
    return isCompleted;
  }
}

function throwCause(error: unknown): never {
  throw error instanceof InDoubtError ? error.cause : error;
}
