import { cpus } from 'node:os';
import { BENCHMARKS } from './benchmarks.js';
import { runProgram } from './support/child.js';
import { parseSelectedNames } from './support/arguments.js';

const selectedNames = parseSelectedNames(Object.keys(BENCHMARKS));
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model ?? 'unknown CPU'}`);
console.log('Each row: the median, the quartiles, and the time as a multiple of the first row.');
const summaryRows: string[] = [];
for (const name of selectedNames)
  summaryRows.push(...(await runProgram<string[]>('bench', [name])));
if (summaryRows.length > 0)
  console.log(['\nSummary: how many times better Headgate is', ...summaryRows].join('\n'));
