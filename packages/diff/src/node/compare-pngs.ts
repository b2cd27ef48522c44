import type { Box, Size } from '../boxes.ts';
import type { Change } from '../changes.ts';
import type { Band, SideName } from '../geometry.ts';
import { compare, type Comparison, MarkPainter, openPng, readPair, readRaster } from '../index.ts';
import { drawDiff } from './diff-image.ts';
import { nodePlatform } from './platform.ts';
import type { Callout } from './review/callouts.ts';
import { drawOneSide, drawReview } from './review/draw.ts';

/** Compares two PNG files, from bytes to bytes. */
export async function comparePngs(job: PixelJob): Promise<PixelResult> {
  const comparison = compare(await readPair(job.base, job.head, nodePlatform), job);
  const figures = figuresOf(comparison);
  if (job.draw === 'never' || (job.draw === 'changed' && !differs(comparison))) return { ...figures, images: null };
  const painter = new MarkPainter(comparison);
  const [diff, review] = await Promise.all([
    drawDiff(comparison, painter),
    drawReview(comparison, painter, job.callouts),
  ]);
  return { ...figures, images: { diff, review } };
}

export const differs = ({ changes, pair: { base, head } }: Comparison): boolean =>
  changes.length > 0 || base.width !== head.width || base.height !== head.height;

/** What is kept of a comparison once its pixels are let go. */
export function figuresOf(comparison: Comparison): Omit<PixelResult, 'images'> {
  const { pair, diffPixels, totalPixels, flatPixels, differsUnaligned, changes, bands } = comparison;
  const baseSize = { width: pair.base.width, height: pair.base.height };
  const headSize = { width: pair.head.width, height: pair.head.height };
  const listed = changes.map(({ kind, base, head, pixels, fingerprint, detail }) => ({
    kind,
    base,
    head,
    pixels,
    fingerprint,
    ...(detail && { detail }),
  }));
  return { baseSize, headSize, diffPixels, totalPixels, flatPixels, differsUnaligned, changes: listed, bands };
}

/** A review.png for a route that has only this side. */
export const drawAlone = async (png: Uint8Array, side: SideName, callouts?: Callout[]): Promise<Uint8Array> =>
  drawOneSide(await readRaster(openPng(png, side, nodePlatform), nodePlatform), side, callouts);

export interface PixelJob {
  /** PNG bytes. The caller keeps using them afterwards. */
  base: Uint8Array;
  head: Uint8Array;
  /** Base has matched its recorded hash, so its own checksums can tell nothing more. */
  isBaseVerified?: boolean;
  pixelThreshold: number;
  align: boolean;
  /** The route's pass limit: counting position for position may stop once it is passed. */
  threshold: number;
  /** Areas left out of the count and of `changes`, in each side's own pixels. */
  ignore: { base: Box[]; head: Box[] };
  /** Areas that are counted, but that differ from run to run and so are no part of a fingerprint. */
  varying?: Record<SideName, Box | null>[];
  /** What review.png points at first. */
  callouts?: Callout[];
  /** Areas of head whose text is known to have another colour. */
  recoloured?: Box[];
  /** When to draw diff.png and review.png. `changed` means that there is a change or a size difference. */
  draw: 'always' | 'changed' | 'never';
}

export interface PixelResult {
  baseSize: Size;
  headSize: Size;
  diffPixels: number;
  totalPixels: number;
  /** Those that went from one flat colour to another by too little to be counted. */
  flatPixels: number;
  /** Whether the pair is above `threshold` position for position, which alignment must not turn into a pass. */
  differsUnaligned: boolean;
  changes: Omit<Change, 'area'>[];
  bands: Band[];
  /** PNG bytes. */
  images: { diff: Uint8Array; review: Uint8Array } | null;
}
