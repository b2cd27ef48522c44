import type { Page } from 'playwright-core';
import { UserError } from '../../util/errors.ts';
import { ask } from './ask.ts';

export const invalidSelector = (selector: string): UserError =>
  new UserError(
    `"${selector}" is not a valid CSS selector.`,
    'Write one such as .banner, #clock or [data-testid="ad"].',
  );

export async function checkSelectors(page: Page, selectors: string[]): Promise<void> {
  if (selectors.length === 0) return;
  const invalid = await ask(page, 'firstInvalidSelector', selectors);
  if (invalid !== undefined) throw invalidSelector(invalid);
}
