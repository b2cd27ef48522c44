import type { Box, Size } from '@difftool/core';

export const STRIP_HEIGHT = 1024;

/** Gives a picture's nth strip of rows. The caller owns the bitmap. */
export type Strips = (index: number) => Promise<ImageBitmap>;

/** Past a GPU's largest texture or a browser's image cache, an `<img>` is decoded again for each tile that shows it. */
export const isHuge = ({ width, height }: Size): boolean => height > 16_384 || width * height > 24_000_000;

export function stripBox({ width, height }: Size, index: number): Box {
  const y = index * STRIP_HEIGHT;
  return { x: 0, y, width, height: Math.min(STRIP_HEIGHT, height - y) };
}
