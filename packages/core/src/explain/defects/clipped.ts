// Text or a control that a box cuts off, where a visitor cannot scroll to the rest.
import { areaOf, type Box, contains, intersection, union } from '@difftool/diff';
import type { Flaw } from './flaws.ts';
import { nameOf } from './naming.ts';
import { axisOf, type Edge, EDGES, overhang, stripAlong } from './overhang.ts';
import { type Clip, closest, fontSizeOf, leftBy, lineage, type Page, type Part, seenBoxes } from './parts.ts';
import { showsMarks } from './picture.ts';

/** Text or a control, with the boxes that should be whole and the clips that they are under. */
export interface Content {
  part: Part;
  boxes: Box[];
  clip: Clip | null;
  /** The least loss that a visitor notices, across and down. */
  noticed: { x: number; y: number };
}

export function contentsOf(page: Page): Content[] {
  const texts = page.texts.filter((part) => part.ink.length > 0 && !part.isShaped);
  return [
    ...texts.map((part) => {
      const size = fontSizeOf(part, page);
      return { part, boxes: part.ink, clip: part.innerClip, noticed: { x: size * 0.3, y: size * 0.12 } };
    }),
    ...page.controls
      .filter((part) => !part.isShaped)
      .map((part) => {
        const noticed = (length: number): number => Math.min(16 * page.scale, Math.max(6 * page.scale, length / 5));
        const { box, outerClip: clip } = part;
        return { part, boxes: [box], clip, noticed: { x: noticed(box.width), y: noticed(box.height) } };
      }),
  ];
}

/** The box that cuts the most off. A scroller's own clips cannot be blamed for what is scrolled out of it. */
function worstCut({ boxes, clip: innermost, noticed }: Content): { clip: Clip; edge: Edge; extent: number } | null {
  const whole = boxes.reduce((a, b) => union(a, b));
  const scrolled = { x: false, y: false };
  let worst = null;
  for (let clip = innermost; clip && !contains(clip.window, whole); clip = clip.outer) {
    scrolled.x ||= clip.scrolls.x;
    scrolled.y ||= clip.scrolls.y;
    for (const edge of EDGES.filter((each) => !scrolled[axisOf(each)])) {
      // An ellipsis takes the place of more letters than stick out.
      const least = axisOf(edge) === 'x' && clip.part.values['text-overflow'] ? 1 : noticed[axisOf(edge)];
      const extent = overhang(whole, clip.own, edge) / least;
      if (extent > (worst?.extent ?? 0)) worst = { clip, edge, extent };
    }
  }
  return worst;
}

/** Slides, tickers and drawers are moved out of their frame on purpose. */
function isMovedWithin(part: Part, frame: Part): boolean {
  const moves = ({ values }: Part): boolean => Boolean(values.transform ?? values.translate);
  return closest(part, (outer) => outer === frame || moves(outer)) !== frame;
}

function showsOtherText(frame: Part, page: Page): boolean {
  for (let at = frame.node.index; page.parts[at] && [...lineage(page.parts[at]!)].includes(frame); at++) {
    if (page.parts[at]!.ink.length > 0 && seenBoxes(page.parts[at]!, page).length > 0) return true;
  }
  return false;
}

/** A wrapper as wide as the screen cuts off what sticks out of the screen, which is an overflow. */
const endsWithScreen = ({ own }: Clip, edge: Edge, { screen }: Page): boolean =>
  axisOf(edge) === 'x' && own.width >= screen.width - 1;

export function findClipped(page: Page): Flaw[] {
  const inUse = new Map<Part, boolean>();
  return contentsOf(page).flatMap((content): Flaw[] => {
    const cut = content.clip && worstCut(content);
    if (!cut || endsWithScreen(cut.clip, cut.edge, page)) return [];
    const { part, boxes } = content;
    const { clip, edge, extent } = cut;
    const frame = clip.part;
    if (!leftBy(clip, frame.box, page.scale)) return [];
    const left = boxes.flatMap((box) => leftBy(content.clip, box, page.scale) ?? []);
    const isMoved = isMovedWithin(part, frame);
    if (left.length === 0) {
      // A panel that is folded shut shows nothing at all.
      if (!inUse.has(frame)) inUse.set(frame, showsOtherText(frame, page));
      const isLifted = closest(part, (outer) => outer === frame || outer.values.position === 'absolute') !== frame;
      if (isMoved || isLifted || !inUse.get(frame) || edge === 'left' || edge === 'top') return [];
    }
    const isThroughLetters = boxes.some((box) => intersection(box, clip.own) && !contains(clip.own, box, page.scale));
    const isAnnounced = Boolean(frame.values['text-overflow'] ?? frame.values['-webkit-line-clamp']);
    const seen = left.length > 0 ? left : [frame.box];
    const nearEdge = stripAlong(clip.own, edge, -3 * fontSizeOf(part, page), 0);
    return [
      {
        subject: part,
        other: frame,
        box: left.length > 0 || areaOf(frame.box) === 0 ? seen.reduce((a, b) => union(a, b)) : frame.box,
        extent,
        mayBeMeant: isAnnounced || isMoved || !isThroughLetters,
        // Spaces may hang past the edge, so letters have to come near it.
        shows: (picture) =>
          seen.some((box) =>
            showsMarks(
              picture,
              axisOf(edge) === 'x' && part.ink.length > 0 && left.length > 0 ? intersection(box, nearEdge) : box,
            ),
          ),
        phrase: (now) => `${nameOf(part)} is ${now}cut off`,
      },
    ];
  });
}
