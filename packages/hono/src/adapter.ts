import type { Socket } from 'node:net';
import type { Context } from 'hono';
import { detectHosting, onSignalAbort } from '#core';
import { isClientDisconnected, onAbort, onShutdown, onSocketClose } from '#connection';
import { FORWARDED_FOR, readForwardedFor } from '#middleware';
import { PendingHeaders, type HeaderTarget, type WebFramework } from '#web';
import { getClientAddress, getConnection, getBunConnection, getPeerAddress } from './address.js';

const HEADERS = Symbol.for('headgate.headers');

export const framework: WebFramework<Context> = {
  get noAddressReason() {
    const hasAddress = detectHosting() !== 'serverless' || 'Deno' in globalThis;
    return hasAddress ? undefined : 'Hono has no client address in a serverless function';
  },
  getMethod: (c) => c.req.method,
  getTarget: (c) => c.req.url,
  getRequestHeader: (c, name) => c.req.header(name),
  getPeerAddress,
  getClientAddress,
  getForwardedFor(c) {
    const headers = getConnection(c)?.incoming?.headers;
    if (headers) return readForwardedFor(headers);
    const [forwarded, realIp] = [c.req.header('forwarded'), c.req.header('x-real-ip')];
    return c.req.header(FORWARDED_FOR) ?? readForwardedFor({ forwarded, 'x-real-ip': realIp });
  },
  trustsEveryHop: () => false,
  getDecision: (c) => c.get('rateLimit'),
  setDecision: (c, decision) => c.set('rateLimit', decision),

  // On Node a signal is slow to create, and misses the disconnects of pipelined requests.
  isClosed(c) {
    const res = getConnection(c)?.outgoing;
    return res ? isClientDisconnected(res) : c.req.raw.signal.aborted;
  },
  onAbort(c, listener) {
    const res = getConnection(c)?.outgoing;
    if (res) return onAbort(res, listener);
    const socket = getUpgradeSocket(c);
    return socket ? onSocketClose(socket, listener) : onSignalAbort(c.req.raw.signal, listener);
  },
  isNodeUpgrade: (c) => getUpgradeSocket(c) !== undefined,
  getBunConnection,
  onShutdown(c, listener) {
    const res = getConnection(c)?.outgoing;
    return res && onShutdown(res, listener);
  },
  getExecutionContext(c) {
    try {
      return c.executionCtx;
    } catch {
      // The getter throws if there is no execution context, and Hono has no other check.
      return undefined;
    }
  },
  getResponse: (c) => (c.finalized ? c.res : undefined),
  setResponse(c, response) {
    if (!c.finalized) return response;
    if (response === c.res) return undefined;
    // Otherwise Hono would overwrite the copy's headers with those of the earlier response.
    c.res = undefined;
    return (c.res = response);
  },
  // Hono copies the headers of `c.res` to any response that replaces it.
  keepHeadersOnError: (c, headers) => void headers.applyTo?.(c.res),
  createResponse: (c, body, init) =>
    c.newResponse(body, init as Parameters<Context['newResponse']>[1] & object),
};

/** Returns the socket of a request that Node emitted as an `upgrade` event, without a response. */
function getUpgradeSocket(c: Context): Socket | undefined {
  const { incoming, outgoing } = getConnection(c) ?? {};
  const isUpgrade = (incoming as { upgrade?: boolean } | undefined)?.upgrade;
  return isUpgrade && !outgoing ? incoming?.socket : undefined;
}

/** On Node, creating `Headers` costs more than the rate limiting, so this uses Node's response. */
export function getHeaderTarget(c: Context & { [HEADERS]?: PendingHeaders }): HeaderTarget {
  return getConnection(c)?.outgoing ?? (c[HEADERS] ??= new PendingHeaders());
}
