import type { Clock, Duration } from 'headgate';
import {
  mapAwaitable,
  toBoundedKey,
  checkCallback,
  checkClock,
  checkCount,
  checkOptions,
  checkPeriod,
  createValueError,
  systemClock,
  type Awaitable,
} from '#core';
import {
  wrapCallback,
  createSingleKeyReader,
  checkBoolean,
  createOverloadWriter,
  type Callback,
  type SingleKey,
  type Outcome,
  type RequestHandler,
} from '#middleware';
import type { NodeAdapter } from '../messages/response.js';
import { Dispatcher } from './dispatcher.js';
import { isUpgraded, onHandlerEnd } from './handler-end.js';

/** The options of `shedLoad`, for a framework whose callbacks receive `Args`. */
export interface ShedHandlerOptions<Args extends unknown[], Respond> {
  /** Identifies clients, which are served round-robin. Default: `byIp()`. */
  key?: SingleKey<Args> | undefined;
  /** A higher number is served first and shed last. Default: 0. */
  priority?: Callback<Args, Awaitable<number | null | undefined>> | undefined;
  /** The longest that a request may wait. In an overload it is a tenth of this. Default: `'500ms'`. */
  maxWait?: Duration | undefined;
  /** How many handlers may run concurrently, for a service that its database limits. Default: any number. */
  maxInFlight?: number | undefined;
  /** Returns `true` for a request that neither waits nor is shed, such as a health check. */
  skip?: Callback<Args, Awaitable<boolean | null | undefined>> | undefined;
  /** Writes the body of a 503. Its status and headers are set already. */
  respond?: Respond | undefined;
  /** A `manualClock()`, for tests. */
  clock?: Clock | undefined;
}

/** The counters of `shedLoad`. */
export interface ShedStats {
  /** Requests whose handlers were started. */
  served: number;
  /** Requests that got a 503. One whose client disconnected is neither served nor shed. */
  shed: number;
  /** Requests in the queue right now. */
  waiting: number;
  /** Served requests that have yet to end. */
  inFlight: number;
}

/** A middleware, with its counters. */
export type WithStats<Middleware> = Middleware & { readonly stats: () => ShedStats };

const OPTIONS = ['key', 'priority', 'maxWait', 'maxInFlight', 'skip', 'respond', 'clock'];

/** Creates `shedLoad` for any framework on `node:http`. */
export function createShedHandler<Request, Response extends object>(
  adapter: NodeAdapter<Request, Response>,
  options: ShedHandlerOptions<[Request, Response], unknown>,
): RequestHandler<Request, Response, WithStats<object>> {
  checkOptions('shedLoad', options, OPTIONS);
  const { maxWait = 500, maxInFlight = Infinity, clock = systemClock } = options;
  const maxWaitMs = checkPeriod('shedLoad: maxWait', maxWait);
  checkCount('shedLoad: maxInFlight', maxInFlight, 1);
  checkClock('shedLoad: clock', clock, 'a manualClock()');
  checkCallback('shedLoad: respond', options.respond);
  const skip = checkCallback('shedLoad: skip', wrapCallback(adapter, options.skip));
  const getPriority = checkCallback('shedLoad: priority', wrapCallback(adapter, options.priority));
  const getKey = createSingleKeyReader('shedLoad: key', adapter, options.key);
  const writeOverload = createOverloadWriter(adapter);
  const dispatcher = new Dispatcher(clock, maxWaitMs, maxInFlight);
  // One middleware may be on both the app and a route, and a request must not wait for itself.
  const served = new WeakSet<Response>();
  const counts = { served: 0, shed: 0 };

  function handle(request: Request, response: Response): Awaitable<Outcome> {
    if (served.has(response)) return 'pass';
    return mapAwaitable(skip?.(request, response), (skipped) => {
      if (checkBoolean('shedLoad: skip()', skipped)) return 'pass';
      return mapAwaitable(getKey(request, response), (key) =>
        mapAwaitable(getPriority?.(request, response), (priority) =>
          enqueueRequest(response, toBoundedKey(key), checkPriority(priority)),
        ),
      );
    });
  }

  function enqueueRequest(response: Response, key: string, priority: number): Awaitable<Outcome> {
    if (adapter.isClosed(response)) return 'closed';
    const { promise, resolve } = Promise.withResolvers<Outcome>();
    const finishWaiting = (outcome: Outcome): void => {
      stopListening();
      resolve(outcome);
    };
    const job = {
      key,
      priority,
      start: () => finishWaiting(serveRequest(response)),
      shed: () => finishWaiting(shed(response)),
    };
    const stopListening = adapter.onAbort(response, () => {
      if (dispatcher.remove(job)) finishWaiting('closed');
    });
    dispatcher.add(job);
    return promise;
  }

  function shed(response: Response): Outcome {
    counts.shed++;
    return writeOverload(response);
  }

  function serveRequest(response: Response): Outcome {
    if (adapter.isClosed(response)) {
      dispatcher.recordHandlerEnd();
      return 'closed';
    }
    counts.served++;
    served.add(response);
    if (isUpgraded(adapter.getRawResponse(response))) {
      dispatcher.recordHandlerEnd();
      return 'pass';
    }
    if (maxInFlight < Infinity) {
      onHandlerEnd(adapter.getRawResponse(response), clock, () => dispatcher.recordHandlerEnd());
      return 'pass-and-report-handler-return';
    }
    // Without `maxInFlight`, it is enough to count a request until its response closes, for any reason.
    const stopListening = adapter.onAbort(response, () => {
      stopListening();
      dispatcher.recordHandlerEnd();
    });
    return 'pass';
  }

  const stats = (): ShedStats => ({
    ...counts,
    waiting: dispatcher.waiting,
    inFlight: dispatcher.inFlight,
  });
  return { handle, properties: { stats } };
}

function checkPriority(priority: unknown): number {
  const number = priority ?? 0;
  if (typeof number === 'number' && !Number.isNaN(number)) return number;
  throw createValueError('shedLoad: priority()', priority, 'a number');
}
