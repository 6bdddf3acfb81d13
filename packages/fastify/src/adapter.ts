import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import {
  trustsAnyProxy,
  nodeRequestAccess,
  nodeResponseAccess,
  type NodeAdapter,
} from '#node-http';

const trustCache = new WeakMap<FastifyInstance, boolean>();

export const adapter: NodeAdapter<FastifyRequest, FastifyReply> = {
  ...nodeRequestAccess,
  getRewrittenTarget: ({ url, originalUrl }) => (url === originalUrl ? undefined : url),
  allowsEmptyParameters: true,
  trustsEveryHop: (request) =>
    trustCache.getOrInsertComputed(request.server, () =>
      trustsAnyProxy((raw) => Reflect.get(request, 'ip', { ...raw, raw })),
    ),
  getDecision: (request) => request.rateLimit,
  setDecision: (request, decision) => void (request.rateLimit = decision),

  getRawResponse: (reply) => reply.raw,
  getHeader: (reply, name) => reply.getHeader(name)?.toString() ?? '',
  setHeader: (reply, name, value) => void reply.header(name, value),
  getStatus: (reply) => reply.statusCode,
  hasSentHeaders: ({ raw }) => raw.headersSent,
  isClosed: ({ raw }) => nodeResponseAccess.isClosed(raw),
  destroy: ({ raw }) => void raw.destroy(),
  onAbort: ({ raw }, listener) => nodeResponseAccess.onAbort(raw, listener),
  onShutdown: ({ raw }, listener) => nodeResponseAccess.onShutdown(raw, listener),
  onEnd: ({ raw }, clock, listeners) => nodeResponseAccess.onEnd(raw, clock, listeners),
};
