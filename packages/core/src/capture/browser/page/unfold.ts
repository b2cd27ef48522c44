import type { Clock } from './clock.ts';
import type { Dom } from './dom.ts';
import type { Intersections } from './intersections.ts';
import type { Overlays } from './overlays.ts';
import type { Override } from './overrides.ts';
import type { Scroller } from './scroller.ts';
import type { Scrolling } from './scrolling.ts';
import type { releaseSmoothWrappers } from './smooth-wrappers.ts';

export interface Survey {
  /** All that have a box and are not inline. */
  blocks: HTMLElement[];
  fixed: HTMLElement[];
  fixedBackgrounds: HTMLElement[];
  sticky: HTMLElement[];
  /** Down or sideways. */
  scrollers: HTMLElement[];
  /** Painted only near the screen, by `content-visibility: auto`. */
  skipped: HTMLElement[];
}

export interface UnfoldRequest {
  hide: string[];
  /** How content below the first screen is called for. Scrolling would undo what a step has opened or hovered. */
  reach: 'scrolling' | 'observers' | 'nothing';
}

export interface Unfolder {
  lastSurvey(): Survey;
  /** Brings out what a visitor would see by scrolling. Says whether it did anything that the page may react to. */
  unfold(request: UnfoldRequest): Promise<boolean>;
}

export function installUnfolder(parts: {
  clock: Clock;
  dom: Dom;
  override: Override;
  releaseSmoothWrappers: typeof releaseSmoothWrappers;
  overlays: Overlays;
  scroller: Scroller;
  scrolling: Scrolling;
  intersections: Intersections;
}): Unfolder {
  const { clock, dom, overlays, scroller, scrolling, intersections } = parts;
  let lastSurvey: Survey | undefined;

  /** One walk for all that only computed styles can tell. */
  function survey(roots: (Document | ShadowRoot)[]): Survey {
    const found: Survey = { blocks: [], fixed: [], fixedBackgrounds: [], sticky: [], scrollers: [], skipped: [] };
    for (const element of dom.all('*', roots)) {
      const style = getComputedStyle(element);
      const { display, position } = style;
      if (display === 'inline') continue;
      if (display !== 'none') found.blocks.push(element);
      if (style.backgroundAttachment.includes('fixed')) found.fixedBackgrounds.push(element);
      if (position === 'fixed' || element.localName === 'dialog') found.fixed.push(element);
      if (position === 'sticky') found.sticky.push(element);
      if (style.contentVisibility === 'auto') found.skipped.push(element);
      if (/auto|scroll/.test(style.overflow) && element.localName !== 'textarea') found.scrollers.push(element);
    }
    return found;
  }

  return {
    lastSurvey: () => lastSurvey ?? survey(dom.roots()),
    async unfold({ hide, reach }) {
      clock.postponeSlowTimers(true);
      const roots = dom.roots();
      const { fixed, scrollers, skipped } = (lastSurvey = survey(roots));
      const unwanted = hide
        .flatMap((selector) => dom.all(selector, roots))
        .filter(({ style }) => style.display !== 'none');
      for (const element of unwanted) dom.force(element, { display: 'none' });
      // `auto` brings containment with it, which the layout depends on.
      for (const element of skipped) dom.force(element, { 'content-visibility': 'visible', contain: 'content' });
      const changes = [
        unwanted.length + skipped.length > 0,
        reach === 'scrolling' && scrolling.toTop(),
        overlays.hide(fixed, roots),
        parts.releaseSmoothWrappers(dom, parts.override, fixed),
        scroller.expand(scrollers),
        reach === 'scrolling' && (await scrolling.tour(scroller.expanded())),
        reach !== 'nothing' && (await intersections.reveal()),
      ];
      return changes.includes(true);
    },
  };
}
