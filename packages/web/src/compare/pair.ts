import type { Band, Change, IgnoredArea, SideName, Size } from '@difftool/core';
import type { Strips } from './strips.ts';

export const SIDES: SideName[] = ['base', 'head'];

export interface Picture extends Size {
  /** An address, or strips. */
  source: string | Strips;
}

export type Region = Pick<Change, 'base' | 'head' | 'pixels' | 'detail'> & { kind: Change['kind'] | 'defect' };

/** What the viewer computes and the report is given. */
export interface ImagePair {
  base: Picture | null;
  head: Picture | null;
  /** diff.png. Its size follows from the sides and the bands. */
  diff: Picture['source'] | null;
  changes: Region[];
  bands: Band[];
  ignored: IgnoredArea[];
  /** The pictures' pixels for each CSS pixel of the page. */
  density: number;
}

/** Loads an image as an `<img>` does, which needs no CORS. Rejects when it cannot be shown. */
export function loadImage(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });
}

export async function measure(address: string): Promise<Picture> {
  const { naturalWidth: width, naturalHeight: height } = await loadImage(address);
  return { source: address, width, height };
}
