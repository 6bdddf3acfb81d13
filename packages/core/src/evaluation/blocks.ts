// Starts, escalates and removes blocks. `redis/script/key-script.ts` is the Lua equivalent.
import { DAY_MS } from '../algorithms/months.js';
import { EVERY_LIMIT, isRemovedBy } from '../plan/call.js';

/** In an array, each successive block uses the next duration, and the last one repeats. */
export type BlockDurationMs = number | readonly number[];

export interface Block {
  readonly endsAt: number;
  /** The number of blocks that the key has had since this count last expired. */
  readonly blockCount: number;
}

/** The limits under which a block refuses calls. */
export interface BlockTarget {
  /** A limit's name, or `EVERY_LIMIT`. */
  readonly name: string;
  /** With `EVERY_LIMIT`: the limits that were unblocked or reset after this block started. The next block empties the list. */
  readonly exemptNames?: readonly string[] | undefined;
}

export interface NamedBlock extends Block, BlockTarget {}

export function coversLimit({ name, exemptNames }: BlockTarget, limitName: string): boolean {
  if (name === EVERY_LIMIT) return !exemptNames?.includes(limitName);
  return name === limitName || limitName === EVERY_LIMIT;
}

/**
 * Returns `block` after an unblock of `limitName`, or `undefined` if it is unchanged. A block on
 * every limit stays in force for the other limits.
 */
export function applyUnblock(
  block: NamedBlock,
  limitName: string,
  now: number,
): NamedBlock | undefined {
  if (block.endsAt <= now || !coversLimit(block, limitName)) return undefined;
  if (isRemovedBy(block.name, limitName)) return { ...block, endsAt: now };
  return { ...block, exemptNames: [...(block.exemptNames ?? []), limitName] };
}

/** The block count resets this long after the last block ends. */
export const BLOCK_COUNT_TTL_MS = DAY_MS;

export function getBlockExpiry({ endsAt, blockCount }: Block): number {
  return blockCount > 0 ? endsAt + BLOCK_COUNT_TTL_MS : endsAt;
}

/** Never shortens `previous`. An array `durationMs` is ignored during a block, so racing processes count one block. */
export function withBlock(
  previous: Block | undefined,
  durationMs: BlockDurationMs,
  now: number,
): Block {
  const { endsAt, blockCount } =
    previous && now < getBlockExpiry(previous) ? previous : { endsAt: now, blockCount: 0 };
  if (typeof durationMs === 'number')
    return { endsAt: Math.max(endsAt, now + Math.ceil(durationMs)), blockCount };
  if (endsAt > now) return { endsAt, blockCount };
  const selectedMs = durationMs[Math.min(blockCount, durationMs.length - 1)]!;
  return { endsAt: now + Math.ceil(selectedMs), blockCount: blockCount + 1 };
}
