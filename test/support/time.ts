import { systemClock } from '#core';
import type { Backend } from './backends.js';

export const START_TIME = Date.UTC(2027, 0, 1);

/** Installs fake timers at the start time for each test. Socket I/O is not affected. */
export function useFrozenClock() {
  beforeEach(() => {
    jest.useFakeTimers({
      now: START_TIME,
      doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'],
    });
    trackForegroundTimers();
  });
  afterEach(() => jest.useRealTimers());
}

const foregroundTimers = new Set<object>();

/** Returns how many timers of the system clock would keep the process alive. */
export const countForegroundTimers = () => foregroundTimers.size;

function trackForegroundTimers() {
  const { setTimer } = systemClock;
  foregroundTimers.clear();
  jest.spyOn(systemClock, 'setTimer').mockImplementation((callback, delayMs, background) => {
    const timer = {};
    if (!background) foregroundTimers.add(timer);
    const cancel = setTimer(
      () => (foregroundTimers.delete(timer), callback()),
      delayMs,
      background,
    );
    return () => (foregroundTimers.delete(timer), cancel());
  });
}

export const getElapsedMs = () => Date.now() - START_TIME;

/** Advances the fake timers by `ms`, and waits for the backend to be idle after each timer. */
export async function advanceBackendTime(backend: Backend, ms: number) {
  await backend.waitForIdle();
  const endTime = Date.now() + ms;
  let hasElapsed = false;
  setTimeout(() => (hasElapsed = true), Math.min(ms, 2 ** 31 - 1));
  while (!hasElapsed) {
    jest.advanceTimersToNextTimer();
    await backend.waitForIdle();
  }
  if (Date.now() < endTime) await advanceBackendTime(backend, endTime - Date.now());
}
