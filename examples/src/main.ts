// Runs the example that is named on the command line.
const EXAMPLES = [
  'express',
  'koa',
  'fastify',
  'nest',
  'serverless',
  'overload',
  'workers',
  'downloads',
  'crawler',
  'paid-api',
  'paid-api-koa',

  'login',
  'gateway',
  'metrics',
  'websocket',
];

const [name = 'express'] = process.argv.slice(2);
if (EXAMPLES.includes(name)) {
  await import(`./${name}.js`);
} else {
  console.error(`Unknown example "${name}". Expected one of: ${EXAMPLES.join(', ')}.`);
  process.exitCode = 1;
}

export {};
