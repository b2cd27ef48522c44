// Gives a test its page back as it was.
import * as dom from '../agent/dom.ts';
import * as journal from '../agent/journal.ts';
import { OUR_SHEET_MEDIA, OURS } from '../marks.ts';

/** Remembers what changes as a mere consequence of what we do: how far everything is scrolled, and the focus. */
export function keepPlace(): void {
  const scrolled = new Map<Element, ScrollToOptions>();
  for (const element of dom.all('*')) {
    const { scrollLeft: left, scrollTop: top } = element;
    if (left !== 0 || top !== 0) scrolled.set(element, { left, top });
  }
  const focused = dom.roots().findLast((root) => root.activeElement)?.activeElement as HTMLElement | undefined;
  const hadFocus = document.hasFocus();
  journal.onUndo(() => {
    for (const element of dom.all('*')) {
      const { left = 0, top = 0 } = scrolled.get(element) ?? {};
      if (element.scrollLeft !== left || element.scrollTop !== top)
        element.scrollTo({ left, top, behavior: 'instant' });
    }
    if (hadFocus && document.activeElement === document.body && focused !== document.body)
      focused?.focus({ preventScroll: true });
  });
}

function sweep(root: Document | ShadowRoot): void {
  for (const ours of root.querySelectorAll(`[${OURS}]`)) ours.remove();
  for (const element of root.querySelectorAll('*')) {
    for (const name of element.getAttributeNames()) if (name.startsWith(`${OURS}-`)) element.removeAttribute(name);
  }
  const kept = root.adoptedStyleSheets.filter((sheet) => sheet.media.mediaText !== OUR_SHEET_MEDIA);
  if (kept.length < root.adoptedStyleSheets.length) root.adoptedStyleSheets = kept;
}

export function release(): void {
  const roots = dom.roots();
  const transitions = (): Animation[] =>
    roots.flatMap((root) => root.getAnimations()).filter((animation) => animation instanceof CSSTransition);
  const running = new Set(transitions());
  roots.forEach(sweep);
  journal.undoAll();
  // The page would otherwise be seen to glide back.
  for (const transition of transitions()) if (!running.has(transition)) transition.finish();
}
