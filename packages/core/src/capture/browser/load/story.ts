import { ShotError } from '../../../model/shot-error.ts';
import { canonicalPath } from '../../../util/address.ts';
import { ask } from '../ask.ts';
import { pause, settle } from '../rest/settle.ts';
import type { WatchedPage } from '../watched-page.ts';
import type { PageLoad } from './page-load.ts';

/** A server with clean URLs, such as `serve`, may redirect `iframe.html` to `iframe` and drop the query that names the story. */
export async function openStory(load: PageLoad, url: string): Promise<boolean> {
  if (!(await load.open(url))) return false;
  const [asked, shown] = [new URL(url), new URL(load.page.url())];
  const isSamePage = shown.origin === asked.origin && canonicalPath(shown.pathname) === canonicalPath(asked.pathname);
  if (!isSamePage || shown.searchParams.has('id')) return true;
  shown.search = asked.search;
  return load.open(shown.href);
}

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
