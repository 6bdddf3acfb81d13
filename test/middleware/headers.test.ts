import {
  concurrency,
  createLimiter,
  fixedWindow,
  leakyBucket,
  slidingWindowCounter,
  slidingWindowLog,
  tokenBucket,
} from 'headgate';
import { getRateLimit } from 'ratelimit-header-parser';
import { parseDictionary, parseList } from 'structured-headers';
import { backends } from '../support/backends.js';
import { frameworks, serveLimitedApp } from '../support/frameworks.js';
import { runProgram } from '../support/program.js';
import { advanceBackendTime, START_TIME, useFrozenClock } from '../support/time.js';

const limits = slidingWindowLog({ limit: 100, window: '1m' });
const parseListField = (field = '') =>
  parseList(field).map(([name, parameters]) => [name, Object.fromEntries(parameters)]);
const bucket = tokenBucket({ rate: 1, per: '1s', capacity: 20 });
const slots = concurrency({ limit: 2 });

useFrozenClock();

describe.each(frameworks)('$name', (framework) => {
  async function getFields(limiterOptions: object, requestCount = 1) {
    const app = await serveLimitedApp(framework, limiterOptions);
    await app.getStatuses(requestCount - 1);
    const { headers } = await app.get();
    const limitFields = Object.entries(headers).filter(([name]) =>
      /ratelimit|retry-after/.test(name),
    );
    return Object.fromEntries(limitFields);
  }

  test.each([
    [undefined, { r: 99, t: 60 }],
    ['draft-12', { a: 99, w: 60 }],
  ])('%s lists each policy by name', async (headers, state) => {
    const responseFields = await getFields({ limits, headers, name: 'api' });
    expect(Object.keys(responseFields).sort()).toEqual(['ratelimit', 'ratelimit-policy']);
    expect(parseListField(responseFields.ratelimit)).toEqual([['api', state]]);
    expect(parseListField(responseFields['ratelimit-policy'])).toEqual([
      ['api', { q: 100, w: 60 }],
    ]);
  });

  test('draft-7 is a dictionary', async () => {
    const responseFields = await getFields({ limits, headers: 'draft-7' });
    const members = [...parseDictionary(responseFields.ratelimit!)].map(([name, [value]]) => [
      name,
      value,
    ]);
    expect(Object.fromEntries(members)).toEqual({ limit: 100, remaining: 99, reset: 60 });
    expect(parseListField(responseFields['ratelimit-policy'])).toEqual([[100, { w: 60 }]]);
  });

  test.each(['draft-8', 'draft-7', 'draft-6', 'legacy'])(
    'a client can read %s',
    async (headers) => {
      expect(getRateLimit(await getFields({ limits, headers }))).toMatchObject({
        limit: 100,
        remaining: 99,
        reset: new Date(START_TIME + 60_000),
      });
    },
  );

  test('a draft can be combined with legacy', async () => {
    expect(await getFields({ limits, headers: ['legacy', 'draft-8'] })).toMatchObject({
      ratelimit: '"default";r=99;t=60',
      'x-ratelimit-remaining': '99',
    });
  });

  test('false leaves only Retry-After', async () => {
    expect(await getFields({ limits, headers: false, cost: 100 }, 2)).toEqual({
      'retry-after': '60',
    });
  });

  test('a refusal reports a reset time no later than Retry-After', async () => {
    const responseFields = await getFields(
      { limits: tokenBucket({ rate: 1, per: '10s', capacity: 2 }) },
      3,
    );
    expect([responseFields['retry-after'], parseListField(responseFields.ratelimit)]).toEqual([
      '10',
      [['default', { r: 0, t: 10 }]],
    ]);
  });

  test.each([
    ['draft-8', { ratelimit: '"default";r=0;t=1' }],
    ['draft-12', { ratelimit: '"default";a=0;w=1' }],
    ['draft-7', { ratelimit: 'limit=20, remaining=0, reset=1' }],
    ['draft-6', { 'ratelimit-reset': '1' }],
    ['legacy', { 'x-ratelimit-reset': String(START_TIME / 1000 + 1) }],
  ])(
    'with an exhausted limit, %s reports the wait for the next call',
    async (headers, expected) => {
      expect(await getFields({ limits: bucket, headers, cost: 20 })).toMatchObject(expected);
    },
  );

  test('of the exhausted limits, an older header format reports the longest wait', async () => {
    const log = slidingWindowLog({ limit: 20, window: '5s' });
    const options = { headers: 'draft-7', cost: 20 };
    for (const limiterOptions of [
      { ...options, limits: { bucket, log } },
      [log, bucket].map((limits) => ({ ...options, limits })),
      [bucket, log].map((limits) => ({ ...options, limits })),
    ]) {
      expect((await getFields(limiterOptions)).ratelimit).toBe('limit=20, remaining=0, reset=5');
    }
  });

  test('concurrency has a unit and no window', async () => {
    expect(await getFields({ limits: { slots, one: concurrency({ limit: 1 }) } })).toEqual({
      'ratelimit-policy':
        '"slots";q=2;qu="concurrent-requests", "one";q=1;qu="concurrent-requests"',
      ratelimit: '"slots";r=1, "one";r=0;t=1',
    });
  });

  test('an older header format reports concurrency only if there is no rate', async () => {
    const headers = 'draft-7';
    for (const limiterOptions of [
      { headers, limits: { slots, limits } },
      [slots, limits].map((limits) => ({ headers, limits })),
      [limits, slots].map((limits) => ({ headers, limits })),
    ]) {
      expect(await getFields(limiterOptions)).toEqual({
        ratelimit: 'limit=100, remaining=99, reset=60',
        'ratelimit-policy': '100;w=60',
      });
    }
    expect(await getFields({ headers, limits: slots })).toEqual({
      ratelimit: 'limit=2, remaining=1, reset=1',
    });
  });

  test('stacked limiters add to the fields, under distinct names', async () => {
    const responseFields = await getFields([
      { limits },
      { limits, name: 'Default', cost: 2 },
      { limits },
    ]);
    expect(parseListField(responseFields.ratelimit)).toEqual([
      ['default', { r: 99, t: 60 }],
      ['Default-2', { r: 98, t: 60 }],
      ['default-3', { r: 99, t: 60 }],
    ]);
    expect(parseListField(responseFields['ratelimit-policy'])).toHaveLength(3);
  });

  test('stacked limiters in an older header format report the most restrictive', async () => {
    const headers = 'draft-6';
    const responseFields = await getFields([
      { limits, headers, cost: 50 },
      { limits, headers },
    ]);
    expect(responseFields).toMatchObject({
      'ratelimit-remaining': '50',
      'ratelimit-policy': '100;w=60',
    });
  });

  test('any name and any size produce a valid field', async () => {
    const responseFields = await getFields({
      limits: {
        'a"b\\, c\r\né': leakyBucket({ rate: 3, per: 100, queue: 1 }),
        huge: tokenBucket({ rate: 1, per: '1d', capacity: 1e30 }),
        part: slidingWindowLog({ limit: 2.5, window: 1500 }),
        unlimited: slidingWindowLog({ limit: Infinity, window: '1m' }),
      },
    });
    const maxInteger = 999_999_999_999_999;
    expect(parseListField(responseFields['ratelimit-policy'])).toEqual([
      ['a"b\\, c%0D%0A%C3%A9', { q: 2 }],
      ['huge', expect.objectContaining({ q: maxInteger })],
      ['part', { q: 2 }],
    ]);
    expect(parseListField(responseFields.ratelimit).map(([, state]) => state)).toEqual([
      { r: 1, t: 1 },
      { r: maxInteger, t: 86_400 },
      { r: 1, t: 2 },
    ]);
  });
});

