import { onSignalAbort, warnOnce } from '#core';
import { isBunServer, type ExecutionContext, type PendingResponse, type WebFramework } from '#web';
import { requestStates } from './request-state.js';

const NO_ADDRESS =
  'A request had no key, and a Request has no address to use as a fallback. All such requests share ' +
  "the key 'unknown'. End your callback with `?? byIp({ hops: 1 })(request)`, or set `fallback` in byApiKey.";

export const framework: WebFramework<Request> = {
  noAddressReason: 'a Request has no client address',
  getMethod: ({ method }) => method,
  getTarget: ({ url }) => url,
  getRequestHeader: ({ headers }, name) => headers.get(name) ?? undefined,
  getPeerAddress: () => undefined,
  getForwardedFor: () => undefined,
  trustsEveryHop: () => false,
  getClientAddress() {
    warnOnce('HEADGATE_NO_ADDRESS', NO_ADDRESS);
    return undefined;
  },
  getDecision: (request) => requestStates.get(request)?.decision,
  setDecision: (request, decision) => void (requestStates.get(request)!.decision = decision),
  adaptCallback: (callback) => (request, pending) =>
    callback(request, ...(pending as PendingResponse<Request>).rest),

  isClosed: ({ signal }) => signal.aborted,
  onAbort: ({ signal }, listener) => onSignalAbort(signal, listener),
  getBunConnection: (request, [server]) => (isBunServer(server) ? { server, request } : undefined),
  getExecutionContext: (_, rest) => rest.find(isExecutionContext),
  // Next.js middleware and WebSocket upgrades may return no response.
  getResponse: (_, returned) => returned as Response | undefined,
  setResponse: (_, response) => response,
  createResponse: (_, body, init) => new Response(body, init),
};

/** The context is the third argument on Workers, and the second in Next.js and on Netlify. */
function isExecutionContext(value: unknown): value is ExecutionContext {
  return typeof (value as Partial<ExecutionContext> | null | undefined)?.waitUntil === 'function';
}
