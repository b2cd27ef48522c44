import type { CDPSession } from 'playwright-core';
import { stitchTiles } from '../../compare/pixels/stitch.ts';
import type { Box } from '../../summary.ts';

// One tall screenshot goes white, with no error, from about 28,000 rows or 110 megapixels.
const TILE_ROWS = 16_000;
const TILE_PIXELS = 24_000_000;
const MOST_PIXELS = 400_000_000;
const MOST_COLUMNS = 16_000;
const MOST_RETAKES = 3;

/** The part of an area, in CSS pixels, that one image can hold. */
export function withinLimits(area: Box, scale: number): Box {
  const width = Math.min(area.width, Math.floor(MOST_COLUMNS / scale));
  return { ...area, width, height: Math.min(area.height, Math.floor(MOST_PIXELS / width / scale ** 2)) };
}

/** Cuts an area into strips. Their heights are multiples of 200, which stay whole numbers at every usual scale. */
function tilesOf(area: Box, scale: number): Box[] {
  const rows = Math.min(TILE_ROWS, TILE_PIXELS / (area.width * scale));
  const height = Math.max(1, Math.floor(rows / scale / 200)) * 200;
  return Array.from({ length: Math.ceil(area.height / height) }, (_, index) => ({
    ...area,
    y: area.y + index * height,
    height: Math.min(height, area.height - index * height),
  }));
}

export interface Camera {
  cdp: CDPSession;
  scale: number;
  /** The browser paints only what is on the screen, unless each screenshot asks for more. */
  clipsToScreen: boolean;
  hasVideo: () => Promise<boolean>;
  /** Bounds the time for one tile. */
  inTime: <Result>(work: Promise<Result>) => Promise<Result>;
}

/** A PNG of an area of the page. Nothing is scrolled, so fixed and sticky elements appear once. */
export async function screenshot(
  { cdp, scale, clipsToScreen, hasVideo, inTime }: Camera,
  area: Box,
): Promise<Uint8Array> {
  let isFirst = true;
  async function take(tile: Box): Promise<string> {
    // A tile that follows another at once can lack a layer. A shot of the screen waits until the view is back in place.
    if (!isFirst) await inTime(cdp.send('Page.captureScreenshot', { format: 'jpeg', quality: 0 }));
    isFirst = false;
    const { data } = await inTime(
      cdp.send('Page.captureScreenshot', {
        clip: { ...tile, scale: 1 },
        captureBeyondViewport: clipsToScreen,
        optimizeForSpeed: true,
      }),
    );
    return data;
  }

  // A video off the screen hands over its frame only when a shot shows it, which may be too late for that shot.
  const retakes = (await inTime(hasVideo())) ? MOST_RETAKES : 0;
  const tiles: Uint8Array[] = [];
  for (const tile of tilesOf(area, scale)) {
    let data = await take(tile);
    for (let left = retakes, earlier = ''; left > 0 && data !== earlier; left--)
      [earlier, data] = [data, await take(tile)];
    tiles.push(Buffer.from(data, 'base64'));
  }
  return tiles.length === 1 && tiles[0] ? tiles[0] : stitchTiles(tiles);
}
