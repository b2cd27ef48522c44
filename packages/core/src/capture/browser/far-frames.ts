import { ask, askEveryFrame } from './ask.ts';
import { type Camera, screenshot } from './screenshot.ts';
import { settle } from './settle.ts';
import type { Visit } from './visit.ts';

/** Frames of other origins are blank below the first screen, so each is shot in view and its picture laid over it. */
export async function paintFarFrames(visit: Visit, camera: Camera): Promise<void> {
  const { page } = visit;
  if (page.frames().length === 1) return;
  for (const box of await ask(page, 'farFrames')) {
    if (visit.isOutOfTime) return void visit.notes.add('Time ran out before every embedded frame had been painted.');
    await ask(page, 'goToFrame', box);
    await settle(visit, 0);
    await askEveryFrame(page, 'step', { areOverdue: true, haveBegun: false });
    await askEveryFrame(page, 'repaint');
    await ask(page, 'coverFrame', box, Buffer.from(await screenshot(camera, box)).toString('base64'));
  }
}
