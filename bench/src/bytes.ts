import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PassThrough, type Duplex } from 'node:stream';
import { startRedis } from '@headgate/servers';
import { createLimiter, leakyBucket, limitFetch, throttle, tokenBucket } from 'headgate';
import { bandwidth } from 'headgate/http';
import { measureLiveBytes, receiveMessage, startProgram } from './support/child.js';
import { recordRatio, computeSpeedup } from './support/targets.js';
import { runBenchmark, printResults, type BenchmarkCase } from './support/runner.js';
import { createByteLimit, CHUNK, pipeBytes, createZeroStream } from './support/streams.js';

const DURATION_SECONDS = 3;
const RATES = { '1 KB/s': 1e3, '100 KB/s': 1e5, '10 MB/s': 1e7, '100 MB/s': 1e8 };

export async function benchmarkBytes(): Promise<void> {
  await compareWithPassThrough();
  console.log(
    `\nBytes a second, against the rate, over ${DURATION_SECONDS} s from an empty bucket`,
  );
  for (const [name, rate] of Object.entries(RATES)) {
    const stream = throttle(createLimiter({ limits: createByteLimit(rate) }), 'k');
    const errors = [
      `throttle ${formatRateError(await measureElapsedMs(() => pipeBytes(rate * DURATION_SECONDS, stream)))}`,
      `download ${formatRateError(Math.max(...(await measureTransfers(rate, 1, 'download'))))}`,
      `upload ${formatRateError(Math.max(...(await measureTransfers(rate, 1, 'upload'))))}`,
      ...(rate <= 1e7
        ? [`two processes on Redis ${formatRateError(await measureRedisSenders(rate))}`]
        : []),
    ];
    console.log(`  ${name.padEnd(12)}${errors.map((error) => error.padEnd(18)).join('')}`);
  }
  const durationsMs = await measureTransfers(1e6, 10, 'download');
  const spreadMs = Math.max(...durationsMs) - Math.min(...durationsMs);
  console.log(
    `  Ten downloads on 1 MB/s: ${formatRateError(Math.max(...durationsMs))}, ending within ${spreadMs.toFixed(0)} ms`,
  );

  await measureMemory();
  await measureFetches();
}

function formatRateError(elapsedMs: number, expectedMs = DURATION_SECONDS * 1000): string {
  return `${((expectedMs / elapsedMs - 1) * 100).toFixed(2)}%`;
}

async function measureElapsedMs(operation: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await operation();
  return performance.now() - start;
}

/** Returns the time in ms that each of one client's connections takes to transfer its share. */
async function measureTransfers(
  rate: number,
  connectionCount: number,
  direction: 'download' | 'upload',
): Promise<number[]> {
  const byteCount = (rate * DURATION_SECONDS) / connectionCount;
  const middleware = bandwidth({ limits: createByteLimit(rate), direction });
  const headers = { 'content-length': byteCount };
  const server = createServer((req, res) => {
    middleware(req, res, () => {
      if (direction === 'download') createZeroStream(byteCount).pipe(res.writeHead(200, headers));
      else req.resume().on('end', () => res.end());
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  async function runTransfer(): Promise<void> {
    const isUpload = direction === 'upload';
    const clientRequest = request({
      host: '127.0.0.1',
      port,
      ...(isUpload && { method: 'POST', headers }),
    });
    createZeroStream(isUpload ? byteCount : 0).pipe(clientRequest);
    const [response] = (await once(clientRequest, 'response')) as [IncomingMessage];
    await once(response.resume(), 'end');
  }
  const durationsMs = await Promise.all(
    Array.from({ length: connectionCount }, () => measureElapsedMs(runTransfer)),
  );
  server.close().closeAllConnections();
  return durationsMs;
}

async function measureRedisSenders(rate: number): Promise<number> {
  const server = await startRedis();
  const senders = [0, 1].map(() =>
    startProgram('sender', [server.port, rate, (rate * DURATION_SECONDS) / 2]),
  );
  await Promise.all(senders.map(receiveMessage));
  const elapsedMs = await measureElapsedMs(() =>
    Promise.all(senders.map((sender) => (sender.send('go'), receiveMessage(sender)))),
  );
  for (const sender of senders) sender.kill();
  await server.stop();
  return elapsedMs;
}

async function measureMemory(): Promise<void> {
  const stream = throttle(createLimiter({ limits: createByteLimit(5e8) }), 'k');
  const samples: number[] = [];
  const timer = setInterval(() => samples.push(measureLiveBytes() / 1e6), 200);
  await pipeBytes(1e9, stream, () => Buffer.allocUnsafe(CHUNK.length));
  clearInterval(timer);
  console.log(
    `\nLive memory while 1 GB is streamed: ${Math.min(...samples).toFixed(1)} to ${Math.max(...samples).toFixed(1)} MB`,
  );
}

async function compareWithPassThrough(): Promise<void> {
  const chunkCount = 1000;
  const limits = tokenBucket({ rate: 1e9, per: '1s', capacity: 1e12 });
  const limiter = createLimiter({ limits });
  const createStreamCase =
    (createStream: () => Duplex, getChunk?: () => Buffer): BenchmarkCase =>
    () =>
    () =>
      pipeBytes(chunkCount * CHUNK.length, createStream(), getChunk);
  for (const [title, getChunk] of [
    ['newly allocated', () => Buffer.allocUnsafe(CHUNK.length).fill(1)],
    ['reusing one buffer', undefined],
  ] as const) {
    const cases = {
      throttle: createStreamCase(() => throttle(limiter, 'k'), getChunk),
      PassThrough: createStreamCase(() => new PassThrough(), getChunk),
    };
    const results = await runBenchmark(cases, { roundCount: 100, operationCount: chunkCount });
    printResults(`Chunks of 64 KB, ${title}, under a limit that is never reached`, results);
    recordRatio(`throttle, chunks ${title}: a PassThrough`, computeSpeedup(results, /Pass/), 0.8);
  }
}

async function measureFetches(): Promise<void> {
  const [callCount, rate] = [50_000, 5000];
  const sendTimes: number[] = [];
  let inOrderCount = 0;
  const limitedFetch = limitFetch(
    createLimiter({ limits: leakyBucket({ rate, per: '1s', queue: callCount }) }),
    {
      fetch(url) {
        if (url === `http://127.0.0.1/${sendTimes.length}`) inOrderCount++;
        sendTimes.push(performance.now());
        return Promise.resolve(new Response());
      },
    },
  );
  await Promise.all(
    Array.from({ length: callCount }, (_, index) => limitedFetch(`http://127.0.0.1/${index}`)),
  );
  // The first call is sent while the rest are still being enqueued, so it is excluded.
  const error = formatRateError(sendTimes.at(-1)! - sendTimes[1]!, ((callCount - 2) / rate) * 1000);
  console.log(
    `\nlimitFetch, ${callCount} calls at once, ${rate} a second: ${inOrderCount} in order, rate ${error}`,
  );
}
