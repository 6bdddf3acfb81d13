import type { Decision } from 'headgate';
import {
  mapAwaitable,
  runDetached,
  checkCallback,
  checkMaxWait,
  isThenable,
  warnOnFailure,
  type Awaitable,
  type Call,
  type Engine,
  type AbortSubscriber,
  type WaitPolicy,
} from '#core';
import type { Adapter, Outcome, RequestHandler } from '../adapter/adapter.js';
import { wrapCallback } from '../adapter/callbacks.js';
import { createHeaderWriter, createRejectionWriter } from '../headers/headers.js';
import { createFixedRejection } from '../headers/problem.js';
import { takeUnlessBlocked } from '../settling/dry-run-blocks.js';
import { Lockout } from '../settling/lockout.js';
import { Settler } from '../settling/settler.js';
import { createRebuildDetector } from './rebuild-detector.js';
import { addToChain, findDecision } from './decision-chain.js';
import type { HandlerOptions } from './options.js';
import { createPreflightMatcher } from './preflight.js';
import { createPredicate } from './option-readers.js';
import {
  createCallResolver,
  getFixedPlan,
  type CallResolver,
  type MiddlewareId,
} from './resolve-call.js';
import { getKnownNames } from './resolve-routed-call.js';
import type { Route } from './route.js';
import { Tarpit } from './tarpit.js';

/** A waiting request holds some kilobytes, and one connection can send any number of them. */
const MAX_WAITERS_PER_KEY = 1000;

type Resolution = Awaited<ReturnType<CallResolver>> | 'denied';

const DENIAL = createFixedRejection(403, 'Forbidden', 'Requests from this client are denied.');
const PATH_TOO_LONG = createFixedRejection(
  414,
  'URI Too Long',
  'The path is too long to normalize.',
);

/** The abort reason of a waiting request whose client has disconnected. */
const DISCONNECTED = new Error('The client disconnected.');

