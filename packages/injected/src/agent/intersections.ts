import * as clock from './clock.ts';
import * as dom from './dom.ts';

interface Watch {
  inView: boolean;
  /** Where it was when it was last revealed. The end of a feed is revealed again each time that it moves down. */
  revealedAt?: number;
}
const MOVED = 20;
const RealObserver = IntersectionObserver;
const observers = new Map<
  IntersectionObserver,
  { callback: IntersectionObserverCallback; targets: Map<Element, Watch> }
>();
let muted = false;

function isUnseen([target, watch]: [Element, Watch]): boolean {
  const { top, bottom } = target.getBoundingClientRect();
  if (!target.isConnected || (watch.inView && bottom <= innerHeight)) return false;
  return watch.revealedAt === undefined || top + scrollY > watch.revealedAt + MOVED;
}

/** Whether a visitor can scroll it up or down. A slider is moved by script, or sideways. */
const scrollsDown = (element: Element): boolean =>
  !dom.scrollsThePage(element) &&
  element.scrollHeight > element.clientHeight + 1 &&
  /auto|scroll/.test(getComputedStyle(element).overflowY);

const ENDLESS = '0px 0px 10000000px 0px';

/** Asks the browser what a screen and scrollers of endless height would show, so that a slider's other slides stay out of view. */
async function probe(observer: IntersectionObserver, targets: Element[]): Promise<IntersectionObserverEntry[]> {
  const entries: IntersectionObserverEntry[] = [];
  const options = { root: observer.root, threshold: [...observer.thresholds], rootMargin: ENDLESS };
  const [tall, deep] = [options, { ...options, scrollMargin: ENDLESS }].map(
    (each) => new RealObserver((found) => entries.push(...found), each),
  ) as [IntersectionObserver, IntersectionObserver];
  for (const target of targets) (dom.lineage(target).some(scrollsDown) ? deep : tall).observe(target);
  await clock.real.frame();
  for (const each of [tall, deep]) {
    entries.push(...each.takeRecords());
    each.disconnect();
  }
  return entries.filter((entry) => entry.isIntersecting);
}

/** A menu that follows the scroll position would otherwise point at the last section. */
function keepingMenus(deliver: () => void): void {
  const links = [...document.querySelectorAll('a[href*="#"]')].filter(
    (link) => link.closest('nav, aside') && dom.isPinned(link),
  );
  const classes = links.map((link) => link.getAttribute('class') ?? '');
  deliver();
  links.forEach((link, index) => {
    if (dom.isShown(link) && link.className !== classes[index]) link.setAttribute('class', classes[index] ?? '');
  });
}

/** Keeps a list of the page's observers and their targets. */
export function watchIntersections(): void {
  window.IntersectionObserver = class extends RealObserver {
    constructor(callback: IntersectionObserverCallback, options?: IntersectionObserverInit) {
      const targets = new Map<Element, Watch>();
      super((entries, observer) => {
        const heard = entries.filter(({ target, isIntersecting }) => {
          const watch = targets.get(target);
          if (!watch || (observer.root instanceof Element && watch.revealedAt === undefined)) return true;
          watch.inView = isIntersecting && !muted;
          return !muted && (isIntersecting || watch.revealedAt === undefined);
        });
        if (heard.length > 0) callback.call(observer, heard, observer);
      }, options);
      observers.set(this, { callback, targets });
    }
    override observe(target: Element): void {
      super.observe(target);
      const targets = observers.get(this)?.targets;
      if (!targets?.has(target)) targets?.set(target, { inView: false });
    }
    override unobserve(target: Element): void {
      super.unobserve(target);
      observers.get(this)?.targets.delete(target);
    }
    override disconnect(): void {
      super.disconnect();
      observers.get(this)?.targets.clear();
    }
  };
}

/** Tells the page's observers that what lies below the first screen has come into view. Says whether any did. */
export async function reveal(): Promise<boolean> {
  const probes = [...observers].flatMap(([observer, { callback, targets }]) => {
    if (observer.root instanceof Element && !scrollsDown(observer.root)) return [];
    const unseen = [...targets].filter(isUnseen).map(([target]) => target);
    return unseen.length > 0
      ? probe(observer, unseen).then((entries) => ({ observer, callback, targets, entries }))
      : [];
  });
  const found = (await Promise.all(probes)).filter(({ entries }) => entries.length > 0);
  if (found.length === 0) return false;
  keepingMenus(() => {
    for (const { observer, callback, targets, entries } of found) {
      for (const { target, boundingClientRect } of entries) {
        if (targets.has(target)) targets.set(target, { inView: false, revealedAt: boundingClientRect.top + scrollY });
      }
      try {
        callback.call(observer, entries, observer);
      } catch (error) {
        reportError(error);
      }
    }
  });
  return true;
}

/** While on, observers hear nothing: which scroll positions get a frame is a matter of chance. */
export const mute = (on: boolean): void => void (muted = on);
