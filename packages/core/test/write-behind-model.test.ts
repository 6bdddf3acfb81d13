// Checks the guarantee of `writeBehind` on random timelines. The model sees only calls and decisions.
import * as fc from 'fast-check';
import {
  concurrency,
  fixedWindow,
  leakyBucket,
  slidingWindowCounter,
  slidingWindowLog,
  tokenBucket,
  type Decision,
  type Limit,
  type Limiter,
} from 'headgate';
import { getPropertyTestOptions } from '../../../test/support/property-tests.js';
import { createSimulatedDatabase } from './simulated-database.js';

const HOUR_MS = 3_600_000;
const ROTATED_KEY_COUNT = 8;
const ALGORITHMS = {
  tokenBucket: (size, windowMs) => tokenBucket({ capacity: size, rate: size, per: windowMs }),
  slidingWindowLog: (limit, window) => slidingWindowLog({ limit, window }),
  slidingWindowCounter: (limit, window) => slidingWindowCounter({ limit, window }),
  fixedWindow: (limit, window) => fixedWindow({ limit, window }),
  leakyBucket: (rate, per) => leakyBucket({ rate, per, queue: 0 }),
  concurrency: (limit) => concurrency({ limit, lease: '1d' }),
} satisfies Record<string, (size: number, windowMs: number) => Limit>;
type Algorithm = keyof typeof ALGORITHMS;

const burstArbitrary = fc.record({
  pauseMs: fc.oneof({ arbitrary: fc.nat(6), weight: 3 }, { arbitrary: fc.nat(400), weight: 1 }),
  callCount: fc.integer({ min: 1, max: 120 }),
  firstInstance: fc.nat(31),
  /** 0 sends the whole burst to one instance. */
  instanceStep: fc.nat(2),
  /** Most bursts are on key 0. */
  keyIndex: fc.oneof(fc.constant(0), fc.constant(0), fc.nat(2)),
  planIndex: fc.nat(1),
  cost: fc.constantFrom(1, 1, 1, 2, 5),
  /** When and at which cost the calls are settled. */
  settlement: fc.option(fc.record({ delayMs: fc.nat(300), refundRatio: fc.constantFrom(0.5, 1) }), {
    freq: 2,
  }),
  /** `'evict'` sends each call to a new key. `'rotate'` exhausts more keys than the cache holds, and cycles through them. */
  event: fc.constantFrom(...(['none', 'none', 'none', 'block', 'evict', 'rotate'] as const)),
});

const createScenarioArbitrary = (windowMs: fc.Arbitrary<number>) =>
  fc.record({
    latenciesMs: fc.oneof(
      ...[3, 32].map((maxLength) =>
        fc.array(fc.constantFrom(0, 1, 3, 20), { minLength: 1, maxLength, size: 'max' }),
      ),
    ),
    size: fc.integer({ min: 5, max: 240 }),
    windowMs,
    maxUnsyncedRatio: fc.constantFrom(0.05, 0.05, 0.02, 0.2),
    interval: fc.constantFrom(10, 100),
    hasPlans: fc.boolean(),
    hasKeyPerLimit: fc.boolean(),
    bursts: fc.array(burstArbitrary, { minLength: 4, maxLength: 16 }),
  });
type Scenario =
  ReturnType<typeof createScenarioArbitrary> extends fc.Arbitrary<infer T> ? T : never;

/** An admitted call. The database or an instance decided it between `startedAt` and `endedAt`. */
interface Admission {
  instanceIndex: number;
  key: string;
  planSize: number;
  startedAt: number;
  endedAt: number;
  netCost: number;
  refund?: { cost: number; startedAt: number; endedAt: number };
}

