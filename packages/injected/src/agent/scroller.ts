import { own } from '../own.ts';
import * as dom from './dom.ts';

const LARGE = 1 / 3;
let main: HTMLElement | null = null;

const heightOf = (element: Element): number => element.getBoundingClientRect().height;
const large = (candidates: HTMLElement[]): HTMLElement[] =>
  candidates
    .filter((element) => dom.hiddenHeight(element) > 1 && !dom.scrollsThePage(element) && dom.isShown(element))
    .filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowY) && dom.screenShare(element) >= LARGE)
    .toSorted((a, b) => dom.screenShare(b) - dom.screenShare(a));

const setHeight = (element: HTMLElement, height: number): void =>
  dom.force(element, {
    'box-sizing': 'border-box',
    height: `${height}px`,
    'min-height': `${height}px`,
    'max-height': 'none',
    transition: 'none',
  });

// A taller window would do the same, but it would stretch everything that is sized in `vh`.
function grow(scroller: HTMLElement, by: number): void {
  const measured = (elements: HTMLElement[]) => elements.map((element) => ({ element, height: heightOf(element) }));
  const children = measured([...own(scroller, 'children')] as HTMLElement[]);
  const shell = measured(
    dom.lineage(scroller).filter((element) => element.clientHeight > 0 || element === document.body),
  );
  scroller.scrollTo({ top: 0, behavior: 'instant' });
  for (const { element, height } of shell) {
    const { position } = getComputedStyle(element);
    if (position === 'fixed') dom.force(element, { position: 'absolute' });
    const isPage = element === document.body || element === document.documentElement;
    setHeight(element, (isPage && element !== scroller ? Math.max(height, innerHeight) : height) + by);
  }
  // A child of `height: 100%` is one screen tall, and has to stay so.
  for (const { element, height } of children.filter((child) => heightOf(child.element) > child.height + 1)) {
    setHeight(element, height);
  }
}

/** Makes an app shell's scrolling part as tall as its content, so that the page scrolls. Says whether it grew. */
export function expand(candidates: HTMLElement[]): boolean {
  if (!main?.isConnected) main = dom.pageHeight() < innerHeight * 1.5 ? (large(candidates)[0] ?? null) : null;
  if (!main || dom.hiddenHeight(main) <= 1) return false;
  grow(main, dom.hiddenHeight(main));
  return true;
}

export const expanded = (): HTMLElement | null => main;
