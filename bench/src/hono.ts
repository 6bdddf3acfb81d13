import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { rateLimit } from 'headgate/hono';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { rateLimiter } from 'hono-rate-limiter';
import { recordRatio, computeSpeedup } from './support/targets.js';
import { BATCH_SIZE, onEnd, setTwoHeaders } from './support/middleware.js';
import { HOUR_MS, HIGH_LIMIT, createHourlyLimit } from './support/peers.js';
import {
  subtractBaseline,
  runBenchmark,
  printResults,
  type BenchmarkCase,
} from './support/runner.js';
import { openRequestSource, type RequestSource } from './support/requests.js';

const getRemoteAddress = (c: Context): string =>
  (c.env as HttpBindings).incoming.socket.remoteAddress!;

export async function benchmarkHono(): Promise<void> {
  const source = await openRequestSource();
  const runBaseline: MiddlewareHandler = (c, next) => {
    c.set('address', getRemoteAddress(c));
    setTwoHeaders((c.env as HttpBindings).outgoing);
    return next();
  };
  const cases = {
    headgate: createHonoCase(source, rateLimit({ limits: createHourlyLimit(HIGH_LIMIT) })),
    'hono-rate-limiter': createHonoCase(
      source,
      rateLimiter({ limit: HIGH_LIMIT, windowMs: HOUR_MS, keyGenerator: getRemoteAddress }),
    ),
    'baseline: the address, two headers': createHonoCase(source, runBaseline),
    none: createHonoCase(source),
  };
  const results = subtractBaseline(
    'none',
    await runBenchmark(cases, { roundCount: 10_000, operationCount: BATCH_SIZE }),
  );
  recordRatio(
    'Hono: hono-rate-limiter',
    computeSpeedup(printResults('Hono on Node, time added per request', results), /hono-/),
    2,
  );
  source.close();
}

/** Times from Node's request event until the response ends. */
function createHonoCase(source: RequestSource, ...middleware: MiddlewareHandler[]): BenchmarkCase {
  const app = new Hono();
  for (const handler of middleware) app.use(handler);
  const listener = getRequestListener(app.get('/', (c) => c.text('ok')).fetch);
  return () => {
    let onEnded: () => void;
    const batch = Array.from({ length: BATCH_SIZE }, () => source.createRequest());
    for (const [, res] of batch) onEnd(res, () => onEnded());
    return async () => {
      for (const [req, res] of batch) {
        await new Promise<void>((resolve) => ((onEnded = resolve), void listener(req, res)));
      }
    };
  };
}
