import { type Box, grow, intersection, inWholePixels, rightOf, union } from '@difftool/diff';
import { splitCssList } from '../css-list.ts';
import * as dom from './dom.ts';
import { type Mask, paintMasks } from './masks.ts';
import * as overlays from './overlays.ts';
import * as painted from './painted.ts';
import { randomCalls } from './random.ts';
import { findScrolled } from './scrolled-content.ts';
import { spreadPinned } from './spread.ts';
import * as unfolder from './unfolder.ts';
import type { Unseen } from './unseen.ts';

export interface ShotLayoutRequest {
  mask: string[];
  hide: string[];
  element: string | null;
  story: boolean;
}

/** The page as it is about to be shot. Boxes are in CSS pixels from the document's top left. */
export interface ShotLayout {
  /** What to shoot, in whole pixels. Null when the element that was asked for is not shown. */
  area: Box | null;
  masks: Mask[];
  /** Something in the area scrolls on its own, frames aside. */
  mayScroll: boolean;
  overlays: { selector: string; box: Box }[];
  unmatchedSelectors: string[];
  hasContent: boolean;
  randomCalls: number;
  /** Fixed elements in front of much of the first screen. */
  covering: string[];
  unseen: Unseen[];
}

/** Room for shadows and focus rings. */
const STORY_MARGIN = 8;

/** A link that is parked far off the left edge for keyboards does not make the page wider. */
function leftEdge(): number {
  if (dom.leftOverflow() <= innerWidth) return -dom.leftOverflow();
  const boxes = [...painted.paintings()].map(({ box }) => box).toSorted((a, b) => rightOf(b) - rightOf(a));
  return Math.floor(boxes.reduce((edge, box) => (rightOf(box) > edge - innerWidth ? Math.min(edge, box.x) : edge), 0));
}

function wholePage(): Box {
  const root = document.documentElement;
  const { overflowX } = getComputedStyle(
    document.body && getComputedStyle(root).overflow === 'visible' ? document.body : root,
  );
  const { scrollWidth, clientWidth } = document.scrollingElement ?? root;
  const height = dom.pageHeight();
  // What sticks out at the side is a fault worth seeing, unless the page cuts it off for visitors too.
  if (/hidden|clip/.test(overflowX)) return { x: 0, y: 0, width: clientWidth, height };
  const x = Math.max(leftEdge(), -dom.leftOverflow()) || 0;
  return { x, y: 0, width: scrollWidth - dom.leftOverflow() - x, height };
}

/** With the outline or the ring that it, or what has the focus in it, is drawn with. */
function withRings(element: HTMLElement, box: Box): Box {
  const ringed = [element, ...element.querySelectorAll<HTMLElement>(':focus')].map((part) => {
    const { outlineStyle, outlineWidth, outlineOffset, boxShadow } = getComputedStyle(part);
    const outline = outlineStyle === 'none' ? 0 : parseFloat(outlineWidth) + parseFloat(outlineOffset) + 1;
    const shadows = splitCssList(boxShadow)
      .filter((shadow) => !shadow.includes('inset'))
      .map((shadow) => (shadow.match(/-?[\d.]+(?=px)/g) ?? []).map(Number));
    const rings = shadows.map(([x, y, blur = 0, spread = 0]) =>
      x === 0 && y === 0 && (blur === 0 || part.matches(':focus')) ? blur + spread : 0,
    );
    const reach = Math.max(outline, ...rings);
    return reach > 0 ? grow(painted.visibleBox(part) ?? box, reach) : box;
  });
  return ringed.reduce((all, one) => union(all, one), box);
}

function areaToShoot({ element: selector, story }: ShotLayoutRequest): Box | null {
  const page = wholePage();
  if (selector !== null) {
    const element = dom.all(selector).find((match) => painted.visibleBox(match));
    return element ? intersection(page, inWholePixels(withRings(element, painted.visibleBox(element)!))) : null;
  }
  const bounds = story ? painted.bounds() : null;
  return (bounds && intersection(page, inWholePixels(grow(bounds, STORY_MARGIN)))) ?? page;
}

export function layOutForShot(request: ShotLayoutRequest): ShotLayout {
  const survey = unfolder.lastSurvey();
  spreadPinned(survey, request.mask);
  const area = areaToShoot(request);
  return {
    area,
    overlays: overlays.listHidden(),
    unmatchedSelectors: [...request.mask, ...request.hide].filter((selector) => dom.all(selector).length === 0),
    randomCalls: randomCalls(),
    hasContent: painted.hasContent(),
    covering: overlays.covering(survey.fixed),
    unseen: overlays.hiddenConsentDialogs(),
    mayScroll: area !== null && findScrolled(area, () => false).length > 0,
    masks: paintMasks(request.mask, area),
  };
}
