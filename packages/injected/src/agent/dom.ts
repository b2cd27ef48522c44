import type { Box } from '@difftool/diff';
import { OURS } from '../marks.ts';
import { own } from '../own.ts';
import * as journal from './journal.ts';

const closedRoots = new WeakMap<Element, ShadowRoot>();
const listeners: [string, (event: Event) => void][] = [];
// oxlint-disable-next-line typescript/unbound-method -- it is called with its element below
const { attachShadow } = Element.prototype;
/** The document and every shadow root in it. */
export function roots(): (Document | ShadowRoot)[] {
  const found: (Document | ShadowRoot)[] = [document];
  for (const root of found) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const element = walker.currentNode as Element;
      const shadow = element.shadowRoot ?? closedRoots.get(element);
      if (shadow) found.push(shadow);
    }
  }
  return found;
}

/** The element and those around it, out of shadow roots too. */
export function lineage(element: Element): HTMLElement[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element as HTMLElement, ...(parent ? lineage(parent) : [])];
}

/** Sets styles that beat the page's own. */
export function force(element: Element & ElementCSSInlineStyle, styles: Record<string, string>): void {
  journal.keepStyles(element, Object.keys(styles));
  for (const [name, value] of Object.entries(styles)) own(element, 'style').setProperty(name, value, 'important');
}

/** Remembers closed shadow roots as they are made, since nothing leads to them later. */
export function watchShadowRoots(): void {
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    closedRoots.set(this, root);
    for (const [name, listener] of listeners) root.addEventListener(name, listener, true);
    return root;
  };
}

/** Hears of an event on any element before the page does, also of one that stays inside its shadow root. */
export function listen(name: string, listener: (event: Event) => void): void {
  listeners.push([name, listener]);
  addEventListener(name, listener, true);
}

/** The matches in the document and in each shadow root. */
export const all = (selector: string, within = roots()): HTMLElement[] =>
  within.flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)]);

export const isShown = (element: Element): boolean =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

/** Whether it is a picture or a control, or has text of its own. */
export const showsContent = (element: Element): boolean =>
  element.matches('img, svg, canvas, video, iframe, embed, object, input, textarea, select') ||
  [...own(element, 'childNodes')].some((child) => child instanceof Text && /\S/.test(child.data));

/** Whether it stays on the screen when the page scrolls. */
export const isPinned = (element: Element): boolean =>
  lineage(element).some((outer) => /fixed|sticky/.test(getComputedStyle(outer).position));

/** From the document's top left, in CSS pixels. */
export const boxOf = ({ x, y, width, height }: DOMRect): Box => ({ x: x + scrollX, y: y + scrollY, width, height });

/** Puts an element, on a grey ground, in front of all that the page has in that box. */
export function layOver({ x, y, width, height }: Box, cover: HTMLElement): void {
  cover.setAttribute(OURS, '');
  force(cover, { all: 'initial', position: 'absolute', background: '#808080' });
  force(cover, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  // As a popover it lies above dialogs too, and no transform of the page moves it.
  cover.popover = 'manual';
  document.documentElement.append(cover);
  cover.showPopover();
}

/** The share of the screen that it covers. */
export function screenShare(element: Element): number {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const width = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
  const height = Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  return (width * height) / (innerWidth * innerHeight);
}

/** A short selector, for people. */
export function nameOf(element: Element): string {
  const id = element.getAttribute('id');
  const classes = [...element.classList].slice(0, 2).map((name) => `.${CSS.escape(name)}`);
  return id ? `#${CSS.escape(id)}` : element.localName + classes.join('');
}

/** How much of its content does not fit in it, downwards. */
export const hiddenHeight = (element: Element): number => element.scrollHeight - element.clientHeight;

/** Whether its `overflow` is the window's. */
export const scrollsThePage = (element: Element): boolean =>
  element === document.documentElement ||
  (element === document.body && getComputedStyle(document.documentElement).overflow === 'visible');

export const pageHeight = (): number => (document.scrollingElement ?? document.documentElement).scrollHeight;

/** The nodes that are drawn in it: those of its shadow root, or those that a slot is given. */
export function shownChildren(element: Element): Iterable<Node> {
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  const shadow = element.shadowRoot ?? closedRoots.get(element);
  return assigned.length > 0 ? assigned : (shadow?.childNodes ?? own(element, 'childNodes'));
}

/** How far the page reaches to the left of its first screen, as one that is written from right to left can. */
export function leftOverflow(): number {
  const root = document.documentElement;
  const { direction, writingMode } = getComputedStyle(document.body ?? root);
  if (direction !== 'rtl' && writingMode !== 'vertical-rl') return 0;
  const { scrollWidth, clientWidth } = document.scrollingElement ?? root;
  return scrollWidth - clientWidth;
}
