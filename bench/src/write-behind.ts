// Compares `writeBehind` with the exact limiters, through real servers whose database is 1 ms away.
import { recordRatio } from './support/targets.js';
import { computeMedian } from './support/median.js';
import {
  DATABASE_NAMES,
  startRelayedDatabase,
  type RelayedDatabase,
} from './support/relayed-database.js';
import { SHARED_LIMITERS, type LimiterName } from './support/shared-limiters.js';
import {
  startSharedStoreServer,
  type Measurement,
  type SharedStoreServer,
} from './support/shared-store-server.js';

const [ROUND_COUNT, ROUND_MS] = [5, 600];
/** The target ratio against the better peer, by the number of connections. */
const PEER_TARGETS = new Map([
  [1, 8],
  [8, 2.5],
  [64, 1],
]);
const MEMORY_STORE_TARGET = 0.9;
const PEERS: LimiterName[] = ['express-rate-limit', 'rate-limiter-flexible'];

export async function benchmarkWriteBehind(): Promise<void> {
  for (const databaseName of DATABASE_NAMES) {
    const database = await startRelayedDatabase(databaseName);
    await database.setDelay(1);
    for (const framework of ['Express', 'Koa'])
      await compareLimiters(databaseName, framework, database);
    await database.stop();
  }
}

async function compareLimiters(
  databaseName: string,
  framework: string,
  database: RelayedDatabase,
): Promise<void> {
  const servers: SharedStoreServer[] = [];
  for (const name of Object.keys(SHARED_LIMITERS) as LimiterName[]) {
    if (framework === 'Express' || name !== 'express-rate-limit')
      servers.push(await startSharedStoreServer(framework, name, database));
  }
  for (const [connectionCount, target] of PEER_TARGETS) {
    const title = `${databaseName}, ${framework}, ${connectionCount} connection${connectionCount > 1 ? 's' : ''}`;
    const results = await measureInTurn(servers, connectionCount);
    console.log(`\n${title}`);
    for (const [name, result] of results)
      console.log(`  ${name.padEnd(24)}${formatMeasurement(result)}`);
    const getRate = (name: LimiterName): number => results.get(name)?.ratePerSecond ?? 0;
    const rate = getRate('writeBehind');
    recordRatio(
      `${title}: writeBehind / the better peer`,
      rate / Math.max(...PEERS.map(getRate)),
      target,
    );
    recordRatio(
      `${title}: writeBehind / the memory store`,
      rate / getRate('memory store'),
      MEMORY_STORE_TARGET,
    );
  }
  for (const server of servers) server.stop();
}

/** Alternates between the servers, and returns the median of each figure. */
async function measureInTurn(
  servers: SharedStoreServer[],
  connectionCount: number,
): Promise<Map<LimiterName, Measurement>> {
  const rounds = servers.map((): Measurement[] => []);
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const [index, server] of servers.entries())
      rounds[index]!.push(await server.measure(connectionCount, ROUND_MS));
  }
  return new Map(
    servers.map(({ limiterName }, index) => {
      const getMedian = (field: keyof Measurement): number =>
        computeMedian(rounds[index]!.map((result) => result[field]));
      const medians: Measurement = {
        ratePerSecond: getMedian('ratePerSecond'),
        p50Ms: getMedian('p50Ms'),
        p99Ms: getMedian('p99Ms'),
        waitPercent: getMedian('waitPercent'),
        commandsPerRequest: getMedian('commandsPerRequest'),
      };
      return [limiterName, medians];
    }),
  );
}

function formatMeasurement({
  ratePerSecond,
  p50Ms,
  p99Ms,
  waitPercent,
  commandsPerRequest,
}: Measurement): string {
  const format = (value: number, digits: number): string => value.toFixed(digits).padStart(6);
  return (
    `${format(ratePerSecond, 0)} a second   p50 ${format(p50Ms, 2)} ms   p99 ${format(p99Ms, 2)} ms   ` +
    `${format(waitPercent, 1)}% waited   ${format(commandsPerRequest, 3)} commands a request`
  );
}
