import { tokenBucket } from 'headgate';
import { createPlan } from '#core';

test('a plan runs each memoized function once, however many there are', () => {
  const plan = createPlan('limits', tokenBucket({ rate: 1, per: '1s', capacity: 1 }), true);
  const callbacks = Array.from({ length: 100 }, (_, index) => jest.fn(() => index));
  for (let round = 0; round < 2; round++) {
    expect(callbacks.map((callback) => plan.memoize(callback))).toEqual([...callbacks.keys()]);
  }
  for (const callback of callbacks) expect(callback).toHaveBeenCalledTimes(1);
});
