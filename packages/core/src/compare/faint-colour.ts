import type { PixelResult } from '@difftool/diff/node';
import type { Pair } from '../model/pair.ts';
import { formatRatio } from '../util/text.ts';

/** A new brand colour can lie within the pixel threshold of the old one, and still be plain to see over a large area. */
export function warningsAboutFaintColour({ flatPixels, totalPixels }: PixelResult, limits: Pair['limits']): string[] {
  const share = flatPixels / totalPixels;
  return share > limits.threshold && !limits.allowsFaint
    ? [`A flat colour changed over ${formatRatio(share)} of the area, by too little for its pixels to be counted.`]
    : [];
}