/** Returns the function that runs a request through the four numbered steps of `rateLimit`. */
export function createPipeline<Request, Response>(
  adapter: Adapter<Request, Response>,
  engine: Engine,
  options: HandlerOptions<[Request, Response], unknown>,
  id: MiddlewareId,
  routes: readonly Route[] | undefined,
): RequestHandler<Request, Response>['handle'] {
  const { key, limits, maxWait = Infinity, headers, count = 'all' } = options;
  const { dryRun } = id;
  const waitsOnlyInLeakyBuckets = options.maxWait === undefined;
  const maxWaitMs = checkMaxWait('rateLimit: maxWait', maxWait);
  const onDecision = checkCallback('rateLimit: onDecision', options.onDecision);
  const blockFor = wrapCallback(adapter, options.blockFor);
  const isPreflight = createPreflightMatcher(adapter, key);
  const writeHeaders = createHeaderWriter('rateLimit: headers', adapter, headers, engine.name);
  const quotaWaitMs = waitsOnlyInLeakyBuckets ? 0 : maxWaitMs;
  const names = getKnownNames(getFixedPlan('rateLimit', engine, limits, routes), routes ?? []);
  const routeKeys =
    routes?.flatMap(({ keyOption }) => (keyOption === undefined ? [] : [keyOption])) ?? [];
  const settings = {
    blockFor,
    key,
    routeKeys,
    names,
    dryRun,
    count,
    maxWaitMs: quotaWaitMs,
    isPreflight,
  };
  const lockout = blockFor === undefined ? undefined : new Lockout(engine, settings);
  const context = { middlewareId: id, isPreflight, routes, onRecordKey: lockout?.onRecordKey };
  const resolveCall = createCallResolver('rateLimit', engine, adapter, options, context);
  const isDenied = createPredicate('rateLimit: deny', adapter, options.deny);
  const writeDenial = createRejectionWriter(adapter, DENIAL);
  const writePathTooLong = createRejectionWriter(adapter, PATH_TOO_LONG);
  const settlingLockout = count === 'all' ? undefined : lockout;
  const settler = new Settler(engine, adapter, wrapCallback(adapter, count), settlingLockout);
  const hasTarpit = (options.tarpit ?? false) !== false;
  const tarpit = hasTarpit ? new Tarpit(engine, adapter, writeHeaders, options) : undefined;
  let warnIfRebuilt = createRebuildDetector(engine, options);

  /** 1. Resolves the request's call: `deny`, `skip`, `routes`, `limits`, `key` and `cost`. */
  function handleRequest(request: Request, response: Response): Awaitable<Outcome> {
    const phase = warnIfRebuilt?.(adapter.getRequestHeader(request, 'host'));
    if (phase === 'retained') warnIfRebuilt = undefined;
    let previous = adapter.getDecision(request);
    const ownDecision = previous === undefined ? undefined : findDecision(engine, id, previous);
    if (ownDecision && !isNewResponse(ownDecision, response)) return 'pass';
    if (ownDecision) previous = undefined;
    const call =
      isDenied && !dryRun ? resolveUnlessDenied(request, response) : resolveCall(request, response);
    if (!isThenable(call)) return decideCall(call, request, response, previous);
    return call.then((resolved) => decideCall(resolved, request, response, previous));
  }

  function resolveUnlessDenied(request: Request, response: Response): Awaitable<Resolution> {
    return mapAwaitable(isDenied!(request, response), (denied): Awaitable<Resolution> =>
      denied ? 'denied' : resolveCall(request, response),
    );
  }

  /** 2. Calls the limiter. The request waits if `maxWait` or a leaky bucket allows it. */
  function decideCall(
    call: Resolution,
    request: Request,
    response: Response,
    previous: unknown,
  ): Awaitable<Outcome> {
    if (!call) return 'pass';
    if (typeof call === 'string')
      return dryRun ? 'pass' : (call === 'denied' ? writeDenial : writePathTooLong)(response);
    if (adapter.isClosed(response)) return dryRun ? 'pass' : 'closed';
    let decision;
    if (dryRun && lockout) decision = takeUnlessBlocked(engine, call);
    else if (dryRun || (waitsOnlyInLeakyBuckets && !call.plan.hasQueue))
      decision = engine.take(call);
    else decision = engine.wait(call, createWaitPolicy(response));
    if (!isThenable(decision)) return applyDecision(decision, request, response, previous);
    return decision.then(
      (resolved) => applyDecision(resolved, request, response, previous),
      onWaitError,
    );
  }

  /** 3. Stores the decision on the request, and starts a block or schedules settling. */
  function applyDecision(
    decision: Decision,
    request: Request,
    response: Response,
    previous: unknown,
  ): Awaitable<Outcome> {
    // It has the limits that applied, which may be overridden.
    const call = engine.getCall(decision)!;
    const isTracked = decision.allowed && (count !== 'all' || call.plan.hasSlots);
    if (isTracked) settler.trackRequest(decision, call, request, response);
    if (!previous || addToChain(engine, decision, previous)) adapter.setDecision(request, decision);
    if (!decision.allowed && lockout) {
      const pendingBlock = lockout.onRefusal(call, decision, request, response);
      const writeRefusal = writeResult.bind(undefined, decision, call, request, response);
      return mapAwaitable(pendingBlock, writeRefusal);
    }
    const outcome = writeResult(decision, call, request, response);
    return isTracked && outcome === 'pass' ? 'pass-and-report-handler-return' : outcome;
  }

  /** 4. Writes the headers, and calls `onDecision`. */
  function writeResult(
    decision: Decision,
    call: Call,
    request: Request,
    response: Response,
  ): Awaitable<Outcome> {
    let outcome: Awaitable<Outcome>;
    if (dryRun) outcome = 'pass';
    else if (!tarpit || decision.allowed) outcome = writeHeaders(response, decision, call.plan);
    else outcome = tarpit.refuse(decision, call, request, response);
    if (onDecision) notifyListener(decision, request);
    return outcome;
  }

  function notifyListener(decision: Decision, request: Request): void {
    const message = 'onDecision failed, and the request continued';
    runDetached(
      () => onDecision!(decision, request),
      (error) => warnOnFailure('HEADGATE_ON_DECISION_FAILED', message, error, decision.key),
    );
  }

  /** Tests may reuse a mock request. Its new response lacks the headers of `ownDecision`. */
  function isNewResponse(ownDecision: Decision, response: Response): boolean {
    const wroteHeaders = !dryRun && headers !== false && ownDecision.limit < Infinity;
    const names = ['ratelimit', 'ratelimit-limit', 'x-ratelimit-limit'];
    return wroteHeaders && !names.some((name) => adapter.getHeader(response, name));
  }

  function createWaitPolicy(response: Response): WaitPolicy {
    const onAbort: AbortSubscriber = (abort) =>
      adapter.onAbort(response, () => abort(DISCONNECTED));
    return { maxWaitMs, waitsOnlyInLeakyBuckets, maxWaitersPerKey: MAX_WAITERS_PER_KEY, onAbort };
  }

  return handleRequest;
}

function onWaitError(error: unknown): Outcome {
  if (error === DISCONNECTED) return 'closed';
  throw error;
}
