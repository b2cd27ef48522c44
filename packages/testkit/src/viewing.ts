// A browser for looking at the report and the viewer as a person would.
import axe from 'axe-core';
import { type Browser, chromium, type Page } from 'playwright-core';
import { launchFirefox } from '../../core/src/capture/browser/engines/firefox/launch.ts';
import { findBrowser, findFirefox } from '../../core/src/internal.ts';
import { pixelAt, readPng } from './images.ts';

/** Whether this test project looks at the pages in Firefox. */
export const VIEWS_IN_FIREFOX = process.env.DIFFTOOL_TEST_VIEWER === 'firefox';

/** `args` are for Chromium. */
export async function launchViewingBrowser(args: string[] = []): Promise<Browser> {
  if (VIEWS_IN_FIREFOX) return (await launchFirefox(findFirefox(process.env) ?? 'firefox', process.env)).browser;
  return chromium.launch({
    args,
    executablePath: process.env.DIFFTOOL_BROWSER ?? findBrowser(process.env) ?? undefined,
  });
}

/** The colour on the screen where a pane shows this point of its pictures. `width` is the pictures' own. */
export async function colourOnScreen(
  page: Page,
  at: { x: number; y: number; width: number; pane?: number },
): Promise<number[]> {
  const sheet = await page
    .locator('.sheet')
    .nth(at.pane ?? 0)
    .boundingBox();
  if (!sheet) throw new Error('No pictures are shown.');
  const zoom = sheet.width / at.width;
  const clip = { x: Math.floor(sheet.x + at.x * zoom), y: Math.floor(sheet.y + at.y * zoom), width: 1, height: 1 };
  return pixelAt(readPng(await page.screenshot({ clip })), 0, 0);
}

/** axe-core's findings, of every impact. */
export async function accessibilityFindings(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"], preload: false })',
  );
  return violations.flatMap(({ id, impact, nodes }) =>
    nodes.map((node) => `${impact} ${id}: ${node.html} ${node.failureSummary}`),
  );
}
