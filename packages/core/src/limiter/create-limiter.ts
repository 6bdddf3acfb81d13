import { createTypeError, createValueError, MisuseError } from '../errors/errors.js';
import { checkCount, checkOptions } from '../options/checks.js';
import { checkMaxWait, checkPeriod, type Duration } from '../options/duration.js';
import type { Call, Key } from '../plan/call.js';
import { checkCost, checkKey, checkKeyValues, checkPartialKey } from '../plan/check-call.js';
import { createPlan, type Plan, type NamesOf } from '../plan/plan.js';
import { mapAwaitable } from '../platform/awaitable.js';
import { createAbortSubscriber } from '../queue/abort.js';
import type { Store } from '../evaluation/store.js';
import { createDefaultStore, type MemoryStore } from '../memory-store/memory-store.js';
import { adjustUsage } from './adjust-usage.js';
import type { Admission, Decision } from './decision.js';
import { Engine } from './engine.js';
import type { CallOptions, Limiter, LimiterOptions, SyncLimiter, WaitOptions } from './limiter.js';
import { checkAgainstLimit, checkOverride, checkSelector } from './override-options.js';
import { RefusedError } from './refused-error.js';
import { listKeys, readUsage } from './usage.js';

export const LIMITER_OPTIONS = ['limits', 'store', 'name', 'maxWaiting'] as const;
const CALL_OPTIONS = ['cost', 'limits'];
const WAIT_OPTIONS = [...CALL_OPTIONS, 'maxWait', 'signal'];
const ENGINE = Symbol.for('headgate.engine');

/** Creates a general-purpose limiter. For HTTP routes, use an adapter's `rateLimit`. */
export function createLimiter<Name extends string = 'default'>(
  options: LimiterOptions<Name> & { store?: MemoryStore | undefined },
): SyncLimiter<NamesOf<Name>>;
export function createLimiter<Name extends string = 'default'>(
  options: LimiterOptions<Name>,
): Limiter<NamesOf<Name>>;
export function createLimiter(options: LimiterOptions): Limiter {
  checkOptions('createLimiter', options, LIMITER_OPTIONS);
  const plan = createPlan('createLimiter: limits', options.limits, true);
  return buildLimiter('createLimiter', plan, options);
}

/** @param caller The public function that received `options`, for error messages. */
export function buildLimiter(
  caller: string,
  defaultPlan: Plan | undefined,
  options: Omit<LimiterOptions, 'limits'>,
): SyncLimiter {
  const { name, maxWaiting = 100_000, store = createDefaultStore() } = options;
  if (name !== undefined && (typeof name !== 'string' || name === '')) {
    throw createValueError(`${caller}: name`, name, 'a string that is not empty');
  }
  checkCount(`${caller}: maxWaiting`, maxWaiting, 0);
  if (typeof (store as Partial<Store> | null)?.open !== 'function') {
    const expected = 'a store, such as memoryStore() or redisStore(...)';
    throw createValueError(`${caller}: store`, store, expected);
  }
  const engine = new Engine(name, defaultPlan, store, maxWaiting);
  return Object.defineProperty(createPublicMethods(engine, store.sync), ENGINE, { value: engine });
}

/** Returns the engine of a user-supplied limiter. Throws if `limiter` is not one. */
export function getEngine(option: string, limiter: unknown): Engine {
  const engine = (limiter as { [ENGINE]?: Engine } | null)?.[ENGINE];
  if (engine) return engine;
  throw createValueError(option, limiter, 'a limiter made by createLimiter()');
}

