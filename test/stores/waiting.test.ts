import { AsyncLocalStorage } from 'node:async_hooks';
import { getEventListeners } from 'node:events';
import {
  concurrency,
  createLimiter,
  leakyBucket,
  slidingWindowLog,
  tokenBucket,
  type Key,
  type Limiter,
  type Limits,
  type RefusedError,
  type WaitOptions,
} from 'headgate';
import { backends, memoryBackend } from '../support/backends.js';
import {
  countForegroundTimers,
  advanceBackendTime,
  getElapsedMs,
  useFrozenClock,
} from '../support/time.js';

describe.each(backends)('waiting on $name', (backend) => {
  backend.setUp();
  useFrozenClock();

  const createBucket = (capacity = 1) => tokenBucket({ rate: 1, per: '1s', capacity });
  const advanceTime = (ms: number) => advanceBackendTime(backend, ms);
  let limiter: Limiter;
  /** The outcome and time of each wait. */
  let events: string[];

  function setUpLimiter(limits: Limits, maxWaiting?: number) {
    limiter = createLimiter({ limits, store: backend.createStore(), name: 'test', maxWaiting });
    events = [];
  }

  function startWait(label: string, options?: WaitOptions, key: Key = 'k') {
    limiter.wait(key, options).then(
      () => events.push(`${label} at ${getElapsedMs()}`),
      (error: RefusedError) =>
        events.push(`${label} ${error.decision?.reason ?? error} at ${getElapsedMs()}`),
    );
  }

  test('a leaky bucket dequeues at a constant rate, and refuses immediately when full', async () => {
    setUpLimiter(leakyBucket({ rate: 2, per: '1s', queue: 2 }));
    for (const label of 'abcd') startWait(label);
    await advanceTime(100);
    await expect(limiter.wait('k')).rejects.toMatchObject({
      code: 'HEADGATE_REFUSED',
      decision: { reason: 'queue-full', retryAfterMs: 400, limitedBy: ['default'] },
    });
    await advanceTime(2000);
    expect(events).toEqual(['a at 0', 'd queue-full at 0', 'b at 500', 'c at 1000']);
  });

  test('a call with a lower cost does not overtake a waiter', async () => {
    setUpLimiter(createBucket(5));
    startWait('a', { cost: 4 });
    startWait('b', { cost: 5 });
    startWait('c');
    await advanceTime(1000);
    expect(await limiter.take('k')).toMatchObject({ allowed: false, retryAfterMs: 5000 });
    expect((await limiter.take('other')).allowed).toBe(true);
    await advanceTime(9000);
    expect(events).toEqual(['a at 0', 'b at 4000', 'c at 5000']);
  });

  test('aborted waiters are not charged, and do not delay the next', async () => {
    setUpLimiter(createBucket());
    await limiter.take('k');
    const controller = new AbortController();
    for (let index = 0; index < 9; index++) startWait('aborted', { signal: controller.signal });
    startWait('tenth');
    await advanceTime(300);
    controller.abort('cancelled');
    await advanceTime(2000);
    expect(events).toEqual([...Array(9).fill('aborted cancelled at 300'), 'tenth at 1000']);
    expect(limiter.stats()).toMatchObject({ allowed: 2, refused: 0, waiting: 0 });
  });

  test('a call with an already aborted signal is not charged', async () => {
    setUpLimiter(createBucket());
    await expect(limiter.wait('k', { signal: AbortSignal.abort('no') })).rejects.toBe('no');
    expect((await limiter.take('k')).allowed).toBe(true);
  });

  test('waiters share one listener on a signal, which is removed afterwards', async () => {
    setUpLimiter(createBucket());
    const { signal } = new AbortController();
    for (let index = 0; index < 20; index++) startWait('a', { signal });
    await advanceTime(0);
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    await advanceTime(20_000);
    expect(getEventListeners(signal, 'abort')).toHaveLength(0);
  });

  test('a long queue drains in order, at a constant rate, on one timer', async () => {
    setUpLimiter(leakyBucket({ rate: 500, per: '1s', queue: 5000 }));
    for (let index = 0; index < 5000; index++) startWait(String(index), { maxWait: '1h' });
    await advanceTime(0);
    expect(countForegroundTimers()).toBe(1);
    await advanceTime(10_000);
    expect(events).toEqual(Array.from({ length: 5000 }, (_, n) => `${n} at ${n * 2}`));
    expect(countForegroundTimers()).toBe(0);
  });

  test('a call whose estimated wait exceeds maxWait is refused immediately', async () => {
    setUpLimiter(createBucket());
    for (const label of 'abcd') startWait(label, { maxWait: '2s' });
    await advanceTime(5000);
    expect(events).toEqual(['a at 0', 'd max-wait at 0', 'b at 1000', 'c at 2000']);
  });

  test('a cost that can never fit does not wait', async () => {
    setUpLimiter(createBucket());
    startWait('a', { cost: 2 });
    await advanceTime(0);
    expect(events).toEqual(['a too-costly at 0']);
  });

  test('a wait of 30 days overflows no timer', async () => {
    setUpLimiter(slidingWindowLog({ limit: 1, window: '30d' }));
    startWait('a');
    startWait('b');
    await advanceTime(1000);
    // One jump skips the polls for overrides, which happen every second.
    jest.advanceTimersByTime(30 * 86_400_000 - 2000);
    await advanceTime(5000);
    expect(events).toEqual(['a at 0', `b at ${30 * 86_400_000}`]);
  });

  test('maxWaiting bounds the total across all queues', async () => {
    setUpLimiter(createBucket(), 1);
    for (const key of 'aabb') startWait(key, {}, key);
    await advanceTime(1000);
    expect(events.sort()).toEqual(['a at 0', 'a at 1000', 'b at 0', 'b queue-full at 0']);
  });

  test('a plan bypasses the queue only if it has a separate count', async () => {
    setUpLimiter(createBucket());
    for (const label of 'ab') startWait(label, { limits: createBucket() });
    await advanceTime(0);
    const others = [{ other: createBucket() }, tokenBucket({ rate: 1, per: '1m', capacity: 1 })];
    for (const limits of others) expect((await limiter.take('k', { limits })).allowed).toBe(true);
    expect((await limiter.take('k', { limits: createBucket(9) })).allowed).toBe(false);
    await advanceTime(1000);
  });

  test('when maxWaiting is reached, the newest waiter of the longest queue is evicted', async () => {
    setUpLimiter(createBucket(), 4);
    for (const label of ['a0', 'a1', 'a2', 'a3', 'a4', 'b0', 'b1', 'b2', 'b3']) {
      startWait(label, {}, label[0]);
      await advanceTime(0);
    }
    await advanceTime(5000);
    expect(events.sort()).toEqual([
      ...['a0 at 0', 'a1 at 1000', 'a2 at 2000', 'a3 queue-full at 0', 'a4 queue-full at 0'],
      ...['b0 at 0', 'b1 at 1000', 'b2 at 2000', 'b3 queue-full at 0'],
    ]);
  });

  test('maxWaiting is enforced for a long key whose waiters are under other limits', async () => {
    setUpLimiter(createBucket(), 2);
    const key = 'x'.repeat(65);
    for (const name of 'abc') {
      const plan = { limits: { [name]: createBucket() } };
      await limiter.take(key, plan);
      startWait(name, plan, key);
      await advanceTime(0);
    }
    await advanceTime(5000);
    expect(events.sort()).toEqual(['a at 1000', 'b at 1000', 'c queue-full at 0']);
  });

  test("a waiter that finds a shared queue full of another plan's calls is refused", async () => {
    const all = leakyBucket({ rate: 1, per: '10s', queue: 2 });
    const [free, paid] = [1, 100].map((capacity) => ({
      limits: { user: createBucket(capacity), all },
    }));
    setUpLimiter(free!.limits);
    await limiter.take({ user: 'me', all: 'all' }, { ...free, cost: { all: 0 } });
    startWait('me', free, { user: 'me', all: 'all' });
    await advanceTime(10);
    for (const user of 'xyz') startWait(user, paid, { user, all: 'all' });
    await advanceTime(30_000);
    expect(events).toEqual(['x at 10', 'me queue-full at 1000', 'y at 10010', 'z at 20010']);
  });

  test("one user's backlog does not delay the rest of the organisation", async () => {
    setUpLimiter({ user: createBucket(), org: tokenBucket({ rate: 10, per: '1s', capacity: 1 }) });
    for (let index = 0; index < 3; index++) startWait('ann', {}, { user: 'ann', org: 'acme' });
    await advanceTime(10);
    startWait('bob', {}, { user: 'bob', org: 'acme' });
    await advanceTime(3000);
    expect(events).toEqual(['ann at 0', 'bob at 100', 'ann at 1000', 'ann at 2000']);
  });

  test('a shared queue is bounded, though its waiters move in from per-user queues', async () => {
    setUpLimiter({ user: createBucket(), all: leakyBucket({ rate: 1, per: '1s', queue: 2 }) });
    const keys = [...'abcdef'].map((user) => ({ user, all: 'all' }));
    for (const key of keys) await limiter.take(key, { cost: { all: 0 } });
    for (const key of keys) startWait(key.user, {}, key);
    await advanceTime(1500);
    expect(limiter.stats()).toMatchObject({ waiting: 2, refused: 3 });
    await limiter.close();
  });

  test('max-wait takes precedence over queue-full', async () => {
    const quota = slidingWindowLog({ limit: 3, window: '1m' });
    setUpLimiter({ rate: leakyBucket({ rate: 5, per: '1s', queue: 2 }), quota });
    for (const label of 'abc') startWait(label, { maxWait: '5s' });
    await advanceTime(0);
    await expect(limiter.wait('k', { maxWait: '5s' })).rejects.toMatchObject({
      decision: { reason: 'max-wait', retryAfterMs: 60_000 },
    });
    await advanceTime(400);
  });

  test('concurrent calls keep their order', async () => {
    setUpLimiter(createBucket(10));
    [3, 3, 3, 5, 1].forEach((cost, index) => startWait(String(index), { cost }));
    expect((await limiter.take('k')).allowed).toBe(false);
    await advanceTime(5000);
    expect(events).toEqual(['0 at 0', '1 at 0', '2 at 0', '3 at 4000', '4 at 5000']);
  });

  test('limiters that share counts share wait queues', async () => {
    const options = { limits: createBucket(5), store: backend.createStore(), name: 'shared' };
    const [first, second] = [createLimiter(options), createLimiter(options)];
    await first.take('k');
    const waiting = first.wait('k', { cost: 5 });
    await advanceTime(0);
    expect((await second.take('k')).allowed).toBe(false);
    expect([first.stats().waiting, second.stats().waiting]).toEqual([1, 0]);
    await second.reset('k');
    expect((await waiting).allowed).toBe(true);
  });

  test('a reset wakes the waiters', async () => {
    setUpLimiter(slidingWindowLog({ limit: 1, window: '1h' }));
    for (const label of 'abc') startWait(label);
    await advanceTime(5);
    await limiter.reset('k');
    await advanceTime(5);
    await limiter.resetAll();
    await advanceTime(0);
    expect(events).toEqual(['a at 0', 'b at 5', 'c at 10']);
  });

  test('maxWait is enforced when the deadline coincides with a poll for a slot', async () => {
    setUpLimiter(concurrency({ limit: 1 }));
    await limiter.take('k');
    startWait('a', { maxWait: 400 });
    await advanceTime(1000);
    expect(events).toEqual(['a max-wait at 400']);
  });

  test('the refund for a waiter aborted during its take admits the next waiter', async () => {
    setUpLimiter(createBucket());
    await limiter.take('k');
    const controller = new AbortController();
    startWait('a', { signal: controller.signal });
    await advanceTime(0);
    // This sends the waiter's take, which only the memory store completes synchronously.
    jest.advanceTimersByTime(1000);
    controller.abort('cancelled');
    startWait('b');
    await advanceTime(2000);
    expect(events).toEqual(
      backend === memoryBackend ? ['a at 1000', 'b at 2000'] : ['a cancelled at 1000', 'b at 1000'],
    );
  });

  test('closing refuses waiters and later calls', async () => {
    setUpLimiter(createBucket());
    startWait('a');
    startWait('b');
    await advanceTime(5);
    await limiter.close();
    await advanceTime(0);
    expect(events).toEqual(['a at 0', 'b unavailable at 5']);
    expect((await limiter.take('other')).reason).toBe('unavailable');
    expect(countForegroundTimers()).toBe(0);
  });

  test('a waiter resumes in its own async context', async () => {
    setUpLimiter(createBucket());
    const context = new AsyncLocalStorage<number>();
    const waitAndGetContext = async () => (await limiter.wait('k'), context.getStore());
    const contextIds = Promise.all([1, 2, 3].map((id) => context.run(id, waitAndGetContext)));
    await advanceTime(2000);
    expect(await contextIds).toEqual([1, 2, 3]);
  });
});
