import { request as sendHttpRequest } from 'node:http';
import { createLimiter, fixedWindow, memoryStore, slidingWindowLog, tokenBucket } from 'headgate';
import { rateLimit } from 'headgate/express';
import {
  frameworks,
  frameworksWithAddress,
  nodeFrameworks,
  normalizeRequest,
  serveLimitedApp,
  type Framework,
} from '../support/frameworks.js';

const perHour = (limit: number) => slidingWindowLog({ limit, window: '1h' });
const readHeader = (name: string) => (request: unknown) => normalizeRequest(request).headers[name];

async function serveRoutes(framework: Framework, options: object) {
  const app = await serveLimitedApp(framework, options);
  /** Sends the path exactly as it is written. */
  const sendRequest = (line: string, headers = {}) =>
    new Promise<{ status: number; policy: unknown }>((resolve, reject) => {
      const [method, path] = line.split(' ');
      sendHttpRequest({ host: '127.0.0.1', port: app.port, method, path, headers }, (response) => {
        const policy = response.headers['ratelimit-policy'];
        response.resume().on('end', () => resolve({ status: response.statusCode!, policy }));
      })
        .on('error', reject)
        .end();
    });
  async function getStatuses(lines: string[], headers = {}) {
    const statuses = [];
    for (const line of lines) statuses.push((await sendRequest(line, headers)).status);
    return statuses;
  }
  async function getUsed(key = '127.0.0.1') {
    const usage: Record<string, { used: number }> = await app.limiter.getUsage(key);
    return Object.fromEntries(Object.entries(usage).map(([name, { used }]) => [name, used]));
  }
  return { ...app, sendRequest, getStatuses, getUsed };
}

describe.each(frameworks)('$name', (framework) => {
  test("a route's limits are added to the middleware's, and all are charged or none", async () => {
    const { getStatuses, getUsed } = await serveRoutes(framework, {
      limits: { burst: perHour(10), month: perHour(100) },
      routes: {
        'GET /health': { skip: true },
        'POST /export': { limits: { export: perHour(1) }, cost: { month: 10 } },
        '/search{/*rest}': { limits: perHour(2), exclude: ['burst'] },
      },
    });
    expect(
      await getStatuses(['GET /health', 'HEAD /health', 'POST /export?a=1', 'POST /export']),
    ).toEqual([200, 200, 200, 429]);
    expect(await getUsed()).toEqual({ burst: 1, month: 10, export: 1 });
    expect(
      await getStatuses(['GET /search', 'PUT /search/a/b', 'GET /search/c', 'GET /export']),
    ).toEqual([200, 200, 429, 200]);
    expect(await getUsed()).toEqual({ burst: 2, month: 13, export: 1, '/search{/*rest}': 2 });
  });

  test('the first matching route applies, and without top-level limits other requests are unlimited', async () => {
    const { getStatuses, sendRequest } = await serveRoutes(framework, {
      routes: {
        '/items/free': { skip: true },
        '/items/:id': { limits: { items: perHour(2) } },
        '/things': { limits: () => ({ items: perHour(2) }) },
      },
    });
    expect(
      await getStatuses(['GET /items/1', 'GET /things', 'GET /items/2', 'GET /items/free']),
    ).toEqual([200, 200, 429, 200]);
    expect(await sendRequest('GET /other')).toEqual({ status: 200, policy: undefined });
  });

  test("a key callback may return a record, and a route's key serves only its own limits", async () => {
    const { getStatuses, getUsed } = await serveRoutes(framework, {
      limits: () => ({ burst: perHour(10), month: perHour(100) }),
      key: async (request: unknown) => ({ burst: readHeader('x-user')(request), month: 'acme' }),
      routes: { '/export': { limits: { export: perHour(1) }, key: readHeader('x-team') } },
    });
    expect(await getStatuses(['GET /export', 'GET /'], { 'x-user': 'u1', 'x-team': 't1' })).toEqual(
      [200, 200],
    );
    expect(await getStatuses(['GET /export'], { 'x-user': 'u2', 'x-team': 't1' })).toEqual([429]);
    expect(await Promise.all(['u1', 'u2', 'acme', 't1'].map(getUsed))).toEqual([
      { burst: 2 },
      {},
      { month: 2 },
      { export: 1 },
    ]);
  });

  test('headers follow an override', async () => {
    const { sendRequest, limiter } = await serveRoutes(framework, {
      routes: { '/export': { limits: { export: perHour(1) } } },
    });
    await limiter.setOverride({ limitName: 'export', key: '127.0.0.1', limit: 7 });
    expect((await sendRequest('GET /export')).policy).toBe('"export";q=7;w=3600');
    await limiter.deleteOverride({ limitName: 'export', key: '127.0.0.1' });
    expect(await sendRequest('GET /export')).toEqual({
      status: 429,
      policy: '"export";q=1;w=3600',
    });
  });

  test('deny responds with 403 and charges nothing, even for a skipped request', async () => {
    const { getStatuses, getUsed, handler } = await serveRoutes(framework, {
      limits: perHour(5),
      deny: async (request: unknown) => readHeader('x-user')(request) === 'denied',
      routes: { '/health': { skip: true } },
    });
    expect(await getStatuses(['GET /', 'GET /health'], { 'x-user': 'denied' })).toEqual([403, 403]);
    expect([await getUsed(), handler.mock.calls.length]).toEqual([{}, 0]);
    expect(await getStatuses(['GET /'])).toEqual([200]);
  });
});

