// A page that scrolls sideways, and text or a control that sticks out of the screen or of a painted box.
import { type Box, contains, intersection, type Raster, rightOf, union } from '@difftool/diff';
import { shortSelector } from '../selectors.ts';
import { hasLine } from '../style.ts';
import { isPage, isPseudo, isText } from '../tree.ts';
import { type Content, contentsOf } from './clipped.ts';
import { distance } from '../colour.ts';
import { atWidth, type Flaw } from './flaws.ts';
import { nameOf } from './naming.ts';
import { type Edge, EDGES, overhang, stripAlong } from './overhang.ts';
import { backgroundOf, type Clip, closest, hasWords, leftBy, lineage, type Page, type Part } from './parts.ts';
import { type Patch, patchOf, showsMarks } from './picture.ts';
import type { Sides, Suspect } from './sides.ts';

/** In CSS pixels. Rounding alone can make a page one or two wider than its screen. */
const LEAST_SCROLL = 3;

function scrollsAcross(clip: Clip | null): boolean {
  return !!clip && (clip.scrolls.x || scrollsAcross(clip.outer));
}

function outOfScreen({ part, boxes, clip, noticed }: Content, page: Page): Flaw | null {
  const { screen, scale } = page;
  const whole = boxes.reduce((a, b) => union(a, b));
  const edge = overhang(whole, screen, 'left') > overhang(whole, screen, 'right') ? 'left' : 'right';
  const extent = overhang(whole, screen, edge) / noticed.x;
  if (extent <= 0 || scrollsAcross(clip)) return null;
  // A narrower box has cut it off before the screen does.
  if (clip && (!clip.window || overhang(clip.window, screen, edge) < -1)) return null;
  const seen = boxes.flatMap((box) => intersection(leftBy(clip, box, scale), screen) ?? []);
  // Drawers, slides and links for screen readers wait off the screen.
  const isParked = closest(
    part,
    ({ values }) => Boolean(values.transform ?? values.translate) || /absolute|fixed/.test(values.position ?? ''),
  );
  if (seen.length === 0 && (isParked || edge === 'left' || clip)) return null;
  const row = { ...whole, x: screen.x, width: screen.width };
  return {
    subject: part,
    box: seen.length > 0 ? seen.reduce((a, b) => union(a, b)) : row,
    extent,
    mayBeMeant: seen.length === 0 || !!isParked,
    shows: (picture) => (seen.length > 0 ? seen : [row]).some((box) => showsMarks(picture, box)),
    phrase: (now) => `${nameOf(part)} ${now}sticks out of the screen`,
  };
}

/** A badge on a corner, or a picture pulled over an edge, was put there by hand. */
function isPlacedByHand({ values }: Part, edge: Edge): boolean {
  const { position, transform, translate } = values;
  const isShifted = position === 'relative' && EDGES.some((side) => values[side] && values[side] !== '0px');
  const isPulled = values[`margin-${edge}`]?.startsWith('-');
  return (
    /absolute|fixed|sticky/.test(position ?? '') || isShifted || Boolean(isPulled) || Boolean(transform ?? translate)
  );
}

function drawsEdge(part: Part, edge: Edge): boolean {
  const { node, values } = part;
  if (!node.decorated || !part.isDrawn || isPage(node) || /^(inline|contents)$/.test(values.display ?? 'inline'))
    return false;
  return !!backgroundOf(part) || Boolean(values['background-image']) || hasLine(node.style, `border-${edge}`);
}

/** Whether a box stands out from what lies beyond its edge, as a white one on a white page does not. */
function edgeShows(picture: Raster, box: Box, edge: Edge, scale: number): boolean {
  const strip = (from: number, to: number): Patch => patchOf(picture, stripAlong(box, edge, from * scale, to * scale));
  const outside = strip(2, 6);
  const differs = ({ ground }: Patch): boolean => distance(ground, outside.ground) > 4;
  // Its fill, since corners may be round; or a line along most of the edge.
  return outside.pixels.length > 0 && [patchOf(picture, box), strip(-1, 0), strip(0, 1)].some(differs);
}

