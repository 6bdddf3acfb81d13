import type { IncomingHttpHeaders } from 'node:http';
import { createValueError } from '#core';
import { readForwardedFor, type RequestAccess } from '#middleware';

/** The parts of a request that key callbacks read. A `node:http` or Express `req` fits, as does Koa's `ctx`. */
export interface Incoming {
  readonly method?: string | undefined;
  readonly url?: string | undefined;
  /** The URL before a framework removed a mount path from `url`, or the app rewrote it. */
  readonly originalUrl?: string | undefined;
  readonly headers: IncomingHttpHeaders;
  readonly socket: { readonly remoteAddress?: string | undefined };
  /** The client's address according to the framework, if there is one. */
  readonly ip?: string | undefined;
}

/** Node returns an array only for `Set-Cookie`, which no key is read from. */
export function toHeaderString(value: string | string[] | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function getPeerAddress(request: Incoming): string | undefined {
  // A mock request may have no socket.
  const socket = request.socket as Incoming['socket'] | null | undefined;
  if (socket || typeof request.headers.get !== 'function') return socket?.remoteAddress;
  const expected = "a Node request. For a Fetch Request, import from 'headgate/fetch'";
  throw createValueError('byIp(): request', request, expected);
}

/** Reads a plain `node:http` request. */
export const nodeRequestAccess: RequestAccess<Incoming> = {
  getMethod: ({ method }) => method,
  getTarget: ({ url, originalUrl }) => originalUrl ?? url ?? '/',
  getRequestHeader: ({ headers }, name) => toHeaderString(headers[name]),
  getPeerAddress,
  getForwardedFor: ({ headers }) => readForwardedFor(headers),
  // If other code has set a forwarded address on the request, its trust setting is unknown.
  trustsEveryHop: (request) => request.ip !== undefined && request.ip !== getPeerAddress(request),
  getClientAddress: (request) => request.ip ?? getPeerAddress(request),
};
