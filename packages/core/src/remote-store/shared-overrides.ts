import { toStoreError } from '../errors/errors.js';
import { warnOnce } from '../errors/warnings.js';
import { sleep, type Clock } from '../platform/clock.js';
import type {
  Override,
  OverrideListener,
  OverrideStorage,
  OverrideTarget,
} from '../evaluation/override-storage.js';
import type { DocumentCommand, DocumentReply } from './driver.js';
import {
  EMPTY_PAGE,
  getPageName,
  INDEX_NAME,
  parseIndex,
  parseOverrides,
  serializeIndex,
  serializeOverrides,
  writeToPages,
  type Page,
} from './override-pages.js';
import type { Shards } from './shards.js';

const POLL_INTERVAL_MS = 1000;
/** A call waits for a new read if the latest one started longer ago than this. */
const MAX_AGE_MS = 2000;
/** Polling stops this long after the last call. */
const IDLE_MS = 10_000;
const PAGES_PER_READ = 64;
const WRITES_PER_COMMIT = 128;
/** Commits conflict if another process has changed the index since it was read. */
const MAX_COMMIT_ATTEMPTS = 100;
const MAX_BACKOFF_MS = 100;

interface PendingWrite extends Omit<PromiseWithResolvers<boolean>, 'promise'> {
  readonly target: OverrideTarget;
  readonly override: Override | undefined;
}

/** Polls and writes one limiter's overrides in a database. */
export class SharedOverrides implements OverrideStorage {
  pendingLoad: Promise<void> | undefined;
  private readonly clock: Clock;
  /** The index as of the latest read. A commit succeeds only if the database still has it. */
  private index = '';
  private pages: readonly Page[] = [];
  private readonly pendingWrites: PendingWrite[] = [];
  /** The latest read or commit. They run one at a time, so an older read never undoes a commit. */
  private lastTask: Promise<unknown> = Promise.resolve();
  private freshUntil = -Infinity;
  private lastUsedAt = -Infinity;
  private cancelPollTimer: (() => void) | undefined;

  constructor(
    private readonly scope: string,
    private readonly shards: Shards,
    private readonly listener: OverrideListener,
  ) {
    this.clock = shards.context.clock;
  }

  ensureFresh(): Promise<void> | undefined {
    this.lastUsedAt = this.clock.now();
    if (this.lastUsedAt < this.freshUntil) return this.pendingLoad;
    const load = (this.pendingLoad = this.poll());
    // This runs before the callbacks of the waiting calls, which then proceed in order.
    void load.then(() => (this.pendingLoad = undefined));
    return load;
  }

  async refresh(): Promise<void> {
    await this.runExclusively(() => this.readChanges()).catch((cause: unknown) => {
      throw toStoreError('The overrides could not be read from the store.', cause);
    });
  }

  write(target: OverrideTarget, override: Override | undefined): Promise<boolean> {
    const { promise, resolve, reject } = Promise.withResolvers<boolean>();
    // Concurrent writes are committed together, so only the first of each batch schedules a commit.
    const startsBatch = this.pendingWrites.length % WRITES_PER_COMMIT === 0;
    this.pendingWrites.push({ target, override, resolve, reject });
    if (startsBatch) void this.runExclusively(() => this.commitPendingWrites());
    return promise;
  }

  stopPolling(): void {
    this.cancelPollTimer?.();
    this.lastUsedAt = -Infinity;
  }

  /** If the read fails, the last known overrides stay in effect. */
  private async poll(): Promise<void> {
    const { clock } = this;
    const startedAt = clock.now();
    this.cancelPollTimer?.();
    // A slow read does not make more calls wait.
    this.freshUntil = Infinity;
    await this.runExclusively(() => this.readChanges()).catch(() => undefined);
    const delayMs = Math.max(0, startedAt + POLL_INTERVAL_MS - clock.now());
    this.freshUntil = clock.now() + delayMs + MAX_AGE_MS - POLL_INTERVAL_MS;
    if (this.isInUse)
      this.cancelPollTimer = clock.setTimer(this.onPollTimer, delayMs, 'background');
  }

  private readonly onPollTimer = (): void => {
    if (this.isInUse) void this.poll();
  };

  private get isInUse(): boolean {
    const isActive = this.clock.now() - this.lastUsedAt < IDLE_MS || this.listener.hasWaiters();
    return isActive && !this.shards.context.driver.isClosed();
  }

