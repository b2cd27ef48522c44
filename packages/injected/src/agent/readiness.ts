// Whether a page has got its content, or still shows something in its place.
import * as backgroundWork from './background-work.ts';
import { isCrashScreen, type PageFailures } from './crash-screen.ts';
import * as dom from './dom.ts';
import { isLoadingSign, isLoadingText, LOADING_WORD, type MainArea, readArea, readMainArea } from './main-area.ts';

export interface ReadinessRequest extends PageFailures {
  /** Selectors of elements that count as content, whatever is in them. */
  given: string[];
  /** A request is still open, long after it was made. */
  awaitsData: boolean;
}

export interface Readiness {
  /** `partly-loading` has its content, and a skeleton or a word about loading among it. */
  state: 'ready' | 'partly-loading' | 'loading' | 'empty' | 'crashed';
  /** Not even a navigation bar is beside the main area. */
  isWholePage: boolean;
  /** A socket, an event stream or a worker may still bring something. */
  hasOpenSource: boolean;
}

/** Headings, tabs and a line of introduction are often drawn before the content is. */
const PROSE_BESIDE_A_SIGN = 60;
const TEXT_BESIDE_A_SIGN = 200;

/** Those of dev servers. */
const ERROR_OVERLAYS = 'vite-error-overlay, nuxt-error-overlay, #webpack-dev-server-client-overlay';
/** It is there only while it is open, and cannot be seen, since it shares a host with the badge that we hide. */
const NEXT_ERROR_DIALOG = '[data-nextjs-dialog]';
/** A spinner may be an ornament or a sample. These mean that something is on its way. */
const SKELETONS = '[aria-busy="true"], [class*="skeleton" i], .animate-pulse, .shimmer';
/** Anything narrower that pulses is a status light. */
const NARROWEST_SKELETON = 24;

function hasLoadingPart(): boolean {
  const isSkeleton = (element: Element): boolean =>
    element.clientWidth > NARROWEST_SKELETON && dom.isShown(element) && isLoadingSign(element);
  if (dom.all(SKELETONS, [document]).some(isSkeleton)) return true;
  // One search of all the text spares most pages the walk.
  if (!LOADING_WORD.test(document.documentElement.textContent ?? '')) return false;
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: owner } = walker.currentNode as Text;
    const isCandidate = data.length < 100 && /…|\.\.\./.test(data) && isLoadingText(data);
    if (isCandidate && owner && dom.isShown(owner) && owner.offsetWidth > 1 && !owner.closest('pre, code, button'))
      return true;
  }
  return false;
}

function stateOf(area: MainArea): Readiness['state'] {
  if (area.hasPicture) return 'ready';
  if (area.hasLoadingSign && area.prose <= PROSE_BESIDE_A_SIGN && area.text.length <= TEXT_BESIDE_A_SIGN)
    return 'loading';
  return area.text === '' ? 'empty' : 'ready';
}

/** A few words that end in dots, in any language. With its data in hand, a page may well say only "Coming soon…". */
const trailsOff = ({ hasPicture, prose, text }: MainArea): boolean =>
  !hasPicture && prose <= PROSE_BESIDE_A_SIGN && text.length <= TEXT_BESIDE_A_SIGN && /(…|\.\.\.)$/.test(text);

/** A loading screen may lie over content that is already there. */
function isBehindLoadingScreen(given: Set<Element>): boolean {
  const front = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const screen = front && dom.lineage(front).find((element) => getComputedStyle(element).position === 'fixed');
  if (!screen || dom.screenShare(screen) < 0.9 || !dom.isShown(screen)) return false;
  const area = readArea(screen, given, false);
  return area.text === '' && stateOf(area) === 'loading';
}

export function readiness(request: ReadinessRequest): Readiness {
  const given = new Set(request.given.flatMap((selector) => dom.all(selector)));
  const area = readMainArea(given);
  const state = (): Readiness['state'] => {
    const hasErrorOverlay = dom.all(ERROR_OVERLAYS).some((overlay) => overlay.checkVisibility());
    if (hasErrorOverlay || dom.all(NEXT_ERROR_DIALOG).length > 0 || isCrashScreen(area, request)) return 'crashed';
    if (stateOf(area) !== 'ready') return stateOf(area);
    if ((request.awaitsData || request.lostData) && trailsOff(area)) return 'loading';
    if (isBehindLoadingScreen(given)) return 'loading';
    return hasLoadingPart() ? 'partly-loading' : 'ready';
  };
  return { state: state(), isWholePage: area.isWholePage, hasOpenSource: backgroundWork.hasOpenSource() };
}
