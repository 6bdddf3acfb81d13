import type { Decision, LimitStatus } from 'headgate';
import { findMostRestrictiveIndex, getNextCallDelayMs, systemClock } from '#core';
import type { HeaderAccess } from '../adapter/adapter.js';
import { deduplicateNames, toInteger, toSeconds, type Policy } from './policy.js';

/**
 * Adds `decision` to a response's header fields, merged with those of earlier limiters. Returns the
 * policies with the names that were sent.
 */
export type WriteFields = (response: unknown, decision: Decision) => readonly Policy[];

/** Precomputes the parts that all responses share. Every element of `policies` has a quota. */
type Dialect = (access: HeaderAccess, policies: readonly Policy[]) => WriteFields;

export const DIALECTS = {
  'draft-12': createListDialect('a', 'w'),
  'draft-8': createListDialect('r', 't'),
  'draft-7': createSingleLimitDialect('ratelimit', 'combined'),
  'draft-6': createSingleLimitDialect('ratelimit', 'separate'),
  legacy: createSingleLimitDialect('x-ratelimit', 'separate'),
} satisfies Record<string, Dialect>;

/** The reset time of a concurrency slot is unknown, so the minimum field value, 1 s, is sent. */
const SLOT_WAIT_MS = 1000;

/** The precomputed fields for responses whose `RateLimit-Policy` already holds `existingField`. */
interface PreparedList {
  readonly existingField: string;
  /** The policies, with the names that are sent. */
  readonly policies: readonly Policy[];
  readonly policyField: string;
  /** For each policy, its item in the `RateLimit` field up to the first number. */
  readonly itemPrefixes: readonly string[];
}

/** Drafts 8 and later list every policy by name. They differ in the names of two parameters. */
function createListDialect(remainingParameter: string, resetParameter: string): Dialect {
  const resetPrefix = `;${resetParameter}=`;

  function prepareList(ownPolicies: readonly Policy[], existingField: string): PreparedList {
    const policies = existingField ? deduplicateNames(existingField, ownPolicies) : ownPolicies;
    const quotas = policies.map(({ quoted, quota, windowSeconds, limit }) => {
      const unit = limit.holdsSlots ? ';qu="concurrent-requests"' : '';
      return `${quoted};q=${quota!}${unit}${windowSeconds ? `;w=${windowSeconds}` : ''}`;
    });
    // `join` returns flat strings, which Node validates faster than concatenated ones.
    const policyField = (existingField ? [existingField, ...quotas] : quotas).join(', ');
    const itemPrefixes = policies.map(({ quoted }, index) =>
      [index > 0 || existingField ? ', ' : '', quoted, ';', remainingParameter, '='].join(''),
    );
    return { existingField, policies, policyField, itemPrefixes };
  }

  return (access, ownPolicies) => {
    const standalone = prepareList(ownPolicies, '');
    let appended = standalone;

    return (response, { limits }) => {
      const existingField = access.getHeader(response, 'ratelimit-policy');
      // An older draft's value in the same field cannot be appended to, so it is replaced.
      const isAppending = existingField !== '' && existingField.startsWith('"');
      if (isAppending && appended.existingField !== existingField)
        appended = prepareList(ownPolicies, existingField);
      const { policies, policyField, itemPrefixes } = isAppending ? appended : standalone;
      let field = isAppending ? access.getHeader(response, 'ratelimit') : '';
      for (let index = 0; index < policies.length; index++) {
        const policy = policies[index]!;
        const status = limits[policy.rule]!;
        const hasFreeSlots = policy.limit.holdsSlots && status.remaining > 0;
        field += `${itemPrefixes[index]!}${toInteger(status.remaining)}`;
        if (!hasFreeSlots) field += `${resetPrefix}${toSeconds(getResetMs(policy, status))}`;
      }
      access.setHeader(response, 'ratelimit-policy', policyField);
      access.setHeader(response, 'ratelimit', isAppending ? field.replace(/^, /, '') : field);
      return policies;
    };
  };
}

/**
 * The older dialects report only the limit that is closest to exhaustion. They cannot express a
 * unit, so they report a concurrency limit only if there is no other limit.
 *
 * @param layout Whether the values share the field `prefix`, or use `${prefix}-limit` and so on.
 */
