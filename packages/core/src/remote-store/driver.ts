// The interface of a database, to which `createRemoteStore` adds batching and outage handling.
import type { Call } from '../plan/call.js';
import type { Plan } from '../plan/plan.js';
import type { BlockDurationMs } from '../evaluation/blocks.js';
import type { RuleState } from '../evaluation/evaluate.js';
import type {
  Adjustments,
  ChargeId,
  KeyContents,
  TakeOptions,
  TakeResult,
} from '../evaluation/store.js';

/** One atomic operation of `Scope`. `scope` is the limiter's name. */
export type Command = CallCommand | KeyCommand | ReadKeyCommand | DocumentCommand;

export type CallCommand = { readonly scope: string; readonly call: Call } & (
  | { readonly operation: 'take'; readonly options: TakeOptions }
  | { readonly operation: 'adjust'; readonly adjustments: Adjustments }
);

export type TakeCommand = CallCommand & { operation: 'take' };
export type AdjustCommand = CallCommand & { operation: 'adjust' };

/** `name` is a limit's name, or `EVERY_LIMIT`. */
export type KeyCommand = {
  readonly scope: string;
  readonly key: string;
  readonly name: string;
} & KeyChange;

export type KeyChange =
  | { readonly operation: 'block'; readonly durationMs: BlockDurationMs }
  | { readonly operation: 'unblock' | 'reset' };

export interface ReadKeyCommand {
  readonly operation: 'read';
  readonly scope: string;
  readonly key: string;
}

/** Reads or writes documents: strings of under 64 KB, which a limiter stores outside its key prefix. */
export interface DocumentCommand {
  readonly operation: 'documents';
  readonly scope: string;
  /** Distinct, and in printable ASCII. */
  readonly names: readonly string[];
  /** A compare-and-swap: if the first document is `expected`, each gets its value. `''` means none. */
  readonly update?: { readonly expected: string; readonly values: readonly string[] } | undefined;
}

/** The result of a command that ran. The time and the sequence number are the database's. */
export type Reply = ChargeId | TakeReply | KeyReply | ReadKeyReply | DocumentReply;

export interface KeyReply extends ChargeId {
  /** For a block, its remaining milliseconds. Otherwise 1 if anything was removed, or else 0. */
  result: number;
}

export interface ReadKeyReply extends ChargeId {
  contents: KeyContents;
}

export interface DocumentReply extends ChargeId {
  /** After a read: each document, or `''` if it is missing. */
  documents: string[];
  isWritten: boolean;
}

export interface TakeReply extends TakeResult {
  /** Each rule's state after the call, with a `LogSummary` in place of any log. */
  states: RuleState[];
}

/**
 * An `Error` fails only its own command. `'not run'` means a write conflict, and the command is sent
 * again. Neither has changed anything.
 */
export type CommandResult = Reply | Error | 'not run';

/** The outcome of a timed-out command. */
export type CommandOutcome = CommandResult | 'unknown';

export function hasRun(outcome: CommandOutcome): outcome is Reply {
  return typeof outcome === 'object' && 'time' in outcome;
}

/** A batch that has been sent. Its commands run in order, at most once. */
export interface InFlightBatch {
  /** A rejection starts an outage, except a `MisuseError`, which is passed to the callers. */
  readonly results: Promise<CommandResult[]>;
  /** Cancels the batch. The driver must not retry it. */
  cancel(): void;
  /** Returns the outcomes of a cancelled batch, once the database has recovered. */
  resolveInDoubt(): Promise<CommandOutcome[]>;
}

export interface Driver {
  /** The database's name, for messages. */
  readonly name: string;
  readonly batchSize: number;
  /** Whether batches keep their order when several are in flight. If not, one is sent at a time. */
  readonly isPipelined: boolean;
  /** As in `Scope`. */
  readonly separatesKeyForms?: boolean;
  /** Returns the address of a command's server, if there are several. Each has its own outages. */
  getShard?(command: Command): string;
  /** @param onProgress Reports a response from the database that does not complete the batch. */
  send(batch: readonly Command[], onProgress: () => void): InFlightBatch;
  /** Deletes every key of a limiter. Each query is wrapped in `withTimeout`. */
  resetAll(scope: string, withTimeout: WithTimeout): Promise<void>;
  /** Yields pages of a limiter's keys, like `Scope.listKeys`. Each query is wrapped in `withTimeout`. */
  listKeys(
    scope: string,
    plan: Plan | undefined,
    withTimeout: WithTimeout,
  ): AsyncIterable<Call['key'][]>;
  /** Resolves if the server on which a command failed accepts writes. */
  ping(failed: Command): Promise<unknown>;
  /** Whether the user has closed the client. */
  isClosed(): boolean;
  /** While the client is disconnected, returns a promise of its connection. */
  waitIfConnecting?(): Promise<void> | undefined;
  /**
   * Whether the database may be unresponsive only because a connection is being opened.
   * @param hasResponded Whether this server has returned any batch yet.
   */
  isOpeningConnection(hasResponded: boolean): boolean;
  /** Releases what the driver keeps for a limiter, once the last limiter of that name has closed. */
  closeScope?(scope: string): void;
}

export type WithTimeout = <T>(result: Promise<T>) => Promise<T>;
