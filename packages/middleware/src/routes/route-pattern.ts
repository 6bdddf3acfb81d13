import { MisuseError } from 'headgate';
import { parse, pathToRegexp, type Token } from 'path-to-regexp';

const METHODS = [
  ...['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'CONNECT', 'TRACE', 'QUERY'],
  ...[
    'PROPFIND',
    'PROPPATCH',
    'MKCOL',
    'COPY',
    'MOVE',
    'LOCK',
    'UNLOCK',
    'REPORT',
    'SEARCH',
    'PURGE',
  ],
];

/** A parsed key of the `routes` option, such as `'POST /v1/export'`. */
export class RoutePattern {
  /** `undefined` matches every method. */
  readonly method: string | undefined;
  /** Matches as the strictest routers do: by case, and without an extra trailing slash. */
  readonly strictRegExp: RegExp;
  /** Matches as Express does by default: in any case, and with an optional trailing slash. */
  readonly lenientRegExp: RegExp;
  /** The leading segments of every matching path. `undefined` stands for a segment with a parameter. */
  readonly leadingSegments: readonly (string | undefined)[];

  constructor(option: string, text: string) {
    const createError = (problem: string): MisuseError =>
      new MisuseError('HEADGATE_INVALID_OPTION', option, problem);
    const [, method, path] = /^(?:([a-z]+) +)?([/{]\S*)$/i.exec(text) ?? [];
    if (path === undefined)
      throw createError("must be a path with an optional method, such as 'POST /v1/items/:id'.");
    this.method = method?.toUpperCase();
    if (this.method && !METHODS.includes(this.method))
      throw createError(
        `has an unknown method. Omit it to match all, or use one of ${METHODS.join(', ')}.`,
      );
    try {
      const withoutSlash = path.replace(/(?<=.)\/$/, '');
      this.strictRegExp = pathToRegexp(path, { sensitive: true, trailing: false }).regexp;
      this.lenientRegExp = pathToRegexp(withoutSlash).regexp;
      this.leadingSegments = getLeadingSegments(parse(withoutSlash).tokens);
    } catch (error) {
      const cause = (error as Error).message.replace(/; visit .*/, '');
      throw createError(
        `is not in Express 5's syntax, such as '/items/:id' or '/files{/*rest}'. ${cause}`,
      );
    }
  }

  /** Equal for patterns that match the same requests, whatever their parameters' names. */
  get id(): string {
    return `${this.method ?? ''} ${this.lenientRegExp.source.toLowerCase()}`;
  }

  /** Routers send a `HEAD` request to a `GET` handler. */
  matchesMethod(method: string | undefined): boolean {
    const expected = this.method;
    return !expected || expected === method || (expected === 'GET' && method === 'HEAD');
  }
}

function getLeadingSegments(tokens: readonly Token[]): (string | undefined)[] {
  // Whitespace cannot occur in a pattern, so it can mark the parameters.
  const end = tokens.findIndex(({ type }) => type === 'group' || type === 'wildcard');
  const leadingTokens = end < 0 ? tokens : tokens.slice(0, end);
  const text = leadingTokens.map((token) => (token.type === 'text' ? token.value : ' ')).join('');
  const segments = text.split('/').slice(1);
  // A group or a wildcard can extend the last segment.
  if (end >= 0) segments.pop();
  return segments.map((segment) => (segment.includes(' ') ? undefined : segment));
}
