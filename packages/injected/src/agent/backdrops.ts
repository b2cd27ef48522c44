import { OURS, REPEATED } from '../marks.ts';
import * as dom from './dom.ts';
import { override, type Pseudo } from './overrides.ts';
import * as stacking from './stacking.ts';

const FILLS_SCREEN = 0.85;
let lastId = 0;

/** A filter repeats videos and canvases too, and changes no size that the page could react to. */
function tilingFilter(element: HTMLElement, width: number, height: number): string {
  const make = (tag: string, attributes: Record<string, string | number>): SVGElement => {
    const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    return made;
  };
  const id = `difftool-tiles-${++lastId}`;
  const page = { x: 0, y: -scrollY, width, height: dom.pageHeight() + height };
  const filter = make('filter', {
    id,
    filterUnits: 'userSpaceOnUse',
    'color-interpolation-filters': 'sRGB',
    ...page,
  });
  filter.append(make('feOffset', { x: 0, y: 0, width, height }), make('feTile', page));
  const holder = make('svg', { [OURS]: '' });
  dom.force(holder, { all: 'initial', position: 'fixed', width: '0', height: '0' });
  holder.append(filter);
  const root = element.getRootNode();
  (root instanceof ShadowRoot ? root : document.documentElement).append(holder);
  return `url(#${id})`;
}

/** A section that clips a fixed picture is a window on it: parallax as Safari on iOS allows it. */
const windowOn = (element: HTMLElement, pseudo: Pseudo): HTMLElement | undefined =>
  dom
    .lineage(element)
    .slice(pseudo ? 0 : 1)
    .find((outer) => {
      const { clipPath, clip } = getComputedStyle(outer);
      return (clipPath !== 'none' || clip !== 'auto') && !dom.isPinned(outer);
    });

function isBehind(element: HTMLElement, pseudo: Pseudo): boolean {
  if (Number(getComputedStyle(element, pseudo).zIndex) < 0) return true;
  return (Boolean(pseudo) || !element.innerText?.trim()) && stacking.isBehindContent(element, pseudo);
}

/** Repeats a fixed element down the page, if it fills the screen behind the content. */
export function repeatBackdrop(element: HTMLElement, pseudo: Pseudo): void {
  const style = getComputedStyle(element, pseudo);
  const [width, height] = pseudo
    ? [parseFloat(style.width), parseFloat(style.height)]
    : [element.offsetWidth ?? element.clientWidth, element.offsetHeight ?? element.clientHeight];
  const share = pseudo ? (width * height) / (innerWidth * innerHeight) : dom.screenShare(element);
  if (style.position !== 'fixed' || !(share >= FILLS_SCREEN) || !dom.isShown(element)) return;
  const section = windowOn(element, pseudo)?.getBoundingClientRect();
  if (!section && !isBehind(element, pseudo)) return;
  const styles: Record<string, string> = {};
  if (section && section.bottom > innerHeight) styles.translate = `0 ${Math.round(section.top)}px`;
  if (!section || section.height > height) {
    const tiles = tilingFilter(element, Math.floor(width), Math.floor(height));
    styles.filter = style.filter === 'none' ? tiles : `${style.filter} ${tiles}`;
  }
  override(element, styles, pseudo);
  if (section || pseudo) return;
  // The snapshot gives these a box as long as the page, so that a change in any copy is traced to them.
  for (const layer of [element, ...element.querySelectorAll('*')])
    if (dom.screenShare(layer) >= FILLS_SCREEN) layer.setAttribute(REPEATED, '');
}
