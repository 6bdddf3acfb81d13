import type { IncomingMessage, ServerResponse } from 'node:http';
import { MisuseError, type Duration } from 'headgate';
import {
  mapAwaitable,
  checkByteRules,
  checkMaxWait,
  checkOptions,
  createValueError,
  BandwidthMeter,
  type Awaitable,
  type Call,
} from '#core';
import {
  createCallResolver,
  createHeaderWriter,
  resolveLimiter,
  SOURCE_OPTIONS,
  createRebuildDetector,
  type CommonOptions,
  type Outcome,
  type RequestHandler,
} from '#middleware';
import { hasBody, isOnHttp1Socket } from '../messages/body.js';
import { isClientDisconnected } from '../messages/connection.js';
import { nodeResponseAccess, type NodeAdapter } from '../messages/response.js';
import { paceDownload } from './download.js';
import { createRefusalSerializer } from './late-refusal.js';
import { paceUpload } from './upload.js';
import { chargeWholeBody } from './whole-body.js';

/** The options of `bandwidth`, for a framework whose callbacks receive `Args`. */
export type BandwidthHandlerOptions<
  Args extends unknown[],
  Name extends string = string,
> = CommonOptions<Args, Name> & {
  /** The longest that a transfer may be paused. Beyond that it is refused. Default: `'30s'`. */
  maxWait?: Duration | undefined;
  /** Whether to pace responses (the default) or request bodies. */
  direction?: 'download' | 'upload' | undefined;
};

const OPTIONS = [...SOURCE_OPTIONS, 'key', 'skip', 'maxWait', 'direction'];

/** Creates `bandwidth` for any framework on `node:http`. */
export function createBandwidthHandler<Request, Response extends { getHeaders(): object }>(
  adapter: NodeAdapter<Request, Response>,
  options: BandwidthHandlerOptions<[Request, Response]>,
): RequestHandler<Request, Response> {
  checkOptions('bandwidth', options, OPTIONS);
  const [limiter, engine] = resolveLimiter('bandwidth', options);
  if (engine.defaultPlan) checkByteRules('bandwidth: limits', engine.defaultPlan);
  const { maxWait = '30s' } = options;
  const maxWaitMs = checkMaxWait('bandwidth: maxWait', maxWait);
  const isUpload = checkDirection(options.direction) === 'upload';
  // The RateLimit headers count requests, and would be stale before the first byte.
  const writeHeaders = createHeaderWriter('bandwidth', adapter, false, engine.name);
  const writeLateHeaders = createHeaderWriter('bandwidth', nodeResponseAccess, false, engine.name);
  // Without `routes`, the result is always a call or `undefined`.
  const resolveCall = createCallResolver('bandwidth', engine, adapter, options) as (
    request: Request,
    response: Response,
  ) => Awaitable<Call | undefined>;
  let warnIfRebuilt = createRebuildDetector(engine, options);
  // One middleware may be on both the app and a route.
  const pacedResponses = new WeakSet<ServerResponse>();

  function paceTransfer(call: Call | undefined, response: Response): Awaitable<Outcome> {
    const res = adapter.getRawResponse(response);
    if (!call || pacedResponses.has(res)) return 'pass';
    pacedResponses.add(res);
    // A mock response may have no request.
    const req = res.req as IncomingMessage | undefined;
    if (req && req.httpVersionMajor > 1)
      throw createValueError('bandwidth: the HTTP version', req.httpVersion, '1.x');
    checkByteRules('bandwidth: limits()', call.plan);
    if (isClientDisconnected(res)) return 'closed';
    if (isUpload && req && !hasBody(req)) return 'pass';
    if (!isOnHttp1Socket(req)) return admitWholeBody(call, response);

    return mapAwaitable(engine.peek(call), (decision) => {
      const isExhausted = decision.retryAfterMs > maxWaitMs || decision.reason === 'unavailable';
      if (isExhausted) {
        engine.countOutcome(false);
        return writeHeaders(response, decision, call.plan);
      }
      const meter = new BandwidthMeter(engine, call, maxWaitMs);
      const headers = response.getHeaders();
      const serializeRefusal = createRefusalSerializer(res, headers, call.plan, writeLateHeaders);
      return (isUpload ? paceUpload : paceDownload)(res, meter, serializeRefusal);
    });
  }

  function admitWholeBody(call: Call, response: Response): Awaitable<Outcome> {
    const policy = { maxWaitMs, waitsOnlyInLeakyBuckets: false, onAbort: undefined };
    return mapAwaitable(engine.wait(call, policy), (decision) => {
      if (decision.allowed)
        chargeWholeBody(engine, decision, adapter.getRawResponse(response), isUpload);
      return writeHeaders(response, decision, call.plan);
    });
  }

  return {
    properties: { limiter },
    handle(request, response) {
      if (warnIfRebuilt?.(adapter.getRequestHeader(request, 'host')) === 'retained')
        warnIfRebuilt = undefined;
      return mapAwaitable(resolveCall(request, response), (call) => paceTransfer(call, response));
    },
  };
}

function checkDirection(direction: unknown = 'download'): string {
  if (direction === 'download' && 'Bun' in globalThis) {
    const problem =
      "cannot be 'download' on Bun, whose node:http does not write responses through the socket. " +
      'Pipe the body through throttle() instead, or run on Node.js or Deno.';
    throw new MisuseError('HEADGATE_INVALID_OPTION', 'bandwidth: direction', problem);
  }
  if (direction === 'download' || direction === 'upload') return direction;
  throw createValueError('bandwidth: direction', direction, "'download' or 'upload'");
}
