import { readFileSync } from 'node:fs';
import type { Config } from 'jest';
import { pathsToModuleNameMapper } from 'ts-jest';

const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8')) as {
  compilerOptions: { paths: Record<string, string[]> };
};

const config: Config = {
  testMatch: ['<rootDir>/packages/*/test/**/*.test.ts', '<rootDir>/test/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  transform: {
    '\\.[jt]s$': [
      'ts-jest',
      {
        tsconfig: { module: 'commonjs', moduleResolution: 'bundler', allowJs: true, rootDir: '.' },
      },
    ],
  },
  // These are ES modules only, which Jest requires only under an experimental flag.
  transformIgnorePatterns: [
    '/node_modules/\\.pnpm/(?!cookie@2|hono@5|@hono|@noble|fast-check|path-to-regexp@9|pure-rand)',
  ],
  moduleNameMapper: {
    ...pathsToModuleNameMapper(compilerOptions.paths, { prefix: '<rootDir>/' }),
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  globalSetup: '<rootDir>/test/support/find-programs.ts',
  restoreMocks: true,
  testTimeout: 60_000,
};

export default config;
