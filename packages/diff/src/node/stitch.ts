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

async function* rgbaRows(file: PngFile): AsyncGenerator<Uint8Array> {
  const raster = await readRaster(file, nodePlatform);
  for (let y = 0; y < file.height; y++) {
    yield Buffer.concat([Uint8Array.of(Filter.none), raster.rgba({ x: 0, y, width: file.width, height: 1 })]);
  }
}