describe.each(backends)('with an exhausted limit on $name', (backend) => {
  backend.setUp();
  const log = slidingWindowLog({ limit: 3, window: '1m' });
  const cost = (req: { headers: { cost?: string } }) => Number(req.headers.cost ?? 1);
  const startApp = (options: object) =>
    serveLimitedApp(frameworks[1]!, {
      store: backend.createStore(),
      name: 'api',
      cost,
      ...options,
    });

  test.each([
    ['a token bucket', tokenBucket({ rate: 1, per: '30s', capacity: 3 }), [1, 1, 1], 10],
    ['a leaky bucket', leakyBucket({ rate: 1, per: '7s', queue: 0 }), [1], 7],
    ['a fixed window', fixedWindow({ limit: 3, window: '1m' }), [1, 1, 1], 40],
    ['a counter', slidingWindowCounter({ limit: 3, window: '1m' }), [1, 1, 1], 60],
    ['a log', log, [1, 1, 1], 40],
    ['a log that one call fills', log, [3], 60],
    ['a log after a call of cost 0', log, [2, 1, 0], 40],
    ['a log after a cost above the limit', log, [2, 1, 4], 40],
  ])('%s reports when the next call is admitted', async (_, limits, costs, resetSeconds) => {
    const app = await startApp({ limits });
    let field;
    for (const [index, cost] of costs.entries()) {
      if (index > 0) await advanceBackendTime(backend, 10_000);
      field = (await app.get({ cost })).headers.ratelimit;
    }
    expect(field).toBe(`"api";r=0;t=${resetSeconds}`);
    await advanceBackendTime(backend, resetSeconds * 1000 - 1);
    expect((await app.limiter.peek('127.0.0.1')).allowed).toBe(false);
    await advanceBackendTime(backend, 1);
    expect((await app.get()).status).toBe(200);
  });

  test('a log with costs below 1 reports when its oldest call expires', async () => {
    const app = await startApp({ limits: log });
    await app.get({ cost: 0.5 });
    await advanceBackendTime(backend, 10_000);
    expect((await app.get({ cost: 2.5 })).headers.ratelimit).toBe('"api";r=0;t=50');
  });

  test('the reported wait accounts for queued calls', async () => {
    const queue = leakyBucket({ rate: 1, per: '1s', queue: 10 });
    const app = await startApp({
      limits: { queue, bucket: tokenBucket({ rate: 1, per: '1m', capacity: 3 }) },
    });
    await app.get();
    const second = app.get().then(({ headers }) => headers.ratelimit);
    while (app.limiter.stats().waiting === 0) await backend.waitForIdle();
    const third = app.limiter.wait('127.0.0.1');
    await advanceBackendTime(backend, 2000);
    await third;
    expect(parseListField(await second)[1]).toEqual(['bucket', { r: 0, t: 59 }]);
  });

  test('a decision has only its documented fields', async () => {
    const limiter = createLimiter({ limits: bucket, store: backend.createStore(), name: 'api' });
    const status = {
      allowed: true,
      key: 'a',
      limit: 20,
      remaining: 0,
      resetAfterMs: 20_000,
      retryAfterMs: 0,
    };
    expect(await limiter.take('a', { cost: 20 })).toStrictEqual({
      ...status,
      limits: { default: { ...status, used: 20, windowMs: 20_000 } },
      degraded: false,
    });
  });
});

test('middleware from import reports the next call of a limiter from require', async () => {
  jest.useRealTimers();
  const { stdoutJson } = await runProgram(`
    import { createRequire } from 'node:module';
    import express from 'express';
    import { rateLimit } from 'headgate/express';
    import request from 'supertest';
    const { createLimiter, slidingWindowCounter } = createRequire(process.cwd() + '/')('headgate');
    const limiter = createLimiter({ limits: slidingWindowCounter({ limit: 100, window: '1h' }) });
    const app = express().use(rateLimit({ limiter, cost: 100 }));
    console.log(JSON.stringify((await request(app).get('/')).headers.ratelimit));
  `);
  // The first of the 100 units is available 36 s into the next window, and the last at its end.
  expect(Number(/r=0;t=(\d+)/.exec(stdoutJson)![1])).toBeLessThanOrEqual(3636);
});
