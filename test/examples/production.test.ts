import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { startExample } from '../support/example.js';
import { startRedis, type Server } from '@headgate/servers';
import { pollUntil } from '../support/polling.js';

const runConcurrently = <T>(count: number, operation: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => operation(index)));
const getSortedStatuses = (responses: Response[]) => responses.map(({ status }) => status).sort();

describe.each(process.env.REDIS_SERVER ? ['memory', 'Redis'] : ['memory'])('on %s', (store) => {
  let server: Server | undefined;
  beforeEach(async () => (server = store === 'Redis' ? await startRedis() : undefined));
  afterEach(() => server?.stop());
  const startOnStore = (name: string, env = {}) =>
    startExample(name, { ...env, REDIS_URL: server ? `redis://127.0.0.1:${server.port}` : '' });

  describe('login protection', () => {
    const postCredentials = (url: string, account: string, password = '') =>
      fetch(url, {
        method: 'POST',
        body: new URLSearchParams({ account: `${account}@example.com`, password }),
      });
    const waitForLockout = (url: string, account: string) =>
      pollUntil(
        async () =>
          Number(
            (await postCredentials(`${url}/login`, account, 'correct')).headers.get('retry-after'),
          ) > 3500,
      );

    test('admits 5 of 30 concurrent failed logins, then blocks and unblocks the account', async () => {
      const { url } = await startOnStore('login');
      const statuses = getSortedStatuses(
        await runConcurrently(30, (index) =>
          postCredentials(`${url}/login`, index % 2 ? 'first' : ' FIRST', 'wrong'),
        ),
      );
      expect(statuses).toEqual([...Array(5).fill(401), ...Array(25).fill(429)]);
      await waitForLockout(url, 'first');
      expect((await postCredentials(`${url}/login`, 'second', 'correct')).status).toBe(200);
      await postCredentials(`${url}/unlock`, 'first');
      expect((await postCredentials(`${url}/login`, 'first', 'correct')).status).toBe(200);
    });

    test("clears an account's failures on success, and not the address's", async () => {
      const { url } = await startOnStore('login');
      for (let round = 0; round < 5; round++) {
        expect((await postCredentials(`${url}/login`, 'first', 'correct')).status).toBe(200);
        expect(
          getSortedStatuses(
            await runConcurrently(4, () => postCredentials(`${url}/login`, 'first', 'wrong')),
          ),
        ).toEqual(Array(4).fill(401));
      }
      await waitForLockout(url, 'second');
    });

    test('does not block an account for concurrent successful logins', async () => {
      const { url } = await startOnStore('login');
      await runConcurrently(30, () => postCredentials(`${url}/login`, 'first', 'correct'));
      expect((await postCredentials(`${url}/login`, 'first', 'correct')).status).toBe(200);
    });
  });

  describe('the model gateway', () => {
    const headers = { 'x-api-key': 'demo-key' };
    const requestCompletion = (url: string, body: string) =>
      fetch(`${url}/complete`, { method: 'POST', headers, body });
    const getRemaining = (response: Response, name: string) =>
      Number(new RegExp(`"${name}";r=(\\d+)`).exec(response.headers.get('ratelimit')!)![1]);

    /** Occupies all 4 slots with streams that last about 50 seconds. */
    const occupySlots = (url: string) =>
      runConcurrently(4, async () => {
        const clientRequest = request(`${url}/complete`, {
          method: 'POST',
          headers: { ...headers, 'content-type': 'text/plain' },
        });
        const [response] = await once(
          clientRequest.on('error', String).end('a '.repeat(1000)),
          'response',
        );
        expect(response.on('error', String).statusCode).toBe(200);
        return clientRequest;
      });

    test('charges an estimate, and then the actual token count', async () => {
      const { url } = await startOnStore('gateway');
      // Twelve estimates would not fit in the bucket.
      for (let callCount = 1; callCount <= 12; callCount++) {
        const response = await requestCompletion(url, 'hello');
        expect([await response.text(), getRemaining(response, 'requests')]).toEqual([
          'hello ',
          60 - callCount,
        ]);
        expect(getRemaining(response, 'tokens')).toBeLessThan(9000);
      }
    });

    test('allows four in flight, and releases the slot of an aborted stream', async () => {
      const { url } = await startOnStore('gateway');
      const clientRequests = await occupySlots(url);
      expect(await (await requestCompletion(url, 'hi')).json()).toMatchObject({
        'violated-policies': ['inFlight'],
      });
      clientRequests[0]!.destroy();
      await pollUntil(async () => (await requestCompletion(url, 'hi')).ok);
    });

    if (store === 'Redis') {
      test("releases a killed process's slots when their leases expire", async () => {
        const [killedInstance, survivingInstance] = await runConcurrently(2, () =>
          startOnStore('gateway', { LEASE: '2s' }),
        );
        await occupySlots(killedInstance!.url);
        await sleep(2500);
        killedInstance!.child.kill('SIGKILL');
        expect((await requestCompletion(survivingInstance!.url, 'hi')).status).toBe(429);
        await pollUntil(async () => (await requestCompletion(survivingInstance!.url, 'hi')).ok);
      });
    }
  });
});
