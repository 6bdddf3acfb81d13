// Uses the installed package in each Node framework, with none of the others present, and runs its command.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, run, withPackage } from './packed.js';
import { tsc } from './tsc.js';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const { devDependencies: testDependencies } = JSON.parse(readFileSync('test/package.json', 'utf8'));

const MAX_PACKAGE_BYTES = 2_000_000;

/** How each framework is imported, the packages that it needs, and its app as a request listener. */
const APPS = {
  express: {
    imports: "import express from 'express';",
    packages: [`@types/express@${devDependencies['@types/express']}`],
    listener: `express().use(rateLimit({ limits })).use((req, res) => {
      res.json(req.rateLimit?.remaining);
    })`,
  },
  koa: {
    imports: "import Koa from 'koa';",
    packages: [`@types/koa@${devDependencies['@types/koa']}`],
    listener: `new Koa().use(rateLimit({ limits })).use((ctx) => {
      ctx.body = ctx.state.rateLimit?.remaining;
    }).callback()`,
  },
  fastify: {
    imports: "import fastify from 'fastify';",
    packages: [],
    listener: `await (async (app) => (await app.ready(), app.routing))(
      fastify().addHook('onRequest', rateLimit({ limits }))
        .get('/', async (request) => [request.rateLimit?.remaining]))`,
  },
  hono: {
    imports: "import { Hono } from 'hono'; import { getRequestListener } from '@hono/node-server';",
    packages: [`@hono/node-server@${testDependencies['@hono/node-server']}`],
    listener: `getRequestListener(new Hono().use(rateLimit({ limits }))
      .get('/', (c) => c.json([c.get('rateLimit')?.remaining])).fetch)`,
  },
};

const buildProgram = (framework) => `
  import assert from 'node:assert';
  import { createServer } from 'node:http';
  import type { AddressInfo } from 'node:net';
  ${APPS[framework].imports}
  import { tokenBucket } from 'headgate';
  import { byApiKey, rateLimit } from 'headgate/${framework}';

  const limits = tokenBucket({ rate: 1, per: '1h', capacity: 1 });
  export const key = byApiKey(() => true);
  // @ts-expect-error The types are real.
  assert.throws(() => rateLimit({ limits: 5 }));
  void (async () => {
    const server = createServer(${APPS[framework].listener}).listen(0, '127.0.0.1', async () => {
      const url = 'http://127.0.0.1:' + (server.address() as AddressInfo).port;
      assert.deepEqual([(await fetch(url)).status, (await fetch(url)).status], [200, 429]);
      server.close();
    });
  })();
`;

function checkFramework(project, source, framework) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  const nodeTypes = `@types/node@${devDependencies['@types/node']}`;
  install(
    project,
    source,
    `${framework}@${testDependencies[framework]}`,
    nodeTypes,
    ...APPS[framework].packages,
  );

  const files = ['app.mts', 'app.cts'];
  for (const file of files) writeFileSync(join(project, file), buildProgram(framework));
  const flags = ['--strict', '--module', 'nodenext', '--types', 'node', '--declaration'];
  tsc([...flags, ...files], project);
  for (const file of files) run(project, process.execPath, file.replace(/ts$/, 'js'));
  console.log(`With only ${framework} installed, import, require and the types work.`);
}

function checkCommand(project) {
  const line = '192.0.2.1 - - [10/Oct/2026:13:55:36 +0200] "GET / HTTP/1.1" 200 5\n';
  writeFileSync(join(project, 'access.log'), line.repeat(3));
  const json = run(project, 'node_modules/.bin/headgate', 'replay', 'access.log', '--json');
  assert.equal(JSON.parse(json).requests, 3);
  console.log('The installed command replays a log.');
}

/** Jest's default mode loads only CommonJS. */
function checkJest(project) {
  install(project, `jest@${devDependencies.jest}`);
  const source = `
    const { createLimiter, tokenBucket } = require('headgate');
    const { rateLimit } = require('headgate/express');
    test('limits, and names its functions in a stack trace', async () => {
      const limits = tokenBucket({ rate: 1, per: '1h', capacity: 1 });
      const { limiter } = rateLimit({ limits });
      expect([(await limiter.take('k')).allowed, (await limiter.take('k')).allowed]).toEqual([true, false]);
      const { stack } = await Promise.try(createLimiter, {}).catch((error) => error);
      expect(stack).toMatch(/at createPlan .*at createLimiter /s);
    });`;
  writeFileSync(join(project, 'limits.test.js'), source);
  run(project, 'node_modules/.bin/jest', '--silent');
  console.log("It works in Jest's default mode, and stack traces have its function names.");
}

function checkLoadedChunks(project) {
  const source =
    "require('headgate'); require('headgate/express'); Object.keys(require.cache).join()";
  const loaded = run(project, process.execPath, '--print', source).match(/(?<=chunks.)[\w-]+/g);
  const expected = [
    'connection',
    'core',
    'middleware',
    'node-http',
    'rolldown-runtime',
    'throttle',
  ];
  assert.deepEqual(loaded.sort(), expected);
  console.log('An Express app loads no shared store.');
}

function checkSize(project) {
  const root = join(project, 'node_modules/headgate');
  const sizes = readdirSync(root, { recursive: true }).map(
    (file) => statSync(join(root, file)).size,
  );
  const byteCount = sizes.reduce((sum, size) => sum + size);
  assert.ok(byteCount < MAX_PACKAGE_BYTES, `The installed package has ${byteCount} bytes.`);
  console.log(`The installed package has ${(byteCount / 1e6).toFixed(2)} MB.`);
}

await withPackage((directory, source) => {
  for (const framework in APPS) checkFramework(join(directory, framework), source, framework);
  for (const check of [checkCommand, checkJest, checkLoadedChunks, checkSize])
    check(join(directory, 'express'));
});
