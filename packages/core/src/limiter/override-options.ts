// Validates the arguments of `setOverride` and `deleteOverride`.
import type { Limit } from '../algorithms/limit.js';
import { createTypeError, createValueError, MisuseError } from '../errors/errors.js';
import { checkAmount, checkCount, checkOptions } from '../options/checks.js';
import { checkPeriod, type Duration } from '../options/duration.js';
import { checkOneKey } from '../plan/check-call.js';
import type { LimitNames } from '../plan/limit-names.js';
import { checkName, type Limits } from '../plan/plan.js';
import { mapAwaitable, type Awaitable } from '../platform/awaitable.js';
import type { Override, OverrideTarget } from '../evaluation/override-storage.js';
import { toBoundedKey } from '../evaluation/stored-key.js';
import type { Engine } from './engine.js';

/** The argument of `deleteOverride`. */
export interface OverrideSelector {
  /** The name of the limit. A single unnamed limit is `default`. */
  limitName: string;
  /** Default: all keys. An override for one key takes precedence. */
  key?: string | number | undefined;
}

/** The argument of `setOverride`. It needs either `limit` or `factor`. */
export interface OverrideOptions extends OverrideSelector {
  /** The limit's new size. 0 refuses every call, and `Infinity` none. */
  limit?: number | undefined;
  /** Multiplies the limit's size. */
  factor?: number | undefined;
  /** How long the override lasts. Default: until it is deleted. */
  ttl?: Duration | undefined;
  /** Free text of up to 256 characters, such as the reason. */
  note?: string | undefined;
  /** A plan that has the limit, if this process may not have used one. */
  limits?: Limits | undefined;
}

const SELECTOR_OPTIONS = ['limitName', 'key'];
const OPTIONS = [...SELECTOR_OPTIONS, 'limit', 'factor', 'ttl', 'note', 'limits'];
const MAX_NOTE_LENGTH = 256;

export function checkSelector(
  method: string,
  options: OverrideSelector,
  allowedOptions = SELECTOR_OPTIONS,
): OverrideTarget {
  checkOptions(method, options, allowedOptions);
  const { limitName, key } = options;
  if (typeof limitName !== 'string')
    throw createValueError(
      `${method}: limitName`,
      limitName,
      "the name of a limit, or 'default' for an unnamed one",
    );
  checkName(`${method}: limitName`, limitName);
  // A `key` that is present but undefined is more likely a failed lookup than a change for all keys.
  if (!('key' in options)) return { limitName };
  return { limitName, key: toBoundedKey(checkOneKey(`${method}: key`, key)) };
}

/** Returns the override that `options` describes. `checkAgainstLimit` completes the validation. */
export function checkOverride(options: OverrideOptions, wallTime: number): Override {
  const target = checkSelector('setOverride', options, OPTIONS);
  const { limit, factor, ttl, note } = options;
  if ((limit === undefined) === (factor === undefined)) {
    const problem = 'needs either `limit`, which sets the size, or `factor`, which multiplies it.';
    throw new MisuseError('HEADGATE_INVALID_OPTION', 'setOverride', problem);
  }
  if (note !== undefined && (typeof note !== 'string' || note.length > MAX_NOTE_LENGTH))
    throw createTypeError(
      'setOverride: note',
      note,
      `a string of up to ${MAX_NOTE_LENGTH} characters`,
    );
  return {
    ...target,
    ...(limit === undefined
      ? { factor: checkAmount('setOverride: factor', factor) }
      : { limit: checkAmount('setOverride: limit', limit) }),
    ...(note !== undefined && { note }),
    ...(ttl !== undefined && {
      expiresAt: Math.ceil(wallTime + checkPeriod('setOverride: ttl', ttl)),
    }),
  };
}

/**
 * Throws if `override` names no limit, or is incompatible with it. It reads the key's stored limits only if
 * this process knows no limit of that name, so that writes otherwise keep their order.
 */
export function checkAgainstLimit(
  { limitNames, scope }: Engine,
  override: Override,
): Awaitable<void> {
  const { limitName, key } = override;
  const knownLimit = limitNames.findLimit(limitName);
  if (knownLimit || key === undefined) return checkCompatibility(limitNames, override, knownLimit);
  return mapAwaitable(scope.readKey(key), ({ limits }) =>
    checkCompatibility(limitNames, override, limits.get(limitName)),
  );
}

function checkCompatibility(
  limitNames: LimitNames,
  override: Override,
  limit: Limit | undefined,
): void {
  const { limitName, key, limit: size } = override;
  if (!limit && !limitNames.mayBeInUnusedPlan(limitName))
    limitNames.checkName(
      `setOverride: limitName '${limitName}'`,
      limitName,
      'HEADGATE_INVALID_OPTION',
    );
  if (size === undefined || size === 0) return;

  const createError = (problem: string): MisuseError =>
    new MisuseError('HEADGATE_INVALID_OPTION', 'setOverride: limit', problem);
  if (limit?.queueSize !== undefined)
    throw createError(
      `cannot resize '${limitName}', which is a leaky bucket. Use \`factor\` to change its rate.`,
    );
  if (key === undefined && limitNames.mayDifferByPlan(limitName))
    throw createError(
      `would give every plan the same size for '${limitName}'. Use \`factor\`, or add a \`key\`.`,
    );
  if (limit?.holdsSlots) checkCount('setOverride: limit', size, 0);
}
