import type { Animations } from './animations.ts';
import type { Clock } from './clock.ts';
import type { Dom } from './dom.ts';
import type { Intersections } from './intersections.ts';

export interface Scrolling {
  /** Scrolls through what has not been scrolled through, if the page listens for that. Says whether it did. */
  tour(scroller: Element | null): Promise<boolean>;
  /** From here on, the page hears nothing of scrolling. */
  goUnnoticed(to: { left: number; top: number }): void;
  /** Says whether the page was scrolled. */
  toTop(): boolean;
  /** Shows again what the page showed during a tour and hid once it was out of view. */
  keepRevealed(): void;
}

export function installScrolling(parts: {
  clock: Clock;
  dom: Dom;
  animations: Animations;
  intersections: Intersections;
}): Scrolling {
  const { clock, dom, animations, intersections } = parts;
  /** Long enough for handlers that are throttled or debounced. It is the page's time, so it costs none. */
  const PAUSE = 300;
  const LOOKS = ['class', 'style'];

  let touring = false;
  let touredHeight = 0;
  let listens = false;
  const changed = new Set<Element>();
  const looksInView = new Map<Element, (string | null)[]>();

  // The browser's own scroll events come with frames, so a tour sends its own in their place.
  addEventListener('scroll', (event) => touring && event.isTrusted && event.stopImmediatePropagation(), true);
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its target below
  const { addEventListener: listen } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...values) {
    const target = this ?? window;
    if (values[0] === 'scroll' && (target === window || target === document)) listens = true;
    listen.apply(target, values);
  };

  async function stopAt(top: number, scroller: Element | null): Promise<void> {
    scrollTo({ top, behavior: 'instant' });
    document.dispatchEvent(new Event('scroll', { bubbles: true }));
    scroller?.dispatchEvent(new Event('scroll'));
    await clock.idle();
    await clock.advance(PAUSE);
  }

  function rememberLooks(): void {
    for (const element of changed) {
      if (dom.screenShare(element) > 0)
        looksInView.set(
          element,
          LOOKS.map((name) => element.getAttribute(name)),
        );
    }
  }

  function keepRevealed(): void {
    if (looksInView.size > 0) animations.finish([document]);
    for (const [element, looks] of looksInView) {
      const belowFirstScreen = element.getBoundingClientRect().bottom + scrollY > innerHeight;
      if (dom.isShown(element) || !belowFirstScreen || dom.isPinned(element)) continue;
      LOOKS.forEach((name, index) => element.setAttribute(name, looks[index] ?? ''));
    }
  }

  return {
    async tour(scroller) {
      const height = dom.pageHeight();
      const isHeard = listens || scroller || window.onscroll || document.onscroll;
      if (!isHeard || height <= Math.max(touredHeight, innerHeight)) return false;
      const observer = new MutationObserver((records) =>
        records.forEach(({ target }) => changed.add(target as Element)),
      );
      observer.observe(document, { subtree: true, attributeFilter: LOOKS });
      intersections.mute((touring = true));
      const bottom = height - innerHeight;
      for (let top = Math.max(0, touredHeight - innerHeight); top < bottom;) {
        top = Math.min(bottom, top + Math.ceil(innerHeight * 0.75));
        await stopAt(top, scroller);
        rememberLooks();
      }
      observer.disconnect();
      touredHeight = height;
      await stopAt(0, scroller);
      await clock.real.frame();
      intersections.mute((touring = false));
      keepRevealed();
      return true;
    },
    goUnnoticed(to) {
      intersections.mute((touring = true));
      scrollTo({ ...to, behavior: 'instant' });
    },
    toTop() {
      if (scrollX === 0 && scrollY === 0) return false;
      scrollTo({ left: 0, top: 0, behavior: 'instant' });
      return true;
    },
    keepRevealed,
  };
}
