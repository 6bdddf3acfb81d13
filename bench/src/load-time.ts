// Times how long a new process takes to load the Express middleware, as on a cold start.
import { execFileSync } from 'node:child_process';
import { recordRatio } from './support/targets.js';
import { formatMedianAndRange, computeMedian } from './support/median.js';

const ROUND_COUNT = 41;
const PEER = 'express-rate-limit';
const SPECIFIERS = { headgate: ['headgate', 'headgate/express'], [PEER]: [PEER] };
/** By loading method: the module type of the program, and the expression that loads a specifier. */
const METHODS = { import: ['module', 'await import'], require: ['commonjs', 'require'] } as const;

export function benchmarkLoadTime(): Promise<void> {
  for (const [method, [inputType, load]] of Object.entries(METHODS)) {
    console.log(`\nLoading by ${method} in a new process that has loaded Express, in ms`);
    const timesMs = { headgate: [] as number[], [PEER]: [] as number[] };
    for (let round = 0; round < ROUND_COUNT; round++) {
      for (const name of ['headgate', PEER] as const)
        timesMs[name].push(measureLoadMs(inputType, load, SPECIFIERS[name]));
    }
    for (const [name, times] of Object.entries(timesMs))
      console.log(`  ${name.padEnd(24)}${formatMedianAndRange(times, 1)}`);
    recordRatio(
      `Load time by ${method}: ${PEER}`,
      computeMedian(timesMs[PEER]) / computeMedian(timesMs.headgate),
      0.4,
    );
  }
  return Promise.resolve();
}

function measureLoadMs(inputType: string, load: string, specifiers: string[]): number {
  const source = `
    ${load}('express');
    const startedAt = performance.now();
    ${specifiers.map((specifier) => `${load}('${specifier}');`).join('')}
    console.log(String(performance.now() - startedAt));`;
  const args = [`--input-type=${inputType}`, '--eval', source];
  return Number(
    execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: 'utf8' }),
  );
}
