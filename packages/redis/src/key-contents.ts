// Converts the sections of a record to the limits and blocks that they describe.
import type { Limit } from 'headgate';
import { DAY_MS, parseLimit, type KeyContents } from '#core';
import { TEMPLATES } from './encode.js';
import type { READ_FIELDS } from './script/key-script.js';

export type Section = { readonly id: string } & Readonly<
  Record<(typeof READ_FIELDS)[number], number>
>;

const KINDS_BY_LETTER = new Map(
  Object.entries(TEMPLATES).map(([kind, { letter }]) => [letter, kind]),
);
/** Format 1 did not store a bucket's period, and the scripts then accept any. */
const DEFAULT_PERIOD_MS = 1000;

export function toKeyContents(
  sections: readonly Section[],
  isKeyPerLimit: boolean | undefined,
): KeyContents {
  const contents: KeyContents = { limits: new Map(), blocks: new Map(), isKeyPerLimit };
  for (const section of sections) {
    const [letter, name] = [section.id.charAt(0), section.id.slice(1)];
    if (letter === 'b' && section.remainingMs > 0) contents.blocks.set(name, section.remainingMs);
    const kind = KINDS_BY_LETTER.get(letter);
    // An expired state counts while a sibling is live, as in `script/records.ts`.
    if (!kind || !sections.some(({ id, remainingMs }) => id === section.id && remainingMs > 0))
      continue;
    const base = sections.find((other) => other.id === `s${name}` && isBaseOf(other, section));
    contents.limits.set(name, toLimit(kind, base ?? section, section));
  }
  return contents;
}

/** An older release may have changed a state and left its base limit section, which then matches none. */
function isBaseOf(
  {
    lastEmptySequence: periodMs,
    updatedAt: letterCode,
    used: size,
    algorithmValue,
    total,
  }: Section,
  state: Section,
): boolean {
  // A log's `unitsOrAnchor` holds its refunds.
  const hasSameUnits = /^[lc]/.test(state.id) || total === state.unitsOrAnchor;
  const hasSameRate = algorithmValue === state.rateOrWindowMs && hasSameUnits;
  const hasSamePeriod = periodMs === 0 || periodMs === state.total;
  return (
    letterCode === state.id.charCodeAt(0) && size === state.size && hasSameRate && hasSamePeriod
  );
}

/** @param section Has the declared parameters: `state` itself, or its base limit section. */
function toLimit(kind: string, section: Section, state: Section): Limit {
  const { rateOrWindowMs, unitsOrAnchor } = section;
  const size = section.size === Number.MAX_VALUE ? Infinity : section.size;
  let parameters = [size, rateOrWindowMs];
  if (kind === 'fixedWindow' && unitsOrAnchor !== Number.MAX_VALUE) parameters.push(unitsOrAnchor);
  if (kind === 'tokenBucket' || kind === 'leakyBucket') {
    const periodMs = state.total || DEFAULT_PERIOD_MS;
    const rate = (rateOrWindowMs * periodMs) / unitsOrAnchor;
    parameters = [kind === 'leakyBucket' ? size || 1 : size, periodMs, rateOrWindowMs, rate];
    // `initial` is not stored. It affects an existing state only by retaining it for a day after it is full.
    const retentionMs = state.expiresAt - state.updatedAt - state.used / state.rateOrWindowMs;
    if (kind === 'tokenBucket' && retentionMs > DAY_MS / 2 && size < Infinity) parameters.push(0);
  }
  return parseLimit(`${kind} ${parameters.join(' ')}`);
}
