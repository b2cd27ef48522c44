// The entry of the script that runs in every document before the page's own.
import { agent } from './api.ts';
import { watchBackgroundWork } from './background-work.ts';
import { closeBubbles } from './bubbles.ts';
import { installClock } from './clock.ts';
import { watchShadowRoots } from './dom.ts';
import { watchInfluences } from './influences.ts';
import { watchIntersections } from './intersections.ts';
import { AGENT_KEY } from './key.ts';
import { watchLeaving } from './leaving.ts';
import { watchListeners } from './listeners.ts';
import { haltMedia } from './media.ts';
import { watchMotion } from './motion.ts';
import * as overlays from './overlays.ts';
import type { OverlayRules } from './overlays.ts';
import { seedRandom } from './random.ts';
import { watchResizing } from './resizing.ts';
import { watchScrolling } from './scrolling.ts';
import { watchLoad } from './stepper.ts';
import { restoreSession, type SavedSession } from './storage.ts';

export interface AgentSetup {
  /** Where the clock starts, in milliseconds since 1970. */
  now: number;
  /** For `Math.random`. */
  seed: number;
  overlays: OverlayRules;
  session: SavedSession;
}

export function main(setup: AgentSetup): void {
  if (AGENT_KEY in window) return;
  seedRandom(setup.seed);
  installClock(setup.now);
  watchShadowRoots();
  watchBackgroundWork();
  watchInfluences();
  closeBubbles();
  haltMedia();
  watchLoad();
  watchIntersections();
  watchScrolling();
  watchListeners();
  watchResizing();
  watchMotion();
  watchLeaving();
  overlays.setRules(setup.overlays);
  Object.defineProperty(window, AGENT_KEY, { value: agent });
  restoreSession(setup.session);
}
