import { benchmarkBytes } from './bytes.js';
import { benchmarkCurve } from './curve.js';
import { benchmarkDecisions } from './decisions.js';
import { benchmarkDatabaseLatency } from './database-latency.js';
import { benchmarkExpress } from './express.js';
import { benchmarkFastify } from './fastify.js';
import { benchmarkFlood } from './flood.js';
import { benchmarkHono } from './hono.js';
import { benchmarkKoa } from './koa.js';
import { benchmarkLimits } from './limits.js';
import { benchmarkLoadTime } from './load-time.js';
import { benchmarkMemory } from './memory.js';
import { benchmarkOverload } from './overload.js';
import { benchmarkPacing } from './pacing.js';
import { benchmarkRedis } from './redis.js';
import { benchmarkReplay } from './replay.js';
import { benchmarkRoutes } from './routes.js';
import { benchmarkServers } from './servers.js';
import { benchmarkPostgres, benchmarkSqlite } from './sql.js';
import { benchmarkStores } from './stores.js';
import { benchmarkWriteBehind } from './write-behind.js';

export const BENCHMARKS: Record<string, () => Promise<void>> = {
  flood: benchmarkFlood,
  overload: benchmarkOverload,
  curve: benchmarkCurve,
  load: benchmarkLoadTime,
  express: benchmarkExpress,
  koa: benchmarkKoa,
  fastify: benchmarkFastify,
  hono: benchmarkHono,
  decisions: benchmarkDecisions,
  memory: benchmarkMemory,
  redis: benchmarkRedis,
  sqlite: benchmarkSqlite,
  postgres: benchmarkPostgres,
  stores: benchmarkStores,
  'write-behind': benchmarkWriteBehind,
  latency: benchmarkDatabaseLatency,
  limits: benchmarkLimits,
  routes: benchmarkRoutes,

  servers: benchmarkServers,
  pacing: benchmarkPacing,
  bytes: benchmarkBytes,
  replay: benchmarkReplay,
};
