import { type Box, contains } from '@difftool/diff';
import { firstFew } from '../../util/text.ts';

/** What to tell about a shot of `area`, where `wanted` was asked for. The lists hold selectors. */
export function notesOn(found: { covering: string[]; cutScrollers: string[] }, wanted: Box, area: Box): string[] {
  const { covering, cutScrollers } = found;
  return [
    ...covering.map(
      (selector) =>
        `The fixed element ${selector} covers more than a third of the first screen. If it is in the way, use --hide.`,
    ),
    ...(cutScrollers.length > 0 ? [`Not all that scrolls could be shot: ${firstFew(cutScrollers, ', ')}.`] : []),
    ...(contains(area, wanted)
      ? []
      : [
          `The page is ${wanted.width}x${wanted.height} px, too large for one image, and was cut to ${area.width}x${area.height}.`,
        ]),
  ];
}
