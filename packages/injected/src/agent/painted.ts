import type { Box } from '@difftool/diff';
import * as dom from './dom.ts';

const DRAWS_ITSELF = /^(img|svg|canvas|video|audio|iframe|embed|object|input|textarea|select|progress|meter)$/;

function rectangleOf(node: Node): DOMRect {
  if (node instanceof Element && getComputedStyle(node).display !== 'contents') return node.getBoundingClientRect();
  const range = document.createRange();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

function clipped(rectangle: DOMRect, element: Element): Box | null {
  let { left, top, right, bottom } = rectangle;
  let { position } = getComputedStyle(element);
  for (const outer of dom.lineage(element).slice(1)) {
    if (position === 'fixed' || outer === document.body || outer === document.documentElement) break;
    const style = getComputedStyle(outer);
    if (position === 'absolute' && style.position === 'static' && style.transform === 'none') continue;
    ({ position } = style);
    if (/^(inline|contents)$/.test(style.display)) continue;
    const edge = outer.getBoundingClientRect();
    if (style.overflowX !== 'visible') [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
    if (style.overflowY !== 'visible') [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
  }
  const isOnPage = right > left && bottom > top && right + scrollX > -dom.leftOverflow() && bottom + scrollY > 0;
  return isOnPage ? dom.boxOf(new DOMRect(left, top, right - left, bottom - top)) : null;
}

export function paintsItsBox(element: Element): boolean {
  const style = getComputedStyle(element);
  return (
    DRAWS_ITSELF.test(element.localName) ||
    style.backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    style.borderWidth !== '0px' ||
    [style.backgroundImage, style.boxShadow, style.outlineStyle].some((value) => value !== 'none') ||
    ['::before', '::after'].some((pseudo) => getComputedStyle(element, pseudo).content !== 'none')
  );
}

function isShownText(text: Node): boolean {
  const owner = text.parentElement ?? (text.parentNode as ShadowRoot).host;
  const box = dom.lineage(owner).find((element) => getComputedStyle(element).display !== 'contents');
  return Boolean(text.nodeValue?.trim() && box && dom.isShown(box));
}

export interface Painting {
  node: Node;
  /** The node itself, or the element of a text. */
  element: Element;
  box: Box;
}

function* paintingsIn(root: Node): Generator<Painting> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!(node instanceof Element ? dom.isShown(node) && paintsItsBox(node) : isShownText(node))) continue;
    const element = node instanceof Element ? node : (node.parentElement ?? (root as ShadowRoot).host);
    const box = clipped(rectangleOf(node), element);
    if (box) yield { node, element, box };
  }
}

/** Each text, picture and decorated box that the page shows. */
export function* paintings(): Generator<Painting> {
  yield* paintingsIn(document.body ?? document);
  for (const root of dom.roots().slice(1)) yield* paintingsIn(root);
}

/** Whether the page shows more than a background. */
export const hasContent = (): boolean => !paintings().next().done;

/** The box round all that the page paints on its background. */
export function bounds(): Box | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, 0];
  for (const { box } of paintings()) {
    const { x, y, width, height } = box;
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + width),
      Math.max(bottom, y + height),
    ];
  }
  return right > left ? { x: left, y: top, width: right - left, height: bottom - top } : null;
}

/** The part of an element that the boxes around it do not cut off. */
export const visibleBox = (element: Element): Box | null =>
  getComputedStyle(element).visibility === 'visible' ? clipped(rectangleOf(element), element) : null;
