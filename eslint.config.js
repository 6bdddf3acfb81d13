import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each package's directories, lowest layer first. A directory may import only those before it. */
const LAYERS = {
  core: [
    ...['platform', 'errors', 'options', 'algorithms', 'plan', 'evaluation'],
    ...['overrides', 'memory-store', 'remote-store', 'queue', 'limiter', 'traffic', 'testing'],
  ],
  middleware: ['adapter', 'keys', 'routes', 'headers', 'settling', 'handler'],
  'node-http': ['messages', 'bandwidth', 'shedding'],
  redis: ['script'],
};

/** The imports allowed in each package. Only the core's `platform` and streams use Node modules. */
const PACKAGES = {
  core: ['#runtime'],
  middleware: ['headgate', '#core'],
  redis: ['headgate', '#core', '#remote-store'],
  'record-store': ['headgate', '#core', '#remote-store'],
  sqlite: ['headgate', '#core', '#remote-store', '#record-store'],
  postgres: ['headgate', '#core', '#remote-store', '#record-store'],
  'node-http': ['headgate', '#core', '#throttle', '#middleware'],
  express: ['headgate', '#core', '#middleware', '#node-http'],
  koa: ['headgate', '#core', '#middleware', '#node-http'],
  fastify: ['headgate', '#core', '#middleware', '#node-http'],
  cli: ['headgate', '#core', '#middleware'],
  web: ['headgate', '#core', '#middleware'],
  fetch: ['headgate', '#core', '#middleware', '#web'],
  hono: ['headgate', '#core', '#middleware', '#web', '#connection'],
};

/** The globals of JavaScript files. The compiler checks those of TypeScript files. */
const GLOBALS = [
  ...['console', 'process', 'setTimeout', 'fetch', 'URL', 'Response'],
  ...['ReadableStream', 'TextEncoder', 'AbortController', 'AbortSignal'],
];

function createImportRules(name, directory) {
  const createRestriction = (regex, message) => ({ regex, message });
  const allowed = [...PACKAGES[name], '$'].join('$|');
  const patterns = [
    createRestriction(
      `^(?!${allowed})(headgate|#)|/src/`,
      'This package may import only the packages listed for it in PACKAGES.',
    ),
  ];
  if (directory) {
    const layers = LAYERS[name] ?? [];
    const higherLayers = layers.slice(layers.indexOf(directory) + 1);
    const higherLayerPattern = `^\\.\\./(.*/)?(${higherLayers.join('|')})/|^(\\.\\./)+[^/]+$`;
    patterns.push(
      createRestriction(
        higherLayerPattern,
        'A directory may import only the directories before it in LAYERS.',
      ),
    );
  }
  if (
    ['middleware', 'web', 'fetch'].includes(name) ||
    (name === 'core' && !['platform', 'traffic'].includes(directory))
  ) {
    patterns.push(
      createRestriction('^node:', "Import Node APIs through the core's platform directory."),
    );
  }
  return {
    files: [`packages/${name}/src/${directory ?? '.'}/**/*.ts`.replace('/./', '/')],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', '**/build', 'coverage']),
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: Object.fromEntries(GLOBALS.map((name) => [name, 'readonly'])) },
  },
  {
    files: ['**/*.ts'],
    ignores: ['**/test/**'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // `return next()` is how middleware is written.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // Indexed reads are checked by the compiler, and `!` marks those known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  Object.keys(PACKAGES).flatMap((name) =>
    [undefined, ...(LAYERS[name] ?? [])].map((directory) => createImportRules(name, directory)),
  ),
  { files: ['**/test/**/*.ts'], extends: [tseslint.configs.recommended] },
);