function outOfBox({ part, boxes, clip, noticed }: Content, { scale }: Page): Flaw[] {
  const seen = boxes.flatMap((box) => leftBy(clip, box, scale) ?? []);
  if (seen.length === 0) return [];
  const whole = seen.reduce((a, b) => union(a, b));
  const holders = lineage(boxes === part.ink ? part : part.parent);
  const flaws: Flaw[] = [];
  for (const holder of holders) {
    if (!holder.node.decorated || contains(holder.box, whole)) continue;
    for (const edge of EDGES) {
      const extent = overhang(whole, holder.box, edge) / Math.max(noticed.x, noticed.y);
      if (extent <= 0 || !drawsEdge(holder, edge)) continue;
      if (closest(part, (outer) => outer === holder || isPlacedByHand(outer, edge)) !== holder) continue;
      flaws.push({
        subject: part,
        other: holder,
        box: whole,
        extent,
        // Floats hang out of their boxes by nature, and so do ornaments.
        mayBeMeant:
          (!hasWords(part) && !part.control) ||
          closest(part, (outer) => outer === holder || !!outer.values.float) !== holder,
        shows: (picture) => edgeShows(picture, holder.box, edge, scale) && seen.some((box) => showsMarks(picture, box)),
        phrase: (now) =>
          `${nameOf(part)} ${now}sticks out of ${holder === part ? 'its box' : shortSelector(holder.node)}`,
      });
    }
  }
  return flaws;
}

export const findStickingOut = (page: Page): Flaw[] =>
  contentsOf(page).flatMap((content) => [...outOfBox(content, page), outOfScreen(content, page) ?? []].flat());

/** In the picture's pixels. A snapshot of version 1.0 tells it only by its boxes. */
function sidewaysScroll(page: Page): number {
  const { facts, parts, screen } = page;
  if (facts && facts.scrollWidth <= screen.width) return 0;
  const [root, body] = [parts[0]!, parts.find(({ data }) => data.tag === 'body')];
  if (/hidden|clip/.test(root.values['overflow-x'] ?? body?.values['overflow-x'] ?? '')) return 0;
  const reach = widestParts(page).reduce((most, { beyond }) => Math.max(most, beyond), 0);
  return facts ? Math.min(reach, facts.scrollWidth - screen.width) : reach;
}

/** What reaches past the screen with nothing to cut it off, in the order of the document. */
function widestParts({ parts, screen }: Page): { part: Part; beyond: number }[] {
  const edge = parts.slice(0, 2).some(({ values }) => values.direction === 'rtl') ? 'left' : 'right';
  return parts.flatMap((part) => {
    const reachOf = (box: Box, clip: Clip | null): number => {
      const left = clip ? intersection(clip.window, box) : box;
      return left && left.height > 0 ? overhang(left, screen, edge) : 0;
    };
    const beyond = Math.max(
      reachOf(part.box, part.outerClip),
      ...part.ink.slice(0, 1000).map((box) => reachOf(box, part.innerClip)),
    );
    const counts = beyond > 0 && !isPseudo(part.node) && !closest(part, ({ values }) => values.position === 'fixed');
    return counts ? [{ part, beyond }] : [];
  });
}

export function findSidewaysScroll({ base, head }: Sides): Suspect[] {
  const { scale, screen } = head;
  const scroll = sidewaysScroll(head);
  if (scroll < LEAST_SCROLL * scale || (base && sidewaysScroll(base) >= LEAST_SCROLL * scale)) return [];
  const { part } = widestParts(head).find(({ beyond }) => beyond >= scroll - scale)!;
  const subject = (isText(part.node) && part.parent) || part;
  const reach = part.ink.reduce((a, b) => union(a, b), part.box);
  const box = intersection(reach, { ...screen, x: 0, width: rightOf(screen) + scroll });
  if (!box) return [];
  const sentence = `The page ${base ? 'now ' : ''}scrolls sideways ${atWidth(head)}: ${nameOf(subject)} sticks out by ${Math.round(scroll / scale)} px`;
  // Right to left, a picture may not reach what sticks out.
  const isInPicture = (picture: Raster): boolean =>
    reach.x < screen.x || screen.x > 0 || picture.width > rightOf(screen);
  return [
    {
      kind: 'overflow',
      isOfPage: true,
      subject,
      box,
      confirm: (pictures) => (isInPicture(pictures.head) ? sentence : null),
    },
  ];
}
