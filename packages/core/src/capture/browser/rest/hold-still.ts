import type { ShotLayout, ShotLayoutRequest } from '@difftool/injected';
import { ask, askEveryFrame } from '../ask.ts';
import { WatchedPage } from '../watched-page.ts';
import { paintFarFrames } from './far-frames.ts';

/** The last touches before a shot, for a page that has settled and is unfolded. It then stays as it is. */
export async function holdStill(watched: WatchedPage, request: ShotLayoutRequest, scale: number): Promise<ShotLayout> {
  const { page, driver } = watched;
  await paintFarFrames(watched, scale, request.mask);
  await askEveryFrame(page, 'hold', { isResized: driver.resizesForShots, hasAnimatedSvg: driver.mayShowAnimatedSvg });
  const layout = await ask(page, 'layOutForShot', request);
  await holdScriptsIfAwake(watched);
  return layout;
}

/**
 * With its clock stopped, only an open request or a resize can wake a page. Turning scripts off is kept for those,
 * since style sheets can tell.
 */
export const holdScriptsIfAwake = ({ driver, traffic }: WatchedPage): Promise<void> =>
  driver.holdScripts(traffic.hasOpenRequests || driver.resizesForShots);
