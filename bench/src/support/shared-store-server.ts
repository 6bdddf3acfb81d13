// Starts a server whose limiter uses a shared database, and measures it on Zipf keys.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { receiveMessage, startProgram } from './child.js';
import { Client } from './client.js';
import { runClosedLoop } from './load.js';
import type { RelayedDatabase } from './relayed-database.js';
import { formatIpv4 } from './requests.js';
import type { LimiterName } from './shared-limiters.js';

const KEY_COUNT = 20_000;
const WARM_UP_MS = 2500;
/** Longer than the default `interval`, so that a run's last costs count as its own commands. */
const DRAIN_MS = 150;
/** A peer creates its tables in the background. */
const START_UP_MS = 1000;

export interface Measurement {
  readonly ratePerSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  /** The percentage of requests that waited for the database. */
  readonly waitPercent: number;
  readonly commandsPerRequest: number;
}

export interface SharedStoreServer {
  readonly limiterName: LimiterName;
  measure(connectionCount: number, durationMs: number): Promise<Measurement>;
  stop(): void;
}

/** Resolves once the server has been warmed up. */
export async function startSharedStoreServer(
  framework: string,
  limiterName: LimiterName,
  database: RelayedDatabase,
): Promise<SharedStoreServer> {
  const child = startProgram('shared-store-server', [framework, limiterName, database.url]);
  const port = await receiveMessage<number>(child);
  const readCounts = (): Promise<[number, number]> => {
    child.send('count');
    return Promise.all([receiveMessage<number>(child), database.countCommands()]);
  };

  async function measure(connectionCount: number, durationMs: number): Promise<Measurement> {
    const client = await new Client(port).preconnect(connectionCount);
    const latenciesMs: number[] = [];
    const [waitsBefore, commandsBefore] = await readCounts();
    const ratePerSecond = await runClosedLoop(connectionCount, durationMs, async () => {
      const sentAt = performance.now();
      // The key of rank k has a probability of about 1 / (k × ln KEY_COUNT).
      const status = await client.get('/', formatIpv4(Math.floor(KEY_COUNT ** Math.random())));
      latenciesMs.push(performance.now() - sentAt);
      assert.equal(status, 200, `${limiterName} must admit every request.`);
      return status;
    });
    client.close();
    await sleep(DRAIN_MS);
    const [waitsAfter, commandsAfter] = await readCounts();
    const { length } = latenciesMs.sort((a, b) => a - b);
    return {
      ratePerSecond,
      p50Ms: latenciesMs[Math.floor(length * 0.5)]!,
      p99Ms: latenciesMs[Math.floor(length * 0.99)]!,
      waitPercent: (100 * (waitsAfter - waitsBefore)) / length,
      commandsPerRequest: (commandsAfter - commandsBefore) / length,
    };
  }

  if (limiterName === 'express-rate-limit') await sleep(START_UP_MS);
  await measure(32, WARM_UP_MS);
  return { limiterName, measure, stop: () => void child.kill() };
}
