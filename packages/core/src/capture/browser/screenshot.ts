import { stitchTiles } from '@difftool/diff/node';
import type { Box } from '../../model/summary.ts';
import { ask, askEveryFrame } from './ask.ts';
import type { WatchedPage } from './watched-page.ts';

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
export function tilesOf(area: Box, scale: number): Box[] {
  const rows = Math.min(TILE_ROWS, TILE_PIXELS / (area.width * scale));
  const height = Math.max(1, Math.floor(rows / scale / 200)) * 200;
  return Array.from({ length: Math.ceil(area.height / height) }, (_, index) => ({
    ...area,
    y: area.y + index * height,
    height: Math.min(height, area.height - index * height),
  }));
}

/** A PNG of an area of the page. Nothing is scrolled, so fixed and sticky elements appear once. */
export async function screenshot(watched: WatchedPage, area: Box, scale: number): Promise<Uint8Array> {
  const { page } = watched;
  const [leftOverflow, videos] = await watched.inTime(
    Promise.all([ask(page, 'leftOverflow'), askEveryFrame(page, 'hasVideo')]),
  );
  const take = (tile: Box): Promise<string> =>
    watched.inTime(watched.driver.screenshot(tile, { leftOverflow, followsAnother: watched.screenshots++ > 0 }));

  // A video off the screen hands over its frame only when a shot shows it, which may be too late for that shot.
  const retakes = videos.includes(true) ? MOST_RETAKES : 0;
  const tiles: Uint8Array[] = [];
  for (const tile of tilesOf(area, scale)) {
    let data = await take(tile);
    for (let left = retakes, earlier = ''; left > 0 && data !== earlier; left--)
      [earlier, data] = [data, await take(tile)];
    tiles.push(Buffer.from(data, 'base64'));
  }
  return tiles.length === 1 && tiles[0] ? tiles[0] : stitchTiles(tiles);
}
