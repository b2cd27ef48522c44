// Finds what a visitor sees only by scrolling something other than the page.
import { type Box, overlaps, type Size } from '@difftool/diff';
import * as dom from './dom.ts';
import { listensFor, pageListensFor } from './listeners.ts';
import * as painted from './painted.ts';
import { isScrollbar } from './scroller-limits.ts';
import * as unfolder from './unfolder.ts';
import { type Unseen, unseenContent } from './unseen.ts';

export interface Scrolled {
  element: HTMLElement;
  /** Of all its content, with its borders. */
  size: Size;
  /** Its content comes out only when the element itself is made larger, as a frame's does. */
  mustGrow: boolean;
}

/** Less than this is rounding, or a letter's tail. */
const LEAST_HIDDEN = 4;
const LARGE = 1 / 3;

const frameOverflows = new WeakMap<Element, Size>();

/** The driver tells a page how much each of its frames hides, which it cannot see across origins. */
export const setFrameOverflow = (frame: Element, hidden: Size): void => void frameOverflows.set(frame, hidden);

/** How much of this document a visitor has to scroll to. */
export function documentOverflow(): Size {
  const root = document.documentElement;
  const { overflowX, overflowY } = getComputedStyle(
    dom.scrollsThePage(document.body ?? root) ? (document.body ?? root) : root,
  );
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? root;
  const beyond = (overflow: string, pixels: number): number => (/hidden|clip/.test(overflow) ? 0 : pixels);
  return { width: beyond(overflowX, scrollWidth - innerWidth), height: beyond(overflowY, scrollHeight - innerHeight) };
}

/** Scripts scroll such an element: for scrollbars of their own, or from one full screen to the next. */
const followsWheel = (element: HTMLElement): boolean =>
  listensFor('wheel', element) ||
  (pageListensFor('wheel') && dom.pageHeight() <= innerHeight + LEAST_HIDDEN && dom.screenShare(element) >= LARGE);

function overflowOf(element: HTMLElement): Size {
  if (element.localName === 'iframe')
    return (element.getAttribute('scrolling') !== 'no' && frameOverflows.get(element)) || { width: 0, height: 0 };
  const { overflowX, overflowY } = getComputedStyle(element);
  const isScripted = overflowX === 'hidden' && overflowY === 'hidden';
  // Firefox calls a text area's overflow visible, and scrolls it all the same.
  const scrolls = element.localName === 'textarea' ? /auto|scroll|visible/ : /auto|scroll/;
  const beyond = (overflow: string, pixels: number): number => (isScripted || scrolls.test(overflow) ? pixels : 0);
  return {
    width: beyond(overflowX, element.scrollWidth - element.clientWidth),
    height: beyond(overflowY, dom.hiddenHeight(element)),
  };
}

/** In the order of the document: those that show in the area, and those inside them. */
export function findScrolled(area: Box | null, isMasked: (element: Element) => boolean): Scrolled[] {
  const { scrollers, clippers } = unfolder.lastSurvey();
  const replaced = dom.all('iframe, textarea', [document]);
  const candidates = [...new Set([...scrollers, ...clippers.filter(followsWheel), ...replaced])]
    .filter((element) => element.isConnected && !dom.scrollsThePage(element))
    .map((element) => ({ element, hidden: overflowOf(element) }))
    .filter(
      ({ element, hidden }) =>
        Math.max(hidden.width, hidden.height) > LEAST_HIDDEN &&
        element.clientWidth * element.clientHeight > LEAST_HIDDEN &&
        dom.isShown(element) &&
        !isScrollbar(element) &&
        !isMasked(element),
    )
    .toSorted((a, b) => (a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  const inArea = new Set(
    candidates.map(({ element }) => element).filter((element) => !area || overlaps(painted.visibleBox(element), area)),
  );
  const more = (pixels: number): number => (pixels > LEAST_HIDDEN ? pixels : 0);
  return candidates
    .filter(({ element }) => dom.lineage(element).some((outer) => inArea.has(outer)))
    .map(({ element, hidden }) => ({
      element,
      size: { width: element.offsetWidth + more(hidden.width), height: element.offsetHeight + more(hidden.height) },
      mustGrow: replaced.includes(element),
    }));
}

/** The scrollers of a document that is itself in a frame, where they cannot be taken out. */
export const unseenInFrame = (): Unseen[] =>
  findScrolled(null, () => false).map(({ element }) => unseenContent(element, () => false));