async function runScenario(algorithm: Algorithm, scenario: Scenario) {
  const { size, windowMs, maxUnsyncedRatio, interval, hasPlans, hasKeyPerLimit } = scenario;
  const { clock, openInstance, advanceTime, runToCompletion } = createSimulatedDatabase();
  // `total` refuses nothing. With a key per limit, all calls share its key.
  const total = fixedWindow({ limit: 1e6, window: HOUR_MS });
  const planSizes = hasPlans ? [size, 2 * size] : [size];
  const plans = planSizes.map((planSize) => ({
    main: ALGORITHMS[algorithm](planSize, windowMs),
    total,
  }));
  const toKey = (key: string) => (hasKeyPerLimit ? { main: key, total: 'all' } : key);
  const limiters = scenario.latenciesMs.map((latencyMs) => {
    const { limiter, connection } = openInstance(plans[0]!, {
      writeBehind: { maxUnsyncedRatio, interval },
      maxCachedKeys: 4,
    });
    connection.latencyMs = latencyMs;
    return limiter;
  });

  const admissions: Admission[] = [];
  const blocks: { key: string; instanceIndex: number; startedAt: number; endsAt: number }[] = [];
  const tasks: Promise<unknown>[] = [];

  async function settleLater(
    limiter: Limiter,
    decision: Decision,
    admission: Admission,
    { delayMs, refundRatio }: { delayMs: number; refundRatio: number },
  ) {
    if (delayMs > 0) await new Promise<void>((resolve) => clock.setTimer(resolve, delayMs));
    const [cost, startedAt] = [admission.netCost * refundRatio, clock.now()];
    admission.netCost -= cost;
    await limiter.settle(decision, { cost: admission.netCost });
    // A refund of a cost that is in flight is sent after that cost's reply.
    admission.refund = { cost, startedAt, endedAt: clock.now() + 100 };
  }

  async function runCall(instanceIndex: number, key: string, burst: Scenario['bursts'][number]) {
    const [limiter, startedAt, { cost }] = [limiters[instanceIndex]!, clock.now(), burst];
    const planIndex = burst.planIndex % plans.length;
    const decision = await limiter.take(toKey(key), {
      cost,
      limits: hasPlans ? plans[planIndex] : undefined,
    });
    expect(decision.degraded).toBe(false);
    if (!decision.allowed) return;
    const admission = {
      instanceIndex,
      key,
      planSize: planSizes[planIndex]!,
      startedAt,
      endedAt: clock.now(),
      netCost: cost,
    };
    admissions.push(admission);
    if (burst.settlement) await settleLater(limiter, decision, admission, burst.settlement);
  }

  async function blockKey(instanceIndex: number, key: string) {
    const endsAt = clock.now() + 300;
    await limiters[instanceIndex]!.block(hasKeyPerLimit ? { main: key } : key, 300);
    blocks.push({ key, instanceIndex, startedAt: clock.now(), endsAt });
  }

  for (const [burstIndex, burst] of scenario.bursts.entries()) {
    await advanceTime(burst.pauseMs);
    const key = `key${burst.keyIndex}`;
    const getInstanceIndex = (callIndex: number) =>
      (burst.firstInstance + callIndex * burst.instanceStep) % limiters.length;
    if (burst.event === 'block') tasks.push(blockKey(getInstanceIndex(0), key));
    for (let callIndex = 0; callIndex < burst.callCount; callIndex++) {
      const instanceIndex = getInstanceIndex(callIndex);
      if (burst.event === 'rotate') {
        const cost = callIndex < ROTATED_KEY_COUNT ? size : burst.cost;
        tasks.push(
          runCall(instanceIndex, `key${callIndex % ROTATED_KEY_COUNT}`, { ...burst, cost }),
        );
        if (callIndex % 4 === 3) await advanceTime(7);
        continue;
      }
      tasks.push(
        runCall(
          instanceIndex,
          burst.event === 'evict' ? `new${burstIndex}-${callIndex}` : key,
          burst,
        ),
      );
      if (callIndex % 20 === 19) await advanceTime(1);
    }
  }
  await runToCompletion(Promise.all(tasks));
  await runToCompletion(Promise.all(limiters.map((limiter) => limiter.flush())));

  const observer = openInstance(plans[0]!).limiter;
  const readStatuses = async (key: string, limits?: Record<string, Limit>) =>
    (await observer.peek(toKey(key), { limits })).limits;
  return { admissions, blocks, planSizes, total, clock, advanceTime, readStatuses };
}

const sumCosts = (admissions: Admission[]) =>
  admissions.reduce((sum, { netCost }) => sum + netCost, 0);

