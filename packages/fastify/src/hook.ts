import type { FastifyReply, FastifyRequest, HookHandlerDoneFunction } from 'fastify';
import { MisuseError } from 'headgate';
import { mapAwaitable, runDetached } from '#core';
import {
  toError,
  isResponse,
  PROBLEM_CONTENT_TYPE,
  withRefusalStatus,
  type Outcome,
  type RequestHandler,
} from '#middleware';
import { createCallbackMiddleware, discardBodyOnFinish } from '#node-http';
import { reportHandlerEnd } from './handler-end.js';

type Hook = (request: FastifyRequest, reply: FastifyReply, done: HookHandlerDoneFunction) => void;

export type Respond = (request: FastifyRequest, reply: FastifyReply) => unknown;

/** Creates a Fastify hook. A refusal is sent through `reply`, so `onSend` hooks run for it. */
export function createHook<Properties>(
  { properties, handle }: RequestHandler<FastifyRequest, FastifyReply, Properties>,
  respond?: Respond,
): Hook & Properties {
  function applyOutcome(
    request: FastifyRequest,
    reply: FastifyReply,
    done: HookHandlerDoneFunction,
    outcome: Outcome,
  ): void {
    if (outcome === 'pass-and-report-handler-return') reportHandlerEnd(reply);
    if (outcome === 'pass' || outcome === 'pass-and-report-handler-return') return done();
    if (outcome === 'closed') return;
    discardBodyOnFinish(reply.raw);
    reply.code(outcome.status);
    // Fastify would add a charset to the type of a string.
    if (!respond || outcome.lacksDecision)
      return void reply.type(PROBLEM_CONTENT_TYPE).send(Buffer.from(outcome.problem));
    // Like a route's handler, `respond` either sends a body or returns one.
    const send = (body: unknown): void => {
      if (body !== undefined)
        reply.send(isResponse(body) ? withRefusalStatus(body, outcome.status) : body);
    };
    const onError = (error: unknown): void => done(toError(error));
    runDetached(() => mapAwaitable(respond(request, reply), send), onError);
  }

  const handleRequest: typeof handle = (request, reply) => handle(checkNotApp(request), reply);
  return Object.assign(createCallbackMiddleware(handleRequest, applyOutcome), properties);
}

/** `app.register` passes the app as the first argument, to the hook or to its factory. */
export function checkNotApp<T>(argument: T): T {
  if (!(argument as { addHook?: unknown } | undefined)?.addHook) return argument;
  const problem = "creates hooks, not plugins. Write app.addHook('onRequest', rateLimit(options)).";
  throw new MisuseError('HEADGATE_INVALID_OPTION', 'headgate/fastify', problem);
}
