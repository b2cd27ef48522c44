// Text that could be read, and is now too like what lies behind it.
import { areaOf, type Box, grow, intersection, type Raster, union } from '@difftool/diff';
import { memoize } from '../../util/memoize.ts';
import { computed } from '../style.ts';
import { isPage, isPseudo } from '../tree.ts';
import { contrastOf, distance, laidOn } from '../colour.ts';
import { nameOf } from './naming.ts';
import { byPlace } from './neighbours.ts';
import {
  backgroundOf,
  closest,
  fontSizeOf,
  hasWords,
  isInside,
  lineage,
  type Page,
  type Part,
  seenBoxes,
  textColourOf,
} from './parts.ts';
import { patchOf, shareOf, VISIBLE_DISTANCE } from './picture.ts';
import type { Sides, Suspect } from './sides.ts';
import { isOverTextOf } from './stacking.ts';

const READABLE = 3;
/** A fall from just above the limit to just below it is none that anyone sees. */
const LEAST_FALL = 0.9;
/** Text with no earlier self may be faint by design, so it has to be all but invisible. */
const INVISIBLE = 1.25;
const WATERMARK_SIZE = 32;
const WHITE = { red: 255, green: 255, blue: 255, alpha: 1 };

/** Where the letters are. A field's, or those of a snapshot without lines, start near the left of its box. */
function lettersOf(part: Part, page: Page): Box | null {
  const [largest] = seenBoxes(part, page).sort((a, b) => areaOf(b) - areaOf(a));
  if (!largest) return null;
  // With some of the room above and below the letters, most of the box is their background.
  // Its first and last columns may lie half on another.
  const { x, y, width, height } = largest;
  if (part.ink.length > 0) return { x: x + 1, y: y - height * 0.15, width: width - 2, height: height * 1.3 };
  const inner = grow(largest, -3 * page.scale);
  // A list has its arrow on the right.
  const box = part.data.tag === 'select' ? { ...inner, width: inner.width - 32 * page.scale } : inner;
  return Math.min(box.width, box.height) > 0 ? box : null;
}

const hasPaintedPseudo = memoize(({ node }: Part): boolean =>
  node.children.some((child) => isPseudo(child) && child.decorated && child.style.values.position),
);

/** The ratio by the styles alone; null where more than plain colours lie behind the text. */
function contrastByStyle(part: Part): number | null {
  const layers = [];
  for (const outer of lineage(part)) {
    if (outer.values['background-image'] ?? (!isPage(outer) && hasPaintedPseudo(outer))) return null;
    layers.push(...[backgroundOf(outer) ?? []].flat());
    if (layers.at(-1)?.alpha === 1) break;
  }
  if (layers.at(-1)?.alpha !== 1 && computed(part.node.style, 'color-scheme') !== 'normal') return null;
  const ground = layers.reduceRight(laidOn, WHITE);
  return contrastOf(laidOn(ground, textColourOf(part)!), ground);
}

/** The text's colour against the pixels behind it. A shadow, an outline or a filter may make more of it than that. */
function contrastInPicture(picture: Raster, part: Part, box: Box | null): number | null {
  const patch = patchOf(picture, box);
  const colour = textColourOf(part);
  if (!colour || patch.pixels.length === 0) return null;
  const isPlain = shareOf(patch, (pixel) => distance(pixel, patch.ground) <= VISIBLE_DISTANCE / 2) > 0.5;
  const byColour = patch.pixels.map((pixel) => contrastOf(laidOn(pixel, colour), pixel)).sort((a, b) => a - b);
  // Letters fill up to half of their box, so what is behind them is judged by the better part of the pixels.
  if (!isPlain)
    return computed(part.node.style, 'text-shadow') === 'none' ? byColour[Math.floor(byColour.length * 0.85)]! : null;
  const byPixels = patch.pixels.map((pixel) => contrastOf(pixel, patch.ground)).sort((a, b) => b - a);
  const stated = contrastOf(laidOn(patch.ground, colour), patch.ground);
  const strongest = byPixels[Math.floor(byPixels.length * 0.005)]!;
  return strongest > stated * 1.2 ? strongest : stated;
}

