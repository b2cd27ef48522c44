import { defineConfig } from 'vitest/config';
import { resolve } from './vitest.unit.config.ts';

const SLOW = 'packages/*/test/**/*.slow.test.ts';

const inPackages = (...files: string[]): string[] => files.map((file) => `packages/${file}.test.ts`);

const FIREFOX_CORE = inPackages('core/test/capture/cookie-ports', 'injected/test/whole-page');
const FIREFOX_REST = inPackages(
  'injected/test/!(*.unit|whole-page)',
  'core/test/capture/{browser-endings,crashes.slow,hangs,logins,mocks,network-rules,service-workers,steps-and-variants}',
  'core/test/compare/{broken-pages,crashed-apps,faint-colour,hidden-faults,not-found-pages}',
  'core/test/defects/{kinds,sweep}',
  'core/test/explain/{causes,noise}',
  'core/test/reuse/any-edit',
  'core/test/verdicts/verdicts',
);
const WEBKIT_DRIVER = inPackages('core/test/capture/{cookie-ports,steps-and-variants}', 'injected/test/whole-page');
const WEB_PAGES = inPackages('web/test/{report,report-navigation,review,viewer,viewer-controls}');

/** Runs tests that are written for Chromium in another browser. `pnpm test` and `pnpm test:slow` go by a name's first word. */
const again = (name: string, include: string[], env: Record<string, string>) => ({
  extends: true as const,
  test: { name, globalSetup: [], include, env, testTimeout: name.startsWith('quick') ? 120_000 : 1_200_000 },
});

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
      again('quick-firefox', FIREFOX_CORE, { DIFFTOOL_TEST_ENGINE: 'firefox' }),
      again('slow-firefox', FIREFOX_REST, { DIFFTOOL_TEST_ENGINE: 'firefox' }),
      again('slow-firefox-pages', WEB_PAGES, { DIFFTOOL_TEST_VIEWER: 'firefox' }),
      again('slow-webkit-on-chromium', WEBKIT_DRIVER, { DIFFTOOL_TEST_ENGINE: 'webkit on chromium' }),
      // Playwright's own options emulate no phone in Firefox, which the tests of variants need.
      again('slow-webkit-on-firefox', FIREFOX_CORE, { DIFFTOOL_TEST_ENGINE: 'webkit on firefox' }),
    ],
  },
});
