// A mask covers what its element paints, and nothing else that happens to be in the same place.
import { areaOf, type Box, contains, grow, inWholePixels, overlaps, union } from '@difftool/diff';
import * as dom from './dom.ts';
import { override } from './overrides.ts';
import { isPaintedOver } from './paint-order.ts';
import type { Painting } from './painted.ts';
import * as painted from './painted.ts';

export interface Mask {
  selector: string;
  box: Box;
  /** Where other things lie in front of it. They are compared like the rest of the page. */
  holes: Box[];
}

/** Boxes side by side may share this many pixels by rounding. */
const TOUCHING = 2;
const MOST_HOLES = 20;
const GREY = '#808080';

/** Nothing is left of it but its box, in its own place among the page's layers. */
const FLAT = {
  background: GREY,
  'border-color': GREY,
  color: 'transparent',
  '-webkit-text-fill-color': 'transparent',
  'text-shadow': 'none',
  'object-position': '-100000px 0',
};

const isShown = (element: Element): boolean => dom.isShown(element) || getComputedStyle(element).display === 'contents';
const childrenOf = (element: Element): HTMLElement[] =>
  [...dom.shownChildren(element)].filter((child) => child instanceof Element) as HTMLElement[];

/** The box of a text that wraps also holds whatever stands in its lines. */
function reaches({ node, box }: Painting, masked: Box): boolean {
  const isOver = (other: Box): boolean => overlaps(grow(masked, -TOUCHING), other);
  if (!isOver(box) || node instanceof Element) return isOver(box);
  const range = document.createRange();
  range.selectNodeContents(node);
  return [...range.getClientRects()].some((line) => isOver(dom.boxOf(line)));
}

/** A transparent wrapper paints only what is in it. */
function paintedParts(element: HTMLElement): HTMLElement[] {
  const paints = dom.isShown(element) && (painted.paintsItsBox(element) || dom.showsContent(element));
  return paints ? [element] : childrenOf(element).flatMap(paintedParts);
}

function flatten(element: HTMLElement): void {
  override(element, FLAT);
  for (const pseudo of ['::before', '::after'] as const) override(element, { opacity: '0' }, pseudo);
  for (const child of childrenOf(element)) dom.force(child, { opacity: '0', transition: 'none' });
}

/** The fewest boxes that hold them all. */
function holesFor(inFront: Box[]): Box[] {
  const largestFirst = inFront.map((box) => inWholePixels(grow(box, 1))).toSorted((a, b) => areaOf(b) - areaOf(a));
  const holes: Box[] = [];
  for (const box of largestFirst) {
    if (holes.some((hole) => contains(hole, box))) continue;
    holes.push(holes.length < MOST_HOLES ? box : union(box, holes.pop() ?? null));
  }
  return holes;
}

/** Paints grey over what the selectors match in an area. */
export function paintMasks(selectors: string[], area: Box | null): Mask[] {
  const matches = selectors.flatMap((selector) => dom.all(selector).map((element) => ({ selector, element })));
  const masked = new Set<Element>(matches.map(({ element }) => element));
  const paintings = matches.length > 0 ? [...painted.paintings()] : [];

  const planned = matches.flatMap(({ selector, element }) => {
    const box = painted.visibleBox(element);
    if (box && area && !overlaps(box, area)) return [];
    const around = new Set<Node>(dom.lineage(element));
    const others = paintings.filter(
      (other) =>
        box &&
        !around.has(other.node) &&
        reaches(other, box) &&
        !dom.lineage(other.element).some((outer) => masked.has(outer)),
    );
    if (box && isShown(element) && others.length === 0) return [{ selector, box, holes: [], flat: null }];
    return paintedParts(element).flatMap((part) => {
      const partBox = painted.visibleBox(part);
      if (!partBox) return [];
      const inFront = others.filter(
        (other) => reaches(other, partBox) && (around.has(other.element) || isPaintedOver(other.element, part)),
      );
      return [
        {
          selector,
          box: partBox,
          holes: holesFor(inFront.map((other) => other.box)),
          flat: part as HTMLElement | null,
        },
      ];
    });
  });
  // Only now, since painting changes what the measuring above goes by.
  return planned.map(({ selector, box, holes, flat }) => {
    if (flat && holes.length > 0) flatten(flat);
    else dom.layOver(inWholePixels(box), document.createElement('difftool-mask'));
    return { selector, box: inWholePixels(box), holes };
  });
}

/** Gives a test of whether an element is masked, or in one that is. */
export function maskTest(selectors: string[]): (element: Element) => boolean {
  const masked = new Set<Element>(selectors.flatMap((selector) => dom.all(selector)));
  return (element) => masked.size > 0 && dom.lineage(element).some((outer) => masked.has(outer));
}
