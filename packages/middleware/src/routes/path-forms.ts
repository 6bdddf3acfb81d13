// Routers disagree on which paths are equivalent, and each applies some of the normalizations below.
// A request is matched in every form that a combination of them produces.

/** Matches a path that no normalization changes, apart from its case and one trailing slash. */
const CANONICAL_PATH = /^(?:\/[\w~@:,=+-][\w~@:,=+.-]*)*\/?$/;
/** The scheme and authority of a request target in absolute form. */
const ORIGIN = /^[a-z][a-z\d+.-]*:\/\/[^/\\?#]*/i;
/** Bounds the total length of a path's forms, and so the time to match them. */
const MAX_TOTAL_LENGTH = 65_536;

const collapseSlashes = (path: string): string => path.replace(/\/{2,}/g, '/');

const NORMALIZATIONS: ((path: string) => string)[] = [
  (path) => path.split('#', 1)[0]!,
  // Fastify's `useSemicolonDelimiter`.
  (path) => path.split(';', 1)[0]!,
  // Node's `url.parse`, which Express and Koa use for some targets.
  (path) => path.replaceAll('\\', '/').trimEnd(),
  // `new URL(req.url, base)` reads a leading `//` as the start of a host.
  (path) => path.replace(/^[/\\]{2,}[^/\\]*/, '') || '/',
  collapseSlashes,
  // The URL standard, which resolves `.` and `..` segments.
  (path) => (path.startsWith('/') ? new URL(`http://host${path}`).pathname : path),
  collapseSlashes,
  (path) => path.replace(/(?:%[\da-f]{2})+/gi, tryDecodeEscapes),
  // Regular expressions fold fewer characters than this, such as the Kelvin sign.
  (path) => (/[^\0-\x7f]/.test(path) ? path.toLowerCase() : path),
];

/** Returns the path of a request target, without its origin and query. */
export function getRawPath(target: string): string {
  const queryIndex = target.indexOf('?');
  const withoutQuery = queryIndex < 0 ? target : target.slice(0, queryIndex);
  return target.startsWith('/') ? withoutQuery : withoutQuery.replace(ORIGIN, '') || '/';
}

export function isCanonicalPath(path: string): boolean {
  return CANONICAL_PATH.test(path);
}

/** Returns the raw paths and their normalized forms, or `undefined` if those are too long in total. */
export function listPathForms(rawPaths: readonly string[]): Set<string> | undefined {
  const forms = new Set(rawPaths);
  for (const normalize of NORMALIZATIONS) {
    for (const form of [...forms]) forms.add(normalize(form));
    if (forms.values().reduce((sum, { length }) => sum + length, 0) > MAX_TOTAL_LENGTH)
      return undefined;
  }
  return forms;
}

/** Returns `path` with text in its empty segments, for a router whose parameters can be empty. */
export function insertPlaceholderSegments(path: string): string {
  return path === '/' ? path : path.replace(/\/(?=\/|$)/g, '/_');
}

function tryDecodeEscapes(escapes: string): string {
  try {
    return decodeURI(escapes);
  } catch {
    return escapes;
  }
}
