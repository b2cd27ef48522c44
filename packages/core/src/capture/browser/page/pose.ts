import type { Box } from '../../../summary.ts';
import type { Dom } from './dom.ts';
import type { paintMasks } from './masks.ts';
import type { Overlays } from './overlays.ts';
import type { Painted } from './painted.ts';
import type { Unfolder } from './unfold.ts';
import type { findUnseen, Unseen } from './unseen.ts';

export interface PoseRequest {
  mask: string[];
  hide: string[];
  element: string | null;
  story: boolean;
}

/** The page as it is about to be shot. Boxes are in CSS pixels from the document's top left. */
export interface Pose {
  /** What to shoot, in whole pixels. Null when the element that was asked for is not shown. */
  area: Box | null;
  masks: { selector: string; box: Box }[];
  overlays: { selector: string; box: Box }[];
  unmatchedSelectors: string[];
  hasContent: boolean;
  /** Fixed elements in front of much of the first screen. */
  covering: string[];
  unseen: Unseen[];
}

export function strikePose(
  parts: {
    dom: Dom;
    painted: Painted;
    overlays: Overlays;
    unfolder: Unfolder;
    findUnseen: typeof findUnseen;
    paintMasks: typeof paintMasks;
  },
  request: PoseRequest,
): Pose {
  const { dom, painted, overlays, unfolder } = parts;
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

  const { fixed, scrollers } = unfolder.lastSurvey();
  const area = areaToShoot();
  return {
    area,
    overlays: overlays.hidden(),
    unmatchedSelectors: [...request.mask, ...request.hide].filter((selector) => dom.all(selector).length === 0),
    hasContent: painted.hasContent(),
    covering: overlays.covering(fixed),
    unseen: area ? parts.findUnseen(dom, painted, scrollers, area) : [],
    masks: parts.paintMasks(dom, painted, request.mask),
  };
}
