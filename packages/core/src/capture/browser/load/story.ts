import { ShotError } from '../../../model/shot-error.ts';
import { ask } from '../ask.ts';
import { pause, settle } from '../rest/settle.ts';
import type { WatchedPage } from '../watched-page.ts';

/** Waits for a story and its play function. False when this Storybook has no such story. */
export async function waitForStory(watched: WatchedPage): Promise<boolean> {
  for (let waits = 0; ; waits++) {
    const state = await ask(watched.page, 'storyState');
    if (state.is === 'missing') return false;
    if (state.is === 'broken')
      throw new ShotError(watched.side, 'capture-failed', `The story did not render: ${state.message}`);
    if (state.is === 'shown') return waits === 0 || settle(watched, 500).then(() => true);
    if (watched.isOutOfTime) {
      throw new ShotError(
        watched.side,
        'timeout',
        'The story did not finish rendering. If it is only slow, raise --timeout.',
      );
    }
    await pause(watched, 100);
  }
}
