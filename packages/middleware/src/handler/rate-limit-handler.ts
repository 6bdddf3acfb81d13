import type { Decision } from 'headgate';
import {
  mapAwaitable,
  withErrorHandler,
  checkCallback,
  checkOptions,
  createValueError,
  warnOnFailure,
} from '#core';
import type { Adapter, Outcome, RequestHandler, UserCallback } from '../adapter/adapter.js';
import { wrapCallback } from '../adapter/callbacks.js';
import { findDecision } from './decision-chain.js';
import { resolveLimiter, SOURCE_OPTIONS } from './limiter-source.js';
import type { HandlerOptions } from './options.js';
import { createPipeline } from './pipeline.js';
import { checkBoolean } from './option-readers.js';
import { parseRoutes } from './route.js';

const OPTIONS = [
  ...SOURCE_OPTIONS,
  ...['key', 'cost', 'skip', 'maxWait', 'headers', 'respond', 'onDecision'],
  ...['count', 'blockFor', 'tarpit', 'dryRun', 'routes', 'deny'],
];

/** Creates `rateLimit` for any framework: live, as a dry run, or selected per request by `dryRun`. */
export function createRateLimitHandler<Request, Response>(
  adapter: Adapter<Request, Response>,
  options: HandlerOptions<[Request, Response], unknown>,
): RequestHandler<Request, Response> & { getDecision: (request: Request) => Decision | undefined } {
  checkOptions('rateLimit', options, OPTIONS);
  checkCallback('rateLimit: respond', options.respond);
  const [limiter, engine] = resolveLimiter('rateLimit', options);
  const routes =
    options.routes === undefined ? undefined : parseRoutes(options.routes, engine, adapter);
  const { dryRun = false } = options as { dryRun?: unknown };
  // These IDs identify this middleware's decisions, so that it decides each request only once.
  const [liveId, dryRunId] = [{ dryRun: false }, { dryRun: true }];
  type Handle = RequestHandler<Request, Response>['handle'];
  const createLive = (): Handle => createPipeline(adapter, engine, options, liveId, routes);
  const createDryRun = (): Handle =>
    withErrorHandler(createPipeline(adapter, engine, options, dryRunId, routes), passWithWarning);

  let handle: Handle;
  if (typeof dryRun === 'boolean') handle = dryRun ? createDryRun() : createLive();
  else if (typeof dryRun === 'function') {
    const callback = wrapCallback(adapter, dryRun as UserCallback);
    const [handleDryRun, handleLive] = [createDryRun(), createLive()];
    const selectHandler = (result: unknown): Handle =>
      checkBoolean('rateLimit: dryRun()', result) ? handleDryRun : handleLive;
    handle = (request, response) =>
      mapAwaitable(callback(request, response), (result) =>
        selectHandler(result)(request, response),
      );
  } else throw createValueError('rateLimit: dryRun', dryRun, 'true, false or a function');

  const getDecision = (request: Request): Decision | undefined =>
    findDecision(engine, liveId, adapter.getDecision(request)) ??
    findDecision(engine, dryRunId, adapter.getDecision(request));
  return { properties: { limiter }, handle, getDecision };
}

/** Admits a request whose dry run failed. */
function passWithWarning(error: unknown): Outcome {
  warnOnFailure('HEADGATE_DRY_RUN_FAILED', 'A dry run failed, and the request was admitted', error);
  return 'pass';
}
