import { createLimiter, manualClock, type Limits } from 'headgate';
import { createRemoteStore } from '#remote-store';
import { IdempotentRunner, RecordDriver, type RecordDatabase } from '#record-store';
import { createMapDatabase } from '../../../test/support/map-database.js';

/** One database on a manual clock. Each instance that it opens has its own connection and latency. */
export function createSimulatedDatabase({ storesOverrides = true } = {}) {
  const clock = manualClock(0);
  const values = new Map<string, string>();
  const records = createMapDatabase(values);
  const sleep = (delayMs: number) =>
    delayMs > 0 ? new Promise<void>((resolve) => clock.setTimer(resolve, delayMs)) : undefined;

  function openInstance(limits: Limits, options: Parameters<typeof createRemoteStore>[2] = {}) {
    const connection = {
      /** The delay in each direction. */
      latencyMs: 0,
      /** While set, every transaction fails before or after its commit. */
      failure: undefined as 'before commit' | 'after commit' | undefined,
      /** While set, every transaction throws it. */
      error: undefined as Error | undefined,
      queryCount: 0,
    };
    const database: RecordDatabase = {
      ...records,
      async transact(keys, change, signal) {
        connection.queryCount++;
        if (connection.error) throw connection.error;
        await sleep(connection.latencyMs);
        if (connection.failure !== 'before commit')
          records.transact(keys, (stored) => change(stored, clock.now()), signal);
        if (connection.failure) throw new Error('Connection lost.');
        await sleep(connection.latencyMs);
      },
    };
    const driver = new RecordDriver('Test', database, new IdempotentRunner(database));
    const store = createRemoteStore('test', driver, { timeout: '1m', ...options }, clock);
    // Otherwise a limiter's first call waits for the overrides, and it polls them.
    if (!storesOverrides) {
      const { open } = store;
      store.open = (...args) => Object.assign(open(...args), { openOverrides: undefined });
    }
    return { connection, store, limiter: createLimiter({ limits, name: 'test', store }) };
  }

  async function waitForImmediates() {
    for (let iteration = 0; iteration < 4; iteration++) await new Promise(setImmediate);
  }

  /** Advances the clock. The work that needs no time completes before and after that. */
  async function advanceTime(durationMs: number) {
    await waitForImmediates();
    await clock.advance(durationMs);
    await waitForImmediates();
  }

  /** Advances the clock until `task` has completed. */
  async function runToCompletion<T>(task: Promise<T>): Promise<T> {
    let isDone = false;
    const setDone = () => (isDone = true);
    task.then(setDone, setDone);
    for (await advanceTime(0); !isDone;) await advanceTime(5);
    return task;
  }

  return { clock, values, openInstance, advanceTime, runToCompletion };
}
