// Compares the dispatcher of `shedLoad` with no shedder. All times are simulated, so results are exact on any machine.
import { getPropertyTestOptions } from '../../../test/support/property-tests.js';
import { MAX_WAIT_MS, simulateServer, type Step } from './support/simulated-server.js';
import {
  countShed,
  createMixedWorkload,
  createRandom,
  createStream,
  createTraffic,
  getDelayMs,
} from './support/workloads.js';

/** Each of these handlers takes 2 ms of CPU, so capacity is about 470 requests a second. */
const COMPUTE: Step[] = [{ cpuMs: 2 }];
const AWAIT_THEN_COMPUTE: Step[] = [{ awaitMs: 50 }, { cpuMs: 2 }];
const HANDLERS = [
  { name: 'compute', steps: COMPUTE },
  { name: 'await and then compute', steps: AWAIT_THEN_COMPUTE },
  { name: 'compute between two awaits', steps: [...AWAIT_THEN_COMPUTE, { awaitMs: 30 }] },
];

test('sheds nothing of a mixed workload whose delay without shedding is at most maxWait', async () => {
  const { seed: firstSeed, numRuns } = getPropertyTestOptions(60);
  let comparedCount = 0;
  for (let seed = firstSeed; seed < firstSeed + numRuns; seed++) {
    const requests = createMixedWorkload(seed);
    if (getDelayMs(await simulateServer(requests, 'none'), 100) > MAX_WAIT_MS) continue;
    comparedCount++;
    const shedCount = countShed(await simulateServer(requests, 'shedLoad'));
    expect({ seed, shedCount }).toEqual({ seed, shedCount: 0 });
  }
  expect(comparedCount).toBeGreaterThan(numRuns / 3);
});

/** Returns how many requests of a mixed workload are shed, and asserts that the server alone meets `maxWait`. */
async function countShedBelowCapacity(seed: number) {
  const requests = createMixedWorkload(seed);
  expect(getDelayMs(await simulateServer(requests, 'none'), 100)).toBeLessThanOrEqual(MAX_WAIT_MS);
  return countShed(await simulateServer(requests, 'shedLoad'));
}

// In these workloads, a pause, a stream or a burst of expensive handlers makes throughput understate capacity.
test.each([27, 83, 227, 259, 347, 440, 815, 843, 1069, 1300, 1575, 2066, 3440, 4059, 7627])(
  'sheds nothing when throughput understates capacity (seed %d)',
  async (seed) => {
    expect(await countShedBelowCapacity(seed)).toBe(0);
  },
);

// In these workloads, the CPU is saturated for a while, and the overhead of short slices would cause timeouts.
test.each([4345, 10_341, 20_451, 22_659])(
  'drains a backlog that is close to maxWait without shedding (seed %d)',
  async (seed) => {
    expect(await countShedBelowCapacity(seed)).toBe(0);
  },
);

// In these workloads, a few requests wait slightly longer than `maxWait`. An overload would shed hundreds.
test.each([4003, 6310, 11_125])(
  'does not treat a few timeouts as an overload (seed %d)',
  async (seed) => {
    expect(await countShedBelowCapacity(seed)).toBeLessThan(20);
  },
);

test.each([1, 2, 3])(
  'sheds nothing after a burst of handlers that await 1 s (seed %d)',
  async (seed) => {
    const random = createRandom(seed);
    const steps = [{ awaitMs: 1000 }, { cpuMs: 5 }];
    const requests = [
      ...createTraffic(random, steps, 100, [0, 7000]),
      ...createTraffic(random, steps, 200, [2000, 3000]),
    ];
    expect(countShed(await simulateServer(requests, 'shedLoad'))).toBe(0);
  },
);

describe.each(HANDLERS)('handlers that $name', ({ steps }) => {
  test.each<[number, Step]>([
    [0.5, 'yield'],
    [2, 'yield'],
    [20, 'yield'],
    [100, 'yield'],
    [20, { awaitMs: 5 }],
  ])('are all served alongside a stream with chunks of %d ms and %j', async (chunkMs, pause) => {
    const random = createRandom(1);
    const requests = [
      createStream(random, 500, 2000, chunkMs, pause),
      ...createTraffic(random, steps, 280, [0, 5000]),
    ];
    const control = await simulateServer(requests, 'none');
    const results = await simulateServer(requests, 'shedLoad');
    expect(countShed(results)).toBe(0);
    expect(getDelayMs(results, 99)).toBeLessThan(2 * getDelayMs(control, 99));
  });

  test('keep their throughput at three times capacity, with all light clients served', async () => {
    const requests = createTraffic(createRandom(1), steps, 1400, [0, 8000]);
    const results = (await simulateServer(requests, 'shedLoad')).filter(
      ({ sentAt }) => sentAt > 2000,
    );
    expect(countShed(results.filter(({ key }) => key.startsWith('light')))).toBe(0);
    expect((results.length - countShed(results)) / 6).toBeGreaterThan(400);
    expect(getDelayMs(results, 99)).toBeLessThan(100);
    expect(getDelayMs(await simulateServer(requests, 'none'), 50)).toBeGreaterThan(5000);
  });

  test.each([2, 40])(
    'are all served after an overload, alongside chunks of %d ms',
    async (chunkMs) => {
      const random = createRandom(1);
      const requests = [
        createStream(random, 0, 4000, chunkMs),
        ...createTraffic(random, steps, 1400, [0, 3000]),
        ...createTraffic(random, steps, 235, [3000, 8000]),
      ];
      const results = await simulateServer(requests, 'shedLoad');
      expect(countShed(results)).toBeGreaterThan(1000);
      expect(countShed(results.filter(({ sentAt }) => sentAt > 4000))).toBe(0);
    },
  );
});
