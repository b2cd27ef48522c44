// A page at rest may still lack its content: its data is slow, or a later timer brings it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Readiness, UnfoldRequest } from '@difftool/injected';
import { ShotError } from '../../../model/shot-error.ts';
import type { ShotRequest } from '../../provider.ts';
import { ask } from '../ask.ts';
import type { WatchedPage } from '../watched-page.ts';
import { settle } from './settle.ts';
import { unfold } from './unfold.ts';

/** How long a page that waits for nothing that can be seen from outside gets all the same. */
const GRACE = 1000;
const POLL = 100;
/** Page time for what follows the content's arrival, as after a load. */
const REACTION_TIME = 3000;
/** A part of a page is not worth waiting longer for a timer. */
const LATEST_TIMER_FOR_A_PART = 10_000;

export async function readinessOf(
  { side, page, scriptErrors, traffic }: WatchedPage,
  given: string[],
): Promise<Readiness> {
  const readiness: Readiness | undefined = await ask(page, 'readiness', {
    given,
    awaitsData: traffic.overdue().length > 0,
    thrown: scriptErrors.list((text) => text),
    lostData: traffic.lostData().length > 0,
  });
  // Playwright packs an answer with the page's own `Map`, and gives none when that fails.
  if (readiness) return readiness;
  throw new ShotError(
    side,
    'capture-failed',
    'The page cannot be read, most likely because a script replaces the global Map. Give that function another name.',
  );
}

/** Pages that were ready when they were last unfolded. Nothing runs between that and their shot. */
const foundReady = new WeakMap<WatchedPage, Readiness>();

export const readinessAtShot = async (watched: WatchedPage, given: string[]): Promise<Readiness> =>
  foundReady.get(watched) ?? readinessOf(watched, given);

/** Waits while the page shows something in place of its content. Says whether it had to. */
async function waitForContent(watched: WatchedPage, given: string[]): Promise<boolean> {
  const { page, traffic } = watched;
  const began = performance.now();
  // The page's time stands still while a request is open, unless that one is never going to be answered.
  const timersFrom = (began + watched.waitUntil) / 2;
  let hasWaited = false;
  while (!watched.isOutOfTime) {
    const readiness = await readinessOf(watched, given);
    const { state, hasOpenSource } = readiness;
    if (state === 'ready' && !hasWaited) foundReady.set(watched, readiness);
    if (state === 'ready' || state === 'crashed') break;
    const isPart = state === 'partly-loading';
    const awaitsAnswer = traffic.overdue().length > 0;
    const mayFire = !awaitsAnswer || performance.now() > timersFrom;
    const hasFired =
      mayFire && (await ask(page, 'skipToNextTimer', isPart ? LATEST_TIMER_FOR_A_PART : watched.timeout, isPart));
    if (!hasFired) {
      const hasFailed = watched.scriptErrors.any || traffic.lostData().length + traffic.failedAssets().length > 0;
      const mayStillCome = !isPart && (performance.now() < began + GRACE || (hasOpenSource && !hasFailed));
      if (!awaitsAnswer && !mayStillCome) break;
      await sleep(POLL);
    }
    await settle(watched, 0);
    hasWaited = true;
  }
  if (hasWaited) await settle(watched, REACTION_TIME);
  return hasWaited;
}

/** Unfolds a page that has settled, and again if its content comes only after that. */
export async function unfoldWithContent(
  watched: WatchedPage,
  request: UnfoldRequest,
  given: string[] | null,
): Promise<void> {
  foundReady.delete(watched);
  await unfold(watched, request);
  if (given && (await waitForContent(watched, given))) await unfold(watched, request);
}

/** The elements that count as content in any case. Null for a shot that may show a placeholder, as a spinner's story does. */
export const givenContentOf = ({
  story,
  allowPlaceholder,
  mask,
}: Pick<ShotRequest, 'story' | 'allowPlaceholder' | 'mask'>): string[] | null =>
  story || allowPlaceholder ? null : mask;
