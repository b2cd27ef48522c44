// Text that runs into other text, and text or a control that something covers.
import { areaOf, type Box, contains, fit, intersection, type Raster, union } from '@difftool/diff';
import { isPseudo } from '../tree.ts';
import { distance, laidOn } from '../colour.ts';
import type { Flaw } from './flaws.ts';
import { nameOf } from './naming.ts';
import { byPlace } from './neighbours.ts';
import {
  backgroundOf,
  closest,
  fontSizeOf,
  isInside,
  leftBy,
  type Page,
  type Part,
  seenBoxes,
  textColourOf,
} from './parts.ts';
import { patchOf, shareOf, showsMarks, VISIBLE_DISTANCE } from './picture.ts';
import { isOverBoxOf, isOverTextOf } from './stacking.ts';

interface Placed {
  part: Part;
  box: Box;
}

/** Fainter text is a watermark. */
const LEAST_TEXT_OPACITY = 0.25;
const OPAQUE = 0.9;
/** Of a control's area. A field may have an icon or a button laid in it. */
const NOTICED_SHARE = 0.4;
const MOST_MEETINGS = 20;

const isPicture = ({ data, values }: Part): boolean =>
  /^(img|video|canvas|iframe)$/.test(data.tag) || !!values['background-image']?.includes('url(');

