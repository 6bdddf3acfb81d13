// Runs this build and the latest release on one database, as in a rolling deploy.
import { databases, type Database } from '../support/databases.js';
import { runProgram } from '../support/program.js';
import { buildRelease, hasReleasedCommit } from '../support/released-build.js';

const LIMITS_SOURCE = `
  const createLimits = (size) => ({
    bucket: headgate.tokenBucket({ rate: 1, per: '1y', capacity: size }),
    log: headgate.slidingWindowLog({ limit: size, window: '1d' }),
    counter: headgate.slidingWindowCounter({ limit: size, window: '100y' }),
    month: headgate.fixedWindow({ limit: size, window: 'month' }),
    year: headgate.fixedWindow({ limit: size, window: 'year' }),
    slots: headgate.concurrency({ limit: size, lease: '1h' }),
  });
  const getRemaining = ({ limits }) => Object.values(limits).map(({ remaining }) => remaining);`;

(hasReleasedCommit ? describe : describe.skip).each(databases)('%s', (_, startDatabase) => {
  let database: Database;
  let releaseDirectory: string;
  beforeAll(async () => {
    releaseDirectory = buildRelease();
    database = await startDatabase();
  });
  afterAll(() => database.stop());

  async function runBuild(build: 'released' | 'current', body: string) {
    const source = `${database.setupSource}
      import * as headgate from 'headgate';
      ${LIMITS_SOURCE}
      console.log(JSON.stringify((await (async () => { ${body} })()) ?? null));
      await close();`;
    const toReleasedPath = (_: string, entry = 'core') =>
      `from '${releaseDirectory}/${entry}/src/index.js'`;
    const importPattern = /from 'headgate(?:\/(\w+))?'/g;
    return (
      await runProgram(build === 'current' ? source : source.replace(importPattern, toReleasedPath))
    ).stdoutJson;
  }

  test.each([
    ['released', 'current'],
    ['current', 'released'],
  ] as const)(
    'records written by the %s build are read without loss by the %s build',
    async (writer, reader) => {
      const setupSource = `
      const limiter = headgate.createLimiter({ name: '${writer}', store, limits: createLimits(10) });
      const plans = Array.from({ length: 8 }, (_, index) => headgate.slidingWindowLog({ limit: 10, window: index + 1 + 'h' }));
      const perLimitKey = Object.fromEntries(Object.keys(createLimits(1)).map((name) => [name, 'own-' + name]));`;
      await runBuild(
        writer,
        `${setupSource}
      await limiter.settle(await limiter.take('k', { cost: 5 }), { cost: 3 });
      await limiter.take('k');
      await limiter.take(perLimitKey, { cost: 2 });
      await limiter.take('upgraded', { cost: 6 });
      await limiter.take('upgraded', { limits: createLimits(20) });
      for (const [index, limits] of plans.entries()) await limiter.take('plans', { limits, cost: index + 1 });
      await limiter.block('blocked', '1h');
      await limiter.block({ log: 'partiallyBlocked' }, '1h');`,
      );
      const actual = await runBuild(
        reader,
        `${setupSource}
      return {
        k: getRemaining(await limiter.take('k')),
        perLimitKey: getRemaining(await limiter.take(perLimitKey)),
        upgraded: getRemaining(await limiter.take('upgraded', { limits: createLimits(20) })),
        plans: await Promise.all(plans.map(async (limits) => (await limiter.peek('plans', { limits })).remaining)),
        blocked: (await limiter.take('blocked')).reason,
        partiallyBlocked: (await limiter.take('partiallyBlocked')).limitedBy,
        failureCount: limiter.stats().storeFailures,
      };`,
      );
      expect(actual).toEqual({
        k: [5, 5, 5, 5, 5, 8],
        perLimitKey: [7, 7, 7, 7, 7, 8],
        upgraded: [12, 12, 12, 12, 12, 17],
        plans: [9, 8, 7, 6, 5, 4, 3, 2],
        blocked: 'blocked',
        partiallyBlocked: ['log'],
        failureCount: 0,
      });
    },
  );

  test('the released build shares the usage of an overridden key, under the declared limits', async () => {
    const setupSource = `const limiter = headgate.createLimiter({ name: 'overridden', store, limits: createLimits(10) });`;
    await runBuild(
      'current',
      `${setupSource}
      for (const limitName of Object.keys(createLimits(1))) await limiter.setOverride({ limitName, key: 'k', factor: 2 });
      await limiter.take('k', { cost: 3 });`,
    );
    const releasedSource = `${setupSource}
      const keys = (await Array.fromAsync(limiter.list())).map(({ key }) => key);
      return [getRemaining(await limiter.take('k')), keys, limiter.stats().storeFailures];`;
    expect(await runBuild('released', releasedSource)).toEqual([[6, 6, 6, 6, 6, 8], ['k'], 0]);
    const currentSource = `${setupSource} return getRemaining(await limiter.take('k'));`;
    expect(await runBuild('current', currentSource)).toEqual([15, 15, 15, 15, 15, 17]);
  });

  test('two processes of each build that race on the same keys lose no count', async () => {
    const setupSource = `const limiter = headgate.createLimiter({ name: 'race', store, limits: createLimits(1000) });`;
    const raceSource = `${setupSource}
      const barrier = headgate.createLimiter({ name: 'barrier', store, limits: createLimits(4).log });
      await barrier.take('all');
      while ((await barrier.peek('all', { cost: 0 })).remaining > 0);
      const interleavedKeys = { bucket: 'a', log: 'b', counter: 'a', month: 'b', year: 'a', slots: 'b' };
      await Promise.all(['a', 'b', interleavedKeys].map(async (key) => {
        for (let call = 0; call < 40; call++) await limiter.settle(await limiter.take(key, { cost: 2 }), { cost: 1 });
      }));
      return limiter.stats().storeFailures;`;
    const builds = ['released', 'current', 'released', 'current'] as const;
    expect(await Promise.all(builds.map((build) => runBuild(build, raceSource)))).toEqual([
      0, 0, 0, 0,
    ]);
    const readSource = `${setupSource} return [getRemaining(await limiter.peek('a')), getRemaining(await limiter.peek('b'))];`;
    for (const build of ['released', 'current'] as const) {
      expect(await runBuild(build, readSource)).toEqual([
        [680, 840, 680, 840, 680, 1000],
        [840, 680, 840, 680, 840, 1000],
      ]);
    }
  });
});
