import type { Page } from 'playwright-core';
import { UserError } from '../../errors.ts';

export const invalidSelector = (selector: string): UserError =>
  new UserError(
    `"${selector}" is not a valid CSS selector.`,
    'Write one such as .banner, #clock or [data-testid="ad"].',
  );

export async function checkSelectors(page: Page, selectors: string[]): Promise<void> {
  if (selectors.length === 0) return;
  const invalid = await page.evaluate(
    (all) =>
      all.find((selector) => {
        try {
          document.querySelector(selector);
          return false;
        } catch {
          return true;
        }
      }),
    selectors,
  );
  if (invalid !== undefined) throw invalidSelector(invalid);
}
