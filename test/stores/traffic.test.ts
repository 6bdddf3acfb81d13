import { randomBytes } from 'node:crypto';
import { Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import {
  concurrency,
  createLimiter,
  fixedWindow,
  leakyBucket,
  limitFetch,
  throttle,
  tokenBucket,
  type Limits,
} from 'headgate';
import { backends } from '../support/backends.js';
import { listen } from '../support/frameworks.js';
import {
  countForegroundTimers,
  advanceBackendTime,
  getElapsedMs,
  START_TIME,
  useFrozenClock,
} from '../support/time.js';
import { waitUntil } from '../support/polling.js';

describe.each(backends)('on $name', (backend) => {
  backend.setUp();
  useFrozenClock();

  const advanceTime = (ms: number) => advanceBackendTime(backend, ms);
  const createTestLimiter = (limits: Limits) =>
    createLimiter({ limits, store: backend.createStore(), name: 'test' });
  const kilobytePerSecond = tokenBucket({ rate: 1000, per: '1s', capacity: 100 });

  describe('throttle', () => {
    test('passes bytes unchanged at a constant rate, from chunks larger than the capacity', async () => {
      const data = randomBytes(2100);
      const stream = throttle(createTestLimiter(kilobytePerSecond), 'k');
      const arrivals: [number, Buffer][] = [];
      stream.on('data', (chunk) => arrivals.push([getElapsedMs(), chunk])).end(data);
      await advanceTime(3000);
      expect(Buffer.concat(arrivals.map(([, chunk]) => chunk))).toEqual(data);
      expect(arrivals.at(-1)![0]).toBe(2000);
      expect(Math.max(...arrivals.map(([, chunk]) => chunk.length))).toBe(20);
    });

    test.each([kilobytePerSecond, leakyBucket({ rate: 1000, per: '1s', queue: 10 })])(
      'shares a $kind between streams, which finish together',
      async (limits) => {
        const limiter = createTestLimiter(limits);
        const endTimes = [0, 1, 2].map(() =>
          buffer(throttle(limiter, 'k').end(Buffer.alloc(1000))).then(getElapsedMs),
        );
        await advanceTime(3000);
        for (const endTime of await Promise.all(endTimes))
          expect(Math.abs(endTime - 2850)).toBeLessThan(200);
      },
    );

    test('keeps a constant rate on a large bucket that other calls have exhausted', async () => {
      const limiter = createTestLimiter(tokenBucket({ rate: 1000, per: '1s', capacity: 1e6 }));
      await limiter.take('k', { cost: 1e6 });
      const stream = throttle(limiter, 'k', { maxWait: '1s' }).end(Buffer.alloc(5000));
      await advanceTime(100);
      expect([stream.readableLength, limiter.stats().refused]).toEqual([100, 0]);
      stream.destroy();
    });

    test('charges only the buffered bytes while the reader is paused', async () => {
      const limiter = createTestLimiter(fixedWindow({ limit: 1e6, window: '1d' }));
      const stream = throttle(limiter, 'k').end(Buffer.alloc(900_000));
      await advanceTime(1000);
      expect(stream.readableLength).toBeLessThan(140_000);
      expect((await limiter.peek('k')).remaining).toBe(1e6 - stream.readableLength);
      expect(await buffer(stream)).toHaveLength(900_000);
    });

    test('errors the stream on a refusal', async () => {
      const stream = throttle(createTestLimiter(fixedWindow({ limit: 100, window: '1d' })), 'k', {
        maxWait: '1s',
      });
      await expect(buffer(stream.end(Buffer.alloc(101)))).rejects.toMatchObject({
        code: 'HEADGATE_REFUSED',
      });
    });

    test('cancels its wait when the source or the destination fails', async () => {
      const limiter = createTestLimiter(kilobytePerSecond);
      for (const streamIndex of [0, 1]) {
        const streams = [
          Readable.from([Buffer.alloc(5000), Buffer.alloc(1e5), Buffer.alloc(1e5)]),
          new Writable({ write: (_chunk, _encoding, done) => done() }),
        ] as const;
        const pipelineResult = pipeline(streams[0], throttle(limiter, 'k'), streams[1]).catch(
          String,
        );
        await advanceTime(100);
        expect(limiter.stats().waiting).toBe(1);
        streams[streamIndex]!.destroy(new Error('broken'));
        expect(await pipelineResult).toBe('Error: broken');
        await advanceTime(0);
        expect([limiter.stats().waiting, countForegroundTimers()]).toEqual([0, 0]);
      }
    });

    test('rejects a limit that cannot count bytes', () => {
      expect(() => throttle(createTestLimiter(concurrency({ limit: 1 })), 'k')).toThrow(
        'can count bytes',
      );
    });
  });

  describe('limitFetch', () => {
    const tenPerSecond = leakyBucket({ rate: 10, per: '1s', queue: 100 });
    let calls: string[];
    const createMockFetch = (...responses: ResponseInit[]) => {
      calls = [];
      return async (input: string | URL | Request) => {
        calls.push(`${input instanceof Request ? input.url : input} at ${getElapsedMs()}`);
        return new Response(null, responses.shift());
      };
    };

    test('limits each origin separately, after URL normalisation', async () => {
      const limitedFetch = limitFetch(createTestLimiter(tenPerSecond), {
        fetch: createMockFetch(),
      });
      for (const input of [
        'http://a.test/1',
        new URL('http://A.test:80/2'),
        new Request('http://a.test/3'),
        'http://b.test/',
      ])
        void limitedFetch(input);
      await advanceTime(200);
      expect(calls).toEqual([
        'http://a.test/1 at 0',
        'http://b.test/ at 0',
        'http://a.test/2 at 100',
        'http://a.test/3 at 200',
      ]);
    });

    test.each([
      [429, { 'retry-after': '3' }, 3000],
      [503, { 'retry-after': new Date(START_TIME + 2000).toUTCString() }, 2000],
      [
        429,
        { 'retry-after': 'Sun Nov  6 08:49:39 1994', date: 'Sunday, 06-Nov-94 08:49:37 GMT' },
        2000,
      ],
      [429, { 'retry-after': '-5' }, 100],
      [429, {}, 100],
      [301, { 'retry-after': '3' }, 100],
      [403, { 'retry-after': '3' }, 3000],
      [403, {}, 100],
      [403, { 'x-ratelimit-remaining': '9', 'x-ratelimit-reset': '3' }, 100],
      [
        403,
        { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${START_TIME / 1000 + 3}` },
        3000,
      ],
      [429, { 'retry-after-ms': '1500', 'retry-after': '2' }, 1500],
      [429, { 'retry-after': '1', ratelimit: '"a";r=0;t=3' }, 1000],
      [429, { 'retry-after': 'soon', ratelimit: 'limit=5, reset=3' }, 3000],
      [200, { 'x-ratelimit-remaining': '0.0', 'x-ratelimit-reset': '2.5' }, 2500],
      [200, { 'x-rate-limit-remaining': '0', 'x-rate-limit-reset': `${START_TIME + 2500}` }, 2500],
      [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '2027-01-01T00:00:02Z' }, 2000],
      [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${START_TIME / 1000 - 3}` }, 100],
      [
        200,
        {
          'x-ratelimit-remaining': '0',
          'x-ratelimit-reset': `${START_TIME / 1000 - 57}`,
          date: new Date(START_TIME - 60_000).toUTCString(),
        },
        3000,
      ],
      [200, { 'x-ratelimit-remaining': '7, 0', 'x-ratelimit-reset': '60, 2' }, 2000],
      [200, { 'x-ratelimit-remaining': '', 'x-ratelimit-reset': '3' }, 100],
      [200, { 'ratelimit-remaining': '0', 'ratelimit-reset': '3' }, 3000],
      [200, { ratelimit: 'limit=5, remaining=0, reset=3' }, 3000],
      [200, { ratelimit: '"a"; r=0; t=1, "b";t=3;r=0, "c";r=5;t=60' }, 3000],
      [200, { ratelimit: 'api;a=0;w=3;pk=:YQ==:' }, 3000],
      [200, { ratelimit: '"a,\\";r=0;t=3;";r=1' }, 100],
      [200, { ratelimit: '"a";r=0;t=3', age: '10' }, 100],
      [
        200,
        { ratelimit: '"a";r=0;t=1', 'ratelimit-policy': '"a";q=1;qu="concurrent-requests"' },
        100,
      ],
    ])('after a %d with %j resumes at %d ms', async (status, headers, resumeMs) => {
      const limitedFetch = limitFetch(createTestLimiter(tenPerSecond), {
        fetch: createMockFetch({ status, headers }),
      });
      const [first] = [0, 1, 2].map(() => limitedFetch('http://a.test/'));
      await advanceTime(4000);
      expect((await first!).status).toBe(status);
      expect(calls).toEqual(
        [0, resumeMs, resumeMs + 100].map((time) => `http://a.test/ at ${time}`),
      );
    });

    test('sends the arguments as they were when it was called', async () => {
      const sent: string[] = [];
      const limitedFetch = limitFetch(createTestLimiter(tenPerSecond), {
        async fetch(input, init) {
          const request = new Request(input, init);
          sent.push(`${request.url.at(-1)} ${request.headers.get('page')} ${await request.text()}`);
          return new Response();
        },
        key: 'api',
      });
      const [url, headers, form] = [
        new URL('http://a.test/'),
        new Headers(),
        new URLSearchParams(),
      ];
      const init = { method: 'POST', headers: { page: '' }, body: Buffer.alloc(1) };
      const request = new Request('http://a.test/r');
      for (const page of ['1', '2']) {
        url.pathname = init.headers.page = page;
        init.body.write(page);
        for (const fields of [headers, form, request.headers]) fields.set('page', page);
        void limitedFetch(url, { method: 'POST', headers, body: form });
        void limitedFetch(url, init);
        void limitedFetch(request);
      }
      await advanceTime(1000);
      expect(sent).toEqual(['1 1 page=1', '1 1 1', 'r 1 ', '2 2 page=2', '2 2 2', 'r 2 ']);
    });

    test("passes a Request's method and headers to callbacks", async () => {
      const limiter = createTestLimiter(kilobytePerSecond);
      const limitedFetch = limitFetch(limiter, {
        fetch: createMockFetch(),
        key: (_, init) => init!.method!,
        cost: (_, init) => Number(new Headers(init?.headers).get('cost')),
      });
      await limitedFetch(new Request('http://a.test/', { method: 'PUT', headers: { cost: '30' } }));
      expect((await limiter.peek('PUT')).remaining).toBe(70);
    });

    test.each(['api', (url: URL) => url.pathname])(
      'passes a relative URL to a custom fetch',
      async (key) => {
        await limitFetch(createTestLimiter(tenPerSecond), { fetch: createMockFetch(), key })(
          '/users',
        );
        expect(calls).toEqual(['/users at 0']);
      },
    );

    describe('after a redirect to a 429', () => {
      const startRedirectServer = () =>
        listen((req, res) => {
          if (req.url === '/a') res.writeHead(302, { location: '/b' }).end();
          else res.writeHead(429, { 'retry-after': '3' }).end();
        });

      test('blocks both keys', async () => {
        const limiter = createTestLimiter(tenPerSecond);
        await limitFetch(limiter, { key: async (url) => url.pathname })(
          `${(await startRedirectServer()).url}/a`,
        );
        for (const key of ['/a', '/b']) {
          expect(await limiter.peek(key)).toMatchObject({ reason: 'blocked', retryAfterMs: 3000 });
        }
      });

      test('returns the response though the key callback and the store fail', async () => {
        jest.spyOn(process, 'emitWarning').mockImplementation();
        const limiter = createTestLimiter(tenPerSecond);
        jest.spyOn(limiter, 'block').mockRejectedValue(new Error('down'));
        jest.spyOn(limiter, 'settle').mockRejectedValue(new Error('down'));
        const key = (url: URL) =>
          url.pathname === '/a' ? 'a' : Promise.reject(new Error('no key'));
        const response = await limitFetch(limiter, { key })(
          `${(await startRedirectServer()).url}/a`,
        );
        expect(response.status).toBe(429);
      });
    });

    test('never sends a call that is aborted or would exceed maxWait', async () => {
      const limitedFetch = limitFetch(createTestLimiter(tenPerSecond), {
        fetch: createMockFetch(),
        maxWait: 150,
        key: 'api',
      });
      const controller = new AbortController();
      await limitedFetch('http://a.test/');
      const aborted = limitedFetch('http://b.test/', { signal: controller.signal }).catch(String);
      await advanceTime(0);
      await expect(limitedFetch('http://c.test/')).rejects.toMatchObject({
        decision: { reason: 'max-wait' },
      });
      controller.abort('cancelled');
      expect(await aborted).toBe('cancelled');
      expect(calls).toHaveLength(1);
    });

    test('releases the slot after a network request succeeds or fails', async () => {
      const { url } = await listen((req, res) =>
        req.url === '/bad' ? res.destroy() : req.pipe(res),
      );
      const limiter = createTestLimiter(concurrency({ limit: 1 }));
      const limitedFetch = limitFetch(limiter);
      await expect(limitedFetch(`${url}/bad`)).rejects.toThrow('fetch failed');
      expect(await (await limitedFetch(url, { method: 'POST', body: 'echo' })).text()).toBe('echo');
      await waitUntil(async () => (await limiter.peek(url)).allowed);
    });
  });
});
