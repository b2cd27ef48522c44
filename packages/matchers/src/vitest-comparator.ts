// A comparator for `toMatchScreenshot` in Vitest's browser mode. It runs in Node, so it belongs in the config file.
import { callOptions, explainFailure, imageFields, judged, judgeImages, limitsOfTest } from '@difftool/core/testing';
import type {} from 'vitest/browser';
import type { ImageShotOptions } from './options.ts';

export type ComparatorOptions = ImageShotOptions;

export interface ComparatorImage {
  metadata: { width: number; height: number };
  /** RGBA. */
  data: ArrayLike<number | bigint>;
}

export interface ComparatorResult {
  pass: boolean;
  diff: Uint8Array | null;
  message: string | null;
}

declare module 'vitest/browser' {
  interface ScreenshotComparatorRegistry {
    difftool: ComparatorOptions;
  }
}

const readOptions = callOptions('The difftool comparator', imageFields);

export async function comparator(
  reference: ComparatorImage,
  actual: ComparatorImage,
  { createDiff, ...options }: ComparatorOptions & { createDiff?: boolean } = {},
): Promise<ComparatorResult> {
  const settings = readOptions(options);
  const [base, head] = [reference, actual].map((image) => ({ ...image?.metadata, data: image?.data }));
  const { record, comparison } = await judgeImages(base, head, { ...settings, limits: limitsOfTest(settings) });
  if (judged(record, settings).passed) return { pass: true, diff: null, message: null };
  return {
    pass: false,
    diff: createDiff ? comparison.diffAsPixels(reference.metadata).data : null,
    message: explainFailure(record),
  };
}
