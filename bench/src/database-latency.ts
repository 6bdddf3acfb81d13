// Measures request latency against the database's latency, and writes the plot to docs/write-behind.svg.
import { writeFileSync } from 'node:fs';
import { renderPlot, type Panel } from './support/plot.js';
import { DATABASE_NAMES, startRelayedDatabase } from './support/relayed-database.js';
import type { LimiterName } from './support/shared-limiters.js';
import { startSharedStoreServer, type Measurement } from './support/shared-store-server.js';

const DELAYS_MS = [0, 1, 2, 5, 10, 20];
const LIMITER_NAMES: LimiterName[] = [
  'writeBehind',
  'express-rate-limit',
  'rate-limiter-flexible',
  'exact',
];
const [CONNECTION_COUNT, WARM_UP_MS, RUN_MS] = [1, 500, 2500];
const Y_AXIS = { ticks: [0, 10, 20, 30, 40], unit: ' ms' };

export async function benchmarkDatabaseLatency(): Promise<void> {
  const rows: Panel[][] = [[], []];
  for (const databaseName of DATABASE_NAMES) {
    const database = await startRelayedDatabase(databaseName);
    console.log(
      `\nExpress and ${databaseName}: p50 and p99 in ms, with ${DELAYS_MS.join(', ')} ms added`,
    );
    const curves: [name: string, Measurement[]][] = [];
    for (const limiterName of LIMITER_NAMES) {
      await database.setDelay(0);
      const server = await startSharedStoreServer('Express', limiterName, database);
      const results: Measurement[] = [];
      for (const delayMs of DELAYS_MS) {
        await database.setDelay(delayMs);
        // The Postgres store's estimate of the round trip takes a few queries to follow a change.
        await server.measure(CONNECTION_COUNT, WARM_UP_MS);
        results.push(await server.measure(CONNECTION_COUNT, RUN_MS));
      }
      server.stop();
      curves.push([limiterName === 'exact' ? 'Headgate, exact' : limiterName, results]);
      const cells = results.map(({ p50Ms, p99Ms }) =>
        `${p50Ms.toFixed(2)} ${p99Ms.toFixed(2)}`.padEnd(14),
      );
      console.log(`  ${limiterName.padEnd(24)}${cells.join('')}`);
    }
    await database.stop();
    for (const [index, percentile] of (['p50', 'p99'] as const).entries()) {
      const lines = curves.map(([name, results]) => ({
        name,
        values: results.map((result) => result[`${percentile}Ms`]),
      }));
      rows[index]!.push({ title: `${databaseName}: ${percentile} request latency`, lines });
    }
  }
  const xAxis = { ticks: DELAYS_MS, label: 'Latency added to each database reply, in ms' };
  writeFileSync(
    new URL('../../docs/write-behind.svg', import.meta.url),
    renderPlot(rows, xAxis, Y_AXIS),
  );
}
