import type { UnfoldRequest } from '@difftool/injected';
import { ask } from '../ask.ts';
import type { WatchedPage } from '../watched-page.ts';
import { settle } from './settle.ts';

/** How often a page may grow in answer to being scrolled. A count, not a time, so that both sides stop alike. */
const MOST_GROWTHS = 10;
const MOST_ROUNDS = 20;
/** For what scrolling sets off, such as a number that counts up. */
const REACTION_TIME = 2500;

/** Brings out all that a visitor would see by scrolling, and takes away what is in front of it. */
export async function unfold(watched: WatchedPage, request: UnfoldRequest): Promise<void> {
  let growths = 0;
  let height = 0;
  for (let round = 0; round < MOST_ROUNDS && growths <= MOST_GROWTHS && !watched.isOutOfTime; round++) {
    if (!(await ask(watched.page, 'unfold', request))) return;
    await settle(watched, REACTION_TIME);
    const before = height;
    height = await ask(watched.page, 'height');
    if (height > before) growths++;
  }
  if (growths > MOST_GROWTHS)
    watched.notes.add(`The page keeps growing as it is scrolled, so it was cut short at ${height} px.`);
  else if (watched.isOutOfTime) watched.notes.add('Time ran out before the whole page had been scrolled through.');
  // What came last is still hidden and laid out like the rest.
  await ask(watched.page, 'unfold', { ...request, reach: 'nothing' });
}
