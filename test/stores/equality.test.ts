import * as fc from 'fast-check';
import {
  concurrency,
  createLimiter,
  fixedWindow,
  leakyBucket,
  slidingWindowCounter,
  slidingWindowLog,
  tokenBucket,
  type Decision,
  type Limit,
} from 'headgate';
import { forwardingBackend, memoryBackend, sharedBackends } from '../support/backends.js';
import { getPropertyTestOptions } from '../support/property-tests.js';
import { useFrozenClock } from '../support/time.js';

const sizeArbitrary = fc.constantFrom(0, 1, 2.5, 3, 10, 10, 40, 1e9, Infinity);
const periodArbitrary = fc.oneof(
  fc.constantFrom(7, 100, 1000, 1500.5, 60_000, 60_000, 60_000),
  fc.integer({ min: 5000, max: 5020 }),
);
const anchorArbitrary = fc.constantFrom(undefined, 'first-call', '2020-01-31T00:00:03Z', -5);
const rateArbitrary = fc.constantFrom(1, 3, 0.7, 1000);

const limitArbitraries: fc.Arbitrary<Limit>[] = [
  fc
    .record({ rate: rateArbitrary, per: periodArbitrary, capacity: sizeArbitrary })
    .map(tokenBucket),
  fc
    .record({ rate: rateArbitrary, per: periodArbitrary })
    .map((options) => tokenBucket({ ...options, capacity: 6, initial: 1 })),
  fc.record({ rate: rateArbitrary, per: periodArbitrary, queue: fc.nat(3) }).map(leakyBucket),
  fc.record({ limit: sizeArbitrary, window: periodArbitrary }).map(slidingWindowLog),
  fc.record({ limit: sizeArbitrary, window: periodArbitrary }).map(slidingWindowCounter),
  fc
    .record({
      limit: sizeArbitrary,
      window: fc.oneof(periodArbitrary, fc.constantFrom('month', 'year', '3 months')),
      anchor: anchorArbitrary,
    })
    .map(fixedWindow),
  fc.record({ limit: fc.constantFrom(0, 1, 3, Infinity), lease: periodArbitrary }).map(concurrency),
];

/** Plans with the same algorithms and different parameters. */
const plansArbitrary = fc
  .tuple(fc.constantFrom(...limitArbitraries), fc.constantFrom(...limitArbitraries))
  .chain(([a, b]) => fc.array(fc.record({ a, b }), { minLength: 14, maxLength: 14 }));

const keyArbitrary = fc.constantFrom('x', 'x', 'y');
const costArbitrary = fc.constantFrom(1, 1, 1, 1, 0, 0.1, 2, 7);
const stepsArbitrary = fc.array(
  fc.record({
    delayMs: fc.oneof(fc.constant(0), fc.constant(0), fc.nat(30), fc.nat(1200)),
    planIndex: fc.oneof(fc.nat(1), fc.nat(13)),
    usesDefaultLimits: fc.boolean(),
    method: fc.constantFrom(
      ...Array<'take'>(12).fill('take'),
      'peek',
      'peek',
      'reset',
      'settle',
      'settle',
      'settle',
      'settle',
      'block',
      'unblock',
      'charge',
      'refund',
      'setOverride',
      'deleteOverride',
    ),
    factor: fc.constantFrom(0, 0.5, 2, 3.3, Infinity),
    offset: fc.integer({ min: 1, max: 4 }),
    key: fc.oneof(
      keyArbitrary,
      fc.record({ a: keyArbitrary, b: keyArbitrary }, { noNullPrototype: true }),
    ),
    cost: fc.oneof(costArbitrary, fc.record({ a: costArbitrary })),
  }),
  { maxLength: 80, size: 'max' },
);