function createSingleLimitDialect(prefix: string, layout: 'combined' | 'separate'): Dialect {
  const isLegacy = prefix.startsWith('x-');
  const limitField = `${prefix}-limit`;
  const remainingField = layout === 'combined' ? prefix : `${prefix}-remaining`;
  const resetField = layout === 'combined' ? prefix : `${prefix}-reset`;
  /** The responses whose fields report a limit on concurrent requests. */
  const concurrencyResponses = new WeakSet<object>();

  return (access, policies) => {
    const rates = policies.filter(({ limit }) => !limit.holdsSlots);
    const isConcurrent = rates.length === 0;
    const getTarget = (response: unknown): object =>
      access.getHeaderTarget?.(response) ?? (response as object);

    function shouldReplace(response: unknown, status: LimitStatus, reset: number): boolean {
      const existingField = access.getHeader(response, remainingField);
      const minRemaining = existingField && /(?:^|remaining=)(\d+)/.exec(existingField)?.[1];
      if (!minRemaining) return true;
      if (isConcurrent !== concurrencyResponses.has(getTarget(response))) return !isConcurrent;
      if (!status.allowed) return true;
      if (status.remaining !== Number(minRemaining)) return status.remaining < Number(minRemaining);
      const existingReset = /(?:^|reset=)(\d+)/.exec(access.getHeader(response, resetField))?.[1];
      return reset >= Number(existingReset ?? 0);
    }

    return (response, decision) => {
      const policy = findMostRestrictivePolicy(isConcurrent ? policies : rates, decision);
      const status = decision.limits[policy.rule]!;
      const reset = toSeconds((isLegacy ? systemClock.wallTime() : 0) + getResetMs(policy, status));
      if (shouldReplace(response, status, reset)) {
        const [limit, remaining] = [toInteger(status.limit), toInteger(status.remaining)];
        if (layout === 'combined') {
          const value = `limit=${limit}, remaining=${remaining}, reset=${reset}`;
          access.setHeader(response, prefix, value);
        } else {
          access.setHeader(response, limitField, String(limit));
          access.setHeader(response, remainingField, String(remaining));
          access.setHeader(response, resetField, String(reset));
        }
        if (isConcurrent) concurrencyResponses.add(getTarget(response));
        else concurrencyResponses.delete(getTarget(response));
      }
      if (!isLegacy) addQuotas(access, response, policies);
      return policies;
    };
  };
}

/**
 * Returns the policy with the longest wait for this call, and then for the next call. Ties go to the
 * one whose numbers the decision reports, and then to the one with the lowest `remaining`.
 */
function findMostRestrictivePolicy(policies: readonly Policy[], decision: Decision): Policy {
  const getNextCallDelayMs = (policy: Policy, status: LimitStatus): number =>
    status.remaining === 0 ? getResetMs(policy, status) : 0;
  const isInDecision = ({ limit, remaining, resetAfterMs }: LimitStatus): boolean =>
    limit === decision.limit &&
    remaining === decision.remaining &&
    resetAfterMs === decision.resetAfterMs;

  const statuses = policies.map(({ rule }) => decision.limits[rule]!);
  const selectedIndex = findMostRestrictiveIndex(statuses, (aIndex, bIndex) => {
    const [a, b] = [statuses[aIndex]!, statuses[bIndex]!];
    return (
      getNextCallDelayMs(policies[aIndex]!, a) - getNextCallDelayMs(policies[bIndex]!, b) ||
      Number(isInDecision(a)) - Number(isInDecision(b)) ||
      b.remaining - a.remaining
    );
  });
  return policies[selectedIndex]!;
}

/** In drafts 6 and 7 a policy needs a window, and no two may have the same quota. */
function addQuotas(access: HeaderAccess, response: unknown, policies: readonly Policy[]): void {
  const existingField = access.getHeader(response, 'ratelimit-policy');
  const items = existingField.split(', ').filter((item) => /^\d+;/.test(item));
  for (const { quota, windowSeconds } of policies) {
    if (!windowSeconds || items.some((item) => parseInt(item) === quota)) continue;
    items.push(`${quota!};w=${windowSeconds}`);
  }
  if (items.length > 0) access.setHeader(response, 'ratelimit-policy', items.join(', '));
}

/** Returns the reset time that the fields report for a limit. */
function getResetMs({ limit }: Policy, status: LimitStatus): number {
  const { remaining, retryAfterMs, resetAfterMs } = status;
  // A limit that refuses reports when to retry, because `Retry-After` must not point earlier.
  if (retryAfterMs > 0 && retryAfterMs < Infinity) return retryAfterMs;
  if (limit.holdsSlots) return Math.min(resetAfterMs, SLOT_WAIT_MS);
  return remaining > 0 ? resetAfterMs : getNextCallDelayMs(limit, status);
}
