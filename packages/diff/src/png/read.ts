import { CellStore } from '../cells.ts';
import { Raster, type RasterPair, sameCells } from '../raster.ts';
import { decodeAnyKind } from './any-kind.ts';
import { lineLength, openPng, type PngFile } from './file.ts';
import type { Platform } from './platform.ts';
import { Scanlines } from './scanlines.ts';
import { isTruecolour, RowDecoder } from './truecolour.ts';

/** Reads two PNG files of any kind. Rejects with a `PngError` that names the side. */
export async function readPair(basePng: Uint8Array, headPng: Uint8Array, platform: Platform): Promise<RasterPair> {
  const baseFile = openPng(basePng, 'base', platform);
  if (basePng.length === headPng.length && platform.equal?.(basePng, 0, headPng, 0, basePng.length)) {
    const raster = await readRaster(baseFile, platform);
    return { base: raster, head: raster };
  }
  const headFile = openPng(headPng, 'head', platform);
  const alike = baseFile.width === headFile.width && baseFile.channels === headFile.channels;
  if (alike && isTruecolour(baseFile) && isTruecolour(headFile)) return readInStep(baseFile, headFile, platform);
  const base = await readRaster(baseFile, platform);
  return { base, head: await readRaster(headFile, platform, { cells: base.cells }) };
}

export interface ReadOptions {
  cells?: CellStore;
  /** Asked after each row, where the kind of PNG allows it. The rows after a yes are left unread. */
  isEnough?: (raster: Raster, y: number) => boolean;
}

export async function readRaster(file: PngFile, platform: Platform, options: ReadOptions = {}): Promise<Raster> {
  const raster = new Raster(options.cells ?? new CellStore(), file);
  const lines = new Scanlines(file, platform);
  const length = lineLength(file);
  try {
    if (isTruecolour(file)) {
      const decoder = new RowDecoder(raster, lines, file.channels);
      for (let y = 0; y < file.height; y++) {
        if (!lines.take(length)) await lines.gather(length);
        decoder.decode(y);
        if (options.isEnough?.(raster, y)) return raster;
      }
    } else await decodeAnyKind(raster, file, lines);
    await lines.finish();
    return raster;
  } finally {
    await lines.close();
  }
}

/** Reads both sides row by row, so that head can take the rows that it shares with base. */
async function readInStep(baseFile: PngFile, headFile: PngFile, platform: Platform): Promise<RasterPair> {
  const cells = new CellStore();
  const [base, head] = [new Raster(cells, baseFile), new Raster(cells, headFile)];
  const [baseLines, headLines] = [new Scanlines(baseFile, platform), new Scanlines(headFile, platform)];
  const baseDecoder = new RowDecoder(base, baseLines, baseFile.channels);
  const headDecoder = new RowDecoder(head, headLines, headFile.channels);
  const { columns } = base;
  const length = lineLength(baseFile);
  // Equal filtered bytes mean equal pixels only below equal rows.
  let sameAbove = true;
  try {
    for (let y = 0; y < Math.max(base.height, head.height); y++) {
      if (y < base.height) {
        if (!baseLines.take(length)) await baseLines.gather(length);
        baseDecoder.decode(y);
      } else sameAbove = false;
      if (y >= head.height) continue;
      if (!headLines.take(length)) await headLines.gather(length);
      if (sameAbove && platform.equal?.(baseLines.bytes, baseLines.start, headLines.bytes, headLines.start, length)) {
        for (let at = y * columns; at < (y + 1) * columns; at++) head.ids[at] = base.ids[at]!;
      } else {
        headDecoder.decode(y, y < base.height ? baseDecoder : undefined);
        sameAbove = y < base.height && sameCells(base, y, head, y, 0, columns);
      }
    }
    await baseLines.finish();
    await headLines.finish();
    return { base, head };
  } finally {
    await Promise.all([baseLines.close(), headLines.close()]);
  }
}
