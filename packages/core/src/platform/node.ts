// The runtime of Node and Bun. `getBuiltinModule` skips the lazy exports that an import evaluates.
import { AsyncResource } from 'node:async_hooks';
import { hash } from 'node:crypto';
import type { Awaitable } from './awaitable.js';
import { isMultiProcess, type Hosting } from './hosting.js';

export { isIPv4, isIPv6 } from 'node:net';

const SERVERLESS_VARIABLES = [
  'AWS_LAMBDA_FUNCTION_NAME',
  'FUNCTION_TARGET',
  'FUNCTIONS_WORKER_RUNTIME',
  'VERCEL',
];

/** A timer serves many callers, so it must not retain any one caller's `AsyncLocalStorage`. */
const timerContext = new AsyncResource('Headgate');

/** They share one listener, because Node warns about more than ten. */
const exitCallbacks = new Set<() => void>();

/** Formats `value` for an error message. An object shows only its type, since it may hold secrets. */
export function formatValue(value: unknown): string {
  const { inspect } = process.getBuiltinModule('node:util');
  return inspect(value, { depth: -1, maxStringLength: 60, customInspect: false }).split('\n')[0]!;
}

export function sha256(text: string, from: 'utf8' | 'utf16le', to: 'hex' | 'base64url'): string {
  return hash('sha256', Buffer.from(text, from), to);
}

export function emitWarning(code: string, message: string): void {
  process.emitWarning(message, { type: 'HeadgateWarning', code });
}

export function detectHosting(): Hosting {
  if (SERVERLESS_VARIABLES.some((name) => process.env[name])) return 'serverless';
  const { isWorker } = process.getBuiltinModule('node:cluster') as { isWorker: boolean };
  return isMultiProcess(isWorker, process.env) ? 'cluster' : 'server';
}

/** Runs `callback` after the event loop has processed pending I/O. */
export function scheduleImmediate(callback: () => void): void {
  setImmediate(callback);
}

/** Returns a function that cancels the timer. */
export function startTimer(
  callback: () => void,
  delayMs: number,
  isBackground: boolean,
): () => void {
  const timer = timerContext.runInAsyncScope(() => setTimeout(callback, delayMs));
  if (isBackground) timer.unref();
  return () => clearTimeout(timer);
}

/** Calls `callback` when the event loop becomes empty. Returns a function that removes it. */
export function onBeforeExit(callback: () => void): () => void {
  if (exitCallbacks.size === 0) process.on('beforeExit', runExitCallbacks);
  exitCallbacks.add(callback);
  return () => {
    exitCallbacks.delete(callback);
    if (exitCallbacks.size === 0) process.off('beforeExit', runExitCallbacks);
  };
}

function runExitCallbacks(): void {
  for (const callback of [...exitCallbacks]) callback();
}

/** Runs a call that may wait on another request's timer. Only `workerd.ts` has to intervene. */
export function withSharedTimers<T>(call: () => Awaitable<T>): Awaitable<T> {
  return call();
}
