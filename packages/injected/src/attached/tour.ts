// The page's observers were made before we came, so only real scrolling can tell them of what lies further down.
import * as animations from '../agent/animations.ts';
import * as dom from '../agent/dom.ts';
import * as reveals from '../agent/reveals.ts';
import { FOLLOWS_SCROLLING_KEY } from './key.ts';
import { frame } from './real-time.ts';

const POPUPS = ':popover-open, [role="menu"], [role="listbox"], [role="tooltip"]';
const CONTROLS = 'a, button, summary, label, input, select, textarea, [tabindex], [role="button"]';

let touredHeight = 0;

const floats = (element: Element): boolean =>
  dom.lineage(element).some((outer) => /absolute|fixed/.test(getComputedStyle(outer).position));

/** Whether the test has opened or is pointing at something, which scrolling would undo. A click leaves the focus too. */
export function isInteracting(): boolean {
  const hovered = dom.all(':hover').at(-1);
  const control = hovered?.closest(CONTROLS) ?? (hovered && getComputedStyle(hovered).cursor === 'pointer' && hovered);
  const hasPopup = dom.all(POPUPS).some((popup) => dom.isShown(popup) && dom.screenShare(popup) > 0 && floats(popup));
  return hasPopup || (!!control && !control.matches(':focus-within'));
}

async function stopAt(top: number, scroller: Element | null): Promise<void> {
  scrollTo({ top, behavior: 'instant' });
  scroller?.dispatchEvent(new Event('scroll'));
  await frame();
  await reveals.letPlay();
}

/** Scrolls through what has not been scrolled through. Says whether it did. */
export async function tour(scroller: Element | null, mostScreens: number): Promise<boolean> {
  const height = dom.pageHeight();
  const isFollowed = Reflect.get(window, FOLLOWS_SCROLLING_KEY) !== false || window.onscroll || document.onscroll;
  if (!(isFollowed || scroller) || height <= Math.max(touredHeight, innerHeight)) return false;
  reveals.watch(true);
  let top = Math.max(0, touredHeight - innerHeight);
  const bottom = Math.min(height - innerHeight, top + mostScreens * innerHeight);
  while (top < bottom) await stopAt((top = Math.min(bottom, top + Math.ceil(innerHeight * 0.75))), scroller);
  animations.finish([document]);
  reveals.watch(false);
  touredHeight = bottom + innerHeight;
  await stopAt(0, scroller);
  return true;
}
