import { setTimeout as sleep } from 'node:timers/promises';
import { withServer } from './support/busy-server.js';
import { receiveMessage, startProgram } from './support/child.js';
import { recordRatio } from './support/targets.js';
import { LIMITERS } from './support/overload-middleware.js';
import { runClosedLoop } from './support/load.js';
import { formatMedianAndRange, computeMedian } from './support/median.js';
import { formatIpv4 } from './support/requests.js';

const ROUND_COUNT = 5;
const NO_FLOOD = 'no flood';

export async function benchmarkFlood(): Promise<void> {
  console.log(
    "\nOne address floods on 200 connections: other clients' successes a second, as the median of five rounds and the range",
  );
  const rates = new Map([NO_FLOOD, ...Object.keys(LIMITERS)].map((name) => [name, [] as number[]]));
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const [name, samples] of rates) {
      samples.push(await measureGoodput(name === NO_FLOOD ? 'headgate' : name, name !== NO_FLOOD));
    }
  }
  for (const [name, samples] of rates)
    console.log(`  ${name.padEnd(30)}${formatMedianAndRange(samples, 0)}`);
  const peers = [...rates].filter(([name]) => name !== NO_FLOOD && !name.startsWith('headgate'));
  const bestPeerRate = Math.max(...peers.map(([, samples]) => computeMedian(samples)));
  const headgateRate = computeMedian(rates.get('headgate with tarpit')!);
  recordRatio('Goodput during a flood: Headgate / the best peer', headgateRate / bestPeerRate, 4);
}

/** Returns the successes per second of 10 request loops that simulate 4,000 legitimate clients. */
function measureGoodput(limiterName: string, isFlooded: boolean): Promise<number> {
  return withServer(limiterName, 'keep-alive', async (client, port) => {
    const flooder = isFlooded ? startProgram('flooder', [port, 7000]) : undefined;
    if (flooder) await receiveMessage(flooder).then(() => sleep(2000));
    const sendRequest = (index: number): Promise<number> =>
      client.get('/cpu/0.2', formatIpv4(index % 4000));
    return runClosedLoop(10, 4000, sendRequest).finally(() => flooder?.kill());
  });
}