/** Returns the highest cost by which the calls of one key and plan exceed what an exact limiter could admit. */
function getMaxExcess(
  algorithm: Algorithm,
  size: number,
  windowMs: number,
  calls: Admission[],
  keyCalls: Admission[],
) {
  if (algorithm === 'concurrency') {
    const countOpenCalls = (time: number) =>
      calls.filter(
        ({ endedAt, refund }) => endedAt <= time && time < (refund?.startedAt ?? Infinity),
      ).length;
    return Math.max(...calls.map(({ endedAt }) => countOpenCalls(endedAt))) - size;
  }
  const getAllowance = (from: number, to: number) => {
    if (algorithm === 'slidingWindowLog') return to - from < windowMs ? size : Infinity;
    if (algorithm === 'fixedWindow' || algorithm === 'slidingWindowCounter')
      return Math.floor(from / windowMs) === Math.floor(to / windowMs) ? size : Infinity;
    // A bucket also gets back the refunds of calls that the interval does not contain.
    const refunds = keyCalls.filter(
      ({ refund, startedAt, planSize }) =>
        refund &&
        refund.endedAt >= from &&
        refund.startedAt <= to &&
        (startedAt < from || planSize !== size),
    );
    const refundedCost = refunds.reduce((sum, { refund }) => sum + refund!.cost, 0);
    // A leaky bucket's burst is one call of any cost.
    const burstCost =
      algorithm === 'leakyBucket' ? Math.max(...calls.map(({ netCost }) => netCost)) : size;
    return burstCost + ((to - from) * size) / windowMs + refundedCost;
  };
  let maxExcess = -Infinity;
  for (const from of new Set(calls.map(({ startedAt }) => startedAt))) {
    const laterCalls = calls.filter(({ startedAt }) => startedAt >= from);
    for (const to of new Set(laterCalls.map(({ endedAt }) => endedAt))) {
      const cost = sumCosts(laterCalls.filter(({ endedAt }) => endedAt <= to));
      maxExcess = Math.max(maxExcess, cost - getAllowance(from, to));
    }
  }
  return maxExcess;
}

describe.each(Object.keys(ALGORITHMS) as Algorithm[])('%s', (algorithm) => {
  const isExact = algorithm === 'leakyBucket' || algorithm === 'concurrency';

  test('exceeds its limit, or a block, by at most instances × maxUnsyncedRatio × size', async () => {
    const scenarioArbitrary = createScenarioArbitrary(
      fc.constantFrom(200, 1000, HOUR_MS, 24 * HOUR_MS),
    );
    const property = fc.asyncProperty(scenarioArbitrary, async (scenario) => {
      const { admissions, blocks, planSizes } = await runScenario(algorithm, scenario);
      const getMaxUnsyncedCost = (size: number) => (isExact ? 0 : scenario.maxUnsyncedRatio * size);
      for (const keyCalls of Map.groupBy(admissions, ({ key }) => key).values()) {
        for (const [size, calls] of Map.groupBy(keyCalls, ({ planSize }) => planSize)) {
          const bound = scenario.latenciesMs.length * getMaxUnsyncedCost(size);
          expect(
            getMaxExcess(algorithm, size, scenario.windowMs, calls, keyCalls),
          ).toBeLessThanOrEqual(bound + 1e-9);
        }
      }
      for (const block of blocks) {
        const calls = admissions.filter(
          ({ key, startedAt, endedAt }) =>
            key === block.key && startedAt > block.startedAt && endedAt < block.endsAt,
        );
        for (const [instanceIndex, instanceCalls] of Map.groupBy(
          calls,
          (call) => call.instanceIndex,
        )) {
          expect(instanceIndex).not.toBe(block.instanceIndex);
          expect(sumCosts(instanceCalls)).toBeLessThanOrEqual(
            getMaxUnsyncedCost(planSizes.at(-1)!),
          );
        }
      }
    });
    await fc.assert(property, getPropertyTestOptions(isExact ? 8 : 30));
  });

  test('after flush, the stored usage equals the admitted cost', async () => {
    const scenarioArbitrary = createScenarioArbitrary(fc.constantFrom(HOUR_MS, 24 * HOUR_MS));
    const property = fc.asyncProperty(scenarioArbitrary, async (scenario) => {
      const { size, windowMs, hasKeyPerLimit, hasPlans } = scenario;
      const { admissions, total, clock, advanceTime, readStatuses } = await runScenario(
        algorithm,
        scenario,
      );
      // A block would hide `remaining`.
      await advanceTime(400);
      for (const [key, calls] of Map.groupBy(admissions, (admission) => admission.key)) {
        const statuses = await readStatuses(key);
        expect(1e6 - statuses.total!.remaining).toBe(
          Math.ceil(sumCosts(hasKeyPerLimit ? admissions : calls)),
        );
        if (algorithm === 'tokenBucket' && !hasPlans) {
          // The refill time also shows usage over the capacity. At most `refilledCost` has been refilled.
          const usedCost = (statuses.main!.resetAfterMs * size) / windowMs;
          const refilledCost = (clock.now() * size) / windowMs;
          expect(Math.abs(sumCosts(calls) - usedCost)).toBeLessThanOrEqual(refilledCost + 1e-9);
        } else if (algorithm !== 'tokenBucket' && !isExact) {
          const { main } = await readStatuses(key, {
            main: ALGORITHMS[algorithm](1e6, windowMs),
            total,
          });
          expect(1e6 - main!.remaining).toBe(Math.ceil(sumCosts(calls)));
        }
      }
    });
    await fc.assert(property, getPropertyTestOptions(isExact ? 4 : 15));
  });
});
