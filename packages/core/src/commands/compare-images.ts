// The library's `compare`: two images in, figures and pictures out, all in the caller's process.
import { fileURLToPath } from 'node:url';
import { isAnyArrayBuffer, isUint8Array, isUint8ClampedArray } from 'node:util/types';
import { checkSize } from '@difftool/diff';
import { compareImages, type ImageComparison, type Pixels } from '@difftool/diff/node';
import { loneRecord } from '../compare/lone-record.ts';
import type { Outcome } from '../compare/outcome.ts';
import { DEFAULTS } from '../model/defaults.ts';
import { reconcileLimits } from '../model/limits.ts';
import type { Pair } from '../model/pair.ts';
import type { RouteRecord } from '../model/record.ts';
import type { Band, Box, Change, SideName, Size, Verdict } from '../model/summary.ts';
import { callOptions, describeValue } from '../options/call-options.ts';
import { compareFields } from '../options/compare-options.ts';
import { pngOrPixels } from '../store/images/convert.ts';
import { messageOf, UserError } from '../util/errors.ts';
import { readUserFile } from '../util/files/read.ts';

/** The bytes of a PNG, JPEG or WebP file, its path, or pixels with four bytes each, in RGBA. */
export type ImageInput =
  | Uint8Array
  | ArrayBuffer
  | string
  | URL
  | { width: number; height: number; data: Uint8Array | Uint8ClampedArray };

export interface CompareOptions {
  /** The share of pixels that may differ in a `pass`, such as `0.005` or `'0.5%'`. Default: 0.001. */
  threshold?: number | string;
  /** Above this share the verdict is `fail`. Default: 0.02. */
  warningThreshold?: number | string;
  /** How far two colours may be apart and count as equal, from 0 to 1. Default: 0.1. */
  pixelThreshold?: number;
  /** Whether content that only moved up or down is lined up. Default: true. */
  align?: boolean;
  /** Areas to leave out, on both sides or on each. */
  ignore?: Box[] | { base?: Box[]; head?: Box[] };
  /** Also draw `review`. */
  review?: boolean;
}

export interface CompareResult {
  verdict: Verdict;
  status: 'unchanged' | 'changed' | 'size-changed';
  diffPixels: number;
  totalPixels: number;
  diffRatio: number;
  baseSize: Size;
  headSize: Size;
  changes: Omit<Change, 'causes'>[];
  bands: Band[];
  /** A PNG with the changes marked. Null when nothing changed. */
  diff: Uint8Array | null;
  /** With the option `review`: a PNG of base, head and the diff side by side. Null when nothing changed. */
  review?: Uint8Array | null;
}

/** Node reads no larger file at once. */
const MAX_FILE_BYTES = 2 ** 31 - 1;

const readOptions = callOptions('compare()', compareFields);

/** Compares two images. It reads no config and no environment, and writes nothing. Rejects with a `UserError`. */
export async function compare(base: ImageInput, head: ImageInput, options?: CompareOptions): Promise<CompareResult> {
  const { review, align, ignore, pixelThreshold, ...set } = readOptions(options);
  const limits: Pair['limits'] = {
    ...reconcileLimits(set, DEFAULTS),
    pixelThreshold,
    allowsFaint: options?.pixelThreshold !== undefined,
    defects: 'off',
    defectKinds: [],
  };
  const { record, comparison } = await judgeImages(base, head, { limits, align, ignore });
  const { baseSize, headSize, diffPixels, totalPixels, changes, bands } = comparison.figures;
  return {
    verdict: record.verdict,
    status: record.status as CompareResult['status'],
    diffPixels,
    totalPixels,
    diffRatio: record.diffRatio,
    baseSize,
    headSize,
    changes,
    bands,
    diff: comparison.differs ? await comparison.drawDiff() : null,
    ...(review && { review: comparison.differs ? await comparison.drawReview() : null }),
  };
}

/** The record of two images, and the means to draw their pictures. */
export async function judgeImages(
  base: unknown,
  head: unknown,
  { limits, align, ignore }: { limits: Pair['limits']; align: boolean; ignore: Record<SideName, Box[]> },
): Promise<{ record: RouteRecord; comparison: ImageComparison }> {
  try {
    const [before, after] = await Promise.all([readImage(base, 'base'), readImage(head, 'head')]);
    const comparison = await compareImages(before.image, after.image, { ...limits, align, ignore });
    const pixels = { ...comparison.figures, images: null };
    const outcome: Outcome = { kind: 'compared', pixels, ignored: [], findings: [], defects: [], notes: [] };
    return { record: loneRecord({ route: '', limits }, outcome), comparison };
  } catch (cause) {
    if (!(cause instanceof Error && 'side' in cause)) throw cause;
    const given = cause.side === 'base' ? base : head;
    const named = typeof given === 'string' || given instanceof URL ? ` ${String(given)}` : '';
    throw new UserError(`Cannot read ${String(cause.side)}${named}.`, messageOf(cause), { cause });
  }
}

/** An `ImageInput` as PNG bytes or as pixels, and the file that it came from. */
export async function readImage(
  given: unknown,
  side: SideName,
): Promise<{ image: Uint8Array | Pixels; file: Uint8Array | null }> {
  const file = await bytesOf(given);
  return { image: file ? await pngOrPixels(file, side) : checkedPixels(given, side), file };
}

async function bytesOf(given: unknown): Promise<Uint8Array | null> {
  if (isUint8Array(given)) return given;
  if (isAnyArrayBuffer(given)) return new Uint8Array(given);
  const file = given instanceof URL && given.protocol === 'file:' ? fileURLToPath(given) : given;
  // An address, or a PNG in base64, would be reported as a file that is missing.
  const isPath = typeof file === 'string' && !/^(data|https?):|^iVBORw0KGgo/.test(file);
  return isPath ? readUserFile(file, file, MAX_FILE_BYTES) : null;
}

function checkedPixels(given: unknown, side: SideName): Pixels {
  const { width = 0, height = 0, data } = (given ?? {}) as Partial<Pixels>;
  if (!(isUint8Array(data) || isUint8ClampedArray(data)) || ![width, height].every((n) => Number.isInteger(n) && n > 0))
    throw new UserError(
      `Expected an image as ${side}, and got ${describeValue(given)}.`,
      'Pass the bytes of a PNG, JPEG or WebP file, its path on disk, or { width, height, data } in RGBA.',
    );
  checkSize({ width, height }, side);
  if (data.length === 4 * width * height) return { width, height, data };
  throw new UserError(
    `Expected ${4 * width * height} bytes of data for ${side}, which is ${width}x${height}, and got ${data.length}.`,
    'Give four bytes for each pixel: red, green, blue and alpha.',
  );
}
