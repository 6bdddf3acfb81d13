import type { Request, Response } from 'express';
import { recordRatio, computeSpeedup } from './support/targets.js';
import { BATCH_SIZE, createExpressCase, setTwoHeaders } from './support/middleware.js';
import { EXPRESS_LIMITERS, HIGH_LIMIT } from './support/peers.js';
import { runBenchmark, printResults, type BenchmarkCase, type Timing } from './support/runner.js';
import { formatIpv4, openRequestSource, type RequestSourceOptions } from './support/requests.js';

const SLOW_PEERS = /express-rate-limit/;
const FAST_PEERS = /hitlimit|flexible/;

export async function benchmarkExpress(): Promise<void> {
  const direct = await compareLimiters('Express, time added per request', HIGH_LIMIT, {});
  recordRatio('Express: express-rate-limit', computeSpeedup(direct, SLOW_PEERS), 5);
  recordRatio(
    'Express: the better of hitlimit and rate-limiter-flexible',
    computeSpeedup(direct, FAST_PEERS),
    2,
  );
  await compareLimiters('The same on a listener for IPv4 only', HIGH_LIMIT, { host: '127.0.0.1' });

  const proxied = await compareLimiters('The same behind one proxy, 5,000 clients', HIGH_LIMIT, {
    getForwardedFor: (index) => formatIpv4(index % 5000),
  });
  recordRatio('Behind a proxy: express-rate-limit', computeSpeedup(proxied, SLOW_PEERS), 2);
  recordRatio(
    'Behind a proxy: the better of hitlimit and rate-limiter-flexible',
    computeSpeedup(proxied, FAST_PEERS),
    2,
  );

  recordRatio(
    'A refusal: express-rate-limit',
    computeSpeedup(await compareLimiters('Express, sending a refusal', 1, {}), SLOW_PEERS),
    2,
  );
}

async function compareLimiters(
  title: string,
  limit: number,
  options: RequestSourceOptions,
): Promise<Record<string, Timing>> {
  const source = await openRequestSource(options);
  const cases: Record<string, BenchmarkCase> = {};
  for (const [name, createMiddleware] of Object.entries(EXPRESS_LIMITERS)) {
    cases[name] = createExpressCase(createMiddleware(limit), source, source.isForwarded && 1);
  }
  if (limit === HIGH_LIMIT) {
    const runBaseline = (req: Request, res: Response, next: () => void): void => {
      (req as { rateLimit?: unknown }).rateLimit = source.isForwarded ? req.ip : source;
      setTwoHeaders(res);
      next();
    };
    const name = `baseline: ${source.isForwarded ? 'req.ip, ' : ''}req.rateLimit, two headers`;
    cases[name] = createExpressCase(runBaseline, source, source.isForwarded && 1);
  }
  const results = await runBenchmark(cases, { roundCount: 5000, operationCount: BATCH_SIZE });
  source.close();
  return printResults(title, results);
}
