// Everything in this folder runs inside the page. Each function travels there as its own source text, so it may use
// its arguments and the browser's globals, and nothing else of its file.
import { installAnimations } from './animations.ts';
import { installBackdrops } from './backdrops.ts';
import { watchBackgroundWork } from './background-work.ts';
import { closeBubbles } from './bubbles.ts';
import { installClock } from './clock.ts';
import { installDom } from './dom.ts';
import { type FarFrames, installFarFrames } from './far-frames.ts';
import { unfixBackground } from './fixed-backgrounds.ts';
import { installFonts } from './fonts.ts';
import { uncoverFooter } from './footers.ts';
import { installIntersections } from './intersections.ts';
import { installLeaving } from './leaving.ts';
import { paintMasks } from './masks.ts';
import { installMedia } from './media.ts';
import { watchMotion } from './motion.ts';
import { installOverlays, type OverlayRules } from './overlays.ts';
import { installOverrides } from './overrides.ts';
import { installPainted } from './painted.ts';
import { type Pose, type PoseRequest, strikePose } from './pose.ts';
import { seedRandom } from './random.ts';
import { repaint } from './repaint.ts';
import { installReveals } from './reveals.ts';
import { installScroller } from './scroller.ts';
import { installScrolling } from './scrolling.ts';
import { lengthenSidebars } from './sidebars.ts';
import { showsSignInForm } from './sign-in-form.ts';
import { stopSlideShows } from './slide-shows.ts';
import { releaseSmoothWrappers } from './smooth-wrappers.ts';
import { spreadPinned } from './spread.ts';
import { installStacking } from './stacking.ts';
import { installStepper, type Stepper } from './stillness.ts';
import { type StoryState, storyState } from './story.ts';
import { installUnfolder, type Unfolder } from './unfold.ts';
import { findUnseen } from './unseen.ts';

/** What can be asked of a document. */
export interface Agent extends FarFrames {
  step: Stepper['step'];
  allow: Stepper['allow'];
  unfold: Unfolder['unfold'];
  /** Lets the page's time pass, for all of its timers. */
  advance(milliseconds: number): Promise<void>;
  height(): number;
  toTop(): boolean;
  storyState(): StoryState;
  showsSignInForm(): boolean;
  hasVideo(): boolean;
  repaint(): void;
  isInHiddenOverlay(element: Element): boolean;
  links(): { href: string; rel: string; text: string }[];
  /** The last touches, which every frame gets. */
  hold(shot: { isResized: boolean; hasAnimatedSvg: boolean }): void;
  pose(request: PoseRequest): Pose;
  leave(): void;
}

export interface AgentSetup {
  /** Where the clock starts, in milliseconds since 1970. */
  now: number;
  overlays: OverlayRules;
}

/** How much of its own time a page gets after it has loaded. Slide shows commonly move on at three seconds. */
const LOAD_TIME = 3000;

export const AGENT_KEY = 'difftool.agent';

const PARTS = {
  closeBubbles,
  findUnseen,
  installAnimations,
  installBackdrops,
  installClock,
  installDom,
  installFarFrames,
  installFonts,
  installIntersections,
  installLeaving,
  installMedia,
  installOverlays,
  installOverrides,
  installPainted,
  installReveals,
  installScroller,
  installScrolling,
  installStacking,
  installStepper,
  installUnfolder,
  lengthenSidebars,
  paintMasks,
  releaseSmoothWrappers,
  repaint,
  seedRandom,
  showsSignInForm,
  spreadPinned,
  stopSlideShows,
  storyState,
  strikePose,
  uncoverFooter,
  unfixBackground,
  watchBackgroundWork,
  watchMotion,
};

function assemble(parts: typeof PARTS, setup: AgentSetup & { loadTime: number }): Agent {
  parts.seedRandom();
  const clock = parts.installClock(setup.now, setup.loadTime);
  const dom = parts.installDom();
  const override = parts.installOverrides();
  const work = parts.watchBackgroundWork(clock);
  parts.closeBubbles({ clock, dom, work });
  const animations = parts.installAnimations(setup.loadTime);
  const media = parts.installMedia(dom);
  const useLateFonts = parts.installFonts();
  const stepper = parts.installStepper({ ...parts, clock, dom, work, animations, media, useLateFonts }, setup.loadTime);
  const intersections = parts.installIntersections(clock, dom);
  const reveals = parts.installReveals({ clock, dom, animations });
  const scrolling = parts.installScrolling({ clock, dom, reveals, intersections });
  const scroller = parts.installScroller(dom);
  const overlays = parts.installOverlays(dom, setup.overlays);
  const unfolder = parts.installUnfolder({
    ...parts,
    clock,
    dom,
    override,
    overlays,
    scroller,
    scrolling,
    intersections,
  });
  const hasMoved = parts.watchMotion(dom);
  const painted = parts.installPainted(dom);
  const stacking = parts.installStacking(dom, override);
  const repeatBackdrop = parts.installBackdrops(dom, override, stacking);
  return {
    ...stepper,
    ...parts.installFarFrames({ dom, painted, scrolling, unfolder }),
    leave: parts.installLeaving(),
    unfold: (request) => unfolder.unfold(request),
    advance(milliseconds) {
      clock.postponeSlowTimers(false);
      return clock.advance(milliseconds);
    },
    toTop: () => scrolling.toTop(),
    height: () => dom.pageHeight(),
    storyState: parts.storyState,
    showsSignInForm: () => parts.showsSignInForm(dom),
    repaint: parts.repaint,
    hasVideo: () => media.hasVideo(),
    isInHiddenOverlay: (element) => overlays.isInHidden(element),
    links: () =>
      dom.all('a[href], area[href]').map((link) => ({
        href: link instanceof SVGElement ? '' : (link as HTMLAnchorElement).href,
        rel: link.getAttribute('rel') ?? '',
        text: (link.textContent?.trim() || link.ariaLabel || link.title || '').slice(0, 200),
      })),
    hold({ isResized, hasAnimatedSvg }) {
      work.hold();
      reveals.restore();
      media.hideCaret();
      if (isResized) animations.forbid(dom.roots());
      animations.finish(dom.roots());
      // Laying a page out again takes time, so pages that cannot need it are spared.
      if (hasAnimatedSvg || hasMoved()) parts.repaint();
    },
    pose(request) {
      parts.spreadPinned({ ...parts, dom, override, stacking, repeatBackdrop }, unfolder.lastSurvey(), request.mask);
      return parts.strikePose({ ...parts, dom, painted, overlays, unfolder }, request);
    },
  };
}

/** The script that runs in every document before the page's own. */
export function agentScript(setup: AgentSetup): string {
  const parts = Object.entries(PARTS).map(([name, part]) => `${name}: ${part.toString()}`);
  const agent = `(${assemble.toString()})({${parts.join(',')}}, ${JSON.stringify({ ...setup, loadTime: LOAD_TIME })})`;
  return `window[Symbol.for('${AGENT_KEY}')] ??= ${agent};`;
}
