import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startRedis, type Server } from '@headgate/servers';
import { redisStore } from 'headgate/redis';
import { databases, type Database } from '../support/databases.js';
import { closeClients, ioredis } from '../support/redis-clients.js';
import { describeWithRedis } from '../support/redis-suite.js';
import { addSharedUsageTests } from '../support/shared-usage-suite.js';

describe.each(databases)('%s', (_, startDatabase) => {
  let database: Database;
  beforeAll(async () => (database = await startDatabase()));
  afterAll(() => database.stop());

  describe.each([false, true])('with writeBehind: %p', (writeBehind) => {
    addSharedUsageTests({
      openStore: () => database.openStore({ timeout: '1s', writeBehind }),
      suspend: () => database.suspend(),
      resume: () => database.resume(),
    });
  });
});

describeWithRedis("under the manual's ACL", () => {
  let server: Server;
  beforeAll(async () => {
    server = await startRedis();
    const page = readFileSync(join(__dirname, '../../docs/redis.md'), 'utf8');
    const commands = /An ACL must allow (.*?)\.\n/s.exec(page)![1]!.match(/[A-Z]{3,}/g)!;
    const rules = ['on', 'nopass', '~headgate:*', ...commands.map((command) => `+${command}`)];
    await ioredis.createClient(server.port).acl('SETUSER', 'app', ...rules);
  });
  afterAll(() => closeClients().then(() => server.stop()));

  const clientOptions = { username: 'app', password: 'any', enableReadyCheck: false };
  addSharedUsageTests({
    openStore: () =>
      redisStore({ client: ioredis.createClient(server.port, clientOptions), timeout: '1s' }),
    suspend: () => server.suspend(),
    resume: () => server.resume(),
  });
});
