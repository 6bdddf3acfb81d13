import type { Decision, Limiter } from 'headgate';
import { getEngine, createValueError, isThenable, type Awaitable } from '#core';
import {
  CLIENT_CLOSED_REQUEST,
  isResponse,
  PROBLEM_CONTENT_TYPE,
  createRateLimitHandler,
  withRefusalStatus,
  type HandlerOptions,
  type Outcome,
  type Rejection,
} from '#middleware';
import { createResponseAccess, type PendingResponse } from './pending-response.js';
import { trackResponse } from './track-response.js';
import type { WebFramework } from './framework.js';
import type { HeaderTarget } from './pending-headers.js';

type Respond<Context> = (context: Context, ...rest: readonly unknown[]) => Awaitable<Response>;

/** `rateLimit` for a framework that uses `Request` and `Response`. */
export interface WebMiddleware<Context> {
  readonly limiter: Limiter;
  readonly getDecision: (context: Context) => Decision | undefined;
  /** Calls `next`, or refuses the request. Returns the middleware's return value. */
  readonly run: (
    context: Context,
    rest: readonly unknown[],
    headers: HeaderTarget,
    next: () => unknown,
  ) => unknown;
}

export function createWebMiddleware<Context>(
  framework: WebFramework<Context>,
  options: object & { respond?: unknown },
): WebMiddleware<Context> {
  const handler = createRateLimitHandler<Context, PendingResponse<Context>>(
    { ...framework, ...createResponseAccess(framework) },
    options as HandlerOptions<[Context, PendingResponse<Context>], unknown>,
  );
  const { limiter } = handler.properties;
  const engine = getEngine('rateLimit: limiter', limiter);
  const respond = options.respond as Respond<Context> | undefined;

  const run: WebMiddleware<Context>['run'] = (context, rest, headers, next) => {
    const pending = { context, rest, headers, status: 0, tracking: undefined };
    const outcome = handler.handle(context, pending);
    const needsResponse = outcome !== 'pass' || headers.applyTo;
    return needsResponse ? applyOutcome(pending, outcome, next) : next();
  };

  async function applyOutcome(
    pending: PendingResponse<Context>,
    result: Awaitable<Outcome>,
    next: () => unknown,
  ): Promise<Response | undefined> {
    const { context, headers } = pending;
    const outcome = isThenable(result) ? await result : result;
    if (outcome === 'closed') return new Response(null, { status: CLIENT_CLOSED_REQUEST });

    let response;
    if (outcome === 'pass') response = framework.getResponse(context, await next());
    else if (outcome === 'pass-and-report-handler-return') {
      const startFlush = prepareFlush(pending);
      response = await trackResponse(framework, pending, next, startFlush, holdsSlots(context));
    } else response = await createRefusal(pending, outcome);
    return framework.setResponse(context, response && (headers.applyTo?.(response) ?? response));
  }

  function holdsSlots(context: Context): boolean {
    const decision = handler.getDecision(context);
    return decision !== undefined && engine.getCall(decision)?.plan.hasSlots === true;
  }

  async function createRefusal(
    pending: PendingResponse<Context>,
    { status, problem, lacksDecision }: Rejection,
  ): Promise<Response> {
    const { context, rest } = pending;
    // The refusal may have started a block.
    if (engine.hasPendingTasks) prepareFlush(pending)();
    const headers = { 'content-type': PROBLEM_CONTENT_TYPE };
    if (!respond || lacksDecision)
      return framework.createResponse(context, problem, { status, headers });
    framework.keepHeadersOnError?.(context, pending.headers);
    const response: unknown = await respond(context, ...rest);
    if (!isResponse(response))
      throw createValueError('rateLimit: respond()', response, 'a Response');
    return withRefusalStatus(response, status);
  }

  /** Returns a function that starts a flush. A serverless function runs until that flush ends. */
  function prepareFlush({ context, rest }: PendingResponse<Context>): () => void {
    const { promise, resolve }: PromiseWithResolvers<void> = Promise.withResolvers();
    framework.getExecutionContext(context, rest)?.waitUntil(promise.then(() => limiter.flush()));
    return resolve;
  }

  return { limiter, getDecision: handler.getDecision, run };
}
