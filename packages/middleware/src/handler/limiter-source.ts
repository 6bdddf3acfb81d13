import { MisuseError, type Limiter } from 'headgate';
import { buildLimiter, getEngine, LIMITER_OPTIONS, createPlan, type Engine } from '#core';
import type { LimiterSource } from './options.js';

export const SOURCE_OPTIONS = [...LIMITER_OPTIONS, 'limiter'];

/** The `dryRun` option of the middleware that charge a scope, by the scope's location. */
const dryRunModes = new WeakMap<object, Map<string, boolean | 'callback'>>();

/** Returns `options.limiter`, or a new limiter created from `options`, and its engine. */
export function resolveLimiter(
  owner: string,
  options: LimiterSource<never> & { dryRun?: unknown },
): [Limiter, Engine] {
  const limiter = getOrCreateLimiter(owner, options);
  const engine = getEngine(`${owner}: limiter`, limiter);
  registerDryRunMode(owner, engine, options.dryRun);
  return [limiter, engine];
}

/** Throws if a dry run would charge the counts that another middleware enforces. */
function registerDryRunMode(owner: string, engine: Engine, dryRun: unknown): void {
  const mode = typeof dryRun === 'function' ? 'callback' : dryRun === true;
  const [client, namespace] = engine.scope.location ?? [engine.scope, ''];
  const modes = dryRunModes.getOrInsertComputed(client, () => new Map());
  const registeredMode = modes.getOrInsertComputed(namespace, () => {
    engine.onClose(() => modes.delete(namespace));
    return mode;
  });
  if (mode === registeredMode) return;
  const problem =
    'differs from that of another middleware with the same `limiter`, or the same `store` and ' +
    '`name`, so the dry run would consume the live limit. Give the dry run its own `name` or `limiter`.';
  throw new MisuseError('HEADGATE_INVALID_OPTION', `${owner}: dryRun`, problem);
}

function getOrCreateLimiter(
  owner: string,
  options: LimiterSource<never> & { routes?: unknown },
): Limiter {
  const { limiter, limits } = options;
  const hasCallback = typeof limits === 'function';
  if (limiter === undefined) {
    const hasOnlyRoutes = limits === undefined && options.routes !== undefined;
    const plan =
      hasCallback || hasOnlyRoutes ? undefined : createPlan(`${owner}: limits`, limits, true);
    return buildLimiter(owner, plan, options);
  }
  const settings = hasCallback ? { ...options, limits: undefined } : options;
  const conflictingOption = LIMITER_OPTIONS.find((option) => settings[option] !== undefined);
  if (!conflictingOption) return limiter;
  const problem = 'cannot be combined with `limiter`. Pass it to createLimiter() instead.';
  throw new MisuseError('HEADGATE_INVALID_OPTION', `${owner}: ${conflictingOption}`, problem);
}
