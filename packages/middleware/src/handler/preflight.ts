// A browser sends a CORS preflight before a cross-origin request. It is counted under the same
// limits but a separate key, so it uses none of the client's allowance, and is still limited.
import { mapAwaitable, PREFLIGHT_KEY_PREFIX } from '#core';
import type { RequestAccess } from '../adapter/adapter.js';
import { getApiKeyOptions } from '../keys/by-api-key.js';
import { isPortable } from '../keys/request.js';
import { listKeySources } from '../settling/key-sources.js';
import { createSingleKeyReader, type Reader } from './key-reader.js';

/** A browser's preflight has none of these, since each indicates a body or credentials. */
const EXCLUDED_HEADERS = [
  'content-type',
  'transfer-encoding',
  'authorization',
  'cookie',
  'x-api-key',
];

/** Returns a predicate for a preflight without a body or credentials. `key` is the option. */
export function createPreflightMatcher(
  access: RequestAccess,
  key: unknown,
): (request: unknown) => boolean {
  const apiKeyOptions = listKeySources(key).map(getApiKeyOptions);
  const apiKeyHeaders = apiKeyOptions.flatMap((options) => options?.header?.toLowerCase() ?? []);
  const excludedHeaders = [...EXCLUDED_HEADERS, ...apiKeyHeaders];
  return (request) =>
    access.getMethod(request) === 'OPTIONS' &&
    access.getRequestHeader(request, 'origin') !== undefined &&
    access.getRequestHeader(request, 'access-control-request-method') !== undefined &&
    (access.getRequestHeader(request, 'content-length') ?? '0') === '0' &&
    excludedHeaders.every((name) => access.getRequestHeader(request, name) === undefined);
}

/** Returns the reader of a preflight's key, which is the client address with a prefix. */
export function createPreflightKeyReader(
  option: string,
  access: RequestAccess,
  key: unknown,
): Reader<string> {
  const readAddress = createSingleKeyReader(
    option,
    access,
    findAddressSource(access, key),
    getFirstKey,
  );
  return (request, response) =>
    mapAwaitable(readAddress(request, response), (address) => PREFLIGHT_KEY_PREFIX + address);
}

/**
 * Returns the part of the `key` option that reads an address, so that `hops` and `header` apply, or
 * `undefined` for the framework's address. If the framework has none, any key is used.
 */
function findAddressSource(access: RequestAccess, key: unknown): unknown {
  const sources = listKeySources(key);
  const addressSource =
    sources.find((source) => isPortable(source) && !getApiKeyOptions(source)) ??
    sources.map((source) => getApiKeyOptions(source)?.fallback).find(Boolean);
  if (addressSource || !access.noAddressReason) return addressSource;
  return sources.find((source) => typeof source === 'function') ?? sources[0];
}

/** Without an address, a preflight uses any of the keys that a callback returns. */
function getFirstKey(record: Record<string, unknown>): string {
  return Object.values(record).find((key) => typeof key === 'string') ?? '';
}
