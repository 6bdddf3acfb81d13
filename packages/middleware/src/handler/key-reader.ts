import { MisuseError } from 'headgate';
import {
  ANY_NAMES,
  mapAwaitable,
  checkOneKey,
  checkPerRule,
  createValueError,
  isThenable,
  isRecord,
  type Awaitable,
  type Call,
  type Plan,
} from '#core';
import type { RequestAccess, UserCallback } from '../adapter/adapter.js';
import { wrapCallback } from '../adapter/callbacks.js';
import { createDefaultReader, checkHasAddress } from '../keys/by-ip.js';
import { isKeyHelper, bindAccess } from '../keys/request.js';

/** Returns a validated part of a request's call. */
export type Reader<T> = (request: unknown, response: unknown, plan: Plan) => Awaitable<T>;

/**
 * Compiles a `key` option.
 * @param names The limits that a record may name.
 * @param requiredRules The limits that a record must name.
 * @param onRecord Called whenever a callback returns a record.
 */
export function createKeyReader(
  option: string,
  access: RequestAccess,
  key: unknown,
  names = ANY_NAMES,
  requiredRules = names.rules,
  onRecord?: () => void,
): Reader<Call['key']> {
  if (!isRecord(key)) {
    const readAddress = createDefaultReader(access);
    return createSingleKeyReader(option, access, key, (record, request, plan) => {
      onRecord?.();
      const checkKey = (ruleOption: string, value: unknown, name: string): string => {
        if (!Object.hasOwn(record, name))
          throw new MisuseError(
            'HEADGATE_INVALID_KEY',
            ruleOption,
            'is missing. A record needs a key for every limit.',
          );
        return isAbsent(value) ? readAddress(request) : checkOneKey(ruleOption, value);
      };
      return checkPerRule(`${option}()`, plan, record, checkKey, 'HEADGATE_INVALID_KEY');
    });
  }

  if (!names.acceptsAnyName)
    checkPerRule(option, names, key, () => undefined, 'HEADGATE_INVALID_OPTION');
  for (const { name } of requiredRules)
    checkPresent(`${option}.${name}`, Object.hasOwn(key, name) ? key[name] : undefined);
  const readers = new Map<string, Reader<string>>();
  for (const [name, callback] of Object.entries(key)) {
    const ruleOption = `${option}.${name}`;
    checkPresent(ruleOption, callback);
    readers.set(name, createSingleKeyReader(ruleOption, access, callback));
  }
  return (request, response, plan) => {
    const keys: Record<string, string> = {};
    // Reads sequentially, so that a callback that throws leaves no other rejection unhandled.
    const readKeys = (start: number): Awaitable<Call['key']> => {
      for (let index = start; index < plan.rules.length; index++) {
        const { name } = plan.rules[index]!;
        const readKey = readers.get(name) ?? checkPresent(`${option}.${name}`, undefined);
        const ruleKey = readKey(request, response, plan);
        if (isThenable(ruleKey))
          return ruleKey.then((resolved) => ((keys[name] = resolved), readKeys(index + 1)));
        keys[name] = ruleKey;
      }
      return keys;
    };
    return readKeys(0);
  };
}

/**
 * Compiles `source`, which is a callback, a fixed string, or `undefined` for the client address.
 * @param readRecord Validates a record that the callback returns. Without it, a record is an error.
 */
export function createSingleKeyReader<RecordKey = never>(
  option: string,
  access: RequestAccess,
  source: unknown,
  readRecord?: (record: Record<string, unknown>, request: unknown, plan: Plan) => RecordKey,
): (request: unknown, response: unknown, plan?: Plan) => Awaitable<string | RecordKey> {
  const readAddress = createDefaultReader(access);
  if (source === undefined) {
    checkHasAddress(option, 'must be given', access);
    return readAddress;
  }
  if (typeof source === 'string' && source !== '') {
    checkFixedKey(option, source);
    return () => source;
  }
  if (typeof source !== 'function') {
    const expected = "a function such as byIp(), a fixed key such as 'all', or a record of them";
    throw createValueError(option, source, expected);
  }
  if (isKeyHelper(source)) {
    const expected = "the helper's result, so call it: byIp(), byApiKey(...)";
    throw createValueError(option, source, expected);
  }
  const callback = wrapCallback(access, bindAccess(source as UserCallback, access));
  const resultOption = `${option}()`;
  return (request, response, plan) =>
    mapAwaitable(callback(request, response), (key) => {
      if (isAbsent(key)) return readAddress(request);
      if (typeof key === 'string') return key;
      return readRecord && isRecord(key)
        ? readRecord(key, request, plan!)
        : checkOneKey(resultOption, key);
    });
}

/** Whether a callback's result selects the client address. */
function isAbsent(key: unknown): boolean {
  return (key ?? '') === '';
}

/** Rejects a fixed `key` that names a part of the request, since all clients would share that string. */
function checkFixedKey(option: string, key: string): void {
  const replacement = getKeyReplacement(key.trim().toLowerCase());
  if (!replacement) return;
  const expected =
    `a function such as ${replacement}. A string is not read from the request: it is one key ` +
    "for all clients. If that is intended, use 'all'";
  throw createValueError(option, key, expected);
}

function getKeyReplacement(key: string): string | undefined {
  if (/^(req\.|ctx\.)?ip$/.test(key)) return 'byIp()';
  if (/^(req|ctx)\./.test(key)) return '(req) => req.user.id, or (ctx) => ctx.state.user.id';
  if (key === 'cookie') return '(req) => req.session.userId';
  if (/^x-(forwarded-for|.*-ip)$/.test(key)) return `byIp({ header: '${key}' })`;
  if (key !== 'authorization' && !key.startsWith('x-')) return undefined;
  return `byApiKey(isKnown, { header: '${key}' }), or a callback that reads the header`;
}

/** A limit that is omitted from a `key` record would otherwise silently use the client address. */
function checkPresent(option: string, callback: unknown): Reader<string> {
  if (callback !== undefined) return callback as Reader<string>;
  throw createValueError(option, callback, 'a function such as byIp(), as every limit needs a key');
}