describe.each([forwardingBackend, ...sharedBackends])('memory and $name', (otherBackend) => {
  otherBackend.setUp();
  useFrozenClock();

  test('return identical decisions on random call sequences', async () => {
    const property = fc.property(
      plansArbitrary,
      stepsArbitrary,
      fc.boolean(),
      async (plans, steps, allowsResets) => {
        const instances = [memoryBackend, otherBackend].map((backend) => {
          const store = backend.createStore();
          // Limiters with the same name and different default limits simulate deploys.
          const limiters = plans.map((limits) => createLimiter({ limits, store, name: 'test' }));
          return { limiters, admitted: [] as Decision[] };
        });
        for (const {
          delayMs,
          planIndex,
          usesDefaultLimits,
          method,
          key,
          cost,
          offset,
          factor,
        } of steps) {
          jest.advanceTimersByTime(delayMs);
          if (method === 'reset' && !allowsResets) continue;
          const results = [];
          for (const { limiters, admitted } of instances) {
            const limiter = limiters[planIndex]!;
            if (method === 'reset' || method === 'unblock')
              results.push(await limiter[method](offset > 2 ? { a: 'x' } : key));
            else if (method === 'block') await limiter.block(key, offset * 90);
            else if (method === 'setOverride')
              await limiter.setOverride({ limitName: 'a', factor });
            else if (method === 'deleteOverride')
              results.push(await limiter.deleteOverride({ limitName: 'a' }));
            else if (method !== 'settle')
              results.push(
                await limiter[method](key, {
                  cost,
                  limits: usesDefaultLimits ? undefined : plans[planIndex],
                }),
              );
            else if (admitted.at(-offset)) await limiter.settle(admitted.at(-offset)!, { cost });
            if (method === 'take' && (results.at(-1) as Decision).allowed)
              admitted.push(results.at(-1) as Decision);
          }
          expect(results[1]).toEqual(results[0]);
          if (offset > 1) continue;
          const usages = await Promise.all(
            instances.map(({ limiters }) => limiters[0]!.getUsage('x')),
          );
          expect(usages[1]).toEqual(usages[0]);
        }
      },
    );
    await fc.assert(property, getPropertyTestOptions(200));
  });

  test('return identical decisions for a log whose calls are refunded in any order', async () => {
    const stepArbitrary = fc.record({
      delayMs: fc.nat(12),
      cost: fc.constantFrom(1, 2, 0.5, 9, 25),
      settleIndex: fc.nat(40),
      settledCost: fc.constantFrom(0, 0, 0.5, 1),
    });
    const property = fc.property(
      fc.array(stepArbitrary, { maxLength: 300, size: 'max' }),
      async (steps) => {
        const limits = slidingWindowLog({ limit: 30, window: 100 });
        const instances = [memoryBackend, otherBackend].map((backend) => ({
          limiter: createLimiter({ limits, store: backend.createStore(), name: 'test' }),
          decisions: [] as Decision[],
        }));
        for (const { delayMs, cost, settleIndex, settledCost } of steps) {
          jest.advanceTimersByTime(delayMs);
          for (const { limiter, decisions } of instances) {
            decisions.unshift(await limiter.take('k', { cost }));
            for (const decision of [decisions[settleIndex], decisions[settleIndex % 3]])
              if (decision) await limiter.settle(decision, { cost: settledCost });
          }
          expect(instances[1]!.decisions[0]).toEqual(instances[0]!.decisions[0]);
        }
      },
    );
    await fc.assert(property, getPropertyTestOptions(15));
  });

  test('return identical decisions for a plan of 12 limits', async () => {
    const limits = Object.fromEntries(
      (await fc.sample(fc.oneof(...limitArbitraries), { seed: 1, numRuns: 12 })).map(
        (limit, index) => [`limit${index}`, limit],
      ),
    );
    const [memoryLimiter, otherLimiter] = [memoryBackend, otherBackend].map((backend) =>
      createLimiter({ limits, store: backend.createStore(), name: 'test' }),
    );
    for (const cost of [0, 1, 1])
      expect(await otherLimiter!.take('k', { cost })).toEqual(
        await memoryLimiter!.take('k', { cost }),
      );
  });

  test('return identical decisions for a log that is used for hundreds of windows', async () => {
    const limits = slidingWindowLog({ limit: 1, window: 10 });
    const [memoryLimiter, otherLimiter] = [memoryBackend, otherBackend].map((backend) =>
      createLimiter({ limits, store: backend.createStore(), name: 'test' }),
    );
    for (let callIndex = 0; callIndex < 3000; callIndex++) {
      jest.advanceTimersByTime(3);
      expect(await otherLimiter!.take('k', { cost: 0.3 })).toEqual(
        await memoryLimiter!.take('k', { cost: 0.3 }),
      );
    }
  });
});
