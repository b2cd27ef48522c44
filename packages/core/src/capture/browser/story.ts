import { ShotError } from '../../errors.ts';
import { ask } from './ask.ts';
import { pause, settle } from './settle.ts';
import type { Visit } from './visit.ts';

/** Waits for a story and its play function. False when this Storybook has no such story. */
export async function waitForStory(visit: Visit): Promise<boolean> {
  for (let waits = 0; ; waits++) {
    const state = await ask(visit.page, 'storyState');
    if (state.is === 'missing') return false;
    if (state.is === 'broken')
      throw new ShotError(visit.side, 'capture-failed', `The story did not render: ${state.message}`);
    if (state.is === 'shown') return waits === 0 || settle(visit, 500).then(() => true);
    if (visit.isOutOfTime) {
      throw new ShotError(
        visit.side,
        'timeout',
        'The story did not finish rendering. If it is only slow, raise --timeout.',
      );
    }
    await pause(visit, 100);
  }
}
