// What scrollers, dialogs and frames hide is shot apart, since making them larger would distort the page.
import type { Box } from '@difftool/diff';
import { AGENT_KEY, type Unseen } from '@difftool/injected';
import type { Frame, Page } from 'playwright-core';
import type { ScrolledContent } from '../../model/scrolled.ts';
import { withTimeout } from '../../util/timeout.ts';
import { ask, withElements } from './ask.ts';
import { scrolledInImage } from './scrolled-layout.ts';
import { paintFarFrames } from './rest/far-frames.ts';
import { holdScriptsIfAwake } from './rest/hold-still.ts';
import { screenshot, withinLimits } from './screenshot.ts';
import type { WatchedPage } from './watched-page.ts';

export interface ScrolledShot {
  /** Null when nothing hides anything. */
  picture: (Omit<ScrolledContent, 'snapshot'> & { area: Box }) | null;
  unseen: Unseen[];
}

const FRAME_PATIENCE = 2000;

/** Tells the page how much each of its frames hides. Gives what is hidden inside those in turn. */
async function measureFrames(page: Page): Promise<Unseen[]> {
  const measure = async (frame: Frame): Promise<Unseen[]> => {
    const [element, overflow, unseen] = await Promise.all([
      frame.frameElement(),
      ask(frame, 'documentOverflow'),
      ask(frame, 'unseenInFrame'),
    ]);
    await element.evaluate(withElements, [AGENT_KEY, 'setFrameOverflow', overflow] as const);
    return unseen;
  };
  const frames = page
    .mainFrame()
    .childFrames()
    .filter((frame) => frame.url());
  const inTime = (frame: Frame): Promise<Unseen[]> =>
    withTimeout(
      measure(frame).catch(() => []),
      { milliseconds: FRAME_PATIENCE, onTimeout: () => [] },
    );
  return (await Promise.all(frames.map(inTime))).flat();
}

/** Call it after the page's own shot. The scrollers stay lifted until the page is asked to lower them. */
export async function shootScrolled(
  watched: WatchedPage,
  shot: { area: Box; mayScroll: boolean; mask: string[]; scale: number },
): Promise<ScrolledShot> {
  const { page, driver } = watched;
  const { scale, mask } = shot;
  const hasFrames = page.frames().length > 1;
  if (!shot.mayScroll && !hasFrames) return { picture: null, unseen: [] };
  const inFrames = hasFrames ? await measureFrames(page) : [];
  // A canvas that is laid out anew shows its fallback while scripts are off.
  await driver.holdScripts(false);
  const lifted = await ask(page, 'liftScrollers', shot.area, mask);
  if (lifted) await paintFarFrames(watched, scale, mask, lifted.area.y);
  await holdScriptsIfAwake(watched);
  if (!lifted) return { picture: null, unseen: inFrames };

  const area = withinLimits(lifted.area, scale);
  return {
    picture: { png: await screenshot(watched, area, scale), area, ...scrolledInImage(lifted, area, scale) },
    unseen: [...lifted.unseen, ...inFrames],
  };
}