describe.each(frameworksWithAddress)('matchIp on $name', (framework) => {
  const { matchIp } = framework.adapter;

  test('matches the client address against IPv4 and IPv6 ranges', async () => {
    const { getStatuses } = await serveRoutes(framework, {
      limits: perHour(0),
      skip: matchIp(['10.0.0.0/8', '2001:db9::1'], { hops: 1 }),
      deny: matchIp(['203.0.113.0/24', '2001:db8::/32'], { hops: 1 }),
    });
    const expected = {
      '10.1.2.3': 200,
      '::ffff:10.1.2.3': 200,
      '2001:DB9:0::1': 200,
      '2001:db9::2': 429,
      '11.0.0.1': 429,
      '203.0.113.255': 403,
      '2001:db8:ffff::1': 403,
      '10.0.0.1, 203.0.113.7': 403,
    };
    for (const [address, status] of Object.entries(expected))
      expect([address, ...(await getStatuses(['GET /'], { 'x-forwarded-for': address }))]).toEqual([
        address,
        status,
      ]);
  });

  test('ignores X-Forwarded-For by default', async () => {
    const { getStatuses } = await serveRoutes(framework, {
      limits: perHour(0),
      skip: matchIp(['10.0.0.0/8']),
    });
    expect(await getStatuses(['GET /'], { 'x-forwarded-for': '10.0.0.1' })).toEqual([429]);
  });

  test.each(['10.0.0.0/33', '10.1', 'localhost', '', '::ffff:10.0.0.0/104', 5])(
    'rejects the range %j',
    (range) => {
      expect(() => matchIp([range])).toThrow('matchIp: ranges[0]');
    },
  );
});

describe.each(nodeFrameworks)('an ambiguous path on $name', (framework) => {
  test('is charged under every route that it may reach, and no route loosens its limits', async () => {
    const { getStatuses, getUsed } = await serveRoutes(framework, {
      limits: { month: perHour(100) },
      routes: {
        '/public/*path': { skip: true },
        '/files/*path': { limits: { files: perHour(9) }, exclude: ['month'] },
        '/users/:id': { limits: { users: perHour(9) }, cost: { month: 5 } },
        '/cheap/*path': { cost: 0 },
      },
    });
    await getStatuses(['GET /files/../users/1']);
    expect(await getUsed()).toEqual({ month: 5, files: 1, users: 1 });
    await getStatuses([
      'GET /public/../other',
      'GET /cheap/../other',
      'GET /public/a%20b',
      'GET /cheap/a',
    ]);
    expect(await getUsed()).toEqual({ month: 7, files: 1, users: 1 });
  });

  test('is refused with 414 if its forms are too long', async () => {
    const { getStatuses } = await serveRoutes(framework, {
      routes: { '/a': { limits: perHour(9) } },
    });
    expect(
      await getStatuses([`GET /${'a//%62\\./'.repeat(1200)};x#y`, `GET /${'a'.repeat(12_000)}`]),
    ).toEqual([414, 200]);
  });
});

