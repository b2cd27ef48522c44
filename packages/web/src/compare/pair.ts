import type { Band, Change, IgnoredArea, SideName, Size } from '@difftool/core';

export const SIDES: SideName[] = ['base', 'head'];

export const STRIP_HEIGHT = 1024;

/** Gives the address of a picture's nth strip of rows: the viewer draws tall pictures a strip at a time. */
export type Strips = (index: number) => Promise<string>;

export interface Picture extends Size {
  /** An address, or strips. */
  source: string | Strips;
}

export type Region = Pick<Change, 'kind' | 'base' | 'head' | 'pixels'>;

/** What the viewer computes and the report is given. */
export interface Pair {
  base: Picture | null;
  head: Picture | null;
  /** diff.png. Its size follows from the sides and the bands. */
  diff: Picture['source'] | null;
  changes: Region[];
  bands: Band[];
  ignored: IgnoredArea[];
}

/** Loads an image as an `<img>` does, which needs no CORS. Rejects when it cannot be shown. */
export function measure(address: string): Promise<Picture> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve({ source: address, width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = reject;
    image.src = address;
  });
}
