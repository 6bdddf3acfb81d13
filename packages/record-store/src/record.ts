// One client's states and blocks under one limiter, and their serialization. See `docs/sql.md`.
import { LRUCache } from 'lru-cache';
import type { Limit } from 'headgate';
import {
  CallLog,
  describeType,
  parseLimit,
  serializeLimit,
  StoredState,
  MonotonicTime,
  type NamedBlock,
  type LimitOrigin,
} from '#core';

const FORMAT = 1;

/** Sequence numbers start from the time, in microseconds. */
export const SEQUENCES_PER_MS = 1000;

/** A state, with the name of its limit. */
export interface NamedState {
  readonly name: string;
  readonly state: StoredState;
}

export interface ClientRecord {
  /** The sequence number of the last operation that modified the record. */
  sequence: number;
  /** Of the states with one name, the last is the one that the latest call used. */
  states: NamedState[];
  blocks: NamedBlock[];
  /** The monotonic time for blocks, and for states that do not use the wall clock. */
  monotonicTime: MonotonicTime;
}

/** `ageMs` and `sequencesSinceEmpty` are relative to the record's last operation, which keeps them short. */
type StateFields = [
  name: string,
  limit: string,
  origin: string,
  ageMs: number,
  used: number,
  algorithmValue: number,
  sequencesSinceEmpty: number,
  log?: number[] | null,
  /** If an override changed `limit`: the declared limit. */
  baseLimit?: string,
];

type RecordFields = [
  format: number,
  sequence: number,
  states: StateFields[],
  blocks: [name: string, endsAt: number, blockCount?: number, exemptNames?: readonly string[]][],
  monotonicTime?: [time: number, offsetMs: number, steppedAt: number],
];

/** The letter is uppercase if another state with the same period was charged more recently. */
const ORIGIN_LETTERS: Record<LimitOrigin, string> = { limiter: 'o', call: 'p', overflow: 'v' };
const ORIGINS: Record<string, LimitOrigin> = { o: 'limiter', p: 'call', v: 'overflow' };

const BASE_SEPARATOR = '/';
/** By a limit's text, followed by `BASE_SEPARATOR` and its base limit's text if it has one. */
const limitCache = new LRUCache<string, Limit>({
  max: 1000,
  memoMethod(text) {
    const [limit, base] = text.split(BASE_SEPARATOR).map(parseLimit);
    return base ? limit!.withBase(base) : limit!;
  },
});
const limitTextCache = new WeakMap<Limit, string>();

export function createEmptyRecord(): ClientRecord {
  return { sequence: 0, states: [], blocks: [], monotonicTime: new MonotonicTime() };
}

/** Throws if `text` is not a record in a supported format. */
export function parseRecord(text: string): ClientRecord {
  const fields = JSON.parse(text) as RecordFields;
  const [format, sequence, stateFields, blockFields, timeFields] = fields;
  if (format !== FORMAT) {
    // A value that is not a number may be another application's data.
    const received = typeof format === 'number' ? format : describeType(format);
    throw new Error(`Unsupported record format: expected ${FORMAT}, received ${received}.`);
  }
  const states = stateFields.map((entry) => parseState(entry, sequence));
  const monotonicTime = new MonotonicTime();
  if (timeFields)
    [monotonicTime.time, monotonicTime.offsetMs, monotonicTime.steppedAt] = timeFields;
  for (const { state } of states) {
    if (!state.limit.usesWallClock)
      monotonicTime.time = Math.max(monotonicTime.time, state.updatedAt);
  }
  const blocks = blockFields.map(([name, endsAt, blockCount = 0, exemptNames]) => {
    return { name, endsAt, blockCount, exemptNames };
  });
  return { sequence, states, monotonicTime, blocks };
}

export function serializeRecord({ sequence, states, blocks, monotonicTime }: ClientRecord): string {
  const fields: RecordFields = [
    FORMAT,
    sequence,
    states.map((entry) => toStateFields(entry, sequence)),
    blocks.map(({ name, endsAt, blockCount, exemptNames }) => {
      if (exemptNames) return [name, endsAt, blockCount, exemptNames];
      return blockCount ? [name, endsAt, blockCount] : [name, endsAt];
    }),
  ];
  // Otherwise the monotonic time can be restored from the states' timestamps.
  if (monotonicTime.offsetMs > 0 || blocks.length > 0)
    fields.push([monotonicTime.time, monotonicTime.offsetMs, monotonicTime.steppedAt]);
  return JSON.stringify(fields);
}

function parseState(fields: StateFields, sequence: number): NamedState {
  const [name, limit, letter, ageMs, used, algorithmValue, sequencesSinceEmpty, log, baseLimit] =
    fields;
  const origin = ORIGINS[letter] ?? ORIGINS[letter.toLowerCase()]!;
  const state = new StoredState(
    limitCache.memo(baseLimit ? limit + BASE_SEPARATOR + baseLimit : limit),
    origin,
    letter in ORIGINS,
    0,
  );
  state.updatedAt = Math.floor(sequence / SEQUENCES_PER_MS) - ageMs;
  state.used = used;
  state.algorithmValue = algorithmValue;
  state.lastEmptySequence = sequence - sequencesSinceEmpty;
  state.log = log ? CallLog.fromNumbers(log) : undefined;
  return { name, state };
}

function toStateFields({ name, state }: NamedState, sequence: number): StateFields {
  const { limit, origin, isLatest, updatedAt, used, algorithmValue, lastEmptySequence, log } =
    state;
  const letter = isLatest ? ORIGIN_LETTERS[origin] : ORIGIN_LETTERS[origin].toUpperCase();
  const ageMs = Math.floor(sequence / SEQUENCES_PER_MS) - updatedAt;
  const limitText = limitTextCache.getOrInsertComputed(limit, serializeLimit);
  const fields: StateFields = [
    name,
    limitText,
    letter,
    ageMs,
    used,
    algorithmValue,
    sequence - lastEmptySequence,
  ];
  if (log instanceof CallLog && used > 0) fields.push(log.toNumbers(used));
  if (limit.base)
    [fields[7], fields[8]] = [
      fields[7] ?? null,
      limitTextCache.getOrInsertComputed(limit.base, serializeLimit),
    ];
  return fields;
}
