// What the page and its worker say to each other. Each request brings the port that its answer goes to.
import type { Band, SideName, Size } from '@difftool/core';
import type { Region } from '../compare/pair.ts';

export interface CompareRequest {
  base: Blob;
  head: Blob;
  pixelThreshold: number;
  align: boolean;
}

export interface Counted {
  base: Size;
  head: Size;
  diffPixels: number;
  totalPixels: number;
  changes: Region[];
  bands: Band[];
}

export interface Failure {
  side: SideName | null;
  problem: string;
}

/** Answered with an `ImageBitmap`. It follows a `CompareRequest`. */
export interface StripRequest {
  layer: SideName | 'diff';
  index: number;
}
