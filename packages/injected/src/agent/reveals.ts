// What a page shows as it is scrolled, and may hide again.
import { own } from '../own.ts';
import * as animations from './animations.ts';
import * as clock from './clock.ts';
import * as dom from './dom.ts';
import * as journal from './journal.ts';

/** Long enough for handlers that are throttled or debounced. It is the page's time, so it costs none. */
const PAUSE = 300;
const SLICE = 100;
const LONGEST_TWEEN = 3000;
const STYLING_ATTRIBUTES = ['class', 'style'];

let isWatching = false;
const changed = new Set<HTMLElement>();
const justRestyled = new Set<HTMLElement>();
const endless = new WeakSet<HTMLElement>();
const remembered = new Map<HTMLElement, { attributes: (string | null)[]; opacity: number }>();
const observer = new MutationObserver((records) => {
  for (const { target, attributeName } of records) {
    changed.add(target as HTMLElement);
    if (attributeName === 'style') justRestyled.add(target as HTMLElement);
  }
});

/** The elements on the screen that a script was still restyling at the end of the time. */
async function tweeningAfter(milliseconds: number): Promise<HTMLElement[]> {
  if (milliseconds > SLICE) await clock.advance(milliseconds - SLICE);
  justRestyled.clear();
  await clock.advance(SLICE);
  return [...justRestyled].filter((element) => !endless.has(element) && dom.screenShare(element) > 0);
}

// The computed opacity would depend on how far a transition has come, in real time.
const opacityOf = (element: HTMLElement): number => Number(own(element, 'style')?.opacity || 1);

function remember(element: HTMLElement): void {
  const opacity = opacityOf(element);
  const before = remembered.get(element);
  if (before && opacity < before.opacity) return;
  // Above the screen, only a fade that has gone on is better than what was seen in view.
  const isPassed = (!before || opacity > before.opacity) && element.getBoundingClientRect().top < 0;
  if (!isPassed && dom.screenShare(element) === 0) return;
  remembered.set(element, { opacity, attributes: STYLING_ATTRIBUTES.map((name) => element.getAttribute(name)) });
}

/** While on, changes of how elements look are followed. */
export function watch(on: boolean): void {
  isWatching = on;
  if (on) observer.observe(document, { subtree: true, attributeFilter: STYLING_ATTRIBUTES });
  else observer.disconnect();
}

/** Gives the page time to answer a scroll and to end the tweens that this set off, and remembers the result. */
export async function letPlay(): Promise<void> {
  let tweening = await tweeningAfter(PAUSE);
  for (let time = PAUSE; tweening.length > 0 && time < LONGEST_TWEEN; time += SLICE)
    tweening = await tweeningAfter(SLICE);
  for (const element of tweening) endless.add(element);
  if (isWatching) changed.forEach(remember);
}

/** Shows again what the page showed while it was watched, and has hidden since. */
export function restore(): void {
  if (remembered.size > 0) animations.finish([document]);
  for (const [element, { attributes, opacity }] of remembered) {
    // No library waits to reveal what is higher up. What appears there, such as a bar, belongs to a scrolled page.
    const isLow = element.getBoundingClientRect().bottom + scrollY > innerHeight / 2;
    const hasFaded = !dom.isShown(element) || opacityOf(element) < opacity;
    if (!hasFaded || !isLow || dom.isPinned(element)) continue;
    STYLING_ATTRIBUTES.forEach((name, index) => journal.setAttribute(element, name, attributes[index] ?? ''));
  }
}
