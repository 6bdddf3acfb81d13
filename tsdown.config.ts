// Bundles the library into dist/. npm runs this when it installs from a git URL, so it must not need pnpm.
import { defineConfig, type UserConfig } from 'tsdown';
import tsconfig from './tsconfig.json' with { type: 'json' };

const CORE = './packages/core/src';

/** The public entry points, by output name. `paths` in tsconfig.json is their one list. */
const entryPoints = Object.fromEntries(
  Object.entries(tsconfig.compilerOptions.paths)
    .filter(([specifier]) => specifier.startsWith('headgate'))
    .map(([specifier, [source]]) => [specifier.split('/')[1] ?? 'index', source!]),
);

/** A module goes, with its imports, into the first chunk that matches. Few chunks load fast, and each serves one kind of user. */
const CHUNKS = {
  core: /core.src.(?!index|remote-store|traffic.throttle)/,
  throttle: /core.src.(index|traffic.throttle)/,
  'remote-store': /core.src.remote-store/,
  middleware: /packages.middleware.src|path-to-regexp/,
  connection: /node-http.src.messages.connection/,
  'node-http': /packages.node-http.src.(?!index)/,
  web: /packages.web.src/,
  'record-store': /packages.record-store.src.(?!index|checks)/,
};

const common: UserConfig = {
  tsconfig: 'tsconfig.build.json',
  hash: false,
  report: false,
  logLevel: 'warn',
  checks: { legacyCjs: false, bundlerTimings: false },
  // Otherwise every chunk would import the streams of `throttle`, which some runtimes lack.
  treeshake: { moduleSideEffects: false },
  // path-to-regexp is an ES module only, which Jest's default mode cannot require.
  deps: { neverBundle: ['#runtime'], onlyBundle: ['path-to-regexp'] },
};

function toExport(name: string): Record<string, string> {
  return { import: `./dist/${name}.mjs`, require: `./dist/${name}.cjs` };
}

/** Returns the `exports` of package.json. */
export function buildExports(): Record<string, unknown> {
  const portable = { import: toExport('portable').import };
  const subpaths = Object.keys(entryPoints).filter((name) => name !== 'index');
  return {
    '.': { workerd: portable, 'edge-light': portable, browser: portable, ...toExport('index') },
    ...Object.fromEntries(subpaths.map((name) => [`./${name}`, toExport(name)])),
    './package.json': './package.json',
  };
}

function configureLibrary(format: 'esm' | 'cjs', entry: Record<string, string>): UserConfig {
  const groups = Object.entries(CHUNKS).map(([name, pattern]) => ({
    name,
    test: (id: string) => pattern.test(id) && !id.endsWith('.d.ts'),
  }));
  const chunkFileNames = `chunks/[name].${format === 'esm' ? 'mjs' : 'cjs'}`;
  return {
    ...common,
    format,
    entry,
    dts: true,
    outputOptions: { chunkFileNames, comments: false, codeSplitting: { groups } },
  };
}

/** Each runtime is one file, which `imports` in package.json selects by export condition. */
function configureRuntime(name: string): UserConfig {
  const entry = { [`runtimes/${name}`]: `${CORE}/platform/${name}.ts` };
  return { ...common, entry, format: name === 'node' ? ['esm', 'cjs'] : 'esm', dts: false };
}

const esmOnlyEntryPoints = { portable: `${CORE}/portable.ts`, cli: './packages/cli/src/main.ts' };

export default defineConfig([
  configureLibrary('esm', { ...entryPoints, ...esmOnlyEntryPoints }),
  configureLibrary('cjs', entryPoints),
  ...['node', 'deno', 'browser', 'workerd'].map(configureRuntime),
]);
