import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startExample } from '../support/example.js';
import { pollUntil } from '../support/polling.js';

let directory: string;
beforeEach(() => void (directory = mkdtempSync(join(tmpdir(), 'headgate-'))));
afterEach(() => rmSync(directory, { recursive: true, force: true }));

test.each(['paid-api', 'paid-api-koa'])(
  '%s shares its limits across three processes',
  async (name) => {
    const env = { SQLITE_FILE: join(directory, 'limits.db') };
    const servers = await Promise.all([1, 2, 3].map(() => startExample(name, env)));
    let output = '';
    for (const { child } of servers) child.stdout.on('data', (chunk) => (output += chunk));

    let requestCount = 0;
    /** Sends each request to the next process. */
    function sendRequest(key: string, request: string, body?: object) {
      const [method, path] = request.split(' ');
      const headers = { 'x-api-key': key, 'content-type': 'application/json' };
      return fetch(servers[requestCount++ % 3].url + path, {
        method,
        headers,
        body: JSON.stringify(body),
      });
    }
    async function getStatuses(key: string, request: string, count = 1) {
      const statuses = [];
      while (statuses.length < count) statuses.push((await sendRequest(key, request)).status);
      return statuses;
    }
    const getUsage = async (key: string) =>
      (await (await sendRequest(key, 'GET /v1/usage')).json()) as Record<string, { limit: number }>;
    async function waitForLimit(key: string, limitName: string, expected: number) {
      for (let index = 0; index < 3; index++)
        await pollUntil(
          async () => ((requestCount = index), (await getUsage(key))[limitName].limit === expected),
        );
    }

    expect(await getStatuses('unknown-key', 'GET /v1/me')).toEqual([401]);
    expect(await getStatuses('free-key', 'POST /support/overrides')).toEqual([401]);

    // A route's refusal charges no other limit, and the users of an organisation share its limits.
    expect(await getStatuses('team-key', 'POST /v1/export', 3)).toEqual([200, 200, 429]);
    expect(await getUsage('team-key')).toMatchObject({ month: { used: 80, limit: 100_000 } });
    expect(await getStatuses('free-key', 'POST /v1/export')).toEqual([200]);
    expect(await getStatuses('other-free-key', 'POST /v1/export', 2)).toEqual([200, 429]);
    expect(await getStatuses('free-key', 'GET /v1/me', 5)).toEqual([200, 200, 200, 200, 429]);
    expect(await getStatuses('enterprise-key', 'GET /v1/me', 9)).toEqual(Array(9).fill(200));

    expect(await getStatuses('other-free-key', 'POST /v1/import')).toEqual([429]);
    const topUp = { org: 'acme', total: 500 };
    expect((await sendRequest('support-key', 'POST /support/top-ups', topUp)).status).toBe(204);
    await waitForLimit('other-free-key', 'month', 600);
    expect(await getStatuses('other-free-key', 'POST /v1/import')).toEqual([200]);
    expect(await getUsage('other-free-key')).toMatchObject({
      month: { used: 130, remaining: 470 },
    });

    const override = { limitName: 'burst', key: 'acme-1', factor: 10, ttl: '1h' };
    expect((await sendRequest('support-key', 'POST /support/overrides', override)).status).toBe(
      204,
    );
    await waitForLimit('free-key', 'burst', 50);
    expect(await getStatuses('free-key', 'GET /v1/me', 6)).toEqual(Array(6).fill(200));

    for (const { child } of servers) child.kill('SIGTERM');
    const exits = await Promise.all(servers.map(({ child }) => once(child, 'close')));
    expect(exits).toEqual(Array(3).fill([0, null]));
    expect(output.match(/Alert.*/g)).toEqual(['Alert: acme has used 80 of 100 this month.']);
  },
);
