// Runs soak tests for a few minutes, on loopback. They fail on memory growth or incorrect counts.
import { runProgram } from './support/child.js';
import { parseSelectedNames } from './support/arguments.js';

const SOAKS = ['keys', 'waiters', 'sockets', 'shedding', 'restarts', 'contention', 'write-behind'];

for (const name of parseSelectedNames(SOAKS)) {
  const flags = name === 'keys' ? ['--max-old-space-size=128'] : [];
  console.log(await runProgram<string>(`soak-${name}`, [], flags));
}
