import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLimiter, slidingWindowLog } from 'headgate';
import { recordStore, type RecordWrite } from 'headgate/store';
import { expectScenarioState } from '../redis/format-v5/assertions.js';
import { limits, SAVED_AT } from '../redis/format-v5/scenario.js';
import * as formatV6 from '../redis/format-v6/scenario.js';
import { createMapDatabase } from '../support/map-database.js';

let now: number;
beforeEach(() => void (now = SAVED_AT));
afterEach(() => jest.restoreAllMocks());

function openLimiter(records: Record<string, string>) {
  const { transact, keys } = createMapDatabase(new Map(Object.entries(records)));
  const store = recordStore({
    transact: (keys, change, signal) => transact(keys, (values) => change(values, now), signal),
    keys,
  });
  return createLimiter({ limits, store, name: 'api' });
}

test('a stored record preserves its block exemption, and its monotonic time after a backward clock step', async () => {
  const text = readFileSync(join(__dirname, 'format-v1-additions', 'records.json'), 'utf8');
  const limiter = openLimiter(JSON.parse(text));
  await expectScenarioState(limiter, (ms) => (now += ms));
});

test("a stored overflow state applies to each plan that shared it, within that plan's window", async () => {
  // Its `v` state holds a call under a window of 9 hours, and one under a window of 10.
  const limiter = openLimiter({
    'api:k':
      '[1,1799064000000010,[["default","slidingWindowLog 21 3600000","p",0,1,0,9,[1799064000000,1]],["default","slidingWindowLog 30 36000000","v",0,2,0,1,[1799064000000,1,0,1]]],[]]',
  });
  const takeWithWindow = async (window: string) =>
    (await limiter.take('k', { limits: slidingWindowLog({ limit: 10, window }) })).remaining;
  now += 1000;
  const remaining = [];
  for (const window of ['1s', '9h', '10h', '9h', '10h'])
    remaining.push(await takeWithWindow(window));
  expect(remaining).toEqual([9, 7, 7, 6, 6]);
});

test('stored overrides are preserved, with the declared limits of an overridden key', async () => {
  now = formatV6.SAVED_AT;
  jest.spyOn(Date, 'now').mockReturnValue(now);
  const text = readFileSync(join(__dirname, 'format-v1-additions', 'overrides.json'), 'utf8');
  await formatV6.expectScenarioState(openLimiter(JSON.parse(text)));
});

test("the idempotency key of an override's write expires after a day", async () => {
  const { transact, keys } = createMapDatabase();
  const writes: RecordWrite[] = [];
  const store = recordStore({
    transact: (keys, change, signal) =>
      transact(
        keys,
        (values) => {
          const result = change(values, now);
          writes.push(...result);
          return result;
        },
        signal,
      ),
    keys,
  });
  await createLimiter({ limits, store, name: 'api' }).setOverride({ limitName: 'log', factor: 2 });
  expect(writes.filter(({ key }) => key.startsWith(':mark:'))).toMatchObject([
    { expiresAt: now + 86_400_000 },
  ]);
});
