import { MisuseError } from 'headgate';
import {
  escapeKey,
  escapeName,
  createValueError,
  PREFLIGHT_KEY_PREFIX,
  unescapeKey,
  type Rule,
} from '#core';
import type { CallCommand } from '#remote-store';
import type { HashPolicy } from './hash-policy.js';

/** Later formats only extend format 1, so key names still have `v1`. Stored data must stay readable. */
const KEY_VERSION = 'v1';

export function checkPrefix(option: string, prefix: unknown): void {
  // An empty hash tag would put the keys of one call in different Cluster slots.
  if (typeof prefix === 'string' && !prefix.includes('{}')) return;
  throw createValueError(option, prefix, "a string without '{}'");
}

/** The text before and after a client's `{key}` in the name of its record. */
export interface KeyLayout {
  readonly prefix: string;
  readonly suffix: string;
  /** Whether only calls with a key per limit use it. */
  readonly isPinned?: boolean;
}

/**
 * Builds one limiter's Redis key names. In the sharded layout, `prefix v1:name:{key}`, the client's
 * key selects the hash slot. A call with a key per limit needs all its records in one slot, so an
 * endpoint with slots also has the pinned layout, where the limiter's name selects it:
 * `prefix v1:{name}:{key}`, or `prefix v1:{name}:{key}{name}` if the last tag is hashed.
 */
export class KeySpace {
  /** The sharded layout, then the pinned one if the endpoint has hash slots. */
  private readonly layouts: readonly KeyLayout[];
  /** It starts with neither layout's prefix, so `list` and `resetAll` never reach a document. */
  readonly documentPrefix: string;
  private selectedLayout: KeyLayout | undefined;

  constructor(prefix: string, name: string, policy: HashPolicy) {
    const tag = `{${escapeName(name)}}`;
    const base = `${prefix}${KEY_VERSION}:`;
    const sharded = { prefix: `${base}${escapeName(name)}:`, suffix: '' };
    const pinned = {
      prefix: `${base}${tag}:`,
      suffix: policy === 'last-tag' ? tag : '',
      isPinned: true,
    };
    this.documentPrefix = `${prefix}document:${tag}:`;
    this.layouts = policy === 'none' ? [sharded] : [sharded, pinned];
  }

  /** The layouts that a client's record may have. The limiter's first call selects one. */
  get possibleLayouts(): readonly KeyLayout[] {
    return this.selectedLayout ? [this.selectedLayout] : this.layouts;
  }

  /** Returns the layout of a call's records, and fixes it for later calls, unless it is a listing or a preflight. */
  selectLayout(command: CallCommand): KeyLayout {
    const { key } = command.call;
    const isString = typeof key === 'string';
    const layout = (isString ? undefined : this.layouts[1]) ?? this.layouts[0]!;
    if (command.operation === 'take' && command.options.isKeyListing) return layout;
    if (isString && key.startsWith(PREFLIGHT_KEY_PREFIX)) return layout;
    if ((this.selectedLayout ??= layout) === layout) return layout;
    const problem =
      'must be always a string or always a record on a Redis Cluster, where the two are counted ' +
      'on different shards. Instead of a string, pass a record with the same key for each limit.';
    throw new MisuseError('HEADGATE_INVALID_KEY', 'key', problem);
  }
}

export function toRecordKey({ prefix, suffix }: KeyLayout, key: string): string {
  return `${prefix}{${escapeKey(key)}}${suffix}`;
}

/** Returns the client's key in a Redis key without its prefix, or undefined for a list or other non-record. */
export function parseClientKey({ suffix }: KeyLayout, unprefixedKey: string): string | undefined {
  const [, key, tail] = /^\{([^{}]+)\}(.*)$/.exec(unprefixedKey) ?? [];
  return tail === suffix ? unescapeKey(key!) : undefined;
}

export function createSameSlotKey(recordKey: string, ...names: string[]): string {
  return [recordKey, ...names.map(escapeName)].join(':');
}

/** Returns the key suffixes of a log's lists, for the origins `limiter`, `call` and `overflow`. */
export function getListSuffixes({ name, limit }: Rule): string[] {
  if (!limit.hasLog) return [];
  const baseSuffix = createSameSlotKey('', limit.kind, name);
  if (limit.holdsSlots) return [baseSuffix];
  return [
    baseSuffix,
    createSameSlotKey(baseSuffix, String(limit.windowMs)),
    createSameSlotKey(baseSuffix, 'overflow'),
  ];
}
