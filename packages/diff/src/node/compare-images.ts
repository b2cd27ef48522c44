import type { Size } from '../boxes.ts';
import { CellStore } from '../cells.ts';
import { compare, type CompareOptions, type Comparison } from '../compare.ts';
import type { SideName } from '../geometry.ts';
import { MarkPainter, paintMarks } from '../marks.ts';
import { PALETTE } from '../palette.ts';
import { openPng } from '../png/file.ts';
import { readPair, readRaster } from '../png/read.ts';
import type { Raster, RasterPair } from '../raster.ts';
import { differs, figuresOf, type PixelResult } from './compare-pngs.ts';
import { drawDiff } from './diff-image.ts';
import { type Pixels, rasterOfPixels } from './pixels.ts';
import { nodePlatform } from './platform.ts';
import { pixelOf } from './review/canvas.ts';
import { drawReview } from './review/draw.ts';

/** A PNG's bytes, or pixels. */
type Image = Uint8Array | Pixels;

/** A comparison that still holds its pixels, so that only the pictures that are wanted get drawn. */
export interface ImageComparison {
  figures: Omit<PixelResult, 'images'>;
  /** Whether there is a change, or a difference in size. */
  differs: boolean;
  drawDiff(): Promise<Uint8Array>;
  drawReview(): Promise<Uint8Array>;
  /** What diff.png shows, as RGBA of that size. */
  diffAsPixels(size: Size): Pixels & { data: Uint8Array };
}

export async function compareImages(base: Image, head: Image, options: CompareOptions): Promise<ImageComparison> {
  const comparison = compare(await readImages(base, head), options);
  let painter: MarkPainter | undefined;
  return {
    figures: figuresOf(comparison),
    differs: differs(comparison),
    drawDiff: () => drawDiff(comparison, (painter ??= new MarkPainter(comparison))),
    drawReview: () => drawReview(comparison, (painter ??= new MarkPainter(comparison))),
    diffAsPixels: (size) => fittedDiff(comparison, size),
  };
}

/** A diff that is larger than `size` is scaled down, since a change may lie anywhere in it. Marks win over the page. */
function fittedDiff(comparison: Comparison, { width, height }: Size): Pixels & { data: Uint8Array } {
  const marks = paintMarks(comparison, 0, comparison.height);
  const fitted = new Int32Array(width * height);
  const scale = Math.min(1, width / comparison.width, height / comparison.height);
  for (let y = 0, from = 0; y < comparison.height; y++) {
    const row = Math.floor(y * scale) * width;
    for (let x = 0; x < comparison.width; x++, from++) {
      const at = row + Math.floor(x * scale);
      fitted[at] = Math.max(fitted[at]!, marks[from]!);
    }
  }
  const colours = PALETTE.map(pixelOf);
  return { width, height, data: new Uint8Array(fitted.map((mark) => colours[mark]!).buffer) };
}

async function readImages(base: Image, head: Image): Promise<RasterPair> {
  if (ArrayBuffer.isView(base) && ArrayBuffer.isView(head)) return readPair(base, head, nodePlatform);
  const cells = new CellStore();
  const read = async (image: Image, side: SideName): Promise<Raster> =>
    ArrayBuffer.isView(image)
      ? readRaster(openPng(image, side, nodePlatform), nodePlatform, { cells })
      : rasterOfPixels(image, cells);
  return { base: await read(base, 'base'), head: await read(head, 'head') };
}
