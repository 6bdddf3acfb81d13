import type { ServerResponse } from 'node:http';
import { runDetached, isThenable, warnOnFailure } from '#core';
import { toError, PROBLEM_CONTENT_TYPE, type Outcome, type RequestHandler } from '#middleware';
import { discardBodyOnFinish } from './messages/body.js';
import { nodeResponseAccess, reportHandlerReturned } from './messages/response.js';

export type Next = (error?: unknown) => unknown;

export type Middleware<Req, Res> = (req: Req, res: Res, next: Next) => unknown;

/** Wraps a handler as `(req, res, next)` middleware, for Express and plain `node:http`. */
export function createConnectMiddleware<Req, Res extends ServerResponse, Properties>(
  { properties, handle }: RequestHandler<Req, Res, Properties>,
  respond?: Middleware<Req, Res>,
): Middleware<Req, Res> & Properties {
  function applyOutcome(req: Req, res: Res, next: Next, outcome: Outcome): void {
    if (outcome === 'pass') return void next();
    if (outcome === 'pass-and-report-handler-return') return observeHandler(res, next);
    if (outcome === 'closed') return;
    discardBodyOnFinish(res);
    res.statusCode = outcome.status;
    const onError = (error: unknown): unknown => next(toError(error));
    if (respond && !outcome.lacksDecision)
      return runDetached(() => respond(req, res, next), onError);
    nodeResponseAccess.setHeader(res, 'content-type', PROBLEM_CONTENT_TYPE);
    res.end(outcome.problem);
  }

  return Object.assign(createCallbackMiddleware(handle, applyOutcome), properties);
}

/** Calls `finish` with a request's outcome once that is known, or `next` with an error. */
export function createCallbackMiddleware<Req, Res, Done extends (error?: Error) => unknown>(
  handle: RequestHandler<Req, Res>['handle'],
  applyOutcome: (req: Req, res: Res, next: Done, outcome: Outcome) => void,
): (req: Req, res: Res, next: Done) => void {
  return function headgate(req, res, next) {
    let outcome;
    try {
      outcome = handle(req, res);
    } catch (error) {
      return void next(error as Error);
    }
    if (!isThenable(outcome)) return applyOutcome(req, res, next, outcome);
    outcome.then((resolved) => applyOutcome(req, res, next, resolved), next);
  };
}

/** On plain `node:http`, `next` may be the app's handler, whose promise settles when it is done. */
function observeHandler(res: ServerResponse, next: Next): void {
  const result = next();
  if (!isThenable(result)) return;
  // A listener marks a rejection as handled, so it is reported here.
  const onFailure = (error: unknown): void =>
    warnOnFailure('HEADGATE_HANDLER_FAILED', "The app's handler failed", error);
  void result.then(undefined, onFailure).then(() => reportHandlerReturned(res));
}
