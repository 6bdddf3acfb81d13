// TypeScript 7 compiles the project. `typescript` is version 6, whose API ts-jest and ESLint need.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const bin = new URL('bin/tsc', import.meta.resolve('@typescript/native/package.json'));

export function tsc(args, cwd = '.') {
  execFileSync(process.execPath, [fileURLToPath(bin), ...args], { cwd, stdio: 'inherit' });
}
