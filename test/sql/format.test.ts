import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLimiter } from 'headgate';
import { recordStore } from 'headgate/store';
import { getEngine } from '#core';
import { createMapDatabase } from '../support/map-database.js';
import { createPlan, SAVED_AT } from './format-v1/scenario.js';

const HOUR = 3_600_000;
let now: number;

function openLimiter(records: Map<string, string>) {
  const { transact, keys } = createMapDatabase(records);
  const store = recordStore({
    transact: (keys, change, signal) => transact(keys, (values) => change(values, now), signal),
    keys,
  });
  return createLimiter({ limits: createPlan(100), store, name: 'public api' });
}

describe('records in format 1', () => {
  let limiter: ReturnType<typeof openLimiter>;
  beforeEach(() => {
    now = SAVED_AT;
    const text = readFileSync(join(__dirname, 'format-v1', 'records.json'), 'utf8');
    limiter = openLimiter(new Map(Object.entries(JSON.parse(text))));
  });

  async function getRemaining(key: string, limits?: ReturnType<typeof createPlan>) {
    const decision = await limiter.peek(key, { limits });
    expect(decision.degraded).toBe(false);
    return Object.values(decision.limits).map(({ remaining }) => remaining);
  }

  // Each record holds calls that cost 2 and then 3, an hour apart.
  test.each(['203.0.113.7', 'é {%} \ud800', 'long'.repeat(20), ''])(
    'preserve the usage of key %j',
    async (key) => {
      expect(await getRemaining(key)).toEqual([96, 0, 95, 95, 95, 98]);
      now += 23 * HOUR;
      expect(await getRemaining(key)).toEqual([100, 4, 97, 95, 95, 99]);
    },
  );

  test('preserve the usage of a key whose second call used a smaller plan', async () => {
    expect(await getRemaining('plans')).toEqual([96, 0, 95, 95, 95, 98]);
    expect(await getRemaining('plans', createPlan(10))).toEqual([6, 0, 5, 5, 5, 98]);
  });

  test('preserve blocks', async () => {
    const blocked = { reason: 'blocked', retryAfterMs: HOUR };
    expect(await limiter.take('blocked')).toMatchObject(blocked);
    expect(await limiter.take('half-blocked')).toMatchObject({ ...blocked, limitedBy: ['log'] });
  });
});

test('a stored escalating block is enforced, and is included in the block count', async () => {
  now = Date.parse('2027-01-04T12:00Z');
  const limiter = openLimiter(
    new Map([['public%0020api:k', '[1,1799064000000001,[],[["",1799067600000,1]]]']]),
  );
  expect(await limiter.take('k')).toMatchObject({ reason: 'blocked', retryAfterMs: HOUR });
  now += HOUR;
  expect(await getEngine('limiter', limiter).block('k', [1000, 2000, 3000])).toBe(2000);
});
