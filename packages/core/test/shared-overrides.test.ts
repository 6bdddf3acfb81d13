// When a process reads the overrides in a database, on a manual clock.
import { fixedWindow } from 'headgate';
import { createSimulatedDatabase } from './simulated-database.js';

const limitName = 'default';

beforeEach(() => void jest.spyOn(process, 'emitWarning').mockImplementation());

function createFixture() {
  const database = createSimulatedDatabase();
  const openInstance = () => database.openInstance(fixedWindow({ limit: 10, window: '1h' }));
  const [{ limiter, connection }, { limiter: operator }] = [openInstance(), openInstance()];
  connection.latencyMs = 5;
  /** Makes a call, and returns its limit's size and the number of round trips that it took. */
  async function measureCall() {
    const startedAt = database.clock.now();
    const call = limiter
      .take('k', { cost: 0 })
      .then(({ limit }) => [limit, (database.clock.now() - startedAt) / 10]);
    return database.runToCompletion(call);
  }
  /** Small steps give each poll the event loop iterations that it needs. */
  async function advanceTime(durationMs: number) {
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += 50) await database.advanceTime(50);
  }
  return { ...database, advanceTime, limiter, operator, connection, measureCall };
}

test('only the first call, and the first after an idle period, wait for the overrides', async () => {
  const { operator, measureCall, advanceTime } = createFixture();
  expect([await measureCall(), await measureCall()]).toEqual([
    [10, 2],
    [10, 1],
  ]);
  await operator.setOverride({ limitName, limit: 20 });
  await advanceTime(1500);
  expect(await measureCall()).toEqual([20, 1]);
  await advanceTime(8200);
  expect(await measureCall()).toEqual([20, 1]);
  await advanceTime(60_000);
  await operator.deleteOverride({ limitName });
  expect(await measureCall()).toEqual([10, 2]);
});

test('an idle limiter sends no query', async () => {
  const { connection, measureCall, advanceTime } = createFixture();
  await advanceTime(5000);
  expect(connection.queryCount).toBe(0);
  await measureCall();
  await advanceTime(11_000);
  const { queryCount } = connection;
  await advanceTime(60_000);
  expect([queryCount <= 12, connection.queryCount]).toEqual([true, queryCount]);
});

test("a call that has waited for a minute follows another process's override within two seconds", async () => {
  const { limiter, operator, advanceTime } = createFixture();
  await operator.take('k', { cost: 10 });
  const onAdmission = jest.fn();
  void limiter.wait('k').then(onAdmission);
  await advanceTime(60_000);
  await operator.setOverride({ limitName, factor: 2 });
  await advanceTime(2000);
  expect(onAdmission).toHaveBeenCalled();
});

test('operations keep their order while the overrides are read', async () => {
  const { limiter, runToCompletion } = createFixture();
  const operations = [
    limiter.take('k', { cost: 10 }),
    limiter.reset('k'),
    limiter.take('k'),
    limiter.block('k', '1m'),
    limiter.take('k'),
  ];
  expect(await runToCompletion(Promise.all(operations))).toMatchObject([
    { remaining: 0 },
    true,
    { remaining: 9 },
    undefined,
    { reason: 'blocked' },
  ]);
});

test('a process that starts in an outage has no overrides until it ends', async () => {
  const { operator, connection, measureCall, advanceTime } = createFixture();
  await operator.setOverride({ limitName, limit: 20 });
  connection.failure = 'before commit';
  expect((await measureCall())[0]).toBe(10);
  connection.failure = undefined;
  await advanceTime(2000);
  expect((await measureCall())[0]).toBe(20);
});

test('unparsable overrides are never overwritten, and the last known ones stay', async () => {
  const { operator, values, measureCall, advanceTime } = createFixture();
  await operator.setOverride({ limitName, limit: 20 });
  await measureCall();
  values.set(':document:test:overrides', '[2]');
  await advanceTime(2000);
  expect((await measureCall())[0]).toBe(20);
  await expect(operator.setOverride({ limitName, limit: 5 })).rejects.toMatchObject({
    code: 'HEADGATE_STORE_FAILED',
  });
  expect(values.get(':document:test:overrides')).toBe('[2]');
});

test('every record stays under 64 KB with the longest names, keys and notes', async () => {
  const { openInstance, values } = createSimulatedDatabase();
  const longName = '\x01'.repeat(256);
  const { limiter } = openInstance({ [longName]: fixedWindow({ limit: 10, window: '1h' }) });
  const overrides = Array.from({ length: 40 }, (_, index) => ({
    limitName: longName,
    key: String(index).padEnd(64, '\x01'),
    factor: 0.1 + 0.2,
    note: longName,
    ttl: '1y',
  }));
  await Promise.all(overrides.map((override) => limiter.setOverride(override)));
  expect(Math.max(...values.values().map((value) => Buffer.byteLength(value)))).toBeLessThan(
    64_000,
  );
});
