// Images as plain RGBA, which is how other decoders and test runners hand them over.
import type { Size } from '../boxes.ts';
import type { CellStore } from '../cells.ts';
import type { SideName } from '../geometry.ts';
import { ColourType, openPng } from '../png/file.ts';
import { readRaster } from '../png/read.ts';
import { Filter } from '../png/scanlines.ts';
import { Raster } from '../raster.ts';
import { encodePng } from './encode.ts';
import { nodePlatform } from './platform.ts';

export interface Pixels extends Size {
  /** Four bytes for each pixel, row by row. */
  data: Uint8Array | Uint8ClampedArray;
}

const ROWS_AT_ONCE = 128;

export function rasterOfPixels({ width, height, data }: Pixels, cells: CellStore): Raster {
  // Whole pixels can be read only from a multiple of four.
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  const pixels = new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
  const raster = new Raster(cells, { width, height });
  for (let y = 0; y < height; y++) raster.setRow(y, pixels, y * width);
  return raster;
}

export async function decodePng(png: Uint8Array, side: SideName): Promise<Pixels> {
  const raster = await readRaster(openPng(png, side, nodePlatform), nodePlatform);
  const { width, height } = raster;
  return { width, height, data: raster.rgba({ x: 0, y: 0, width, height }) };
}

/** A PNG of exactly these pixels. */
export const encodePixels = (image: Pixels): Promise<Uint8Array> =>
  encodePng({ width: image.width, height: image.height, depth: 8, colourType: ColourType.rgba }, filteredRows(image));

function* filteredRows({ width, height, data }: Pixels): Generator<Uint8Array> {
  const rowBytes = 4 * width;
  for (let top = 0; top < height; top += ROWS_AT_ONCE) {
    const bottom = Math.min(height, top + ROWS_AT_ONCE);
    const piece = new Uint8Array((bottom - top) * (1 + rowBytes));
    for (let y = top, to = 0; y < bottom; y++) {
      piece[to++] = Filter.up;
      for (let at = y * rowBytes; at < (y + 1) * rowBytes; at++)
        piece[to++] = y === 0 ? data[at]! : data[at]! - data[at - rowBytes]!;
    }
    yield piece;
  }
}
