import { StartRateController, type LoadSample } from '../src/shedding/start-rate.js';

/** One iteration in which handlers that were cheap to start computed for 2 ms each. */
function createSample(lagMs: number, overrides: Partial<LoadSample> = {}): LoadSample {
  return {
    elapsedMs: lagMs,
    activeMs: lagMs,
    sliceMs: 0,
    iterationCount: 1,
    arrivedCount: lagMs / 2,
    completedCount: lagMs / 2,
    longestGapMs: 2,
    waitingCount: 0,
    isShedding: false,
    ...overrides,
  };
}

/** Returns the allowed starts per second after `sample` is added `sampleCount` times. */
function getStartRate(sample: LoadSample, sampleCount = 20) {
  const controller = new StartRateController(500);
  for (let index = 0; index < sampleCount; index++) controller.addSample(sample);
  for (let index = 0; index < 10_000; index++) controller.takeToken();
  const { delayMs } = controller;
  controller.takeToken();
  return Math.round(1000 / (controller.delayMs - delayMs));
}

test.each([
  ['a saturated loop with a low lag', createSample(2, { completedCount: 0.4 }), Infinity],
  ['half the target lag', createSample(125), 1000],
  ['twice the target lag', createSample(500), 475],
  ['a backlog beyond maxWait', createSample(125, { arrivedCount: 200, waitingCount: 300 }), 475],
  [
    'the same backlog, if one long task causes the lag',
    createSample(125, { arrivedCount: 200, waitingCount: 300, longestGapMs: 100 }),
    1000,
  ],
  ['shedding above capacity', createSample(50, { isShedding: true, arrivedCount: 75 }), 475],
  ['the same with a low lag', createSample(4, { isShedding: true, arrivedCount: 6 }), 525],
  ['shedding below capacity', createSample(50, { isShedding: true, arrivedCount: 10 }), 2500],
  ['work inside the slices', createSample(500, { sliceMs: 300 }), Infinity],
  ['a mostly idle loop', createSample(200, { elapsedMs: 500 }), Infinity],
  ['a runtime that counts no iterations', createSample(500, { iterationCount: 0 }), Infinity],
])('the start rate after %s', (_, sample, expectedRate) => {
  expect(getStartRate(sample)).toBe(expectedRate);
});

test('a single pause limits nothing', () => {
  expect(getStartRate(createSample(2000), 1)).toBe(Infinity);
});