/** Each method validates its arguments and delegates to `engine`. */
function createPublicMethods(engine: Engine, isSync: boolean): SyncLimiter {
  function createCall(method: string, key: Key, options?: CallOptions, names = CALL_OPTIONS): Call {
    if (options !== undefined) checkOptions(method, options, names);
    const plan = engine.getPlan('limits', options?.limits);
    const cost = options?.cost === undefined ? 1 : checkCost('cost', plan, options.cost);
    return { plan, key: checkKey(plan, key), cost };
  }

  async function wait(method: string, key: Key, options: WaitOptions = {}): Promise<Admission> {
    const call = createCall(method, key, options, WAIT_OPTIONS);
    const { maxWait = Infinity, signal } = options;
    const maxWaitMs = checkMaxWait(`${method}: maxWait`, maxWait);
    const onAbort =
      signal === undefined ? undefined : createAbortSubscriber(`${method}: signal`, signal);
    const decision = await engine.wait(call, {
      maxWaitMs,
      waitsOnlyInLeakyBuckets: false,
      onAbort,
    });
    if (decision.allowed) return decision;
    throw new RefusedError(decision);
  }

  function resolveKey(method: string, key: Key, options: CallOptions = {}): Call['key'] {
    checkOptions(method, options, ['limits']);
    // Compiling a plan records its limits' names.
    if (options.limits !== undefined) engine.getPlan('limits', options.limits);
    return checkPartialKey(engine.limitNames, key);
  }

  async function runAdjustment(
    type: 'charge' | 'refund',
    key: Key,
    options: CallOptions = {},
  ): Promise<void> {
    checkOptions(type, options, CALL_OPTIONS);
    await engine.trackTask(adjustUsage(engine, type, checkKeyValues(key), options));
  }

  return {
    // As an async function, it would wrap a remote store's promise in another.
    take(key: Key, options?: CallOptions) {
      try {
        return Promise.resolve(engine.take(createCall('take', key, options)));
      } catch (error) {
        return Promise.reject(error as Error);
      }
    },

    takeSync(key: Key, options?: CallOptions) {
      if (isSync) return engine.take(createCall('takeSync', key, options)) as Decision;
      const problem = 'works only on the memory store. Use `await limiter.take()`.';
      throw new MisuseError('HEADGATE_INVALID_OPTION', 'takeSync', problem);
    },

    wait: (key: Key, options?: WaitOptions) => wait('wait', key, options),

    async run(key: Key, work: (decision: Admission) => unknown, options?: WaitOptions) {
      if (typeof work !== 'function') throw createTypeError('run: work', work, 'a function');
      const decision = await wait('run', key, options);
      const stopRenewing = engine.startLeaseRenewal(decision);
      try {
        return await work(decision);
      } finally {
        stopRenewing();
        await engine.settle('run', decision, undefined);
      }
    },

    peek: async (key: Key, options?: CallOptions) => engine.peek(createCall('peek', key, options)),

    async settle(decision, options = {}) {
      checkOptions('settle', options, ['cost']);
      await engine.settle('settle: cost', decision, options.cost);
    },

    async block(key, duration, options) {
      await engine.block(resolveKey('block', key, options), checkBlockDuration(duration));
    },

    reset: async (key, options) => engine.reset(resolveKey('reset', key, options)),
    unblock: async (key, options) => engine.unblock(resolveKey('unblock', key, options)),
    resetAll: () => engine.resetAll(),

    list(options = {}) {
      checkOptions('list', options, ['only', 'limits']);
      const { only, limits } = options;
      if (![undefined, 'limited', 'blocked'].includes(only)) {
        throw createValueError('list: only', only, "'limited' or 'blocked'");
      }
      const plan = limits === undefined ? undefined : engine.getPlan('list: limits', limits);
      return listKeys(engine.scope, plan, only);
    },

    getUsage: async (key) => readUsage(engine.scope, engine.defaultPlan, checkKeyValues(key)),
    charge: (key: Key, options?: CallOptions) => runAdjustment('charge', key, options),
    refund: (key: Key, options?: CallOptions) => runAdjustment('refund', key, options),

    async setOverride(options) {
      const override = checkOverride(options, engine.clock.wallTime());
      if (options.limits !== undefined) engine.getPlan('setOverride: limits', options.limits);
      const write = mapAwaitable(checkAgainstLimit(engine, override), () =>
        engine.scope.writeOverride(override, override),
      );
      await engine.trackTask(write);
    },

    deleteOverride: async (selector) =>
      engine.trackTask(
        engine.scope.writeOverride(checkSelector('deleteOverride', selector), undefined),
      ),
    listOverrides: async () =>
      (await engine.scope.listOverrides()).map((override) => ({ ...override })),

    stats: () => engine.getStats(),
    flush: () => engine.flush(),
    close: () => engine.close(),
  } as SyncLimiter;
}

/** The error omits the value, which is a client's key if the arguments were swapped. */
function checkBlockDuration(duration: Duration): number {
  try {
    return checkPeriod('block: duration', duration);
  } catch {
    const expected = "a duration above 0, such as '15m' or 900000";
    throw createTypeError('block: duration', duration, expected);
  }
}
