// Where a locator's element is, by the rules of Playwright's own screenshots, so that their references match.
import { type Box, contains } from '@difftool/diff';
import type { AttachedLayout } from '@difftool/injected/attached';
import type { Locator } from 'playwright-core';
import { ShotError } from '../../../model/shot-error.ts';
import type { Camera } from './screenshot.ts';

/** To the middle, as Playwright does, where nothing that is pinned to an edge is in front of it. */
export function scrollIntoView(element: Element): void {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const isHit = (x: number, y: number): boolean =>
    (element.getRootNode() as Document).elementsFromPoint(x, y).some((found) => element.contains(found));
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const isInView = isHit(x, top + 1) && isHit(x, bottom - 1) && isHit(left + 1, y) && isHit(right - 1, y);
  if (!isInView) element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
}

/** From the screen's top left, in whole pixels. The margin forgives the errors of floating point. */
async function boxOf(locator: Locator, { timeout }: Camera): Promise<Box> {
  const box = await locator.boundingBox({ timeout });
  if (!box || box.width * box.height === 0)
    throw new ShotError('head', 'capture-failed', `${locator.toString()} is not visible once the page is at rest.`);
  const [x, y] = [Math.floor(box.x + 1e-3), Math.floor(box.y + 1e-3)];
  return { x, y, width: Math.ceil(box.x + box.width - 1e-3) - x, height: Math.ceil(box.y + box.height - 1e-3) - y };
}

export async function fitsOnScreen(locator: Locator, camera: Camera): Promise<boolean> {
  const screen =
    camera.page.viewportSize() ?? (await camera.page.evaluate(() => ({ width: innerWidth, height: innerHeight })));
  return contains({ x: 0, y: 0, ...screen }, await boxOf(locator, camera));
}

export async function areaOf(locator: Locator, { screen, leftOverflow }: AttachedLayout, camera: Camera): Promise<Box> {
  const box = await boxOf(locator, camera);
  const [x, y] = [Math.round(box.x + screen.x), Math.round(box.y + screen.y)];
  return {
    x: Math.max(-leftOverflow, x) || 0,
    y: Math.max(0, y),
    width: box.width + Math.min(0, x + leftOverflow),
    height: box.height + Math.min(0, y),
  };
}