const isOpaque = (part: Part): boolean =>
  (backgroundOf(part)?.alpha ?? 0) >= OPAQUE ||
  (part.opacity >= OPAQUE &&
    (isPicture(part) || /^\w+-gradient\((?!.*(rgba|\/|transparent))/.test(part.values['background-image'] ?? '')));

/** An unnamed menu or card that opens over the page: lifted out of the flow, with a shadow and words of its own. */
function layerOf(part: Part): Part | null {
  const isPanel = (outer: Part): boolean =>
    outer.values.position === 'absolute' &&
    /[1-9][\d.]*px/.test(outer.values['box-shadow'] ?? '') &&
    isOpaque(outer) &&
    outer.node.children.length > 0;
  return closest(part, (outer) => outer.layer === outer || isPanel(outer));
}

/** Slides and the faces of a card are laid exactly on each other, and one is on top. */
function areStacked(a: Part, b: Part): boolean {
  const own = closest(a, ({ parent }) => !!parent && isInside(b, parent));
  const other = own && closest(b, ({ parent }) => parent === own.parent);
  const isLifted = [own, other].some((part) => part?.values.position === 'absolute' || part?.values['grid-row-start']);
  const kindOf = ({ node }: Part): string[] => node.name.split(' ').slice(1);
  return (
    !!own &&
    !!other &&
    isLifted &&
    fit(own.box, other.box) > 0.9 &&
    kindOf(own).some((name) => kindOf(other).includes(name))
  );
}

const mayMeet = (a: Part, b: Part): boolean => layerOf(a) === layerOf(b) && !areStacked(a, b);

/** Whether a box holds pixels of a text's colour, and of another for them to stand out from. */
function showsInkOf(picture: Raster, text: Part, box: Box): boolean {
  const patch = patchOf(picture, box);
  const colour = textColourOf(text);
  if (!colour) return showsMarks(picture, box);
  const ink = laidOn(patch.ground, colour);
  const reach = distance(ink, patch.ground);
  // Letters on letters can fill most of a box, and are then its ground.
  if (reach <= VISIBLE_DISTANCE)
    return showsMarks(picture, box) && shareOf(patch, (pixel) => distance(pixel, ink) <= VISIBLE_DISTANCE) < 0.8;
  return shareOf(patch, (pixel) => distance(pixel, ink) < reach / 2) > 0.02;
}

function collision(a: Placed, b: Placed, page: Page): Flaw | null {
  const shared = intersection(a.box, b.box)!;
  const size = Math.min(fontSizeOf(a.part, page), fontSizeOf(b.part, page));
  const extent = Math.min(shared.width / (size * 0.4), shared.height / (size * 0.2));
  // A copy of the same words makes a shadow or an outline.
  const isCopy = a.part !== b.part && a.part.data.text === b.part.data.text && fit(a.box, b.box) > 0.6;
  if (extent < 0.3 || isCopy || !mayMeet(a.part, b.part)) return null;
  return {
    subject: a.part,
    other: b.part,
    box: union(a.box, b.box),
    extent,
    shows: (picture) => showsInkOf(picture, a.part, shared) && showsInkOf(picture, b.part, shared),
    phrase: (now) =>
      a.part === b.part
        ? `The lines of ${nameOf(a.part)} ${now}run into each other`
        : `${nameOf(a.part)} ${now}collides with ${nameOf(b.part)}`,
  };
}

/** Whether the cover, and not what is under it, is what the box shows. */
function showsCover(picture: Raster, cover: Part, under: Part, box: Box): boolean {
  const colour = backgroundOf(cover);
  if (colour && colour.alpha >= OPAQUE && !isPicture(cover) && !cover.values['background-image'])
    return shareOf(patchOf(picture, box), (pixel) => distance(pixel, colour) <= VISIBLE_DISTANCE + 2) > 0.4;
  // A picture may be transparent there.
  const [ink, ground] = [textColourOf(under), backgroundOf(under)];
  const patch = patchOf(picture, box);
  const own = under.control && ground ? ground : ink;
  return !!own && patch.pixels.length > 0 && shareOf(patch, (pixel) => distance(pixel, own) <= 8) < 0.01;
}

const covering = (under: Placed, cover: Placed, extent: number): Flaw => ({
  subject: under.part,
  other: cover.part,
  box: under.box,
  extent,
  mayBeMeant: contains(cover.box, under.box),
  shows: (picture) => showsCover(picture, cover.part, under.part, intersection(under.box, cover.box)!),
  phrase: (now) => `${nameOf(under.part)} is ${now}covered by ${nameOf(cover.part)}`,
});

export function findOverlaps(page: Page): Flaw[] {
  const { scale, screen } = page;
  const lines = page.texts
    .filter((part) => part.ink.length > 0 && !part.isShaped && (textColourOf(part)?.alpha ?? 1) >= LEAST_TEXT_OPACITY)
    .flatMap((part) => seenBoxes(part, page).map((box) => ({ part, box })));
  const covers = page.parts
    .filter((part) => part.isDrawn && !part.isShaped && !isPseudo(part.node) && isOpaque(part))
    // The box of an inline element that wraps holds much that it does not paint.
    .filter((part) => part.values.display || part.data.image !== undefined || part.ink.length === 1)
    .flatMap((part) => [leftBy(part.outerClip, part.box, scale) ?? []].flat().map((box) => ({ part, box })));
  const [linesAt, coversAt] = [byPlace(lines, screen.height), byPlace(covers, screen.height)];
  const apart = (a: Part, b: Part): boolean => !isInside(a, b) && !isInside(b, a);
  const coversOf = (text: Part, box: Box): Placed[] =>
    coversAt(box).filter(({ part }) => apart(part, text) && isOverTextOf(part, text));
  const isHidden = (text: Part, box: Box): boolean =>
    coversOf(text, box).some((cover) => contains(cover.box, box, scale));

  const ofText = (line: Placed): Flaw[] => {
    const size = fontSizeOf(line.part, page);
    const covered = coversOf(line.part, line.box)
      .filter(({ part }) => mayMeet(part, line.part))
      .map((cover) => {
        const { width, height } = intersection(line.box, cover.box)!;
        return covering(line, cover, Math.min(width / (size * 0.4), height / (size * 0.25)));
      });
    const collisions = linesAt(line.box)
      .slice(0, MOST_MEETINGS)
      .filter((other) => other !== line)
      .filter(({ part, box }) => [line.part, part].every((text) => !isHidden(text, intersection(line.box, box)!)))
      .flatMap((other) => collision(line, other, page) ?? []);
    return [...covered, ...collisions];
  };

  // Pages draw their own boxes and sliders over the browser's.
  const controls = page.controls.filter(
    ({ data, isShaped }) => !isShaped && !/^(checkbox|radio|range|file|color)$/.test(data.attributes?.type ?? ''),
  );
  const ofControl = (control: Part): Flaw[] => {
    const box = leftBy(control.outerClip, control.box, scale);
    return (box ? coversAt(box) : [])
      .filter(({ part }) => apart(part, control) && isOverBoxOf(part, control) && mayMeet(part, control))
      .map((cover) =>
        covering(
          { part: control, box: box! },
          cover,
          areaOf(intersection(box, cover.box)) / areaOf(box) / NOTICED_SHARE,
        ),
      );
  };
  return [...lines.flatMap(ofText), ...controls.flatMap(ofControl)];
}
