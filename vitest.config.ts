import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const SLOW = 'packages/*/test/**/*.slow.test.ts';

export default defineConfig({
  // An alias, not a dependency: npm must be able to build the packages without the test kit.
  resolve: { alias: { '@difftool/testkit': fileURLToPath(new URL('packages/testkit/src', import.meta.url)) } },
  test: {
    globalSetup: 'scripts/prepare-tests.ts',
    maxWorkers: 2,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          globalSetup: [],
          include: ['packages/*/test/**/*.test.ts'],
          exclude: [SLOW],
          testTimeout: 120_000,
        },
      },
      { extends: true, test: { name: 'slow', globalSetup: [], include: [SLOW], testTimeout: 1_200_000 } },
    ],
  },
});
