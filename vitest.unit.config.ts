import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const TESTKIT = fileURLToPath(new URL('packages/testkit/src', import.meta.url));

// Aliases, not a dependency: npm must be able to build the packages without the test kit.
export const resolve = {
  alias: [
    { find: '@difftool/testkit', replacement: TESTKIT },
    { find: /^.*\/built-file\.ts$/, replacement: `${TESTKIT}/built-file.ts` },
  ],
};

/** Tests of logic alone: they need no browser, no build and nothing installed but the packages. */
export default defineConfig({
  resolve,
  test: { include: ['packages/*/test/**/*.unit.test.ts'], maxWorkers: 2, testTimeout: 30_000 },
});
