import type { Page } from 'playwright-core';
import { UserError } from '../../util/errors.ts';
import { ask } from './ask.ts';

export const invalidSelector = (selector: string): UserError =>
  new UserError(
    `"${selector}" is not a valid CSS selector.`,
    'Write one such as .banner, #clock or [data-testid="ad"].',
  );

/** A step's selector as Playwright takes it. Without a prefix it is CSS, however it starts. */
export const stepSelector = (selector: string): string =>
  /^(text|role)=/.test(selector) ? selector : `css=${selector}`;

export const invalidStepSelector = (selector: string): UserError =>
  new UserError(
    `"${selector}" is not a valid selector.`,
    'Write CSS such as #save, or text=Save, or role=button[name="Save"].',
  );

export async function checkSelectors(page: Page, selectors: string[]): Promise<void> {
  if (selectors.length === 0) return;
  const invalid = await ask(page, 'firstInvalidSelector', selectors);
  if (invalid !== undefined) throw invalidSelector(invalid);
}
