import { type Box, contains, openPng } from '@difftool/diff';
import { nodePlatform, stitchTiles } from '@difftool/diff/node';
import type { AttachedLayout } from '@difftool/injected/attached';
import type { Page } from 'playwright-core';
import { isChromium, quickShotOfScreen } from '../engines/chromium/guest.ts';
import { tilesOf } from '../screenshot.ts';

export interface Camera {
  page: Page;
  /** Whether a pixel of the image is one of CSS, or one of the device. */
  scale: 'css' | 'device';
  timeout: number;
}

export const widthOf = (png: Uint8Array): number => openPng(png, 'head', { ...nodePlatform, crc32: undefined }).width;

/** A PNG of an area of the page, in any engine. */
export async function screenshot(
  { page, scale, timeout }: Camera,
  area: Box,
  { screen, pixelRatio, leftOverflow }: AttachedLayout,
): Promise<Uint8Array> {
  const options = { scale, timeout, caret: 'initial' } as const;
  // A phone shows a page that was not made for it scaled down.
  const isUnscaled = screen.width === (page.viewportSize()?.width ?? screen.width);
  if (isUnscaled && contains(screen, area)) {
    if (contains(area, screen) && pixelRatio === 1 && isChromium(page)) {
      const png = await quickShotOfScreen(page);
      // A real window may be on a display with a scale of its own.
      if (widthOf(png) === screen.width) return png;
    }
    return page.screenshot({ ...options, clip: { ...area, x: area.x - screen.x, y: area.y - screen.y } });
  }
  const tiles: Uint8Array[] = [];
  // A screenshot counts from the page's leftmost point, which right to left is not where the document's boxes do.
  for (const clip of tilesOf({ ...area, x: area.x + leftOverflow }, scale === 'css' ? 1 : pixelRatio))
    tiles.push(await page.screenshot({ ...options, fullPage: true, clip }));
  return stitchTiles(tiles);
}
