import { own } from '../own.ts';
import * as clock from './clock.ts';
import * as dom from './dom.ts';
import * as intersections from './intersections.ts';
import * as overlays from './overlays.ts';
import * as scroller from './scroller.ts';
import * as scrolling from './scrolling.ts';
import { releaseSmoothWrappers } from './smooth-wrappers.ts';
import { placeRows } from './virtual-rows.ts';

export interface Survey {
  /** All that have a box and are not inline. */
  blocks: HTMLElement[];
  fixed: HTMLElement[];
  fixedBackgrounds: HTMLElement[];
  sticky: HTMLElement[];
  /** Down or sideways. */
  scrollers: HTMLElement[];
  /** Cut their content off, so that only a script can scroll them. */
  clippers: HTMLElement[];
  /** Painted only near the screen, by `content-visibility: auto`. */
  skipped: HTMLElement[];
}

export interface UnfoldRequest {
  hide: string[];
  /** How content below the first screen is called for. Scrolling would undo what a step has opened or hovered. */
  reach: 'scrolling' | 'observers' | 'nothing';
}

let latest: Survey | undefined;

/** One walk for all that only computed styles can tell. */
function survey(roots: (Document | ShadowRoot)[]): Survey {
  const found: Survey = {
    blocks: [],
    fixed: [],
    fixedBackgrounds: [],
    sticky: [],
    scrollers: [],
    clippers: [],
    skipped: [],
  };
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
    else if (style.overflow === 'hidden') found.clippers.push(element);
  }
  return found;
}

export const lastSurvey = (): Survey => latest ?? survey(dom.roots());

/** Brings out what a visitor would see by scrolling. Says whether it did anything that the page may react to. */
export async function unfold({ hide, reach }: UnfoldRequest): Promise<boolean> {
  clock.postponeSlowTimers(true);
  const roots = dom.roots();
  const { fixed, scrollers, skipped } = (latest = survey(roots));
  const unwanted = hide
    .flatMap((selector) => dom.all(selector, roots))
    .filter((element) => own(element, 'style').display !== 'none');
  for (const element of unwanted) dom.force(element, { display: 'none' });
  // `auto` brings containment with it, which the layout depends on.
  for (const element of skipped) dom.force(element, { 'content-visibility': 'visible', contain: 'content' });
  const changes = [
    unwanted.length + skipped.length > 0,
    reach === 'scrolling' && scrolling.toTop(),
    overlays.hide(fixed, roots),
    releaseSmoothWrappers(fixed),
    reach !== 'nothing' && (await scrolling.tourScrollers(scrollers)),
    scroller.expand(scrollers),
    reach === 'scrolling' && (await scrolling.tour(scroller.expanded())),
    reach !== 'nothing' && (await intersections.reveal()),
    placeRows(),
  ];
  return changes.includes(true);
}
