// Seeded traffic for the simulated server, and measures of its results.
import type { Result, SimulatedRequest, Step } from './simulated-server.js';

/** A Lehmer generator of numbers in (0, 1). */
export function createRandom(seed: number) {
  let state = seed;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  // A small seed makes the first values small, so they are discarded.
  for (let index = 0; index < 3; index++) random();
  return random;
}

/** Poisson arrivals: nine in ten from three heavy clients, and the rest from a hundred light ones. */
export function createTraffic(
  random: () => number,
  steps: readonly Step[],
  perSecond: number,
  [fromMs, toMs]: readonly [number, number],
) {
  const requests: SimulatedRequest[] = [];
  for (let sentAt = fromMs; (sentAt -= (Math.log(random()) * 1000) / perSecond) < toMs;) {
    const index = requests.length;
    const key = index % 10 === 9 ? `light ${index % 1000}` : `heavy ${index % 3}`;
    requests.push({ sentAt, key, steps });
  }
  return requests;
}

/** A streamed response whose chunks take up to `chunkMs` of CPU each, about `totalMs` in all. */
export function createStream(
  random: () => number,
  sentAt: number,
  totalMs: number,
  chunkMs: number,
  pause: Step = 'yield',
): SimulatedRequest {
  const createChunk = () => [{ cpuMs: chunkMs * (0.5 + random() / 2) }, pause];
  const steps = Array.from({ length: totalMs / (0.75 * chunkMs) }, createChunk).flat();
  return { sentAt, key: 'stream', steps };
}

export const countShed = (results: Result[]) =>
  results.filter(({ status }) => status === 503).length;

/** Returns a percentile of the delay of served requests: latency minus the duration of their steps. Streams are excluded. */
export function getDelayMs(results: Result[], percentile: number) {
  const getStepMs = (step: Step) => (typeof step === 'string' ? 0 : Object.values(step)[0]!);
  const delays = results
    .filter(({ key, status }) => key !== 'stream' && status === 200)
    .map(({ latencyMs, steps }) => steps.reduce((ms, step) => ms - getStepMs(step), latencyMs))
    .sort((a, b) => a - b);
  return delays[Math.ceil((delays.length * percentile) / 100) - 1] ?? 0;
}

/**
 * Six seconds of one to four routes that use up to 90% of the CPU together, each for part of the time,
 * with bursts, streams, upgrades and slow handlers on top.
 */
export function createMixedWorkload(seed: number) {
  const random = createRandom(seed);
  const pickValue = <T>(...values: T[]) => values[Math.floor(random() * values.length)]!;
  const repeatRequests = (count: number, create: () => SimulatedRequest | SimulatedRequest[]) =>
    Array.from({ length: count }, create).flat();
  const pickStart = () => random() * 5000;

  function createRoute(utilization: number, period: [number, number]) {
    const cpuMs = pickValue(0.2, 1, 2, 5, 20);
    const [compute, wait] = [{ cpuMs }, { awaitMs: pickValue(1, 10, 50, 300, 1000, 2000) }];
    const steps = pickValue<Step[]>(
      [compute],
      [wait, compute],
      [compute, wait],
      [wait, compute, wait],
    );
    return createTraffic(random, steps, (1000 * utilization) / (cpuMs + 0.15), period);
  }

  function createBurst() {
    const [startAt, durationMs] = [pickStart(), pickValue(1, 100, 1000)];
    return createRoute((pickValue(100, 200, 400) * random()) / durationMs, [
      startAt,
      startAt + durationMs,
    ]);
  }

  const routeCount = pickValue(1, 2, 4);
  const utilization = pickValue(0.1, 0.5, 0.7, 0.9) / routeCount;
  const pause = pickValue<Step>('yield', 'yield', { awaitMs: 1 }, { awaitMs: 5 });
  return [
    ...repeatRequests(routeCount, () =>
      createRoute(utilization, [pickValue(0, pickStart()), 6000]),
    ),
    ...repeatRequests(pickValue(0, 1, 3), createBurst),
    ...repeatRequests(pickValue(0, 1, 2), () =>
      createStream(random, pickStart(), 2000, pickValue(0.5, 2, 10, 30, 100), pause),
    ),
    ...createTraffic(random, ['detach', { awaitMs: 10_000 }], pickValue(1, 100), [0, 6000]),
    ...repeatRequests(pickValue(0, 0, 2), () => ({
      sentAt: pickStart(),
      key: 'slow',
      steps: [{ awaitMs: 5 }, { cpuMs: pickValue(50, 300) }],
    })),
  ];
}