describe('on Express 5', () => {
  const framework = frameworks[1]!;

  test("under blockFor, a route's limit blocks only that limit", async () => {
    const { getStatuses, limiter } = await serveRoutes(framework, {
      limits: { api: perHour(3) },
      routes: { '/export': { limits: { export: perHour(1) } } },
      blockFor: '1d',
    });
    expect(await getStatuses(['GET /export', 'GET /export', 'GET /', 'GET /'])).toEqual([
      200, 429, 200, 200,
    ]);
    const { api, export: exportUsage } = await limiter.getUsage('127.0.0.1');
    expect([api.blockedMs > 0, exportUsage.blockedMs > 0]).toEqual([false, true]);
  });

  test('blockFor must name its limits if a key callback returns a record', async () => {
    const options = {
      limits: { user: perHour(1), all: perHour(9) },
      key: (request: unknown) => ({ user: readHeader('x-user')(request), all: 'all' }),
    };
    const ambiguous = await serveRoutes(framework, { ...options, blockFor: '1d' });
    const named = await serveRoutes(framework, { ...options, blockFor: { user: '1d' } });
    expect(await ambiguous.getStatuses(['GET /'], { 'x-user': 'u1' })).toEqual([500]);
    expect(await named.getStatuses(['GET /', 'GET /'], { 'x-user': 'u1' })).toEqual([200, 429]);
    expect(await named.getStatuses(['GET /'], { 'x-user': 'u2' })).toEqual([200]);
  });

  test('a dry run refuses nothing, and reports what it would have refused', async () => {
    const { getStatuses, limiter } = await serveRoutes(framework, {
      routes: { '/export': { limits: perHour(1) } },
      deny: () => true,
      dryRun: true,
    });
    expect(await getStatuses(['GET /export', 'GET /export'])).toEqual([200, 200]);
    expect(limiter.stats()).toMatchObject({ allowed: 1, refused: 1 });
  });

  test.each([
    ['a single limit', perHour(3), 'default'],
    ['named limits', { api: perHour(3) }, 'api'],
  ])('adding routes keeps the counts of %s', async (_, limits, name) => {
    const options = { name: 'api', store: memoryStore(), limits };
    await (await serveRoutes(framework, options)).getStatuses(['GET /', 'GET /']);
    const routes = { '/export': { limits: { export: perHour(9) }, key: 'all' } };
    const { getStatuses, getUsed } = await serveRoutes(framework, { ...options, routes });
    expect(await getStatuses(['GET /export', 'GET /export', 'GET /'])).toEqual([200, 429, 429]);
    expect(await getUsed()).toEqual({ [name]: 3 });
  });

  test('an unknown name in exclude fails at first use if a callback returns the limits', async () => {
    const { getStatuses } = await serveRoutes(framework, {
      limits: () => ({ burst: perHour(3) }),
      routes: { '/search': { exclude: ['brust'] } },
    });
    expect(await getStatuses(['GET /', 'GET /search'])).toEqual([200, 500]);
  });

  test("a cost callback may name another route's limit, but not an unknown one", async () => {
    const { getStatuses } = await serveRoutes(framework, {
      limits: { month: perHour(9) },
      cost: (request: unknown) => ({ [readHeader('x-name')(request)!]: 2 }),
      routes: {
        '/export': { limits: { export: perHour(9) } },
        '/import': { cost: () => ({ quota: 2 }) },
      },
    });
    expect(
      await getStatuses(['GET /', 'GET /export', 'GET /import'], { 'x-name': 'export' }),
    ).toEqual([200, 200, 500]);
    expect(await getStatuses(['GET /'], { 'x-name': 'quota' })).toEqual([500]);
  });

  test("a route's limit can be charged and refunded by name", async () => {
    const { limiter, getUsed } = await serveRoutes(framework, {
      limits: () => ({ month: perHour(9) }),
      routes: { '/export': { limits: { export: perHour(9) } } },
    });
    await limiter.charge('127.0.0.1', { cost: { export: 5 } });
    await limiter.refund('127.0.0.1', { cost: { export: 2 } });
    expect(await getUsed()).toEqual({ export: 3 });
    await expect(limiter.charge('new')).rejects.toThrow("charge: limits must be the key's plan");
  });

  test('routes apply to an existing limiter', async () => {
    const limiter = createLimiter({ limits: { api: perHour(3) } });
    const { getStatuses } = await serveRoutes(framework, {
      limiter,
      routes: { '/export': { cost: 3 } },
    });
    expect(await getStatuses(['GET /export', 'GET /'])).toEqual([200, 429]);
  });
});

test.each<[object, RegExp]>([
  [{ items: {} }, /must be a path/],
  [{ 'FETCH /items': {} }, /unknown method/],
  [{ '/items/*': {} }, /Express 5's syntax/],
  [{ '/items/:id?': {} }, /Express 5's syntax/],
  [{ 'GET /items/:id': {}, 'get /Items/:name/': {} }, /matches the same requests/],
  [{ '/a': { exclude: ['brust'] } }, /'brust', which is not a limit/],
  [{ '/a': { cost: { brust: 2 } } }, /brust/],
  [{ '/a': { limit: perHour(1) } }, /limit/],
  [{ '/a': { key: 'all' } }, /own `limits`/],
  [{ '/a': { skip: true, cost: 2 } }, /no other option/],
  [{ '/a': { limits: { burst: perHour(1) } } }, /name of a limit of the middleware/],
  [
    { '/a': { limits: { burst: perHour(1) }, exclude: ['burst'] } },
    /name of a limit of the middleware/,
  ],
  [
    {
      '/a': { limits: { own: tokenBucket({ rate: 2, per: '1m', capacity: 2 }) } },
      '/b': { limits: { own: tokenBucket({ rate: 1, per: '1m', capacity: 100 }) } },
    },
    /cannot share a count/,
  ],
  [
    {
      '/a': { limits: { own: fixedWindow({ limit: 1, window: '1m' }) } },
      '/b': { limits: { own: tokenBucket({ rate: 1, per: '1m', capacity: 1 }) } },
    },
    /cannot share a count/,
  ],
])('invalid routes fail at start-up (%#)', (routes, message) => {
  expect(() => rateLimit({ limits: { burst: perHour(1) }, routes: routes as never })).toThrow(
    message,
  );
});
