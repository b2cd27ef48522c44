import * as clock from './clock.ts';
import * as dom from './dom.ts';
import * as intersections from './intersections.ts';
import { listensFor, pageListensFor } from './listeners.ts';
import * as reveals from './reveals.ts';
import { isScrollbar, LONGEST_SCROLLER } from './scroller-limits.ts';
import { collectRows, watchRows } from './virtual-rows.ts';

let touring = false;
let touredHeight = 0;

async function stopAt(top: number, scroller: Element | null): Promise<void> {
  scrollTo({ top, behavior: 'instant' });
  document.dispatchEvent(new Event('scroll', { bubbles: true }));
  scroller?.dispatchEvent(new Event('scroll'));
  await clock.idle();
  await reveals.letPlay();
}

/** Keeps the browser's scroll events from the page while it is toured. */
export function watchScrolling(): void {
  // The browser's own scroll events come with frames, so a tour sends its own in their place.
  addEventListener('scroll', (event) => touring && event.isTrusted && event.stopImmediatePropagation(), true);
}

/** Scrolls through what has not been scrolled through, if the page listens for that. Says whether it did. */
export async function tour(scroller: Element | null): Promise<boolean> {
  const height = dom.pageHeight();
  const isHeard = pageListensFor('scroll') || scroller;
  if (!isHeard || height <= Math.max(touredHeight, innerHeight)) return false;
  reveals.watch(true);
  const stopWatchingRows = watchRows(null);
  intersections.mute((touring = true));
  const bottom = height - innerHeight;
  for (let top = Math.max(0, touredHeight - innerHeight); top < bottom;) {
    top = Math.min(bottom, top + Math.ceil(innerHeight * 0.75));
    await stopAt(top, scroller);
    collectRows();
  }
  reveals.watch(false);
  stopWatchingRows();
  touredHeight = height;
  await stopAt(0, scroller);
  await clock.real.frame();
  intersections.mute((touring = false));
  reveals.restore();
  return true;
}

/** From here on, the page hears nothing of scrolling. */
export function goUnnoticed(to: { left: number; top: number }): void {
  intersections.mute((touring = true));
  scrollTo({ ...to, behavior: 'instant' });
}

/** Says whether the page was scrolled. */
export function toTop(): boolean {
  if (scrollX === 0 && scrollY === 0) return false;
  scrollTo({ left: 0, top: 0, behavior: 'instant' });
  return true;
}

const toured = new WeakSet<Element>();
/** No row of a list is lower than this. */
const SHORTEST_STEP = 24;

/** Scrolls through each scroller that the page listens to, once, and back. Says whether there was one. */
export async function tourScrollers(scrollers: HTMLElement[]): Promise<boolean> {
  const heard = scrollers.filter(
    (element) =>
      !toured.has(element) &&
      listensFor('scroll', element) &&
      dom.hiddenHeight(element) > 1 &&
      element.clientHeight > 0 &&
      !dom.scrollsThePage(element) &&
      !isScrollbar(element) &&
      dom.isShown(element),
  );
  for (const scroller of heard) {
    toured.add(scroller);
    const [home, end] = [scroller.scrollTop, Math.min(dom.hiddenHeight(scroller), LONGEST_SCROLLER)];
    const step = Math.max(scroller.clientHeight, SHORTEST_STEP);
    const stopWatchingRows = watchRows(scroller);
    touring = true;
    for (const top of [...Array.from({ length: Math.ceil(end / step) + 1 }, (_, stop) => stop * step), home]) {
      scroller.scrollTo({ top, behavior: 'instant' });
      scroller.dispatchEvent(new Event('scroll'));
      await clock.idle();
      await reveals.letPlay();
      collectRows();
    }
    stopWatchingRows();
    await clock.real.frame();
    touring = false;
  }
  return heard.length > 0;
}
