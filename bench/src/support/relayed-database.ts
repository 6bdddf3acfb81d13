// A database behind a relay that adds latency.
import { startPostgres, startRedis } from '@headgate/servers';
import { Redis } from 'ioredis';
import pg from 'pg';
import { receiveMessage, startProgram } from './child.js';

export const DATABASE_NAMES = ['Redis', 'Postgres'] as const;

export interface RelayedDatabase {
  readonly url: string;
  setDelay(delayMs: number): Promise<unknown>;
  /** Returns the total so far of Redis's script runs, or of Postgres's write transactions. */
  countCommands(): Promise<number>;
  stop(): Promise<void>;
}

export async function startRelayedDatabase(
  name: (typeof DATABASE_NAMES)[number],
): Promise<RelayedDatabase> {
  const server = name === 'Redis' ? await startRedis() : await startPostgres();
  const relay = startProgram('relay', [server.port]);
  const relayPort = await receiveMessage<number>(relay);
  const admin =
    name === 'Redis'
      ? new Redis(server.port, '127.0.0.1')
      : new pg.Pool({ host: '127.0.0.1', port: server.port, user: 'postgres' });
  return {
    url:
      name === 'Redis'
        ? `redis://127.0.0.1:${relayPort}`
        : `postgres://postgres@127.0.0.1:${relayPort}/postgres`,
    setDelay(delayMs) {
      relay.send(delayMs);
      return receiveMessage(relay);
    },
    countCommands: () =>
      admin instanceof Redis ? countScriptRuns(admin) : countTransactions(admin),
    async stop() {
      relay.kill();
      await (admin instanceof Redis ? admin.quit() : admin.end());
      await server.stop();
    },
  };
}

async function countScriptRuns(client: Redis): Promise<number> {
  const matches = (await client.info('commandstats')).matchAll(/cmdstat_eval\w*:calls=(\d+)/g);
  return matches.reduce((sum, [, count]) => sum + Number(count), 0);
}

async function countTransactions(pool: pg.Pool): Promise<number> {
  const { rows } = await pool.query<{ id: string }>(
    'SELECT pg_snapshot_xmax(pg_current_snapshot()) AS id',
  );
  return Number(rows[0]!.id);
}
