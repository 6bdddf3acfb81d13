// The scenario that wrote stored.json here, and test/sql/format-v1-additions/overrides.json. Never
// regenerate those fixtures: they represent data that users have stored.
//
// At SAVED_AT, OVERRIDES were set, and then key 'k' was charged 12.
import { fixedWindow, slidingWindowLog, tokenBucket, type Limiter } from 'headgate';

export const SAVED_AT = Date.parse('2027-01-08T12:00Z');

export const limits = {
  bucket: tokenBucket({ rate: 1, per: '10m', capacity: 10 }),
  log: slidingWindowLog({ limit: 10, window: '20m' }),
  month: fixedWindow({ limit: 10, window: 'month' }),
};

const OVERRIDES = [
  { limitName: 'bucket', factor: 2 },
  { limitName: 'log', key: 'k', limit: Infinity, note: 'Trial' },
  { limitName: 'month', key: 'k', limit: 50, expiresAt: SAVED_AT + 3_600_000 },
];

/** Asserts the state that the scenario stored. The store's clock must be at `SAVED_AT`. */
export async function expectScenarioState(limiter: Limiter) {
  async function getUsage() {
    const { bucket, log, month } = await limiter.getUsage('k');
    return [bucket, log, month].map((usage) => `${usage!.used} of ${usage!.limit}`);
  }
  expect(await limiter.listOverrides()).toEqual(OVERRIDES);
  expect(await getUsage()).toEqual(['12 of 20', '12 of Infinity', '12 of 50']);
  await limiter.deleteOverride({ limitName: 'bucket' });
  for (const limitName of ['log', 'month']) await limiter.deleteOverride({ limitName, key: 'k' });
  // The smaller bucket's tokens are clamped to 0.
  expect(await getUsage()).toEqual(['10 of 10', '12 of 10', '12 of 10']);
}
