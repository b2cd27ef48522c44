import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import type * as Playwright from 'playwright-core';

/** Loaded after the caller has gone on, and by `require`: `import` would first scan all of it for its exports. */
export const loadPlaywright = (): Promise<typeof Playwright> =>
  setImmediate().then(() => createRequire(import.meta.url)('playwright-core'));