/** A quick look along the top of the letters, which spares most text on a gradient or a photograph a closer one. */
function isPlainlyReadable(picture: Raster, part: Part, box: Box): boolean {
  const colour = textColourOf(part)!;
  const row = patchOf(picture, { ...box, height: 1 });
  return shareOf(row, (pixel) => contrastOf(laidOn(pixel, colour), pixel) >= READABLE) > 0.5;
}

const formatContrast = (ratio: number): string => `${ratio >= 10 ? Math.round(ratio) : Math.floor(ratio * 10) / 10}:1`;

/** A control that is switched off is greyed on purpose. */
const isSwitchedOff = (part: Part): boolean =>
  !!closest(
    part,
    ({ data }) =>
      data.attributes?.disabled !== undefined ||
      !!data.inactive ||
      /(^|[\s_-])disabled(\s|$)/i.test(data.classes ?? ''),
  );

export function findLowContrast(sides: Sides): Suspect[] {
  const { base, head } = sides;
  const painters = head.parts.filter(
    (part) =>
      part.isDrawn &&
      !isPseudo(part.node) &&
      (backgroundOf(part) ?? part.values['background-image'] ?? /^(img|video|canvas|svg)$/.test(part.data.tag)),
  );
  const paintersAt = byPlace(painters, head.screen.height);

  return head.texts.flatMap((subject): Suspect[] => {
    // Emoji have colours of their own, and a separator is faint by design.
    if (!hasWords(subject) || !textColourOf(subject) || /^(progress|meter)$/.test(subject.data.tag)) return [];
    if (/^(range|color|file)$/.test(subject.data.attributes?.type ?? '')) return [];
    const box = lettersOf(subject, head);
    if (!box || !sides.hasChanged(box) || isSwitchedOff(subject)) return [];
    const strangers = paintersAt(box).filter(
      (part) => !isInside(subject, part) && areaOf(intersection(part.box, box)) > areaOf(box) / 4,
    );
    // What a dialog's backdrop dims is not meant to be read, and what is covered is an overlap.
    if (
      strangers.some(
        (part) => isOverTextOf(part, subject) || (part.layer && part.layer !== subject.layer && !subject.layer),
      )
    )
      return [];
    if (strangers.length === 0 && (contrastByStyle(subject) ?? 0) >= READABLE && !leavesItsGround(subject, box))
      return [];

    const twin = sides.twinOf(subject);
    const boxBefore = base && twin?.data.text ? lettersOf(twin, base) : null;
    if (
      !boxBefore &&
      (fontSizeOf(subject, head) > WATERMARK_SIZE * head.scale || subject.isShaped || subject.opacity < 1)
    )
      return [];
    const confirm: Suspect['confirm'] = (pictures) => {
      if (isPlainlyReadable(pictures.head, subject, box)) return null;
      const now = contrastInPicture(pictures.head, subject, box);
      if (now === null || now >= READABLE) return null;
      if (!boxBefore)
        return now < INVISIBLE && !(base && namesOfFaintText(base).has(subject.node.name))
          ? `${nameOf(subject)} cannot be read: its contrast is ${formatContrast(now)}`
          : null;
      const before = contrastInPicture(pictures.base!, twin!, boxBefore) ?? 0;
      if (before < READABLE || now > before * LEAST_FALL) return null;
      return `The contrast of ${nameOf(subject)} fell from ${formatContrast(before)} to ${formatContrast(now)}`;
    };
    return [{ kind: 'contrast', subject, box: seenBoxes(subject, head).reduce((a, b) => union(a, b)), confirm }];
  });
}

/** Text that has run out of the box behind it stands on something else. */
function leavesItsGround(text: Part, box: Box): boolean {
  const ground = closest(text, (outer) => !!backgroundOf(outer));
  return !!ground && !isPage(ground) && areaOf(intersection(ground.box, box)) < areaOf(box) / 2;
}

const namesOfFaintText = memoize(({ texts }: Page): Set<string> => {
  const faint = texts.filter((text) => textColourOf(text) && (contrastByStyle(text) ?? READABLE) < INVISIBLE);
  return new Set(faint.map(({ node }) => node.name));
});