  private runExclusively<T>(task: () => Promise<T>): Promise<T> {
    const result = this.lastTask.then(task);
    this.lastTask = result.catch(() => undefined);
    return result;
  }

  private async readChanges(): Promise<void> {
    const [index] = (await this.send({ names: [INDEX_NAME] })).documents as [string];
    if (index === this.index) return;
    const versions = parseOrWarn(parseIndex, index);
    const pages = versions.map((version, pageIndex) =>
      version ? this.pages[pageIndex] : EMPTY_PAGE,
    );
    const changedIndexes = [...versions.keys()].filter(
      (pageIndex) => pages[pageIndex]?.version !== versions[pageIndex],
    );
    const reads = [];
    while (changedIndexes.length > 0)
      reads.push(this.readPages(changedIndexes.splice(0, PAGES_PER_READ), pages));
    await Promise.all(reads);
    this.replacePages(index, pages as Page[]);
  }

  /** The index is read again with the pages, so that each page gets the version that its content has. */
  private async readPages(pageIndexes: number[], pages: (Page | undefined)[]): Promise<void> {
    const { documents } = await this.send({ names: [INDEX_NAME, ...pageIndexes.map(getPageName)] });
    const versions = parseOrWarn(parseIndex, documents[0]!);
    pageIndexes.forEach((pageIndex, position) => {
      const overrides = parseOrWarn(parseOverrides, documents[position + 1]!);
      pages[pageIndex] = { version: versions[pageIndex] ?? '', overrides };
    });
  }

  private replacePages(index: string, pages: readonly Page[]): void {
    const getChanged = (from: readonly Page[], to: readonly Page[]): Override[] =>
      from.flatMap((page, pageIndex) => (page === to[pageIndex] ? [] : page.overrides));
    const [removed, added] = [getChanged(this.pages, pages), getChanged(pages, this.pages)];
    [this.index, this.pages] = [index, pages];
    this.listener.onChange(removed, added);
  }

  private async commitPendingWrites(): Promise<void> {
    const writes = this.pendingWrites.splice(0, WRITES_PER_COMMIT);
    try {
      for (let attempt = 1; writes.length > 0 && !(await this.tryCommit(writes)); attempt++) {
        if (attempt === MAX_COMMIT_ATTEMPTS)
          throw new Error(`Other processes changed the overrides during ${attempt} attempts.`);
        await sleep(this.clock, Math.random() * Math.min(2 ** attempt, MAX_BACKOFF_MS));
      }
    } catch (cause) {
      const error = toStoreError(
        'The store did not confirm the change of the override. Retry the call.',
        cause,
      );
      for (const { reject } of writes) reject(error);
    }
  }

  /** Returns false after a conflict. */
  private async tryCommit(writes: readonly PendingWrite[]): Promise<boolean> {
    await this.readChanges();
    const pages = [...this.pages];
    const wallTime = this.clock.wallTime();
    const results = writes.map(({ target, override }) => {
      try {
        return writeToPages(pages, target, override, wallTime);
      } catch (error) {
        return error as Error;
      }
    });
    const changedIndexes = [...pages.keys()].filter((index) => pages[index] !== this.pages[index]);
    if (changedIndexes.length > 0) {
      const index = serializeIndex(pages);
      const names = [INDEX_NAME, ...changedIndexes.map(getPageName)];
      const values = [
        index,
        ...changedIndexes.map((pageIndex) => serializeOverrides(pages[pageIndex]!)),
      ];
      const { isWritten } = await this.send({ names, update: { expected: this.index, values } });
      if (!isWritten) return false;
      this.replacePages(index, pages);
    }
    writes.forEach(({ resolve, reject }, position) => {
      const result = results[position]!;
      if (result instanceof Error) reject(result);
      else resolve(result);
    });
    return true;
  }

  private send(request: Pick<DocumentCommand, 'names' | 'update'>): Promise<DocumentReply> {
    const command: DocumentCommand = { operation: 'documents', scope: this.scope, ...request };
    return this.shards.request(command) as Promise<DocumentReply>;
  }
}

function parseOrWarn<T>(parse: (text: string) => T, text: string): T {
  try {
    return parse(text);
  } catch (cause) {
    const message = 'The stored overrides are unparsable, so the last known ones stay in effect.';
    warnOnce('HEADGATE_BAD_OVERRIDES', message);
    throw new Error(message, { cause });
  }
}
