import { defineConfig } from 'vitest/config';
import { resolve } from './vitest.unit.config.ts';

const SLOW = 'packages/*/test/**/*.slow.test.ts';

export default defineConfig({
  resolve,
  test: {
    globalSetup: 'scripts/prepare-tests.ts',
    // A test that compares a site with itself would otherwise load it once. Tests of the caches turn them on.
    env: { DIFFTOOL_NO_CACHE: '1' },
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
