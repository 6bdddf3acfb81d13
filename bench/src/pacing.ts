import { createLimiter, leakyBucket, type Limiter } from 'headgate';

const DURATION_SECONDS = 2;

/** Call patterns that make `callCount` calls, each as soon as the limiter admits it. */
const CALL_PATTERNS: Record<string, (limiter: Limiter, callCount: number) => Promise<unknown>> = {
  queue: (limiter, callCount) =>
    Promise.all(Array.from({ length: callCount }, () => limiter.wait('k'))),
  async loop(limiter, callCount) {
    for (let index = 0; index < callCount; index++) await limiter.wait('k');
  },
};

export async function benchmarkPacing(): Promise<void> {
  console.log("\nA leaky bucket's outflow, against its rate");
  for (const rate of [5, 100, 1000, 20_000]) {
    const deviations = [];
    for (const [name, runCalls] of Object.entries(CALL_PATTERNS)) {
      const limiter = createLimiter({ limits: leakyBucket({ rate, per: '1s', queue: 1e5 }) });
      // Timing starts when the first waiter is admitted, after the queue has filled.
      await limiter.take('k', { cost: rate / 2 });
      const start = limiter.wait('k').then(() => performance.now());
      if (name === 'loop') await start;
      await runCalls(limiter, rate * DURATION_SECONDS);
      const error = (DURATION_SECONDS * 1000) / (performance.now() - (await start)) - 1;
      deviations.push(`${name} ${(error * 100).toFixed(2)}%`.padEnd(14));
    }
    console.log(`  ${`${rate} a second`.padEnd(20)}${deviations.join('')}`);
  }
}
