import type { Reason, Refusal } from 'headgate';
import type { Rejection } from '../adapter/adapter.js';
import { toSeconds, type Policy } from './policy.js';

export const PROBLEM_CONTENT_TYPE = 'application/problem+json';

const TYPE_URI_PREFIX = 'https://iana.org/assignments/http-problem-types#';

const DETAILS: Record<Reason, string> = {
  limit: 'Too many requests.',
  'queue-full': 'Too many requests are waiting.',
  'max-wait': 'The request would have to wait too long.',
  'too-costly': 'The request costs more than the limit allows.',
  blocked: 'The client is blocked.',
  unavailable: 'The rate limiter is unavailable.',
};

export function getStatusCode({ reason }: Refusal): number {
  return reason === 'unavailable' ? 503 : 429;
}

/** Returns an integer of at least 1, or `undefined` if a retry cannot succeed. */
export function getRetryAfter({ retryAfterMs }: Refusal): number | undefined {
  return retryAfterMs < Infinity ? Math.max(1, toSeconds(retryAfterMs)) : undefined;
}

/** Returns the default body of a refusal. */
export function formatRefusal(refusal: Refusal, policies: readonly Policy[]): string {
  const violated = refusal.limitedBy.map(
    (rule) => policies.find((policy) => policy.rule === rule)?.name ?? rule,
  );
  const detail = DETAILS[refusal.reason];
  return formatProblem(getStatusCode(refusal), detail, getRetryAfter(refusal), violated);
}

/** Returns RFC 9457 problem details, with a problem type from the IETF draft. */
export function formatProblem(
  status: number,
  detail: string,
  retryAfter: number | undefined,
  violated?: string[],
): string {
  return JSON.stringify({
    type: TYPE_URI_PREFIX + (status === 429 ? 'quota-exceeded' : 'temporary-reduced-capacity'),
    title: status === 429 ? 'Quota Exceeded' : 'Temporary Reduced Capacity',
    status,
    detail: detail + (retryAfter ? ` Try again in ${retryAfter} s.` : ''),
    'violated-policies': violated,
  });
}

/** Returns a rejection that no limit caused. Without a problem type, `title` must be the status's reason phrase. */
export function createFixedRejection(status: number, title: string, detail: string): Rejection {
  const problem = JSON.stringify({ type: 'about:blank', title, status, detail });
  return { status, problem, lacksDecision: true };
}
