import { ColourType, Filter, lineLength, openPng, type PngFile, readRaster, Scanlines, unfilter } from '../index.ts';
import { encodePng } from './encode.ts';
import { nodePlatform } from './platform.ts';

/** Joins PNG tiles of one width, top to bottom, into one PNG. */
export async function stitchTiles(tiles: Uint8Array[]): Promise<Uint8Array> {
  const files = tiles.map((tile) => openPng(tile, 'head', nodePlatform));
  const [first] = files;
  if (!first || files.some(({ width }) => width !== first.width)) throw new Error('Tiles must be of one width.');
  if (tiles.length === 1) return tiles[0]!;
  const colourType = files.every((file) => isStoredAs(file, ColourType.rgb)) ? ColourType.rgb : ColourType.rgba;
  async function* rows(): AsyncGenerator<Uint8Array> {
    for (const file of files) yield* isStoredAs(file, colourType) ? filteredRows(file) : rgbaRows(file);
  }
  const height = files.reduce((sum, file) => sum + file.height, 0);
  return encodePng({ width: first.width, height, depth: 8, colourType }, rows());
}

const isStoredAs = (file: PngFile, colourType: number): boolean =>
  file.colourType === colourType && file.depth === 8 && !file.interlaced && !file.transparency;

/** A tile's rows as they are, but for the first: its filter must not refer to the tile above. */
async function* filteredRows(file: PngFile): AsyncGenerator<Uint8Array> {
  const lines = new Scanlines(file, nodePlatform);
  try {
    const first = new Uint8Array(lineLength(file)).fill(Filter.none, 0, 1);
    await lines.gather(first.length);
    unfilter(lines, first.subarray(1), new Uint8Array(first.length), file.channels);
    yield first;
    for await (const piece of lines.pass(first.length * (file.height - 1))) yield piece.slice();
    await lines.finish();
  } finally {
    await lines.close();
  }
}

const GREY = Uint8Array.of(128, 128, 128, 255);
const ROWS_AT_ONCE = 256;

async function* rgbaRows(file: PngFile, width = file.width): AsyncGenerator<Uint8Array> {
  const raster = await readRaster(file, nodePlatform);
  const [filter, ground] = [Uint8Array.of(Filter.none), Buffer.alloc(4 * (width - file.width), GREY)];
  for (let top = 0; top < file.height; top += ROWS_AT_ONCE) {
    const rows = Array.from({ length: Math.min(ROWS_AT_ONCE, file.height - top) }, (_, row) =>
      raster.rgba({ x: 0, y: top + row, width: file.width, height: 1 }),
    );
    yield Buffer.concat(rows.flatMap((row) => [filter, row, ground]));
  }
}

/** Lays pictures of any widths under one another, on a grey ground of that width. */
export function stackPngs(pngs: Uint8Array[], width: number): Promise<Uint8Array> {
  const files = pngs.map((png) => openPng(png, 'head', nodePlatform));
  async function* rows(): AsyncGenerator<Uint8Array> {
    for (const file of files) yield* rgbaRows(file, width);
  }
  const height = files.reduce((sum, file) => sum + file.height, 0);
  return encodePng({ width, height, depth: 8, colourType: ColourType.rgba }, rows());
}
