const SLASH = 0x2f;
const LOWER_CASE_BIT = 0x20;
const MAX_ASCII = 0x7f;
/** Keeps a hash within V8's small integers, which are the fastest `Map` keys. */
const HASH_MASK = 0x3fffffff;

/**
 * A trie of patterns' leading segments, so that a path is tested against few patterns. Children are
 * keyed by a case-insensitive hash, which needs no substring. A collision only adds a candidate.
 */
export class RouteTrie {
  private readonly children = new Map<number, RouteTrie>();
  private parameterChild: RouteTrie | undefined;
  /** The routes whose leading segments end at this node. */
  private readonly routeIndexes: number[] = [];

  /** @param segments `undefined` stands for a segment with a parameter. */
  addRoute([...segments]: readonly (string | undefined)[], routeIndex: number): void {
    if (segments.length === 0) return void this.routeIndexes.push(routeIndex);
    const segment = segments.shift();
    const child =
      segment === undefined
        ? (this.parameterChild ??= new RouteTrie())
        : this.children.getOrInsertComputed(hashSegment(segment), () => new RouteTrie());
    child.addRoute(segments, routeIndex);
  }

  /** Adds the routes of this node, and of its descendants that may match the segments from `start`. */
  collectCandidates(path: string, start: number, candidates: number[]): void {
    const { routeIndexes, children } = this;
    for (let index = 0; index < routeIndexes.length; index++) candidates.push(routeIndexes[index]!);
    if (start > path.length) return;
    let end = start;
    let hash = 0;
    for (let code; end < path.length && (code = path.charCodeAt(end)) !== SLASH; end++)
      hash = addToHash(hash, code);
    if (children.size > 0) children.get(hash)?.collectCandidates(path, end + 1, candidates);
    this.parameterChild?.collectCandidates(path, end + 1, candidates);
  }
}

function hashSegment(segment: string): number {
  return segment.split('').reduce((hash, character) => addToHash(hash, character.charCodeAt(0)), 0);
}

/** All non-ASCII characters hash alike, so that their case is ignored too. */
function addToHash(hash: number, code: number): number {
  return (Math.imul(hash, 31) + (code > MAX_ASCII ? 1 : code | LOWER_CASE_BIT)) & HASH_MASK;
}
