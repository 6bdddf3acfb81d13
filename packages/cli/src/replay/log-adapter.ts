// Adapts a log entry to the request and response that the handler and the config's callbacks expect.
import type { Decision } from 'headgate';
import type { Adapter } from '#middleware';
import type { LogEntry } from '../logs/entry.js';
import type { ClientStats } from './client-stats.js';

/** Exposes the logged values under the property names of Express, Koa and Fastify. */
export class LoggedRequest {
  readonly method: string;
  readonly url: string;
  rateLimit: Decision | undefined;

  constructor(
    readonly entry: LogEntry,
    readonly ip: string,
    readonly client: ClientStats,
  ) {
    this.method = entry.method;
    this.url = entry.url;
  }

  get originalUrl(): string {
    return this.url;
  }

  get path(): string {
    return this.url.split('?', 1)[0]!;
  }

  get status(): number {
    return this.entry.status;
  }

  get statusCode(): number {
    return this.entry.status;
  }

  get socket(): { remoteAddress: string } {
    return { remoteAddress: this.entry.address };
  }

  get headers(): Record<string, string | undefined> {
    const { headers, forwardedFor } = this.entry;
    const pairs = Object.entries(headers).map(([name, value]) => [
      name.toLowerCase(),
      [value].flat().join(', '),
    ]);
    return { ...(Object.fromEntries(pairs) as object), 'x-forwarded-for': forwardedFor };
  }

  get(name: string): string | undefined {
    return this.headers[name.toLowerCase()];
  }
}

const noop = (): undefined => undefined;

/** One object serves as both the request and the response. */
export const logAdapter: Adapter<LoggedRequest, LoggedRequest> = {
  getMethod: ({ method }) => method,
  getTarget: ({ url }) => url,
  getRequestHeader: (request, name) => request.get(name),
  getPeerAddress: ({ entry }) => entry.address,
  getForwardedFor: noop,
  trustsEveryHop: () => false,
  getClientAddress: ({ ip }) => ip,
  getDecision: ({ rateLimit }) => rateLimit,
  setDecision: (request, decision) => void (request.rateLimit = decision),

  getHeader: () => '',
  setHeader: noop,
  getStatus: ({ entry }) => entry.status,
  hasSentHeaders: () => false,
  isClosed: () => false,
  destroy: noop,
  onAbort: () => noop,
  onShutdown: noop,
  onEnd({ entry }, clock, listeners) {
    const endResponse = (): void => {
      listeners.onHandled(false);
      listeners.onClosed();
    };
    const remainingMs = entry.endedAt - clock.now();
    if (remainingMs > 0) clock.setTimer(endResponse, remainingMs);
    else queueMicrotask(endResponse);
  },
};
