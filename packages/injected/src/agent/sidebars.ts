import { own } from '../own.ts';
import * as dom from './dom.ts';
import { override } from './overrides.ts';
import type { Survey } from './unfolder.ts';

/** Lengthens each pinned sidebar that scrolls on its own, as far as the page below it is empty. Nothing else moves. */
export function lengthenSidebars({ blocks, fixed, sticky, scrollers }: Survey): void {
  const pinned = new Set([...fixed, ...sticky]);
  const pageHeight = dom.pageHeight();

  function contentBox(element: HTMLElement): DOMRect {
    const range = document.createRange();
    range.selectNodeContents(element);
    return element.textContent?.trim() ? range.getBoundingClientRect() : element.getBoundingClientRect();
  }

  function roomBelow(sidebar: HTMLElement): number {
    const { left, right, bottom } = sidebar.getBoundingClientRect();
    const isBelow = (box: DOMRect): boolean => box.bottom > bottom + 1 && box.right > left + 1 && box.left < right - 1;
    const holdsContent = (element: Element): boolean =>
      dom.showsContent(element) ||
      [...own(element, 'children')].some(
        (child) => getComputedStyle(child).display === 'inline' && holdsContent(child),
      );
    let end = pageHeight - scrollY;
    for (const element of blocks) {
      const box = element.getBoundingClientRect();
      if (box.top >= end || !isBelow(box) || sidebar.contains(element) || element.contains(sidebar)) continue;
      if (holdsContent(element) && dom.isShown(element) && isBelow(contentBox(element))) end = box.top;
    }
    return Math.floor(end - bottom);
  }

  /** `shell` runs from the scroller out to the pinned element. */
  function lengthen(shell: HTMLElement[], sidebar: HTMLElement, by: number): void {
    const landmarks = (): string =>
      [dom.pageHeight(), sidebar.getBoundingClientRect().top, sidebar.parentElement?.offsetHeight].join();
    const before = landmarks();
    const margin = parseFloat(getComputedStyle(sidebar).marginBottom);
    const heights = shell.map((element) => `${element.getBoundingClientRect().height + by}px`);
    const undos = shell.map((element, at) => {
      const height = heights[at] ?? '';
      return override(element, { 'box-sizing': 'border-box', height, 'min-height': height, 'max-height': 'none' });
    });
    // The margin takes back what the height adds, for a sticky one in the flow and a fixed one held by its foot.
    undos.push(override(sidebar, { 'margin-bottom': `${margin - by}px` }));
    if (landmarks() !== before) for (const undo of undos) undo();
  }

  for (const scroller of scrollers.filter((element) => dom.hiddenHeight(element) > 1)) {
    const lineage = dom.lineage(scroller);
    const shell = lineage.slice(0, lineage.findIndex((element) => pinned.has(element)) + 1);
    const sidebar = shell.at(-1);
    if (!sidebar || !dom.isShown(scroller) || dom.screenShare(scroller) === 0) continue;
    if (sidebar.offsetWidth > innerWidth / 2 || scroller.offsetHeight < innerHeight / 2) continue;
    const by = Math.min(dom.hiddenHeight(scroller), roomBelow(sidebar));
    if (by > 0) lengthen(shell, sidebar, by);
  }
}
