import type { Box } from '@difftool/diff';
import * as dom from './dom.ts';
import { paintMasks } from './masks.ts';
import * as overlays from './overlays.ts';
import * as painted from './painted.ts';
import { randomCalls } from './random.ts';
import { spreadPinned } from './spread.ts';
import * as unfolder from './unfolder.ts';
import { findUnseen, type Unseen } from './unseen.ts';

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
  masks: { selector: string; box: Box }[];
  overlays: { selector: string; box: Box }[];
  unmatchedSelectors: string[];
  hasContent: boolean;
  randomCalls: number;
  /** Fixed elements in front of much of the first screen. */
  covering: string[];
  unseen: Unseen[];
}

export function layOutForShot(request: ShotLayoutRequest): ShotLayout {
  /** Room for shadows and focus rings. */
  const STORY_MARGIN = 8;

  function wholePage(): Box {
    const root = document.documentElement;
    const { overflowX } = getComputedStyle(
      document.body && getComputedStyle(root).overflow === 'visible' ? document.body : root,
    );
    const { scrollWidth, clientWidth } = document.scrollingElement ?? root;
    // What sticks out at the side is a fault worth seeing, unless the page cuts it off for visitors too.
    const width = /hidden|clip/.test(overflowX) ? clientWidth : scrollWidth;
    // Right to left it sticks out on the left, where a screenshot cannot reach.
    const isRightToLeft = getComputedStyle(document.body ?? root).direction === 'rtl';
    return { x: 0, y: 0, width: isRightToLeft ? Math.min(width, innerWidth) : width, height: dom.pageHeight() };
  }

  function within(page: Box, box: Box, margin: number): Box | null {
    const x = Math.max(0, Math.floor(box.x - margin));
    const y = Math.max(0, Math.floor(box.y - margin));
    const width = Math.min(page.width, Math.ceil(box.x + box.width + margin)) - x;
    const height = Math.min(page.height, Math.ceil(box.y + box.height + margin)) - y;
    return width > 0 && height > 0 ? { x, y, width, height } : null;
  }

  function areaToShoot(): Box | null {
    const page = wholePage();
    if (request.element !== null) {
      const box = dom
        .all(request.element)
        .map((element) => painted.visibleBox(element))
        .find(Boolean);
      return box ? within(page, box, 0) : null;
    }
    const bounds = request.story ? painted.bounds() : null;
    return (bounds && within(page, bounds, STORY_MARGIN)) ?? page;
  }

  const survey = unfolder.lastSurvey();
  const { fixed, scrollers } = survey;
  spreadPinned(survey, request.mask);
  const area = areaToShoot();
  return {
    area,
    overlays: overlays.listHidden(),
    unmatchedSelectors: [...request.mask, ...request.hide].filter((selector) => dom.all(selector).length === 0),
    randomCalls: randomCalls(),
    hasContent: painted.hasContent(),
    covering: overlays.covering(fixed),
    unseen: area ? findUnseen(scrollers, area) : [],
    masks: paintMasks(request.mask),
  };
}
