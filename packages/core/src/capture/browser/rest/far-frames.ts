import { ask, askEveryFrame } from '../ask.ts';
import { screenshot } from '../screenshot.ts';
import type { WatchedPage } from '../watched-page.ts';
import { settle } from './settle.ts';

/** Frames of other origins are blank below the first screen, so each is shot in view and its picture laid over it. */
export async function paintFarFrames(watched: WatchedPage, scale: number, mask: string[], below = 0): Promise<void> {
  const { page } = watched;
  if (page.frames().length === 1) return;
  for (const box of (await ask(page, 'farFrames', mask)).filter(({ y }) => y >= below)) {
    if (watched.isOutOfTime)
      return void watched.notes.add('Time ran out before every embedded frame had been painted.');
    await ask(page, 'goToFrame', box);
    await settle(watched, 0);
    await askEveryFrame(page, 'step', { areOverdue: true, haveBegun: false });
    await askEveryFrame(page, 'repaint');
    await ask(page, 'coverFrame', box, Buffer.from(await screenshot(watched, box, scale)).toString('base64'));
  }
}
