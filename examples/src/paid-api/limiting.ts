// The limiting code that the Express and Koa apps share.
import { createLimiter, fixedWindow, slidingWindowCounter, tokenBucket } from 'headgate';
import type { Decision, Limits, Usage } from 'headgate';
import { store } from '../support/store.js';
import { getAccount, getPlanName, type Account, type Request } from './accounts.js';
import { routes } from './routes.js';

const MONTHLY_QUOTAS = { free: 100, team: 100_000, enterprise: 10_000_000 };
const createPlan = (burstSize: number, perMonth: number): Limits => ({
  burst: tokenBucket({ rate: burstSize, per: '1m', capacity: burstSize }),
  org: slidingWindowCounter({ limit: burstSize * 5, window: '1m' }),
  month: fixedWindow({ limit: perMonth, window: 'month' }),
});
const plans = {
  free: createPlan(5, MONTHLY_QUOTAS.free),
  team: createPlan(600, MONTHLY_QUOTAS.team),
  enterprise: createPlan(6000, MONTHLY_QUOTAS.enterprise),
};
const getKeys = ({ user, org }: Account): Record<string, string> => ({
  burst: user,
  org,
  month: org,
});

export const limiter = createLimiter({ name: 'api', store, limits: plans.free });
// Admits one alert per organisation and month, across all processes.
const alerts = createLimiter({
  name: 'alerts',
  store,
  limits: fixedWindow({ limit: 1, window: 'month' }),
});

export const options = {
  limiter,
  routes,
  limits: (request: Request): Limits => plans[getAccount(request).plan],
  key: (request: Request): Record<string, string> => getKeys(getAccount(request)),
  async onDecision({ limits: { month } }: Decision): Promise<void> {
    if (month && month.used >= month.limit * 0.8 && (await alerts.take(month.key)).allowed)
      console.log(`Alert: ${month.key} has used ${month.used} of ${month.limit} this month.`);
  },
};

export const getUsage = (request: Request): Promise<Partial<Record<string, Usage>>> =>
  limiter.getUsage(getKeys(getAccount(request)));

/** Raises the quota until the month ends. `total` is the sum of its top-ups, so a retry is harmless. */
export async function applyTopUps(org: string, total: number): Promise<void> {
  const now = new Date();
  const ttl = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1) - now.getTime();
  const limit = MONTHLY_QUOTAS[getPlanName(org)] + total;
  await limiter.setOverride({ limitName: 'month', key: org, limit, ttl, note: 'Top-up' });
}
