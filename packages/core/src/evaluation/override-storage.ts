// The contract between a limiter's overrides and the store that keeps them.
import type { SizeChange } from '../algorithms/limit.js';
import { MisuseError } from '../errors/errors.js';

/** Identifies an override. */
export interface OverrideTarget {
  /** The name of the limit. A single unnamed limit is `default`. */
  readonly limitName: string;
  /** The key to which it applies, or its hash if it has over 64 characters. Without it, all keys. */
  readonly key?: string;
}

/** A run-time change of a limit's size. It has either `limit` or `factor`. */
export interface Override extends OverrideTarget, SizeChange {
  /** Free text for operators, such as the reason. */
  readonly note?: string;
  /** When it ends, in epoch milliseconds. Without it, it lasts until it is deleted. */
  readonly expiresAt?: number;
}

/** Receives the overrides that a storage has read or written. */
export interface OverrideListener {
  onChange(removed: readonly Override[], added: readonly Override[]): void;
  /** Whether calls are waiting, and so need changes although no new call arrives. */
  hasWaiters(): boolean;
}

/** One limiter's overrides in a database that other processes can change. */
export interface OverrideStorage {
  /** Defined while calls must wait for the overrides to be read. It never rejects. */
  readonly pendingLoad: Promise<void> | undefined;
  /** Starts a read if the overrides are stale, and returns `pendingLoad`. */
  ensureFresh(): Promise<void> | undefined;
  /** Reads the overrides now. */
  refresh(): Promise<void>;
  /** Stores `override` for `target`, or deletes it if that is undefined. Returns whether one existed. */
  write(target: OverrideTarget, override: Override | undefined): Promise<boolean>;
}

export const MAX_OVERRIDE_COUNT = 10_000;

export function createOverrideCountError(): MisuseError {
  const problem =
    `cannot add an override: the limiter has ${MAX_OVERRIDE_COUNT}, which is the maximum. ` +
    'Delete some, or give groups of keys their own plan through `limits`.';
  return new MisuseError('HEADGATE_INVALID_OPTION', 'setOverride', problem);
}

export function hasExpired({ expiresAt = Infinity }: Override, wallTime: number): boolean {
  return wallTime >= expiresAt;
}
