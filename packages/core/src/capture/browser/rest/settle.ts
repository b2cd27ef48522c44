import { setTimeout as sleep } from 'node:timers/promises';
import { withTimeout } from '../../../util/timeout.ts';
import { askEveryFrame } from '../ask.ts';
import { unreachable } from '../failures.ts';
import type { WatchedPage } from '../watched-page.ts';

/** More documents than this, and the page reloads itself for ever. */
const MOST_DOCUMENTS = 12;
const TICK = 50;

/**
 * Waits until the page is at rest: no request is open, no timer is due, and a frame has been drawn that changed
 * nothing. `pageTime` is how much more of its own time the page may use; a new document has an allowance of its own.
 */
export async function settle(watched: WatchedPage, pageTime?: number): Promise<void> {
  const { page, traffic, driver } = watched;
  const lastDocument = traffic.documents + MOST_DOCUMENTS;
  if (pageTime !== undefined) await askEveryFrame(page, 'allow', pageTime);
  let started = -1;
  for (;;) {
    await traffic.quiet(watched.waitUntil);
    if (traffic.documentFailure) throw unreachable(watched.side, traffic.documentFailure, driver.errors);
    const requests = {
      areOverdue: traffic.overdue().length > 0,
      haveBegun: traffic.started > started,
      mayBeUnreported: driver.catchUp !== undefined && !traffic.hasOpenData,
    };
    ({ started } = traffic);
    const [own, ...embedded] = await askEveryFrame(page, 'step', requests);
    await driver.catchUp?.();
    const isMoving = !own || own === 'parsing' || [own, ...embedded].includes('moving') || traffic.started > started;
    if (!isMoving && own === 'still') return;
    if (own === 'parsing' && watched.isOutOfTime) throw watched.timedOut();
    if (!isMoving || watched.isOutOfTime || traffic.documents > lastDocument) {
      await traffic.quiet(watched.waitUntil);
      watched.isUnsettled = true;
      watched.notes.add('The page was still changing when the shot was taken.');
      return;
    }
  }
}

/** Lets that much time pass, for the page as for everything else. */
export async function pause(watched: WatchedPage, milliseconds: number): Promise<void> {
  for (let left = milliseconds; left > 0; left -= TICK) {
    const tick = Math.min(TICK, left);
    await Promise.all([askEveryFrame(watched.page, 'advance', tick), sleep(tick)]);
  }
}

/** Keeps the page's clock going until `work` ends, which may need a timer to fire. Quick work leaves the clock alone. */
export async function whileTimePasses<Result>(watched: WatchedPage, work: Promise<Result>): Promise<Result> {
  const QUICK = 500;
  let isDone = false;
  const done = work.then(
    () => (isDone = true),
    () => (isDone = true),
  );
  await withTimeout(done, { milliseconds: QUICK, onTimeout: () => false });
  // oxlint-disable-next-line no-unmodified-loop-condition -- `done` sets it
  while (!isDone) await pause(watched, TICK);
  return work;
}
