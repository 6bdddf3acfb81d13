import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tokenBucket } from 'headgate';
import { createPlan } from '#core';
import { getPlanScript } from '../../packages/redis/src/encode.js';

test('token-bucket.lua matches the generated script (UPDATE=1 regenerates it)', () => {
  const snapshotPath = join(__dirname, 'token-bucket.lua');
  const plan = createPlan('limits', tokenBucket({ rate: 1, per: '1s', capacity: 1 }), true);
  const script = `${getPlanScript(plan, [0]).text.trim()}\n`;
  if (process.env.UPDATE) writeFileSync(snapshotPath, script);
  expect(script).toBe(readFileSync(snapshotPath, 'utf8'));
});
