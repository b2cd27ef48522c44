import * as clock from './clock.ts';
import * as dom from './dom.ts';
import * as intersections from './intersections.ts';
import * as reveals from './reveals.ts';

let touring = false;
let touredHeight = 0;
let listens = false;

// oxlint-disable-next-line typescript/unbound-method -- it is called with its target below
const { addEventListener: listen } = EventTarget.prototype;
async function stopAt(top: number, scroller: Element | null): Promise<void> {
  scrollTo({ top, behavior: 'instant' });
  document.dispatchEvent(new Event('scroll', { bubbles: true }));
  scroller?.dispatchEvent(new Event('scroll'));
  await clock.idle();
  await reveals.letPlay();
}

/** Learns whether the page listens for scrolling. */
export function watchScrolling(): void {
  // The browser's own scroll events come with frames, so a tour sends its own in their place.
  addEventListener('scroll', (event) => touring && event.isTrusted && event.stopImmediatePropagation(), true);
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...values) {
    const target = this ?? window;
    if (values[0] === 'scroll' && (target === window || target === document)) listens = true;
    listen.apply(target, values);
  };
}

/** Scrolls through what has not been scrolled through, if the page listens for that. Says whether it did. */
export async function tour(scroller: Element | null): Promise<boolean> {
  const height = dom.pageHeight();
  const isHeard = listens || scroller || window.onscroll || document.onscroll;
  if (!isHeard || height <= Math.max(touredHeight, innerHeight)) return false;
  reveals.watch(true);
  intersections.mute((touring = true));
  const bottom = height - innerHeight;
  for (let top = Math.max(0, touredHeight - innerHeight); top < bottom;) {
    top = Math.min(bottom, top + Math.ceil(innerHeight * 0.75));
    await stopAt(top, scroller);
  }
  reveals.watch(false);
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
