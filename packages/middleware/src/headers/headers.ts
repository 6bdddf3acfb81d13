import type { Decision } from 'headgate';
import { createValueError, type Plan } from '#core';
import type { HeaderAccess, Outcome, Rejection, ResponseAccess } from '../adapter/adapter.js';
import { DIALECTS, type WriteFields } from './dialects.js';
import { createPolicies } from './policy.js';
import { formatRefusal, formatProblem, getRetryAfter, getStatusCode } from './problem.js';

/** A format of the rate limit header fields. `'draft-8'` covers drafts 8 to 11. */
export type Dialect = 'draft-12' | 'draft-8' | 'draft-7' | 'draft-6' | 'legacy';

/** A dialect, one draft together with `'legacy'`, or `false` for no fields. */
export type HeadersOption = Dialect | readonly Dialect[] | false;

/** Writes `decision` to the response's headers, and returns the adapter's next action. */
export type HeaderWriter<Response> = (
  response: Response,
  decision: Decision,
  plan: Plan,
) => Outcome;

export function isRateLimitHeader(name: string): boolean {
  return /^(x-)?ratelimit(-|$)/i.test(name);
}

export function createHeaderWriter<Response>(
  option: string,
  access: ResponseAccess<Response>,
  headers: unknown,
  limiterName: string | undefined,
): HeaderWriter<Response> {
  const dialects = checkDialects(option, headers);

  function compilePlan(plan: Plan): WriteFields {
    const policies = createPolicies(plan.rules, limiterName);
    const limited = policies.filter(({ quota }) => quota !== undefined);
    if (dialects.length === 0 || limited.length === 0) return () => policies;

    const [writeFirst, writeLegacy] = dialects.map((dialect) => DIALECTS[dialect](access, limited));
    if (!writeLegacy) return writeFirst!;
    return (response, decision) => {
      writeLegacy(response, decision);
      return writeFirst!(response, decision);
    };
  }

  return (response, decision, plan) => {
    try {
      const policies =
        decision.reason === 'unavailable'
          ? createPolicies(plan.rules, limiterName)
          : plan.memoize(compilePlan)(response, decision);
      if (decision.allowed) return 'pass';
      setRetryAfter(access, response, getRetryAfter(decision));
      return { status: getStatusCode(decision), problem: formatRefusal(decision, policies) };
    } catch (error) {
      if (!access.hasSentHeaders(response)) throw error;
      return onHeadersSent(access, response, decision.allowed);
    }
  };
}

/** Returns a function that writes the headers of a `rejection` that is the same for every request. */
export function createRejectionWriter(
  access: ResponseAccess,
  rejection: Rejection,
  retryAfterSeconds?: number,
): (response: unknown) => Outcome {
  return (response) => {
    if (access.hasSentHeaders(response)) return onHeadersSent(access, response, false);
    setRetryAfter(access, response, retryAfterSeconds);
    return rejection;
  };
}

/** Returns a function that writes the headers of a shed request. */
export function createOverloadWriter(access: ResponseAccess): (response: unknown) => Outcome {
  return createRejectionWriter(
    access,
    { status: 503, problem: formatProblem(503, 'The server is overloaded.', 1) },
    1,
  );
}

/** Handles a response that upstream code, such as a timeout, has already started to send. */
function onHeadersSent(access: ResponseAccess, response: unknown, isAllowed: boolean): Outcome {
  if (access.isClosed(response)) return 'closed';
  if (isAllowed) return 'pass';
  access.destroy(response);
  return 'closed';
}

function setRetryAfter(access: HeaderAccess, response: unknown, seconds: number | undefined): void {
  if (seconds) access.setHeader(response, 'retry-after', String(seconds));
  access.setHeader(response, 'cache-control', 'no-store');
}

/** Returns the dialects in `headers`, with the draft before `'legacy'`. */
function checkDialects(option: string, headers: unknown = 'draft-8'): Dialect[] {
  if (headers === false) return [];
  const dialects: unknown[] = [headers].flat();
  const drafts = dialects.filter((dialect) => dialect !== 'legacy');
  const isValidCombination =
    drafts.length <= 1 && dialects.length > 0 && dialects.length - drafts.length <= 1;
  if (isValidCombination && dialects.every(isDialect)) return dialects.sort();

  const names = Object.keys(DIALECTS).map((name) => `'${name}'`);
  const expected = `${names.join(', ')}, an array of one draft and 'legacy', or false`;
  throw createValueError(option, Array.isArray(headers) ? headers.join(', ') : headers, expected);
}

function isDialect(value: unknown): value is Dialect {
  return typeof value === 'string' && Object.hasOwn(DIALECTS, value);
}
