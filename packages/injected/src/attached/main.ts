// The entry of the script that joins a page in the middle of a test. It replaces nothing of the page's, and it leaves.
import type { Box } from '@difftool/diff';
import * as animations from '../agent/animations.ts';
import { components } from '../agent/components.ts';
import * as dom from '../agent/dom.ts';
import { coverFrame, farFrames, goToFrame } from '../agent/far-frames.ts';
import * as journal from '../agent/journal.ts';
import { type LiftedLayout, liftScrollers, lowerScrollers } from '../agent/lift.ts';
import { paintMasks } from '../agent/masks.ts';
import { hideCaret } from '../agent/media.ts';
import * as overlays from '../agent/overlays.ts';
import * as reveals from '../agent/reveals.ts';
import * as scroller from '../agent/scroller.ts';
import { toTop } from '../agent/scrolling.ts';
import { isValidSelector } from '../agent/selectors.ts';
import { layOutForShot, type ShotLayout } from '../agent/shot-layout.ts';
import * as unfolder from '../agent/unfolder.ts';
import { ATTACHED_KEY } from './key.ts';
import { keepPlace, release } from './release.ts';
import { step, watchChanges } from './rest.ts';
import { isInteracting, tour } from './tour.ts';

export interface AttachSetup {
  /** CSS selectors. */
  mask: string[];
  hide: string[];
}

/** Boxes are in CSS pixels from the document's top left. */
export interface AttachedLayout extends Pick<ShotLayout, 'masks'> {
  screen: Box;
  /** The whole page, if that was asked for. */
  page: Box | null;
  pixelRatio: number;
  leftOverflow: number;
}

/** So that a round of scrolling ends in time to be asked whether there is time for another. */
const SCREENS_IN_A_ROUND = 30;

let setup: AttachSetup = { mask: [], hide: [] };
let mayScroll: boolean | undefined;
let hasChanged = (): boolean => true;

/** Brings out what a visitor would see by scrolling. Says whether the page may react. */
async function unfold(): Promise<boolean> {
  const hasScrolled = (mayScroll ??= !isInteracting()) && toTop();
  const hasUnfolded = await unfolder.unfold({ hide: [], reach: 'nothing' });
  return (mayScroll && (await tour(scroller.expanded(), SCREENS_IN_A_ROUND))) || hasUnfolded || hasScrolled;
}

/** The last touches before a shot, which every frame gets. */
function hold(isWhole: boolean): AttachedLayout {
  reveals.restore();
  hideCaret();
  animations.finish(dom.roots());
  const whole = isWhole ? layOutForShot({ ...setup, element: null, story: false }) : null;
  const masks = whole?.masks ?? paintMasks(setup.mask, null);
  hasChanged = watchChanges([...setup.mask, ...setup.hide]);
  return {
    masks,
    page: whole?.area ?? null,
    screen: { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight },
    pixelRatio: devicePixelRatio,
    leftOverflow: dom.leftOverflow(),
  };
}

/** Null when nothing in the area scrolls, or when lifting it would undo what the test is doing. */
function lift(area: Box): LiftedLayout | null {
  if (!(mayScroll ?? !isInteracting())) return null;
  journal.onUndo(lowerScrollers);
  return liftScrollers(area, setup.mask);
}

const attached = {
  components,
  coverFrame,
  farFrames,
  goToFrame,
  /** Whether its pixels may have changed since `hold`. It can be asked once. */
  hasStirred: (): boolean =>
    hasChanged() || dom.all('canvas, video, marquee').length > 0 || animations.finish(dom.roots()),
  height: dom.pageHeight,
  hide: (): void => setup.hide.flatMap((each) => dom.all(each)).forEach((each) => dom.force(each, { display: 'none' })),
  hold,
  lift,
  lower: lowerScrollers,
  release,
  step: () => step([...setup.mask, ...setup.hide]),
  unfold,
};

export type AttachedAgent = typeof attached;

/** Gives the first of the selectors that is not valid, and then does not attach. */
export function main(given: AttachSetup): string | undefined {
  const invalid = [...given.mask, ...given.hide].find((selector) => !isValidSelector(selector));
  if (invalid !== undefined) return invalid;
  // One is left over when a shot was given up, at a timeout.
  (Reflect.get(window, ATTACHED_KEY) as AttachedAgent | undefined)?.release();
  setup = given;
  journal.open();
  // A consent dialog may be the very thing that is tested, so none is hidden.
  overlays.setRules({ known: [':not(*)'], consent: [], guessConsent: false });
  Object.defineProperty(window, ATTACHED_KEY, { value: attached, configurable: true });
  journal.onUndo(() => Reflect.deleteProperty(window, ATTACHED_KEY));
  keepPlace();
  return undefined;
}
