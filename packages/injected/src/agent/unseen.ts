import type { Box } from '@difftool/diff';
import * as dom from './dom.ts';
import * as painted from './painted.ts';

export interface Unseen {
  selector: string;
  /** Down or across, whichever hides more. */
  pixels: number;
}

/** The scrollers in an area that keep much of their content out of it, the one that hides the most first. */
export function findUnseen(scrollers: HTMLElement[], area: Box): Unseen[] {
  /** Shares of the screen: a scroller that covers this much, or that hides this much. */
  const [LARGE, MUCH] = [1 / 3, 1 / 20];
  /** Of its own size. A little overflow is mostly padding, or the end of one long line. */
  const SUBSTANTIAL = 1 / 4;

  function isInArea(element: HTMLElement): boolean {
    const box = dom.isShown(element) && painted.visibleBox(element);
    if (!box) return false;
    const { x, y, width, height } = box;
    return x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
  }

  function measure(element: HTMLElement): { element: HTMLElement; pixels: number; hidden: number }[] {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = element;
    const { overflowX, overflowY } = getComputedStyle(element);
    const across = /auto|scroll/.test(overflowX) ? scrollWidth - clientWidth : 0;
    const down = /auto|scroll/.test(overflowY) ? scrollHeight - clientHeight : 0;
    const hidden = Math.max(across * clientHeight, down * clientWidth);
    const pixels = hidden === down * clientWidth ? down : across;
    const isMuch = hidden >= Math.max(MUCH * innerWidth * innerHeight, SUBSTANTIAL * clientWidth * clientHeight);
    return isMuch || (down > 1 && dom.screenShare(element) >= LARGE) ? [{ element, pixels, hidden }] : [];
  }

  return scrollers
    .filter((element) => !dom.scrollsThePage(element))
    .flatMap(measure)
    .filter(({ element }) => isInArea(element))
    .toSorted((a, b) => b.hidden - a.hidden)
    .map(({ element, pixels }) => ({ selector: dom.nameOf(element), pixels }));
}
