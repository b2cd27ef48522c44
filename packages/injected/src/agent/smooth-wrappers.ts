import { own } from '../own.ts';
import * as dom from './dom.ts';
import { override } from './overrides.ts';

/**
 * A smooth-scrolling library keeps the content in a fixed wrapper, moves it by a transform, and gives the body its
 * height. This puts the content back on the page, where it scrolls like any other. Says whether it found a wrapper.
 */
export function releaseSmoothWrappers(fixed: HTMLElement[]): boolean {
  /** For the body's margins. */
  const TOLERANCE = 50;
  const UNMOVED = { transform: 'translate(0)', translate: 'none' };
  const height = dom.pageHeight();
  if (height <= innerHeight + TOLERANCE) return false;

  const wrappers = fixed.filter(
    (element) =>
      element.offsetWidth > innerWidth / 2 &&
      Math.abs(element.scrollHeight - height) <= TOLERANCE &&
      !/auto|scroll/.test(getComputedStyle(element).overflowY) &&
      !element.matches('body, dialog') &&
      dom.isShown(element) &&
      element.innerText?.trim(),
  );
  const isTall = (element: Element): boolean => element.clientHeight > innerHeight;
  for (const wrapper of wrappers) {
    for (const content of [wrapper, ...own(wrapper, 'children')].filter(isTall)) override(content, UNMOVED);
    // Its own height stays, since a library may take the screen's from it.
    override(wrapper, { position: 'absolute', 'overflow-x': 'clip', 'overflow-y': 'visible' });
  }
  return wrappers.some((wrapper) => getComputedStyle(wrapper).position === 'absolute');
}
