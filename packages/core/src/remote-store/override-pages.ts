// The stored form of a limiter's overrides: pages of a few overrides each, and an index with each
// page's version. A process polls only the index, and reads the pages whose versions have changed.
import {
  createOverrideCountError,
  hasExpired,
  MAX_OVERRIDE_COUNT,
  type Override,
  type OverrideTarget,
} from '../evaluation/override-storage.js';

export interface Page {
  /** A random token that changes with every write, or `''` for an empty page. */
  readonly version: string;
  readonly overrides: readonly Override[];
}

/** `value` is text, because JSON has no `Infinity`. */
type OverrideFields = [
  limitName: string,
  key: string | null,
  type: 'limit' | 'factor',
  value: string,
  expiresAt: number | null,
  note: string | null,
];

const FORMAT = 1;
/** A page stays under 64 KB even if every name, key and note has its maximum length. */
const OVERRIDES_PER_PAGE = 16;
const MAX_PAGE_COUNT = MAX_OVERRIDE_COUNT / OVERRIDES_PER_PAGE;

export const EMPTY_PAGE: Page = { version: '', overrides: [] };
export const INDEX_NAME = 'overrides';

export function getPageName(pageIndex: number): string {
  return `${INDEX_NAME}:${pageIndex}`;
}

/** Returns each page's version. Throws if `text` is in an unknown format. */
export function parseIndex(text: string): string[] {
  const [format, ...versions] = text ? (JSON.parse(text) as [number, ...string[]]) : [FORMAT];
  if (format === FORMAT) return versions;
  throw new Error(`Unsupported format of stored overrides: expected ${FORMAT}.`);
}

export function serializeIndex(pages: readonly Page[]): string {
  const versions = pages.map(({ version }) => version);
  versions.length = versions.findLastIndex(Boolean) + 1;
  return versions.length > 0 ? JSON.stringify([FORMAT, ...versions]) : '';
}

export function parseOverrides(text: string): Override[] {
  return (JSON.parse(text || '[]') as OverrideFields[]).map((fields) => {
    const [limitName, key, type, value, expiresAt, note] = fields;
    if (!['limit', 'factor'].includes(type) || !(Number(value) >= 0))
      throw new Error('A stored override has no valid limit or factor.');
    return {
      limitName,
      ...(key !== null && { key }),
      [type]: Number(value),
      ...(note !== null && { note }),
      ...(expiresAt !== null && { expiresAt }),
    };
  });
}

export function serializeOverrides({ overrides }: Page): string {
  const toFields = ({
    limitName,
    key,
    limit,
    factor,
    expiresAt,
    note,
  }: Override): OverrideFields => {
    const type = limit === undefined ? 'factor' : 'limit';
    return [limitName, key ?? null, type, String(limit ?? factor), expiresAt ?? null, note ?? null];
  };
  return overrides.length > 0 ? JSON.stringify(overrides.map(toFields)) : '';
}

/**
 * Replaces the page of `target` in `pages` with one that has `override`, or lacks it if that is
 * undefined. Returns whether an unexpired one existed. Throws if all pages are full.
 */
export function writeToPages(
  pages: Page[],
  target: OverrideTarget,
  override: Override | undefined,
  wallTime: number,
): boolean {
  const isTarget = ({ limitName, key }: Override): boolean =>
    key === target.key && limitName === target.limitName;
  const isLive = (other: Override): boolean => !hasExpired(other, wallTime);
  let pageIndex = pages.findIndex(({ overrides }) => overrides.some(isTarget));
  if (pageIndex < 0 && !override) return false;
  if (pageIndex < 0)
    pageIndex = pages.findIndex(
      ({ overrides }) => overrides.length < OVERRIDES_PER_PAGE || !overrides.every(isLive),
    );
  if (pageIndex < 0) pageIndex = pages.length;
  if (pageIndex >= MAX_PAGE_COUNT) throw createOverrideCountError();

  const liveOverrides = (pages[pageIndex] ?? EMPTY_PAGE).overrides.filter(isLive);
  const overrides = liveOverrides.filter((other) => !isTarget(other)).concat(override ?? []);
  const version = Math.floor(Math.random() * 36 ** 8).toString(36);
  pages[pageIndex] = overrides.length > 0 ? { version, overrides } : EMPTY_PAGE;
  return liveOverrides.some(isTarget);
}
