import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startMariaDb, type Server } from '@headgate/servers';
import type { Store } from 'headgate';
import * as headgateStore from 'headgate/store';
import { createPool, type Pool } from 'mysql2/promise';
import ts from 'typescript';
import { createMapDatabase } from '../support/map-database.js';
import { addSharedUsageTests } from '../support/shared-usage-suite.js';

const { recordStore, storeChecks } = headgateStore;

/** Compiles the first code sample in docs/own-store.md, and returns its exports. */
function loadSample() {
  const page = readFileSync(join(__dirname, '../../docs/own-store.md'), 'utf8');
  const code = ts.transpile(/^```ts\n(.*?)^```/ms.exec(page)![1]!, {
    module: ts.ModuleKind.CommonJS,
  });
  const exports = {} as { mysqlStore(pool: Pool): Promise<Store> };
  new Function('exports', 'require', code)(exports, () => headgateStore);
  return exports;
}

(process.env.MARIADB ? describe : describe.skip)("the manual's store, on MariaDB", () => {
  let server: Server;
  const pools: Pool[] = [];
  beforeAll(async () => (server = await startMariaDb()));
  afterAll(() => Promise.all(pools.map((pool) => pool.end())).then(() => server.stop()));

  function openStore() {
    pools.push(
      createPool({ host: '127.0.0.1', port: server.port, user: 'root', database: 'test' }),
    );
    return loadSample().mysqlStore(pools.at(-1)!);
  }
  for (const { name, run } of storeChecks(openStore)) test(name, run);

  describe('usage and overrides', () => {
    addSharedUsageTests({
      openStore,
      suspend: () => server.suspend(),
      resume: () => server.resume(),
    });
  });
});

describe('storeChecks rejects a store that', () => {
  beforeEach(() => void jest.spyOn(process, 'emitWarning').mockImplementation());
  const yieldToEventLoop = () => new Promise(setImmediate);

  test.each<
    [string, (records: Map<string, string>) => Partial<headgateStore.RecordDatabase>, RegExp]
  >([
    [
      'takes no lock',
      (records) => ({
        async transact(keys, change) {
          const values = keys.map((key) => records.get(key));
          await yieldToEventLoop();
          for (const { key, value } of change(values)) records.set(key, value);
        },
      }),
      /race/,
    ],
    [
      'ignores case',
      (records) => ({
        transact(keys, change) {
          const values = keys.map((key) => records.get(key.toLowerCase()));
          for (const { key, value } of change(values)) records.set(key.toLowerCase(), value);
        },
      }),
      /similar keys/,
    ],
    ['lists no keys', () => ({ keys: () => [] }), /resetAll/],
    ['throws', () => ({ transact: () => JSON.parse('{') }), /every kind/],
  ])('%s', async (_, createFaultyMethods, checkNamePattern) => {
    const records = new Map<string, string>();
    const checks = storeChecks(() =>
      recordStore({ ...createMapDatabase(records), ...createFaultyMethods(records) }),
    );
    await expect(
      checks.find((check) => checkNamePattern.test(check.name))!.run(),
    ).rejects.toThrow();
  });
});

test('recordStore reports a missing function by name', () => {
  expect(() => recordStore({ transact() {} } as never)).toThrow(
    /recordStore: keys must be a function/,
  );
});
