// Runs one benchmark in its own process, to isolate JIT state, and sends its summary rows to the parent.
import { BENCHMARKS } from '../benchmarks.js';
import { summaryRows } from '../support/targets.js';

await BENCHMARKS[process.argv[2]!]!();
process.send!(summaryRows);
