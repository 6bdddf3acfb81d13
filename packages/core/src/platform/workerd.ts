// The runtime of Cloudflare Workers. It drops a timer when the request that set it ends, and treats
// a request that waits without its own timer as hung. But one timer serves a whole queue, so each
// waiting request also runs the overdue timers of other requests.
import { isThenable, type Awaitable } from './awaitable.js';
import type { Hosting } from './hosting.js';
import { startTimer as startOwnTimer } from './web.js';

export {
  emitWarning,
  isIPv4,
  isIPv6,
  onBeforeExit,
  scheduleImmediate,
  sha256,
  formatValue,
} from './web.js';

const POLL_INTERVAL_MS = 25;

/** The due time of each timer, by its callback. */
const timers = new Map<() => void, number>();

export function detectHosting(): Hosting {
  return 'cloudflare';
}

/** A background timer, such as the one that renews a request's slot, ends with its request. */
export function startTimer(
  callback: () => void,
  delayMs: number,
  isBackground: boolean,
): () => void {
  if (isBackground) return startOwnTimer(callback, delayMs);
  const run = (): void => {
    if (timers.delete(run)) callback();
  };
  timers.set(run, Date.now() + delayMs);
  // A request cannot clear the timer of another, so a cancelled one fires and does nothing.
  setTimeout(run, delayMs);
  return () => void timers.delete(run);
}

export function withSharedTimers<T>(call: () => Awaitable<T>): Awaitable<T> {
  runOverdueTimers();
  const result = call();
  if (!isThenable(result)) return result;
  const interval = setInterval(runOverdueTimers, POLL_INTERVAL_MS);
  return Promise.resolve(result).finally(() => clearInterval(interval));
}

function runOverdueTimers(): void {
  for (const [run, dueAt] of timers) if (dueAt <= Date.now()) run();
}
