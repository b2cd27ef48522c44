import type { Box } from '@difftool/diff';
import type { Snapshot } from '@difftool/injected';
import type { Page, Response } from 'playwright-core';
import type { CoveredArea } from '../../../model/covered.ts';
import { maskOf } from '../covered.ts';
import { readerInPage, resourcesIn } from '../engines/answers.ts';
import { isChromium, openGuestReader } from '../engines/chromium/guest.ts';
import type { PageReader } from '../engines/engine.ts';
import { type StylesheetCache, takeSnapshot } from '../snapshot/index.ts';
import type { Attachment } from './attachment.ts';

/** Other engines have no world of our own to offer. Playwright remembers a page's latest requests. */
function openPlainReader(page: Page): PageReader {
  const responses = async (): Promise<Response[]> => {
    const ended = (await page.requests()).filter((request) => request.timing().responseEnd >= 0);
    return (await Promise.all(ended.map((request) => request.response()))).filter((response) => response !== null);
  };
  return readerInPage(page, resourcesIn(page, responses));
}

export function snapshotTaker(
  attachment: Attachment,
  scale: number,
): (area: Box, masks: CoveredArea[]) => Promise<Snapshot> {
  const { page, setup } = attachment;
  const driver = { openReader: async () => (isChromium(page) ? openGuestReader(page) : openPlainReader(page)) };
  // A page whose content a test has set has no address of its own.
  const side = URL.parse('/', page.url()) ?? new URL('file:///');
  const stylesheets: StylesheetCache = new Map();
  return async (area, masks) => {
    const components = await attachment.ask('components');
    return takeSnapshot(driver, { scale, area, mask: maskOf(setup.mask, masks), side, stylesheets, components });
  };
}
