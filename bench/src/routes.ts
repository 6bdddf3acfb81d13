// Measures what `routes` and overrides add to a request, on Express and Koa with the memory store.
import { tokenBucket, type Limiter } from 'headgate';
import * as expressAdapter from 'headgate/express';
import * as koaAdapter from 'headgate/koa';
import { BATCH_SIZE, createExpressCase, createKoaCase } from './support/middleware.js';
import { HIGH_LIMIT } from './support/peers.js';
import { formatIpv4, openRequestSource, type RequestSource } from './support/requests.js';
import { runBenchmark, type BenchmarkCase } from './support/runner.js';

const KEY_COUNT = 10_000;
const bucket = tokenBucket({ rate: 1, per: '1h', capacity: HIGH_LIMIT });

type Limits = Record<string, typeof bucket>;
interface Options {
  limits: Limits | (() => Limits);
  routes?: Record<string, { cost?: number; limits?: Limits }>;
}
type CreateCase = (options: Options, source: RequestSource) => [BenchmarkCase, Limiter];

const ADAPTERS: Record<string, CreateCase> = {
  Express(options, source) {
    const middleware = expressAdapter.rateLimit(options as expressAdapter.RateLimitOptions);
    return [createExpressCase(middleware, source, 1), middleware.limiter];
  },
  Koa(options, source) {
    const middleware = koaAdapter.rateLimit(options as koaAdapter.RateLimitOptions);
    return [createKoaCase(middleware, source), middleware.limiter];
  },
};

export async function benchmarkRoutes(): Promise<void> {
  const limits = { api: bucket };
  for (const [name, createCase] of Object.entries(ADAPTERS)) {
    console.log(`\n${name}, time added per request`);

    /** Times a middleware beside one with `baselineOptions`, and prints the difference of their medians. */
    async function compare(
      label: string,
      baselineOptions: Options,
      options: Options,
      getFactor?: (keyIndex: number) => number,
    ): Promise<void> {
      const source = await openSource(options.routes ? Object.keys(options.routes).length : 1);
      const [measuredCase, limiter] = createCase(options, source);
      for (let index = 0; getFactor && index < KEY_COUNT; index++)
        await limiter.setOverride({
          limitName: 'api',
          key: formatIpv4(index),
          factor: getFactor(index),
        });
      const { baseline, measured } = await runBenchmark(
        { baseline: createCase(baselineOptions, source)[0], measured: measuredCase },
        { roundCount: 12_000, operationCount: BATCH_SIZE },
      );
      source.close();
      const addedNs = (measured.median - baseline.median).toFixed(0).padStart(6);
      console.log(`  ${label.padEnd(44)}${addedNs} ns, to ${baseline.median.toFixed(0)} ns`);
    }

    for (const count of [30, 300, 3000])
      await compare(
        `${count} routes`,
        { limits },
        { limits, routes: createRoutes(count, { cost: 2 }) },
      );
    const routes = createRoutes(30, { limits: { route: bucket } });
    const twoLimits = { ...limits, route: bucket };
    await compare('30 routes with a second limit', { limits: twoLimits }, { limits, routes });
    await compare(
      'the same, with a `limits` callback',
      { limits: () => twoLimits },
      { limits: () => limits, routes },
    );
    await compare(
      '10,000 overrides, with 10 values',
      { limits },
      { limits },
      (index) => 2 + (index % 10),
    );
    await compare(
      '10,000 overrides, all different',
      { limits },
      { limits },
      (index) => 1 + index / KEY_COUNT,
    );
  }
}

/** Requests are spread evenly over the routes and the clients. */
function openSource(routeCount: number): Promise<RequestSource> {
  return openRequestSource({
    getForwardedFor: (index) => formatIpv4(index % KEY_COUNT),
    getUrl: (index) => `/v1/resource-${(index * 7) % routeCount}/${index}?page=2`,
  });
}

function createRoutes<Route>(count: number, route: Route): Record<string, Route> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`GET /v1/resource-${index}/:id`, route]),
  );
}
