// A page can start an animation whenever one ends, which is an endless one by other means.
import * as journal from './journal.ts';
import { LOAD_TIME } from './timers.ts';

const MOST_ENDS_PER_ELEMENT = 12;
const ends = new WeakMap<object, number>();
const stopped = new WeakSet<Element>();

/** What fades in as it scrolls into view is shown as it is once it has. */
function detachFromScrolling(animation: Animation, target: Element): void {
  const { timeline } = animation;
  journal.onUndo(() => Object.assign(animation, { timeline }).play());
  animation.cancel();
  if (getComputedStyle(target).opacity !== '0') return;
  animation.timeline = document.timeline;
  animation.finish();
}

/** A CSS animation that a script has paused no longer follows its style sheet, so in a test's page its rate stops it. */
function holdAtStart(animation: Animation): void {
  const { currentTime, playbackRate } = animation;
  journal.onUndo(() => animation.playState !== 'idle' && Object.assign(animation, { playbackRate, currentTime }));
  if (journal.isOpen()) animation.playbackRate = 0;
  else animation.pause();
  animation.currentTime = 0;
}

function stop(animation: Animation): boolean {
  const target = (animation.effect as KeyframeEffect | null)?.target;
  if (!target || animation.playState === 'paused' || animation.playbackRate === 0) return false;
  if (!(animation.timeline instanceof DocumentTimeline)) {
    if (animation.timeline && 'subject' in animation.timeline) detachFromScrolling(animation, target);
    return false;
  }
  if (animation.playState !== 'running') return false;
  const endsSoFar = ends.get(target) ?? 0;
  if (animation.effect?.getComputedTiming().endTime === Infinity) {
    holdAtStart(animation);
    return false;
  }
  animation.finish();
  return endsSoFar < MOST_ENDS_PER_ELEMENT && Boolean(ends.set(target, endsSoFar + 1));
}

function stopOlderKinds(element: Element): void {
  if (stopped.has(element)) return;
  stopped.add(element);
  if (element instanceof SVGElement) {
    const svg = element.ownerSVGElement;
    const [time, wasPaused] = [svg?.getCurrentTime() ?? 0, svg?.animationsPaused()];
    journal.onUndo(() => {
      svg?.setCurrentTime(time);
      if (!wasPaused) svg?.unpauseAnimations();
    });
    svg?.pauseAnimations();
    svg?.setCurrentTime(LOAD_TIME / 1000);
  } else if (element instanceof HTMLProgressElement) {
    // The browser moves the bar of one that has no value.
    if (getComputedStyle(element).appearance !== 'none') journal.setAttribute(element, 'value', '0');
  } else {
    // A marquee cannot be rewound, so one that never moves takes its place.
    const still = document.createElement('div');
    for (const { name, value } of element.attributes) still.setAttribute(name, value);
    Object.assign(still.style, { overflow: 'hidden', whiteSpace: 'nowrap' });
    still.append(...element.childNodes);
    element.replaceWith(still);
    journal.onUndo(() => {
      element.append(...still.childNodes);
      still.replaceWith(element);
    });
  }
}

/** Keeps a change of the window's size from setting off transitions and animations again. */
export function forbid(roots: (Document | ShadowRoot)[]): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    '*,::before,::after{transition:none!important;animation-duration:0s!important;animation-delay:0s!important}',
  );
  for (const root of roots) root.adoptedStyleSheets.push(sheet);
}

/** Takes every animation to its end, or an endless one to its start. Says whether the page may react to that. */
export function finish(roots: (Document | ShadowRoot)[]): boolean {
  for (const root of roots) {
    root
      .querySelectorAll('animate, animateMotion, animateTransform, set, marquee, progress:indeterminate')
      .forEach(stopOlderKinds);
  }
  return roots.flatMap((root) => root.getAnimations().map(stop)).includes(true);
}
