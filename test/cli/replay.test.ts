import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import express from 'express';
import * as headgate from 'headgate';
import { rateLimit } from 'headgate/express';
import { pinoHttp } from 'pino-http';
import { listen } from '../support/frameworks.js';
import { useFrozenClock } from '../support/time.js';
import { waitUntil } from '../support/polling.js';

const DIST = join(__dirname, '../../dist');
const directory = mkdtempSync(join(tmpdir(), 'headgate-logs-'));
afterAll(() => rmSync(directory, { recursive: true }));

let fileCount = 0;
function writeTempFile(content: string | Buffer | string[], extension = '.log') {
  const path = join(directory, `${fileCount++}${extension}`);
  writeFileSync(path, Array.isArray(content) ? `${content.join('\n')}\n` : content);
  return path;
}
const writeConfig = (options: string) =>
  writeTempFile(
    `import * as headgate from '${pathToFileURL(`${DIST}/index.mjs`)}';\nexport default ${options};`,
    '.mjs',
  );

function runReplay(args: string[], input?: string) {
  const options = { input, encoding: 'utf8', timeout: 50_000, maxBuffer: 1e8 } as const;
  return spawnSync(process.execPath, [`${DIST}/cli.mjs`, 'replay', ...args], options);
}
function getSummary(args: string[], input?: string) {
  const { status, stdout, stderr } = runReplay([...args, '--json'], input);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

/** Returns a combined-format line whose time is `second` seconds after midnight. */
function formatLine(
  address: string,
  second: number,
  request = 'GET / HTTP/1.1',
  suffix = '200 5 "-" "curl"',
) {
  const time = new Date(second * 1000).toISOString().slice(11, 19);
  return `${address} - - [04/Jan/2027:${time} +0000] "${request}" ${suffix}`;
}

/** Client n sends n requests in each of its three seconds. */
const LINES = Array.from({ length: 60 }, (_, second) => {
  const client = 1 + (second % 20);
  return Array<string>(client).fill(formatLine(`198.51.100.${client}`, second));
}).flat();
const FIVE_PER_MINUTE_CONFIG = "{ limits: headgate.slidingWindowLog({ limit: 5, window: '1m' }) }";

test('reports per-client statistics and suggests a limit', () => {
  const result = getSummary([writeTempFile(LINES)]);
  expect(result).toMatchObject({
    requests: 630,
    clients: 20,
    skippedLines: 0,
    spreadRequests: 630,
  });
  expect(result.busiest[0]).toMatchObject({
    key: '198.51.100.20',
    requests: 60,
    peakSecond: 20,
    peakMinute: 60,
  });
  expect(result.peakRates.map(({ clients }: { clients: number }) => clients)).toEqual([
    1, 1, 3, 5, 10,
  ]);
  expect(runReplay([writeTempFile(LINES)]).stdout).toMatch(
    /spread evenly[^]*99% of[^]*tokenBucket\(\{ rate: 1, per: '1s', capacity: 20 \}\)/,
  );
});

describe('returns the same results for', () => {
  const config = ['--config', writeConfig(FIVE_PER_MINUTE_CONFIG)];
  const writeMappedLog = (transform: (line: string) => string) => [
    writeTempFile(LINES.map(transform)),
  ];
  let expected: object;
  beforeAll(() => (expected = getSummary([writeTempFile(LINES), ...config])));

  test('the plain log', () => {
    expect(expected).toMatchObject({ allowed: 98, delayed: 0, refused: 532, refusedClients: 19 });
  });

  test.each<[string, () => string[]]>([
    [
      'CRLF, a byte-order mark and blank lines',
      () => [writeTempFile(`\ufeff${LINES.join('\r\n\r\n')}`)],
    ],
    [
      'CR and ANSI colors',
      () => [writeTempFile(LINES.map((line) => `\x1b[36m${line}\x1b[0m`).join('\r'))],
    ],
    ['lines out of order', () => [writeTempFile(LINES.toReversed())]],
    [
      'rotated files in any order',
      () => [
        writeTempFile(LINES.slice(300)),
        writeTempFile(gzipSync(LINES.slice(0, 300).join('\n')), '.1.gz'),
      ],
    ],
    [
      'the logs of two servers',
      () => [0, 1].map((half) => writeTempFile(LINES.filter((_, index) => index % 2 === half))),
    ],
    ['the common format', () => writeMappedLog((line) => line.replace(' "-" "curl"', ''))],
    [
      'fields before and after',
      () => writeMappedLog((line) => `web-1  | example.com:443 ${line} 0.003 "x"`),
    ],
    ['a user with a space', () => writeMappedLog((line) => line.replace('- - [', '- Ann Lee ['))],
    [
      'another time zone',
      () => writeMappedLog((line) => line.replace(':00:', ':02:').replace('+0000', '+0200')),
    ],
    ['IPv4-mapped IPv6 addresses', () => writeMappedLog((line) => `::ffff:${line}`)],
    [
      'an X-Forwarded-For field',
      () => [
        ...writeMappedLog((line) =>
          line.replace(/^(\S+)(.*)/, '10.0.0.1$2 "1.1.1.1, $1, 10.0.0.2" "0.003"'),
        ),
        '--hops',
        '2',
      ],
    ],
  ])('%s', (_, createArgs) => {
    expect(getSummary([...createArgs(), ...config])).toEqual(expected);
  });

  test('standard input', () => expect(getSummary(config, LINES.join('\n'))).toEqual(expected));
});

test('sorts a file that exceeds the reorder buffer, and rejects such a log from a pipe', () => {
  const lines = Array.from({ length: 80_000 }, (_, index) =>
    formatLine('192.0.2.1', 80_000 - (index >> 2), '-', '400 0'),
  );
  expect(getSummary([writeTempFile(lines)]).busiest).toMatchObject([
    { requests: 80_000, peakSecond: 4 },
  ]);
  expect(runReplay([], lines.join('\n')).stderr).toMatch(/too far out of time order/);
  const script = `"${process.execPath}" "${DIST}/cli.mjs" replay <(cat "${writeTempFile(lines)}")`;
  expect(String(spawnSync('bash', ['-c', script]).stderr)).toMatch(/too far out of time order/);
});

test('passes the User-Agent to callbacks, and does not parse it as X-Forwarded-For', () => {
  const agents = ['Googlebot', '-', '192.0.2.9'];
  const log = agents.map((agent) => formatLine('10.0.0.1', 0, 'GET /', `200 5 "-" "${agent}" "-"`));
  log.push(formatLine('10.0.0.1', 1, 'GET /', '200 5 "-" "curl" "192.0.2.7"'));
  const config = writeConfig(
    `{ limits: headgate.fixedWindow({ limit: 0, window: '1m' }), skip: (req) => /bot/.test(req.get('User-Agent')) }`,
  );
  const result = getSummary([writeTempFile(log), '--hops', '1', '--config', config]);
  expect(result).toMatchObject({ clients: 2, allowed: 1, refused: 3 });
});

test('applies the routes and deny of a config', () => {
  const requests = [
    'POST /export',
    'POST /Export/?a=1',
    'GET /export',
    'GET /health',
    'GET /admin',
  ];
  const log = writeTempFile(
    requests.map((request) => formatLine('192.0.2.1', 0, `${request} HTTP/1.1`)),
  );
  const config = writeConfig(`{
    routes: { 'POST /export': { limits: headgate.fixedWindow({ limit: 1, window: '1m' }) } },
    deny: (req) => req.path === '/admin',
  }`);
  expect(getSummary([log, '--config', config])).toMatchObject({ allowed: 3, refused: 2 });
});

test("keeps the maxWaiting of a config's limiter", () => {
  const limits = "headgate.leakyBucket({ rate: 1, per: '1m', queue: 50 })";
  const config = writeConfig(
    `{ limiter: headgate.createLimiter({ limits: ${limits}, maxWaiting: 2 }) }`,
  );
  const log = writeTempFile(Array<string>(10).fill(formatLine('192.0.2.1', 0)));
  expect(getSummary([log, '--config', config])).toMatchObject({ allowed: 3, refused: 7 });
});

test('parses malformed request lines, IPv6 addresses and host names, and counts skipped lines', () => {
  const requests = [
    '-',
    '',
    '\\x16\\x03\\x01',
    'GET /a b HTTP/1.0',
    'GET /\\" 200 x HTTP/1.1',
    'GET /\\\\',
    'GET /]"',
  ];
  const malformedLines = requests.map((request) => formatLine('host.example', 0, request, '404 5'));
  const log = [
    '# started',
    ...malformedLines,
    formatLine('2001:db8::1', 0),
    formatLine('2001:db8::2', 0),
    formatLine('192.0.2.1', 0).replace('Jan', 'Foo'),
  ];
  const config = writeConfig(
    `{ ...${FIVE_PER_MINUTE_CONFIG}, count: (req, res) => (res.statusCode === 404 ? 0 : 9) }`,
  );
  expect(getSummary([writeTempFile(log), '--config', config])).toMatchObject({
    ...{ requests: 9, clients: 2, refused: 1, skippedLines: 2 },
    firstSkipped: { line: 1, text: '# started' },
    mostRefused: [{ key: '2001:db8::/56' }],
  });
});

test("orders Caddy's lines by arrival time, and passes their headers to callbacks", () => {
  const formatCaddyLine = (
    endsAt: number,
    duration: number,
    user: string,
    logger = 'http.log.access',
  ) =>
    JSON.stringify({
      ...{ ts: 1_800_000_000 + endsAt, duration, logger, status: 200 },
      request: {
        client_ip: '192.0.2.1',
        method: 'GET',
        uri: '/a?b',
        headers: { 'X-User': [user] },
      },
    });
  const log = [
    formatCaddyLine(1.1, 0.1, 'ann'),
    formatCaddyLine(2, 1.5, 'ann'),
    formatCaddyLine(2.2, 0.1, 'ann'),
    formatCaddyLine(3, 0, 'ann', 'http.log.error'),
  ];
  const config = writeConfig(`{
    limits: headgate.concurrency({ limit: 1 }),
    key: (req) => new Promise((resolve) => setTimeout(resolve, 5, req.get('x-user') + req.path)),
  }`);
  expect(getSummary([writeTempFile(log), '--config', config])).toMatchObject({
    ...{ allowed: 2, skippedLines: 1, spreadRequests: 0 },
    mostRefused: [{ key: 'ann/a', refused: 1 }],
  });
});

test('a suggested capacity is the minimum that refuses no request from `share` of the clients', () => {
  const log = writeTempFile(
    Array.from({ length: 40_000 }, (_, index) => {
      const client = Math.floor(1500 * ((index * 0.618034) % 1) ** 3);
      return formatLine(`198.18.${client >> 8}.${client & 255}`, Math.floor(index / 100));
    }),
  );
  const { suggestions, clients } = getSummary([log]);
  for (const { share, refusedClients, rate, per, capacity } of suggestions) {
    const countRefusedClients = (size: number) =>
      getSummary([
        log,
        '--config',
        writeConfig(
          `{ limits: headgate.tokenBucket(${JSON.stringify({ rate, per, capacity: size })}) }`,
        ),
      ]).refusedClients;
    expect(countRefusedClients(capacity)).toBe(refusedClients);
    expect(refusedClients).toBeLessThanOrEqual((1 - share) * clients);
    expect(countRefusedClients(capacity - 1)).toBeGreaterThan((1 - share) * clients);
  }
});

describe('the log of a live run', () => {
  useFrozenClock();

  test.each([
    ["{ limits: headgate.leakyBucket({ rate: 5, per: '1s', queue: 3 }) }", true],
    ["{ limits: headgate.tokenBucket({ rate: 4, per: '1s', capacity: 3 }), maxWait: 300 }", true],
    [
      "{ limits: headgate.slidingWindowLog({ limit: 3, window: '2s' }), count: 'failed', blockFor: ['1s', '3s'] }",
      false,
    ],
  ])('reproduces the live decisions with %s', async (options, expectsDelays) => {
    const log: string[] = [];
    const live = { allowed: 0, delayed: 0, refused: 0 };
    const limit = rateLimit(new Function('headgate', `return ${options}`)(headgate));
    const app = express().set('trust proxy', 1);
    app.use(pinoHttp({}, { write: (text: string) => log.push(text.trim()) }));
    app.use((_req, res, next) => ((res.locals.at = Date.now()), next()), limit);
    app.use((req, res) => {
      live.allowed++;
      if (Date.now() > res.locals.at) live.delayed++;
      res.sendStatus(Number(req.query.status));
    });
    const { get } = await listen(app);

    let sentCount = 0;
    const isIdle = () => log.length + limit.limiter.stats().waiting === sentCount;
    for (let ms = 0; ms < 7000; ms++) {
      if (ms < 6000 && (ms * ms) % 97 < 3) {
        void get({ 'x-forwarded-for': `192.0.2.${ms % 3}` }, `/?status=${ms % 2 ? 200 : 401}`).then(
          String,
        );
        sentCount++;
      }
      await waitUntil(isIdle);
      await jest.advanceTimersByTimeAsync(1);
      await waitUntil(isIdle);
    }
    live.refused = sentCount - live.allowed;
    expect([live.refused > 20, live.delayed > 20]).toEqual([true, expectsDelays]);
    expect(
      getSummary([writeTempFile(log), '--hops', '1', '--config', writeConfig(options)]),
    ).toMatchObject(live);
  });
});

test('escapes control characters from the log in all output', () => {
  const codes = '\x1b[2J\x07\x9b\u202e';
  const log = writeTempFile([
    `junk${codes}`,
    formatLine(`name${codes}`, 0, `GET /${codes} HTTP/1.1`),
  ]);
  const failingConfig = writeConfig(
    `{ ...${FIVE_PER_MINUTE_CONFIG}, key: (req) => { throw new Error(req.url); } }`,
  );
  for (const args of [
    [log],
    [log, '--json'],
    [log, '--config', failingConfig],
    [writeTempFile(codes)],
  ]) {
    const { stdout, stderr } = runReplay(args);
    expect(stdout + stderr).toMatch(/^[ -~\n]*\\u001b[ -~\n]*$/);
  }
});

test.each<[() => string[], RegExp]>([
  [
    () => [writeTempFile('hello')],
    /Found no requests.*nginx and Apache.*Caddy and pino-http.*starts: hello/,
  ],
  [() => [writeTempFile('')], /Found no requests/],
  [() => [writeTempFile(gzipSync(LINES.join('\n')))], /The file is compressed/],
  [
    () => [writeTempFile(LINES), '--config', writeConfig('headgate.concurrency({ limit: 1 })')],
    /must export the options/,
  ],
  [() => [writeTempFile('x'.repeat(2_000_000))], /Line 1 of .* has over 1,000,000 characters/],
  [() => [join(directory, 'none.log')], /Cannot read .*none.log: ENOENT/],
  [() => [writeTempFile('plain', '.gz')], /Cannot read .*: incorrect header check/],
  [() => [writeTempFile(LINES), '--hops', '1'], /--hops needs X-Forwarded-For/],
  [() => [writeTempFile(LINES), '--hops', 'one'], /--hops must be a whole number/],
  [() => [writeTempFile(LINES), '--hop'], /Unknown option '--hop'/],
  [() => [writeTempFile(LINES), '--config', join(directory, 'none.mjs')], /Cannot load/],
  [
    () => [writeTempFile(LINES), '--config', writeConfig('() => {}')],
    /must export the options of rateLimit/,
  ],
  [() => [writeTempFile(LINES), '--config', writeConfig('{ max: 5 }')], /max is not an option/],
])('prints a one-line error and exits with 1 (%#)', (createArgs, message) => {
  const { status, stdout, stderr } = runReplay(createArgs());
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    1,
    '',
    [expect.stringMatching(message)],
  ]);
});

test('--help lists the options', () => {
  expect(runReplay(['--help']).stdout).toMatch(
    /^Usage: headgate replay[^]*--config[^]*--hops[^]*--json/,
  );
});
