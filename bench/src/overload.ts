import { measureCapacity, withServer } from './support/busy-server.js';
import { Client } from './support/client.js';
import { recordRatio } from './support/targets.js';
import { SHEDDERS } from './support/overload-middleware.js';
import {
  generateRequests,
  runClosedLoop,
  formatSummary,
  runOpenLoop,
  summarizeResults,
  type Request,
  type Summary,
} from './support/load.js';
import { computeMedian } from './support/median.js';
import { formatIpv4 } from './support/requests.js';

const CPU_PATH = '/cpu/2';
const POOL_PATH = '/pool/20';
const [RAMP_UP_MS, RUN_MS] = [2000, 8000];

export async function benchmarkOverload(): Promise<void> {
  const capacity = await measureCapacity(CPU_PATH);
  const [headgate, peer] = await measureTripleLoad(
    '2 ms of CPU',
    CPU_PATH,
    capacity,
    Object.keys(SHEDDERS),
  );
  recordRatio(
    'At 3x capacity: success rate of light clients',
    headgate!.lightSuccessPercent / 100,
    0.99,
  );
  recordRatio(
    'At 3x capacity: goodput of shedLoad / overload-protection',
    headgate!.ratePerSecond / peer!.ratePerSecond,
    0.9,
  );
  recordRatio(
    'At 3x capacity: p99 of overload-protection / shedLoad',
    peer!.p99Ms / headgate!.p99Ms,
    2,
  );

  await measureTripleLoad(
    '50 ms of simulated I/O, then 2 ms of CPU',
    '/wait-then-cpu/2',
    capacity,
    Object.keys(SHEDDERS),
  );

  const poolCapacity = await measureCapacity(POOL_PATH);
  const middlewareNames = ['shedLoad with maxInFlight', ...Object.keys(SHEDDERS)];
  const [pooled] = await measureTripleLoad(
    'a 20 ms query on a pool of 10 connections',
    POOL_PATH,
    poolCapacity,
    middlewareNames,
  );
  recordRatio(
    'With a connection pool: throughput / capacity',
    pooled!.ratePerSecond / poolCapacity,
    0.85,
  );

  await measureBelowCapacity(capacity);
  await measureRecovery(capacity);
  await measureIdleOverhead();
}

async function measureTripleLoad(
  workload: string,
  path: string,
  capacity: number,
  middlewareNames: string[],
): Promise<Summary[]> {
  console.log(`\nThree times the capacity of ${capacity.toFixed(0)} a second: ${workload}`);
  const summaries = [];
  for (const middlewareName of middlewareNames) {
    const requests = generateRequests(path, 3 * capacity, 0, RUN_MS);
    const results = await withServer(middlewareName, 'keep-alive', (client) =>
      runOpenLoop(client, requests),
    );
    const [rampUp, steadyState] = [
      summarizeResults(results, 0, RAMP_UP_MS),
      summarizeResults(results, RAMP_UP_MS, RUN_MS),
    ];
    console.log(
      `  ${middlewareName.padEnd(28)}${formatSummary(steadyState)}   in the first 2 s ${rampUp.lightSuccessPercent.toFixed(1)}%`,
    );
    summaries.push(steadyState);
  }
  return summaries;
}

/** Returns bursty load that averages 70% of `capacity`, plus one request that blocks for 300 ms. */
function generateBurstyLoad(capacity: number): Request[] {
  const createRequest = (sendAtMs: number, path: string): Request => ({
    sendAtMs,
    path,
    address: formatIpv4(0),
    isLightClient: false,
  });
  const secondOffsetsMs = Array.from({ length: RUN_MS / 1000 }, (_, second) => second * 1000);
  return [
    ...generateRequests(CPU_PATH, 0.58 * capacity, 0, RUN_MS),
    ...secondOffsetsMs.flatMap((sendAtMs) =>
      Array<Request>(Math.round(0.09 * capacity)).fill(createRequest(sendAtMs, CPU_PATH)),
    ),
    ...secondOffsetsMs.map((sendAtMs) => createRequest(sendAtMs + 400, '/cpu/30')),
    ...generateRequests('/wait/900', 10, 0, RUN_MS),
    createRequest(3800, '/cpu/300'),
  ];
}

async function measureBelowCapacity(capacity: number): Promise<void> {
  console.log(
    '\n70% of capacity, with bursts, slow routes, 200 open streams and a pause of 300 ms',
  );
  for (const middlewareName of Object.keys(SHEDDERS)) {
    const results = await withServer(middlewareName, 'keep-alive', async (client, port) => {
      const streams = new Client(port, false);
      for (let index = 0; index < 200; index++) await streams.get('/stream', formatIpv4(index));
      return runOpenLoop(client, generateBurstyLoad(capacity)).finally(() => streams.close());
    });
    const shedCount = results.filter(({ status }) => status === 503).length;
    console.log(`  ${middlewareName.padEnd(28)}${shedCount} of ${results.length} shed`);
    if (middlewareName === 'shedLoad')
      recordRatio(
        '70% of capacity: fraction of requests not shed',
        1 - shedCount / results.length,
        1,
      );
  }
}

async function measureRecovery(capacity: number): Promise<void> {
  console.log(
    '\nFrom three times capacity down to half: until every request succeeds within 100 ms',
  );
  for (const middlewareName of Object.keys(SHEDDERS)) {
    const requests = [
      ...generateRequests(CPU_PATH, 3 * capacity, 0, 3000),
      ...generateRequests(CPU_PATH, capacity / 2, 3000, 9000),
    ];
    const results = await withServer(middlewareName, 'keep-alive', (client) =>
      runOpenLoop(client, requests),
    );
    const lastFailure = results.findLast(
      ({ status, elapsedMs }) => status !== 200 || elapsedMs > 100,
    )!;
    const elapsedMs = Math.max(0, lastFailure.sendAtMs - 3000);
    console.log(
      `  ${middlewareName.padEnd(28)}${elapsedMs > 5900 ? 'over 6,000' : elapsedMs.toFixed(0)} ms`,
    );
  }
}

async function measureIdleOverhead(): Promise<void> {
  console.log('\nWith a handler that does nothing: the median of 15 interleaved rounds');
  await withServer('none', 'keep-alive', (baselineClient) =>
    withServer('shedLoad', 'keep-alive', async (shedderClient) => {
      for (const callerCount of [1, 50]) {
        const rates: number[][] = [[], []];
        for (let round = 0; round < 15; round++) {
          for (const [index, client] of [baselineClient, shedderClient].entries()) {
            rates[index]!.push(
              await runClosedLoop(callerCount, 300, () => client.get('/cpu/0', formatIpv4(0))),
            );
          }
        }
        const [baselineMicros, shedderMicros] = rates.map((samples) =>
          (1e6 / computeMedian(samples)).toFixed(0),
        );
        console.log(
          `  ${callerCount} in flight: ${baselineMicros!} µs a request without shedLoad, ${shedderMicros!} µs with it`,
        );
      }
    }),
  );
}
