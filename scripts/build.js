// Bundles the library into dist/, and then compiles each workspace directory named on the command line.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'tsdown';
import { buildExports } from '../tsdown.config.ts';
import { tsc } from './tsc.js';

await build({ logLevel: 'warn' });
// The bundle includes path-to-regexp, whose licence requires this notice.
copyFileSync('node_modules/path-to-regexp/LICENSE', 'dist/path-to-regexp.LICENSE');

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const updated = { ...manifest, exports: buildExports() };
if (JSON.stringify(updated) !== JSON.stringify(manifest)) {
  if (process.env.CI) throw new Error('`exports` in package.json is stale. Build, and commit it.');
  writeFileSync('package.json', `${JSON.stringify(updated, null, 2)}\n`);
}

for (const directory of process.argv.slice(2)) {
  rmSync(`${directory}/build`, { recursive: true, force: true });
  tsc(['-p', `${directory}/tsconfig.build.json`]);
}
