import * as animations from './animations.ts';
import * as backgroundWork from './background-work.ts';
import * as clock from './clock.ts';
import * as dom from './dom.ts';
import { useLateFonts } from './fonts.ts';
import * as media from './media.ts';
import { stopSlideShows } from './slide-shows.ts';
import { LOAD_TIME } from './timers.ts';

/** `restless` is still only because waiting longer would not help. */
export type Stillness = 'parsing' | 'moving' | 'still' | 'restless';

export interface RequestState {
  /** Some are open, and no longer waited for. */
  areOverdue: boolean;
  /** One has begun since the step before this one did. */
  haveBegun: boolean;
  /** The driver knows of no open one for data, but its browser reports them before or after the page sees them. */
  mayBeUnreported?: boolean;
}

/** A request that a timer starts is awaited before the timers this much later fire. */
const TIMER_BATCH = 100;
const MOST_WAITING = 4000;
const MOST_CHANGING_FRAMES = 20;

let horizon = LOAD_TIME;
let hasRested = false;
let stoppedAtTimers = false;
let waited = 0;
let lastPatientAt = 0;
let changingFrames = 0;
let loaded = document.readyState === 'complete';
async function wait(): Promise<Stillness> {
  const began = clock.real.now();
  await clock.real.sleep(10);
  waited += clock.real.now() - began;
  return 'moving';
}

/** A busy machine must not cut a computation short. Only one that began after patience ran out is passed over. */
function awaitsBackgroundWork(mayBeUnreported: boolean): boolean {
  if (waited >= MOST_WAITING) return backgroundWork.isComputingSince(lastPatientAt);
  lastPatientAt = clock.real.now();
  return backgroundWork.isPending() || (mayBeUnreported && backgroundWork.awaitsAnswer());
}

/** Observers of size and visibility, and the events of animations, run only when a frame is drawn. */
async function changesWithinAFrame(roots: (Document | ShadowRoot)[]): Promise<boolean> {
  let changed = false;
  const observer = new MutationObserver(() => (changed = true));
  for (const root of roots)
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  await clock.real.frame();
  observer.disconnect();
  return changed;
}

/** Hears of the document's `load` event. */
export function watchLoad(): void {
  addEventListener('load', () => (loaded = true));
}

/** Takes the document a little closer to rest. The caller waits for requests between calls. */
export async function step({ areOverdue, haveBegun, mayBeUnreported = false }: RequestState): Promise<Stillness> {
  // The page may have asked for something that the caller has yet to hear of, and its time must stand still for that.
  const mayFire = stoppedAtTimers && !haveBegun;
  stoppedAtTimers = false;
  await clock.idle();
  if (document.readyState === 'loading') return clock.real.sleep(10).then(() => 'parsing');
  if (!loaded && document.readyState !== 'complete') {
    if (!areOverdue && waited < MOST_WAITING) return wait();
    // One file that never comes must not keep the page behind its loading screen.
    dispatchEvent(new Event('load'));
  }
  if (awaitsBackgroundWork(mayBeUnreported)) return wait();
  if (clock.hasTimerBefore(horizon)) {
    stoppedAtTimers = true;
    if (!mayFire) return 'moving';
    stopSlideShows();
    if (animations.finish([document])) await clock.real.frame();
    await clock.fireBefore(horizon, TIMER_BATCH);
    return 'moving';
  }
  useLateFonts();
  const roots = dom.roots();
  if (media.prepare(roots) && waited < MOST_WAITING) return wait();
  const finished = animations.finish(roots);
  const changed = await changesWithinAFrame(roots);
  if (clock.hasTimerBefore(horizon) || awaitsBackgroundWork(mayBeUnreported)) return 'moving';
  hasRested = true;
  if (finished || changed) return ++changingFrames < MOST_CHANGING_FRAMES ? 'moving' : 'restless';
  return backgroundWork.isPending() ? 'restless' : 'still';
}

/** Lets `step` use up that much more of the page's time. */
export function allow(milliseconds: number): void {
  // A document that a step has just led to keeps all of its time to load.
  horizon = Math.max(hasRested ? 0 : horizon, clock.elapsed() + milliseconds);
  changingFrames = 0;
  waited = Math.min(waited, MOST_WAITING - 500);
}
