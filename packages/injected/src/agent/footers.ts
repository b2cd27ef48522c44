import * as dom from './dom.ts';
import { override } from './overrides.ts';
import * as stacking from './stacking.ts';

/** Takes a pinned footer that lies under the content to the page's end, which uncovers it. Says whether it is one. */
export function uncoverFooter(element: HTMLElement): boolean {
  const { bottom, width } = element.getBoundingClientRect();
  const isAtFoot = Math.abs(bottom - innerHeight) <= 1 && width > innerWidth / 2;
  if (!isAtFoot || !dom.isShown(element) || !element.innerText?.trim() || !stacking.isCovered(element)) return false;
  const isSticky = getComputedStyle(element).position === 'sticky';
  const distance = dom.pageHeight() - innerHeight - scrollY;
  override(element, isSticky ? { top: 'auto', bottom: 'auto' } : { translate: `0 ${distance}px` });
  return true;
}
