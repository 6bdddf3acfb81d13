import { rateLimit } from 'headgate/koa';
import koaRateLimit from 'koa-ratelimit';
import { recordRatio, computeSpeedup } from './support/targets.js';
import { BATCH_SIZE, createKoaCase, setTwoHeaders } from './support/middleware.js';
import { HIGH_LIMIT, createHourlyLimit } from './support/peers.js';
import { runBenchmark, printResults } from './support/runner.js';
import { openRequestSource } from './support/requests.js';

export async function benchmarkKoa(): Promise<void> {
  const source = await openRequestSource();
  const limits = createHourlyLimit(HIGH_LIMIT);
  const cases = {
    headgate: createKoaCase(rateLimit({ limits }), source),
    'koa-ratelimit': createKoaCase(
      koaRateLimit({ driver: 'memory', db: new Map(), max: HIGH_LIMIT }),
      source,
    ),
    'baseline: ctx.ip, two headers': createKoaCase((ctx, next) => {
      ctx.state.key = ctx.ip;
      setTwoHeaders(ctx.res);
      return next();
    }, source),
  };
  const results = await runBenchmark(cases, { roundCount: 10_000, operationCount: BATCH_SIZE });
  recordRatio(
    'Koa: koa-ratelimit',
    computeSpeedup(printResults('Koa, time added per request', results), /koa-/),
    2,
  );
  source.close();
}
