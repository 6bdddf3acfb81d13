import fastifyRateLimit from '@fastify/rate-limit';
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { rateLimit } from 'headgate/fastify';
import { recordRatio, computeSpeedup } from './support/targets.js';
import { BATCH_SIZE, FIXED_HEADERS } from './support/middleware.js';
import { HOUR_MS, HIGH_LIMIT, createHourlyLimit } from './support/peers.js';
import {
  subtractBaseline,
  runBenchmark,
  printResults,
  type BenchmarkCase,
} from './support/runner.js';
import {
  formatIpv4,
  openRequestSource,
  type RequestSource,
  type RequestSourceOptions,
} from './support/requests.js';

export async function benchmarkFastify(): Promise<void> {
  await compareLimiters('Fastify', { host: '127.0.0.1' });
  await compareLimiters('Fastify on a listener for IPv6 too', {});
  await compareLimiters('Fastify behind one proxy, 5,000 clients', {
    getForwardedFor: (index) => formatIpv4(index % 5000),
  });
}

async function compareLimiters(title: string, options: RequestSourceOptions): Promise<void> {
  const source = await openRequestSource(options);
  const runBaseline = (request: FastifyRequest, reply: FastifyReply, done: () => void): void => {
    Reflect.set(request, 'rateLimit', request.ip);
    reply.headers(FIXED_HEADERS);
    done();
  };
  const cases = {
    headgate: await createFastifyCase(source, (app) =>
      app.addHook('onRequest', rateLimit({ limits: createHourlyLimit(HIGH_LIMIT) })),
    ),
    '@fastify/rate-limit': await createFastifyCase(source, (app) =>
      app.register(fastifyRateLimit, { max: HIGH_LIMIT, timeWindow: HOUR_MS }),
    ),
    'baseline: request.ip, two headers': await createFastifyCase(source, (app) =>
      app.addHook('onRequest', runBaseline),
    ),
    none: await createFastifyCase(source, () => undefined),
  };
  const results = subtractBaseline(
    'none',
    await runBenchmark(cases, { roundCount: 10_000, operationCount: BATCH_SIZE }),
  );
  recordRatio(
    `${title}: @fastify/rate-limit`,
    computeSpeedup(printResults(`${title}, time added per request`, results), /@fastify/),
    2,
  );
  source.close();
}

/** Times from routing until the handler has written the response headers. */
async function createFastifyCase(
  source: RequestSource,
  configureApp: (app: FastifyInstance) => unknown,
): Promise<BenchmarkCase> {
  const app = fastify({ trustProxy: source.isForwarded && 'loopback' });
  await configureApp(app);
  let onHandled: () => void;
  app.get('/', (_, reply) => {
    reply.send('ok');
    onHandled();
  });
  await app.ready();
  return () => {
    const batch = Array.from({ length: BATCH_SIZE }, () => source.createRequest());
    return async () => {
      for (const [req, res] of batch) {
        await new Promise<void>((resolve) => ((onHandled = resolve), app.routing(req, res)));
      }
    };
  };
}
