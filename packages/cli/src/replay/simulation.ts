// Runs the production handler on a log's requests, at their logged times.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { memoryStore } from 'headgate';
import {
  getEngine,
  isLimit,
  isThenable,
  isRecord,
  SimulatedClock,
  type Awaitable,
  type Engine,
} from '#core';
import {
  createRateLimitHandler,
  type Adapter,
  type HandlerOptions,
  type Outcome,
} from '#middleware';
import { getErrorMessage, UserError } from '../user-error.js';
import { logAdapter, type LoggedRequest } from './log-adapter.js';

export type Config = Record<string, unknown>;
export type RequestResult = 'allowed' | 'delayed' | 'refused';
type ReplayHandlerOptions = HandlerOptions<[LoggedRequest, LoggedRequest], unknown>;

export async function loadConfig(path: string): Promise<Config> {
  const url = pathToFileURL(resolve(path)).href;
  const { default: config } = (await import(url).catch((error: unknown) => {
    throw new UserError(`Cannot load ${path}: ${getErrorMessage(error)}`);
  })) as { default?: unknown };
  if (isRecord(config) && !isLimit(config)) return config;
  const example = 'export default { limits: ... };';
  throw new UserError(`${path} must export the options of rateLimit: ${example}`);
}

/** Returns the config's options with a new memory store, and with `headers`, `dryRun` and `tarpit` off. */
function createHandlerOptions({ limiter, ...config }: Config, clock: SimulatedClock): Config {
  const engine = limiter === undefined ? undefined : getEngine('limiter', limiter);
  const rules = engine?.defaultPlan?.rules;
  const defaultLimits = rules && Object.fromEntries(rules.map(({ name, limit }) => [name, limit]));
  const { limits = defaultLimits, key = (request: LoggedRequest): string => request.client.key } =
    config;
  const getLimitsOrDefault = async (...args: unknown[]): Promise<unknown> =>
    (await (limits as (...args: unknown[]) => unknown)(...args)) ?? defaultLimits;
  return {
    maxWaiting: engine?.maxWaiting,
    ...config,
    limits: defaultLimits && typeof limits === 'function' ? getLimitsOrDefault : limits,
    key,
    store: memoryStore({ clock }),
    name: 'replay',
    headers: false,
    dryRun: false,
    tarpit: false,
  };
}

export class Simulation {
  private readonly clock = new SimulatedClock(0);
  private readonly handle: (request: LoggedRequest, response: LoggedRequest) => Awaitable<Outcome>;
  private readonly engine: Engine;
  /** Promises from the config's async callbacks. The clock does not advance until they settle. */
  private readonly pendingCallbacks: PromiseLike<unknown>[] = [];
  private undecidedCount = 0;
  private failure: Error | undefined;

  constructor(
    config: Config,
    private readonly onResult: (request: LoggedRequest, result: RequestResult) => void,
  ) {
    const adaptCallback: Adapter<never, never>['adaptCallback'] =
      (callback) => (request, response) => {
        const result = callback(request, response);
        if (isThenable(result)) this.pendingCallbacks.push(result);
        return result;
      };
    const options = createHandlerOptions(config, this.clock) as unknown as ReplayHandlerOptions;
    const adapter = { ...logAdapter, adaptCallback };
    const { handle, properties } = createRateLimitHandler(adapter, options);
    this.handle = handle;
    this.engine = getEngine('limiter', properties.limiter);
  }

  /** Requests must be in time order. Returns a promise only if there is asynchronous work. */
  addRequest(request: LoggedRequest): Awaitable<void> {
    if (!this.clock.runNextTimer(request.entry.time)) return this.handleRequest(request);
    return this.runUntil(request.entry.time).then(() => this.handleRequest(request));
  }

  /** Runs timers until every waiting request has a decision. */
  async drain(): Promise<void> {
    while (this.undecidedCount > 0 && this.clock.runNextTimer(Infinity)) await this.waitUntilIdle();
  }

  private handleRequest(request: LoggedRequest): Awaitable<void> {
    this.clock.time = request.entry.time;
    let outcome;
    try {
      outcome = this.handle(request, request);
    } catch (error) {
      throw createConfigError(request, error);
    }
    if (!isThenable(outcome)) {
      this.reportOutcome(request, outcome);
      return outcome === 'pass-and-report-handler-return' ? this.waitUntilIdle() : undefined;
    }
    this.undecidedCount++;
    const onFailure = (error: unknown): void =>
      void (this.failure ??= createConfigError(request, error));
    void outcome
      .then((resolved) => this.reportOutcome(request, resolved), onFailure)
      .then(() => this.undecidedCount--);
    return this.waitUntilIdle();
  }

  private reportOutcome(request: LoggedRequest, outcome: Outcome): void {
    if (typeof outcome === 'object') this.onResult(request, 'refused');
    else this.onResult(request, this.clock.now() > request.entry.time ? 'delayed' : 'allowed');
  }

  private async runUntil(time: number): Promise<void> {
    do await this.waitUntilIdle();
    while (this.clock.runNextTimer(time));
  }

  /** Waits until no callback or store operation is pending at the current simulated time. */
  private async waitUntilIdle(): Promise<void> {
    do {
      await Promise.allSettled(this.pendingCallbacks.splice(0));
      await this.engine.flush();
      // `nextTick` runs after the microtask queue is empty.
      await new Promise((resolve) => process.nextTick(resolve));
    } while (this.pendingCallbacks.length > 0 || this.engine.hasPendingTasks);
    if (this.failure) throw this.failure;
  }
}

function createConfigError({ method, url }: LoggedRequest, error: unknown): UserError {
  const hint = 'A replayed request has only the logged fields, such as its method, url and ip.';
  const problem = `The config failed on ${method} ${url.slice(0, 200)}: ${getErrorMessage(error)}`;
  return new UserError(`${problem} (${hint})`);
}
