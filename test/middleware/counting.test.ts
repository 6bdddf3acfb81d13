/* eslint-disable @typescript-eslint/no-explicit-any -- callbacks get each framework's own objects */
import type { ServerResponse } from 'node:http';
import { concurrency, createLimiter, fixedWindow, leakyBucket, slidingWindowLog } from 'headgate';
import { backends } from '../support/backends.js';
import {
  frameworks,
  nodeFrameworks,
  normalizeRequest,
  serveLimitedApp,
} from '../support/frameworks.js';
import { advanceBackendTime, useFrozenClock } from '../support/time.js';
import { waitUntil } from '../support/polling.js';

const createMinuteLimit = (limit: number) => slidingWindowLog({ limit, window: '1m' });
const FAIL = { status: 401 };
const HOLD = { hold: 'yes' };

useFrozenClock();

describe.each(backends)('on $name', (backend) => {
  backend.setUp();
  const advanceTime = (ms: number) => advanceBackendTime(backend, ms);

  describe.each(frameworks)('$name', (framework) => {
    /** Defines tests that need a handler with a `res`, which can continue after its stream is cancelled. */
    const defineOnNodeOnly = (defineTests: () => void) =>
      nodeFrameworks.includes(framework) && defineTests();

    /** Starts an app that responds with the `status` header's value. With a `hold` header, it waits for `release`. */
    async function startApp(options: object) {
      const heldResponses: { res: ServerResponse; release(): void }[] = [];
      async function handler({ headers }: any, res: ServerResponse) {
        res.statusCode = Number(headers.status ?? 200);
        if (headers.stream) res.write('first chunk');
        if (headers.hold)
          await new Promise<void>((release) => heldResponses.push({ res, release }));
        if (headers.throw) throw new Error('failed');
        return 'ok';
      }
      const app = await serveLimitedApp(
        framework,
        { store: backend.createStore(), name: 'test', ...options },
        { handler },
      );
      return {
        ...app,
        /** Starts a request, and resolves once its handler is running. */
        async openRequest(headers = {}) {
          const [request, index] = [app.get({ ...HOLD, ...headers }), heldResponses.length];
          const status = request.then(({ status }) => status, String);
          await waitUntil(() => heldResponses[index]);
          const { res, release } = heldResponses[index]!;
          return {
            finish: async () => (release(), await status, advanceTime(0)),
            disconnect: async () => (
              request.abort(),
              await waitUntil(() => res.destroyed),
              advanceTime(0)
            ),
            release: () => (release(), advanceTime(0)),
            res,
          };
        },
        getRemaining: async () =>
          (await advanceTime(0), await app.limiter.peek('127.0.0.1')).remaining,
      };
    }

    describe('count', () => {
      test.each([
        ['failed', [200, 302, 401, 500, 429]],
        ['successful', [200, 302, 429, 429, 429]],
      ])("'%s' keeps only the charges of matching responses", async (count, expected) => {
        const app = await startApp({ limits: createMinuteLimit(2), count });
        expect(await app.getStatuses([{}, { status: 302 }, FAIL, { throw: 1 }, {}])).toEqual(
          expected,
        );
      });

      test.each(['failed', 'successful', () => 0])(
        '%s refunds nothing for a client disconnect',
        async (count) => {
          const app = await startApp({ limits: createMinuteLimit(3), count });
          for (const request of [await app.openRequest(), await app.openRequest(FAIL)]) {
            await request.disconnect();
            await request.release();
          }
          expect(await app.getRemaining()).toBe(1);
        },
      );

      test('never refunds into the next window', async () => {
        const app = await startApp({
          limits: fixedWindow({ limit: 2, window: '1s' }),
          count: 'failed',
        });
        const slowRequest = await app.openRequest();
        await advanceTime(1500);
        await app.get(FAIL);
        await slowRequest.finish();
        expect(await app.getStatuses([FAIL, FAIL])).toEqual([401, 429]);
      });

      test('by a callback charges the actual cost, also of a response that is aborted', async () => {
        const app = await startApp({
          limits: createMinuteLimit(100),
          cost: 10,
          count: async (request: any) => Number(normalizeRequest(request).headers.cost),
        });
        await app.get({ cost: 3 });
        await waitUntil(async () => (await app.getRemaining()) === 97);
        await (await app.openRequest({ cost: 40, stream: 1 })).disconnect();
        await advanceTime(2000);
        await waitUntil(async () => (await app.getRemaining()) === 57);
        expect(await app.getRemaining()).toBe(57);
      });

      defineOnNodeOnly(() =>
        test.each([0, 1000, 30_000])(
          'by a callback charges usage that is recorded %d ms after a mid-stream disconnect',
          async (delayMs) => {
            let usedTokens: number | undefined;
            const limits = { tokens: createMinuteLimit(100) };
            const app = await startApp({ limits, cost: 10, count: () => ({ tokens: usedTokens }) });
            const request = await app.openRequest({ stream: 1 });
            await request.disconnect();
            usedTokens = 20;
            await advanceTime(delayMs);
            usedTokens = 45;
            await request.release();
            await waitUntil(async () => (await app.getRemaining()) === 55);
            await advanceTime(5000);
            expect(await app.getRemaining()).toBe(55);
          },
        ),
      );

      test('by a callback that fails keeps the charge, and releases the slot', async () => {
        jest.spyOn(process, 'emitWarning').mockImplementation();
        const count = () => 'many';
        const settings = {
          limits: { calls: createMinuteLimit(5), slots: concurrency({ limit: 1 }) },
          store: backend.createStore(),
          name: 'test',
        };
        const app = await startApp({ ...settings, count });
        await app.get();
        await app.limiter.close();
        const { limits } = await createLimiter(settings).peek('127.0.0.1');
        expect(limits).toMatchObject({ calls: { remaining: 4 }, slots: { remaining: 1 } });
      });
    });

    describe('blockFor', () => {
      test('blocks the key that exhausted its limit, and a retry does not extend the block', async () => {
        const key = { user: (request: any) => normalizeRequest(request).headers.user, org: 'acme' };
        const app = await startApp({
          limits: { user: createMinuteLimit(1), org: createMinuteLimit(9) },
          key,
          blockFor: '1h',
        });
        await app.get({ user: 'a' });
        await app.get({ user: 'a' }).expect(429).expect('Retry-After', '3600');
        await advanceTime(3_599_000);
        await app.get({ user: 'a' }).expect(429).expect('Retry-After', '1');
        await app.get({ user: 'b' }).expect(200);
        await advanceTime(1000);
        await app.get({ user: 'a' }).expect(200);
      });

      test.each([
        [1000, 10, 200],
        [10, 5000, 429],
      ])('uses the actual cost after a renewal: %d, then %d', async (cost, actualCost, status) => {
        const limits = {
          tokens: createMinuteLimit(1000),
          slots: concurrency({ limit: 5, lease: 300 }),
        };
        const app = await startApp({ limits, cost, count: () => actualCost, blockFor: '1h' });
        const request = await app.openRequest();
        await advanceTime(200);
        await request.finish();
        await advanceTime(60_000);
        await app.get().expect(status);
      });

      test("is not triggered by a leaky bucket's interval, a full wait queue or a concurrency limit", async () => {
        const queue = leakyBucket({ rate: 1, per: '1s', queue: 5 });
        for (const options of [
          { limits: queue, count: 'failed' },
          { limits: queue, maxWaiting: 0 },
          { limits: concurrency({ limit: 1 }) },
        ]) {
          const app = await startApp({ ...options, blockFor: '1h' });
          const request = await app.openRequest(FAIL);
          if (!options.count) await app.get().expect(429);
          await request.finish();
          await advanceTime(1000);
          await app.get().expect(200);
        }
      });

      test.each([
        ['all', 'all'],
        ['failed', 'all'],
      ])('under count %s never blocks the shared key %s', async (count, everyone) => {
        const app = await startApp({
          limits: { user: createMinuteLimit(1), everyone: createMinuteLimit(2) },
          key: { user: (request: any) => normalizeRequest(request).headers.user, everyone },
          count,
          blockFor: '1h',
        });
        const getUserStatuses = (users: string) =>
          app.getStatuses([...users].map((user) => ({ user, ...FAIL })));
        expect(await getUserStatuses('abca')).toEqual([401, 401, 429, 429]);
        await advanceTime(60_000);
        expect(await getUserStatuses('ca')).toEqual([401, 429]);
      });

      test.each(['all', 'failed'])(
        'under count %s is reported by a dry run as it would be live',
        async (count) => {
          const reports = [];
          for (const dryRun of [false, true]) {
            const reportedDecisions: unknown[] = [];
            const onDecision = ({ reason, retryAfterMs }: any) =>
              reportedDecisions.push([reason, retryAfterMs]);
            const app = await startApp({
              limits: createMinuteLimit(2),
              count,
              blockFor: '5m',
              dryRun,
              onDecision,
            });
            for (const gapMs of [0, 0, 0, 0, 61_000, 61_000, 200_000]) {
              await advanceTime(gapMs);
              const { status } = await app.get(FAIL);
              if (dryRun)
                expect([
                  status,
                  (await app.limiter.peek('127.0.0.1')).reason === 'blocked',
                ]).toEqual([401, false]);
            }
            reports.push([reportedDecisions, app.limiter.stats().refused]);
          }
          expect(reports[1]).toEqual(reports[0]);
          expect(reports[0]![1]).toBe(4);
        },
      );

      test('under count is still applied if the limiter closes meanwhile', async () => {
        const sharedOptions = {
          limits: createMinuteLimit(1),
          store: backend.createStore(),
          name: 'test',
        };
        let closed: Promise<void> | undefined;
        const count = async () => ((closed = app.limiter.close()), 1);
        const app = await startApp({ ...sharedOptions, count, blockFor: '1h' });
        await app.get();
        await waitUntil(() => closed !== undefined);
        await closed;
        expect((await createLimiter(sharedOptions).peek('127.0.0.1')).reason).toBe('blocked');
      });

      test('under count starts with the failure that exhausts the limit', async () => {
        const app = await startApp({
          limits: createMinuteLimit(2),
          count: 'failed',
          blockFor: '1h',
        });
        expect(await app.getStatuses([FAIL, {}])).toEqual([401, 200]);
        await (await app.openRequest()).disconnect();
        await advanceTime(600_000);
        await app.get().expect(429).expect('Retry-After', '3000');
      });

      test('under count starts at a refusal, if `remaining` is less than the cost', async () => {
        const app = await startApp({
          limits: createMinuteLimit(5),
          cost: 2,
          count: 'failed',
          blockFor: '1h',
        });
        const requests = [await app.openRequest(FAIL), await app.openRequest()];
        await app.get().expect(429).expect('Retry-After', '60');
        for (const request of requests) await request.finish();
        expect(await app.getStatuses([FAIL])).toEqual([401]);
        await app.limiter.flush();
        await app.get().expect(429).expect('Retry-After', '3600');
      });

      test('under count starts when the last in-flight request ends, even if its cost is 0', async () => {
        const count = (request: any) => Number(normalizeRequest(request).headers.cost);
        const app = await startApp({ limits: createMinuteLimit(10), count, blockFor: '1h' });
        for (const request of [
          await app.openRequest({ cost: 50 }),
          await app.openRequest({ cost: 0 }),
        ]) {
          await request.finish();
          await waitUntil(async () => (await app.getRemaining()) === 0);
        }
        await waitUntil(async () => (await app.limiter.peek('127.0.0.1')).reason === 'blocked');
        await app.get().expect(429).expect('Retry-After', '3600');
      });

      test('blocks the key of a callback that takes its parameters as a list', async () => {
        const key = (...args: any[]) => normalizeRequest(args[0]).headers.user;
        const app = await startApp({
          limits: createMinuteLimit(1),
          key,
          blockFor: { default: '1h' },
        });
        await app.get({ user: 'a' });
        await app.get({ user: 'a' }).expect(429).expect('Retry-After', '3600');
      });

      test.each(['all', 'failed'])('under count %s grows with each block', async (count) => {
        const limits = slidingWindowLog({ limit: 1, window: '1s' });
        const app = await startApp({ limits, count, blockFor: ['1m', '10m'] });
        for (const seconds of [60, 600, 600]) {
          await app.get(FAIL).expect(401);
          await advanceTime(0);
          for (const retry of [1, 2])
            await app.get({ retry }).expect('Retry-After', String(seconds));
          await advanceTime(seconds * 1000);
        }
      });

      test('sets a duration per limit, and does not block a limit that it omits', async () => {
        const app = await startApp({
          limits: { a: createMinuteLimit(1), b: createMinuteLimit(1), c: createMinuteLimit(1) },
          cost: (request: any) => ({
            a: 0,
            b: 0,
            c: 0,
            [normalizeRequest(request).headers.limit!]: 1,
          }),
          blockFor: { a: '1h', b: ['2h'] },
        });
        for (const [limitName, seconds] of Object.entries({ c: 60, a: 3600, b: 7200 })) {
          await app.get({ limit: limitName }).expect(200);
          await app.get({ limit: limitName }).expect('Retry-After', String(seconds));
          await advanceTime(seconds * 1000);
        }
      });

      test('may be a callback, which can also return no duration, or fail', async () => {
        jest.spyOn(process, 'emitWarning').mockImplementation();
        const blockFor = async (request: any) => normalizeRequest(request).headers.length;
        const app = await startApp({ limits: createMinuteLimit(1), blockFor });
        await app.get();
        await app.get().expect('Retry-After', '60');
        await app.get({ length: 'long' }).expect(429).expect('Retry-After', '60');
        await app.get({ length: '1h' }).expect('Retry-After', '3600');
      });

      test("under count waits for another process's in-flight requests", async () => {
        const options = {
          limits: createMinuteLimit(2),
          count: 'failed',
          blockFor: '1h',
          store: backend.createStore(),
        };
        const [localApp, remoteApp] = [await startApp(options), await startApp(options)];
        const success = await remoteApp.openRequest();
        await localApp.get(FAIL);
        await advanceTime(0);
        await success.finish();
        expect(await localApp.getRemaining()).toBe(1);
      });

      test('under count is not triggered by requests that are then refunded', async () => {
        const app = await startApp({
          limits: createMinuteLimit(3),
          count: 'failed',
          blockFor: '1h',
        });
        const requests = [
          await app.openRequest(FAIL),
          await app.openRequest(),
          await app.openRequest(),
        ];
        await app.get().expect(429);
        for (const request of requests) await request.finish();
        expect(await app.getRemaining()).toBe(2);
      });
    });

    describe('a concurrency slot', () => {
      const limits = concurrency({ limit: 1, lease: '3s' });

      test('is renewed while the response is open, and released when it ends', async () => {
        const app = await startApp({ limits });
        const request = await app.openRequest();
        await advanceTime(10_000);
        await app.get().expect(429).expect('Retry-After', '1');
        await request.finish();
        expect(await app.getStatuses([{ throw: 1 }, {}, {}])).toEqual([500, 200, 200]);
      });

      test('is held by a stream until that ends', async () => {
        const app = await startApp({ limits });
        const request = await app.openRequest({ stream: 1 });
        for (let seconds = 0; seconds < 10; seconds++) await advanceTime(1000);
        expect(await app.getRemaining()).toBe(0);
        await request.finish();
        expect(await app.getRemaining()).toBe(1);
      });

      test('is held by a running handler whose client has disconnected', async () => {
        const app = await startApp({ limits });
        const request = await app.openRequest();
        await request.disconnect();
        expect(await app.getRemaining()).toBe(0);
        await request.release();
        expect(await app.getRemaining()).toBe(1);
      });

      test('is released while an async count is still pending', async () => {
        const app = await startApp({
          limits: concurrency({ limit: 1 }),
          count: () => new Promise(() => {}),
        });
        expect(await app.getStatuses(3)).toEqual([200, 200, 200]);
      });

      defineOnNodeOnly(() => {
        test('is held after a mid-stream disconnect for as long as the handler writes, and 2 s more', async () => {
          const app = await startApp({ limits: concurrency({ limit: 1, lease: '1m' }) });
          const request = await app.openRequest({ stream: 1 });
          await request.disconnect();
          for (let writeCount = 0; writeCount < 5; writeCount++) {
            await advanceTime(1999);
            expect(await app.getRemaining()).toBe(0);
            request.res.write('more');
          }
          await advanceTime(2000);
          expect(await app.getRemaining()).toBe(1);
        });

        test('is held after a mid-stream disconnect no longer than its lease', async () => {
          const app = await startApp({ limits });
          const request = await app.openRequest({ stream: 1 });
          await request.disconnect();
          for (let writeCount = 0; writeCount < 3; writeCount++)
            await advanceTime(1000).then(() => request.res.write('more'));
          expect(await app.getRemaining()).toBe(1);
        });

        test.each(['before', 'after'])(
          'is released when the handler destroys the response %s a client disconnect',
          async (when) => {
            const app = await startApp({ limits });
            const request = await app.openRequest();
            if (when === 'after') await request.disconnect();
            request.res.destroy();
            await waitUntil(async () => (await app.getRemaining()) === 1);
            expect(await app.getRemaining()).toBe(1);
          },
        );
      });

      test('expires with its lease if the handler never ends', async () => {
        const app = await startApp({ limits });
        await (await app.openRequest()).disconnect();
        await advanceTime(3000);
        expect(await app.getRemaining()).toBe(1);
      });
    });

    test('limits per request set the limit and the headers', async () => {
      const limits = async (request: any) => ({
        calls: createMinuteLimit(Number(normalizeRequest(request).headers.plan)),
        ...(normalizeRequest(request).headers.extra && { extra: createMinuteLimit(9) }),
      });
      const app = await startApp({
        limits,
        key: { calls: () => 'k', extra: () => 'all' },
        cost: { extra: 4 },
      });
      expect(await app.getStatuses([{ plan: 1 }, { plan: 1 }])).toEqual([200, 429]);
      await app
        .get({ plan: 5, extra: 1 })
        .expect('RateLimit', '"calls";r=3;t=60, "extra";r=5;t=60');
      await app.limiter.reset({ calls: 'k' });
      await app.get({ plan: 1 }).expect(200);
    });

    test.each([[() => undefined], [() => 'free'], [() => ({ unkeyed: createMinuteLimit(1) })]])(
      'limits from %s are an error, and charge nothing',
      async (limits) => {
        const app = await startApp({ limits, key: { calls: () => 'k' } });
        await app.get().expect(500);
        expect(app.limiter.stats()).toMatchObject({ allowed: 0, refused: 0 });
      },
    );

    test('a callback chooses the requests of a dry run', async () => {
      const dryRun = async (request: any) => normalizeRequest(request).headers.user !== 'early';
      const key = (request: any) => normalizeRequest(request).headers.user;
      const app = await startApp({ limits: createMinuteLimit(1), key, dryRun });
      const requests = ['early', 'late', 'early', 'late'].map((user) => ({ user }));
      expect(await app.getStatuses(requests)).toEqual([200, 200, 429, 200]);
      expect(app.limiter.stats()).toMatchObject({ allowed: 2, refused: 2 });
    });

    test('a dry run reports, and never refuses, delays, blocks or sends headers', async () => {
      const reportedDecisions: boolean[] = [];
      const app = await startApp({
        limits: leakyBucket({ rate: 1, per: '1s', queue: 5 }),
        dryRun: true,
        blockFor: '1h',
        onDecision: ({ allowed }: any) => reportedDecisions.push(allowed),
      });
      await app.get();
      const { status, headers } = await app.get();
      expect([status, headers.ratelimit, headers['retry-after']]).toEqual([
        200,
        undefined,
        undefined,
      ]);
      await advanceTime(1000);
      await app.get();
      expect(reportedDecisions).toEqual([true, false, true]);
    });
  });
});

test.each([
  [{ dryRun: 'false' }, /dryRun must be true, false or a function. Received 'false'/],
  [{ count: 'errors' }, /count must be 'all', 'failed'/],
  [{ blockFor: [] }, /blockFor must be a duration, or an array/],
  [{ blockFor: ['1m', 'x'] }, /blockFor\[1\] must be a finite duration/],
  [{ blockFor: { user: '1m' } }, /blockFor.user names no limit/],
  [{ blockFor: 0 }, /blockFor must be a finite duration above 0/],
])('%j throws at construction', (options, message) => {
  expect(() =>
    frameworks[0]!.adapter.rateLimit({ limits: createMinuteLimit(1), ...options }),
  ).toThrow(message);
});
