// A single-threaded server on simulated time, with libuv's phases: timers, poll and check.
// Requests wait in socket buffers until a poll phase reads them, as they do in Node.
import type { Clock } from '#core';
import { Dispatcher } from '../../src/shedding/dispatcher.js';
import type { EventLoop } from '../../src/shedding/event-loop.js';

/** `yield` resumes in the next check phase. `detach` stops counting the request as in flight, as an upgrade does. */
export type Step = { cpuMs: number } | { awaitMs: number } | 'yield' | 'detach';

export interface SimulatedRequest {
  readonly sentAt: number;
  readonly key: string;
  readonly steps: readonly Step[];
}

export interface Result extends SimulatedRequest {
  status?: 200 | 503;
  latencyMs: number;
}

export const MAX_WAIT_MS = 500;
const PARSE_MS = 0.06;
const RESPOND_MS = 0.05;
const ITERATION_MS = 0.01;

const drainMicrotasks = () => new Promise<void>((resolve) => process.nextTick(resolve));

/** Serves `requests` with or without the dispatcher of `shedLoad`, until all have a response. */
export async function simulateServer(requests: SimulatedRequest[], shedder: 'shedLoad' | 'none') {
  const results: Result[] = requests
    .map((request) => ({ ...request, latencyMs: Infinity }))
    .sort((a, b) => a.sentAt - b.sentAt);
  let [now, idleMs, iterationCount, readCount] = [0, 0, 0, 0];
  /** Sorted by `dueAt`. */
  const timers: { dueAt: number; callback?: () => unknown }[] = [];
  const immediates: (() => unknown)[] = [];

  const clock: Clock = {
    now: () => now,
    wallTime: () => now,
    setTimer(callback, delayMs) {
      const timer: (typeof timers)[0] = { dueAt: Math.ceil(now + Math.max(1, delayMs)), callback };
      timers.splice(timers.findLastIndex(({ dueAt }) => dueAt <= timer.dueAt) + 1, 0, timer);
      return () => delete timer.callback;
    },
  };
  const loop: EventLoop = {
    waitForIteration: () =>
      new Promise((resolve) => immediates.push(() => (resolve(), drainMicrotasks()))),
    waitForMicrotasks: () => Promise.resolve(),
    getUsage: () => ({ activeMs: now - idleMs, iterationCount }),
  };
  const dispatcher =
    shedder === 'shedLoad' ? new Dispatcher(clock, MAX_WAIT_MS, Infinity, loop) : undefined;

  function respond(result: Result, status: 200 | 503) {
    now += RESPOND_MS;
    Object.assign(result, { status, latencyMs: now - result.sentAt });
  }

  function runHandler(result: Result, index = 0): unknown {
    const step = result.steps[index];
    const resume = () => void runHandler(result, index + 1);
    if (step === undefined) {
      if (!result.steps.includes('detach')) dispatcher?.recordHandlerEnd();
      return respond(result, 200);
    }
    if (step === 'yield') return immediates.push(resume);
    if (step === 'detach') dispatcher?.recordHandlerEnd();
    else if ('awaitMs' in step) return clock.setTimer(resume, step.awaitMs);
    else now += step.cpuMs;
    return resume();
  }

  function readRequest(result: Result) {
    now += PARSE_MS;
    const start = () => void runHandler(result);
    if (!dispatcher) return start();
    dispatcher.add({ key: result.key, priority: 0, start, shed: () => respond(result, 503) });
  }

  while (readCount < results.length || timers.length > 0 || immediates.length > 0) {
    iterationCount++;
    now += ITERATION_MS;
    for (const phaseAt = now; timers[0] && timers[0].dueAt <= phaseAt;)
      timers.shift()!.callback?.();

    const getNextSentAt = () => results[readCount]?.sentAt ?? Infinity;
    const nextEventAt = Math.min(timers[0]?.dueAt ?? Infinity, getNextSentAt());
    if (immediates.length === 0 && nextEventAt > now && nextEventAt < Infinity) {
      idleMs += nextEventAt - now;
      now = nextEventAt;
    }
    for (const phaseAt = now; getNextSentAt() <= phaseAt;) readRequest(results[readCount++]!);

    for (const callback of immediates.splice(0)) await callback();
  }
  return results;
}
