// What the driver can ask of a document.
import { OURS } from '../marks.ts';
import * as animations from './animations.ts';
import * as backgroundWork from './background-work.ts';
import * as clock from './clock.ts';
import { components } from './components.ts';
import * as dom from './dom.ts';
import { pageHeight } from './dom.ts';
import { coverFrame, farFrames, goToFrame } from './far-frames.ts';
import { influences } from './influences.ts';
import { leave } from './leaving.ts';
import { liftScrollers, lowerScrollers } from './lift.ts';
import { maskTest } from './masks.ts';
import { hasVideo } from './media.ts';
import * as media from './media.ts';
import { hasMoved } from './motion.ts';
import { outline } from './outline.ts';
import { clickInHiddenOverlay, keepOpened } from './overlays.ts';
import { adoptStyle } from './overrides.ts';
import { readiness } from './readiness.ts';
import { repaint } from './repaint.ts';
import { respell } from './respell.ts';
import * as reveals from './reveals.ts';
import { documentOverflow, setFrameOverflow, unseenInFrame } from './scrolled-content.ts';
import { toTop } from './scrolling.ts';
import { isValidSelector } from './selectors.ts';
import { layOutForShot } from './shot-layout.ts';
import { showsSignInForm } from './sign-in-form.ts';
import { allow, step } from './stepper.ts';
import { readSession, resetStorage } from './storage.ts';
import { storyState } from './story.ts';
import { unfold } from './unfolder.ts';
import { type Unseen, unseenContent } from './unseen.ts';

/** The last touches before a shot, which every frame gets. */
function hold({ isResized, hasAnimatedSvg }: { isResized: boolean; hasAnimatedSvg: boolean }): void {
  backgroundWork.hold();
  reveals.restore();
  media.hideCaret();
  if (isResized) animations.forbid(dom.roots());
  animations.finish(dom.roots());
  // Laying a page out again takes time, so pages that cannot need it are spared.
  if (hasAnimatedSvg || hasMoved()) repaint();
}

/** Lets the page's time pass, for all of its timers. */
function advance(milliseconds: number): Promise<void> {
  clock.postponeSlowTimers(false);
  return clock.advance(milliseconds);
}

const links = (): { href: string; rel: string; text: string }[] =>
  dom.all('a[href], area[href]').map((link) => ({
    href: link instanceof SVGElement ? '' : (link as HTMLAnchorElement).href,
    rel: link.getAttribute('rel') ?? '',
    text: (link.textContent?.trim() || link.ariaLabel || link.title || '').slice(0, 200),
  }));

/** What a link or a button says, and where it leads. */
function labelOf([element]: Element[]): { text: string; href: string } {
  const control = element?.closest('a, button') ?? element;
  const text = [control?.textContent, control?.getAttribute('aria-label')].join(' ');
  return {
    text: text.trim().slice(0, 200),
    href: control?.localName === 'a' ? (control as HTMLAnchorElement).href : '',
  };
}

export const agent = {
  adoptStyle,
  advance,
  allow,
  clickInHiddenOverlay,
  components,
  coverFrame,
  documentOverflow,
  farFrames,
  firstInvalidSelector: (selectors: string[]): string | undefined => selectors.find((each) => !isValidSelector(each)),
  goToFrame,
  hasVideo,
  height: pageHeight,
  hold,
  influences,
  isSelect: (element: Element): boolean => element.localName === 'select',
  labelOf,
  layOutForShot,
  keepOpened,
  leave,
  outline,
  leftOverflow: dom.leftOverflow,
  liftScrollers,
  lowerScrollers,
  links,
  markAsOurs: (element: Element): void => element.setAttribute(OURS, ''),
  readiness,
  readSession,
  repaint,
  resetStorage,
  respell,
  setFrameOverflow,
  showsSignInForm,
  skipToNextTimer: clock.skipToNextTimer,
  step,
  storyState,
  toTop,
  unfold,
  unseenInFrame,
  unseenPage: (mask: string[]): Unseen => unseenContent(document.documentElement, maskTest(mask)),
};

export type Agent = typeof agent;
