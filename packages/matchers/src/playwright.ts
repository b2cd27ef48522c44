// Playwright's `test` and `expect`, with `toMatchShot`.
import { watchScrolling } from '@difftool/core/testing';
import {
  expect as plainExpect,
  type Expect,
  type ExpectMatcherState,
  type Locator,
  type MatcherReturnType,
  type Page,
  test as plainTest,
} from '@playwright/test';
import type { PageShotOptions } from './playwright/options.ts';
import { toMatchShot } from './playwright/to-match-shot.ts';

export type { PageShotOptions };

export type ShotMatchers = {
  /**
   * Brings the page to rest, shoots all of it or the locator's element, and compares that with its reference. The page is
   * then put back as it was. Without a name, the shot is named after its test.
   */
  toMatchShot(
    this: ExpectMatcherState,
    received: Page | Locator,
    nameOrOptions?: string | string[] | PageShotOptions,
    options?: PageShotOptions,
  ): Promise<MatcherReturnType>;
};

export const expect: Expect<ShotMatchers> = plainExpect.extend({ toMatchShot });

/** `expect` works with any `test`. With this one, a page that ignores scrolling is shot sooner. */
export const test: typeof plainTest = plainTest.extend({
  context: async ({ context }, use) => {
    await watchScrolling(context);
    await use(context);
  },
});
