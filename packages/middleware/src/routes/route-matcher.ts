import type { RequestAccess } from '../adapter/adapter.js';
import {
  insertPlaceholderSegments,
  getRawPath,
  isCanonicalPath,
  listPathForms,
} from './path-forms.js';
import type { RoutePattern } from './route-pattern.js';
import { RouteTrie } from './route-trie.js';

/** The routes to which a router could send a request, in their declared order. */
export interface RouteMatch<Route> {
  readonly routes: readonly Route[];
  /** Whether every form of the path has the same first match. Only then may a route apply `skip`, `exclude` or a lower cost. */
  readonly isUnambiguous: boolean;
}

const NO_MATCH: RouteMatch<never> = { routes: [], isUnambiguous: true };
/** The sentinel index for a form that no route matches. */
const UNMATCHED = -1;

export class RouteMatcher<Route extends { readonly pattern: RoutePattern }> {
  private readonly trie = new RouteTrie();
  /** By route index. */
  readonly unambiguousMatches: readonly RouteMatch<Route>[];

  constructor(
    private readonly routes: readonly Route[],
    private readonly access: RequestAccess,
  ) {
    this.unambiguousMatches = routes.map((route) => ({ routes: [route], isUnambiguous: true }));
    routes.forEach(({ pattern }, index) => this.trie.addRoute(pattern.leadingSegments, index));
  }

  /** Returns `undefined` if the path has too many forms to match. */
  matchRequest(request: unknown): RouteMatch<Route> | undefined {
    const { access } = this;
    const method = access.getMethod(request);
    const path = getRawPath(access.getTarget(request));
    const rewrittenTarget = access.getRewrittenTarget?.(request);
    const indexes: number[] = [];
    const hasEmptyParameter = access.allowsEmptyParameters === true && path.endsWith('/');
    if (rewrittenTarget === undefined && !hasEmptyParameter && isCanonicalPath(path)) {
      this.addFirstMatches(method, path, indexes);
      if (indexes.length === 1) return this.unambiguousMatches[indexes[0]!] ?? NO_MATCH;
      return this.toMatch(indexes);
    }

    const forms = listPathForms([path, getRawPath(rewrittenTarget ?? path)]);
    if (!forms) return undefined;
    for (const form of forms) this.addFirstMatches(method, form, indexes);
    const placeholderIndexes: number[] = [];
    for (const form of access.allowsEmptyParameters ? forms : [])
      this.addFirstMatches(method, insertPlaceholderSegments(form), placeholderIndexes);
    return this.toMatch([...indexes, ...placeholderIndexes.filter((index) => index !== UNMATCHED)]);
  }

  private toMatch(indexes: readonly number[]): RouteMatch<Route> {
    const distinct = [...new Set(indexes)].sort((a, b) => a - b);
    const routes = distinct.flatMap((index) => this.routes[index] ?? []);
    return { routes, isUnambiguous: distinct.length === 1 };
  }

  /** Adds each route that is the first match of `path` for some router, or `UNMATCHED` if some router has none. */
  private addFirstMatches(method: string | undefined, path: string, indexes: number[]): void {
    const candidates: number[] = [];
    this.trie.collectCandidates(path, 1, candidates);
    if (candidates.length > 1) candidates.sort((a, b) => a - b);
    for (const index of candidates) {
      const { pattern } = this.routes[index]!;
      if (!pattern.matchesMethod(method)) continue;
      if (pattern.strictRegExp.test(path)) return void indexes.push(index);
      if (pattern.lenientRegExp.test(path)) indexes.push(index);
    }
    indexes.push(UNMATCHED);
  }
}
