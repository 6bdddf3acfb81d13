import type { LimitStatus } from '../evaluation/store.js';

/**
 * Returns the index of the status with the highest `retryAfterMs`. Among equals, index `a` is
 * more restrictive than `b` if `breakTie(a, b)` is positive. Otherwise the lower index is returned.
 */
export function findMostRestrictiveIndex(
  statuses: readonly LimitStatus[],
  breakTie?: (a: number, b: number) => number,
): number {
  let selectedIndex = 0;
  for (let index = 1; index < statuses.length; index++) {
    const differenceMs = statuses[index]!.retryAfterMs - statuses[selectedIndex]!.retryAfterMs;
    if ((differenceMs || (breakTie?.(index, selectedIndex) ?? 0)) > 0) selectedIndex = index;
  }
  return selectedIndex;
}
