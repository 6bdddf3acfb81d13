import { formatValue } from '../platform/runtime.js';

/** The stable codes of the errors thrown for misuse. */
export type MisuseCode =
  | 'HEADGATE_INVALID_OPTION'
  | 'HEADGATE_UNKNOWN_OPTION'
  | 'HEADGATE_INVALID_KEY'
  | 'HEADGATE_INVALID_COST'
  | 'HEADGATE_INVALID_TABLE';

/** An invalid option or argument. The message states what is expected. */
export class MisuseError extends TypeError {
  override readonly name = 'MisuseError';

  constructor(
    readonly code: MisuseCode,
    /** The invalid option or argument, such as `tokenBucket: per`. */
    readonly option: string,
    problem: string,
  ) {
    super(`${option} ${problem}`);
  }
}

/** The rejection of a method such as `reset` or `list` when the shared store fails. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly code = 'HEADGATE_STORE_FAILED';

  constructor(message: string, cause?: unknown) {
    super(message, { cause });
  }
}

/** Wraps `cause` in a `StoreError`, unless it is a `MisuseError`, which already names the fix. */
export function toStoreError(message: string, cause: unknown): Error {
  return cause instanceof MisuseError ? cause : new StoreError(message, cause);
}

/**
 * Returns the error for a `received` value that is not `expected`. A key, a cost and a callback's
 * result (an `option` with `()`) come from a request, so the message shows only their type.
 */
export function createValueError(
  option: string,
  received: unknown,
  expected: string,
  code: MisuseCode = 'HEADGATE_INVALID_OPTION',
): MisuseError {
  const isSensitive = code !== 'HEADGATE_INVALID_OPTION' || option.includes('()');
  const text = isSensitive ? describeType(received) : formatValue(received);
  return new MisuseError(code, option, `must be ${expected}. Received ${text}.`);
}

/** Like `createValueError`, for a `received` value that may be a client's key or a secret. */
export function createTypeError(option: string, received: unknown, expected: string): MisuseError {
  const problem = `must be ${expected}. Received ${describeType(received)}.`;
  return new MisuseError('HEADGATE_INVALID_OPTION', option, problem);
}

/** Names the type of `value`. It prints only values that cannot identify a client, such as `NaN`. */
export function describeType(value: unknown): string {
  const isOutOfRange = typeof value === 'number' && !(value > 0 && value < Infinity);
  if (isOutOfRange || typeof (value ?? false) === 'boolean') return String(value);
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return `a value of type ${typeof value === 'object' ? tag : typeof value}`;
}
