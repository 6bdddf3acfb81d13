// Measures goodput against offered load, and writes the plot to docs/overload.svg.
import { writeFileSync } from 'node:fs';
import { measureCapacity, TRANSPORTS, withServer } from './support/busy-server.js';
import { SHEDDERS } from './support/overload-middleware.js';
import {
  generateRequests,
  formatSummary,
  runOpenLoop,
  summarizeResults,
  type Summary,
} from './support/load.js';
import { renderPlot, type Panel } from './support/plot.js';

const CPU_PATH = '/cpu/2';
const LOAD_FACTORS = [0.5, 1, 1.5, 2, 3, 5];
const [RAMP_UP_MS, RUN_MS] = [2000, 5000];

export async function benchmarkCurve(): Promise<void> {
  const rows: Panel[][] = [[], []];
  for (const transport of TRANSPORTS) {
    const capacity = await measureCapacity(CPU_PATH, transport);
    console.log(`\n${transport}, with a capacity of ${capacity.toFixed(0)} a second`);
    const curves: [middlewareName: string, Summary[]][] = Object.keys(SHEDDERS).map(
      (middlewareName) => [middlewareName, []],
    );
    for (const loadFactor of LOAD_FACTORS) {
      for (const [middlewareName, summaries] of curves) {
        const requests = generateRequests(CPU_PATH, loadFactor * capacity, 0, RUN_MS);
        const results = await withServer(middlewareName, transport, (client) =>
          runOpenLoop(client, requests),
        );
        summaries.push(summarizeResults(results, RAMP_UP_MS, RUN_MS));
        console.log(
          `  ${`${loadFactor}x`.padEnd(6)}${middlewareName.padEnd(22)}${formatSummary(summaries.at(-1)!)}`,
        );
      }
    }
    const createPanel = (title: string, getPercent: (summary: Summary) => number): Panel => ({
      title: `${title}: ${transport}`,
      lines: curves.map(([name, summaries]) => ({ name, values: summaries.map(getPercent) })),
    });
    rows[0]!.push(
      createPanel(
        'Successes, of capacity',
        ({ ratePerSecond }) => (100 * ratePerSecond) / capacity,
      ),
    );
    rows[1]!.push(
      createPanel('Light clients served', ({ lightSuccessPercent }) => lightSuccessPercent),
    );
  }
  const file = new URL('../../docs/overload.svg', import.meta.url);
  const xAxis = { ticks: LOAD_FACTORS, label: 'Offered load, as a multiple of capacity' };
  writeFileSync(file, renderPlot(rows, xAxis, { ticks: [0, 25, 50, 75, 100], unit: '%' }));
}
