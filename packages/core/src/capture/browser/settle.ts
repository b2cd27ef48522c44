import { setTimeout as sleep } from 'node:timers/promises';
import { askEveryFrame } from './ask.ts';
import { unreachable } from './failures.ts';
import type { Visit } from './visit.ts';

/** More documents than this, and the page reloads itself for ever. */
const MOST_DOCUMENTS = 12;
const TICK = 50;

/**
 * Waits until the page is at rest: no request is open, no timer is due, and a frame has been drawn that changed
 * nothing. `pageTime` is how much more of its own time the page may use; a new document has an allowance of its own.
 */
export async function settle(visit: Visit, pageTime?: number): Promise<void> {
  const { page, traffic } = visit;
  const lastDocument = traffic.documents + MOST_DOCUMENTS;
  if (pageTime !== undefined) await askEveryFrame(page, 'allow', pageTime);
  let started = -1;
  for (;;) {
    await traffic.quiet(visit.waitUntil);
    if (traffic.documentFailure) throw unreachable(visit.side, traffic.documentFailure);
    const requests = { areOverdue: traffic.overdue().length > 0, haveBegun: traffic.started > started };
    ({ started } = traffic);
    const [own, ...embedded] = await askEveryFrame(page, 'step', requests);
    const isMoving = !own || own === 'parsing' || [own, ...embedded].includes('moving') || traffic.started > started;
    if (!isMoving && own === 'still') return;
    if (own === 'parsing' && visit.isOutOfTime) throw visit.timedOut();
    if (!isMoving || visit.isOutOfTime || traffic.documents > lastDocument) {
      await traffic.quiet(visit.waitUntil);
      visit.notes.add('The page was still changing when the shot was taken.');
      return;
    }
  }
}

/** Lets that much time pass, for the page as for everything else. */
export async function pause(visit: Visit, milliseconds: number): Promise<void> {
  for (let left = milliseconds; left > 0; left -= TICK) {
    const tick = Math.min(TICK, left);
    await Promise.all([askEveryFrame(visit.page, 'advance', tick), sleep(tick)]);
  }
}

/** Keeps the page's clock going until `work` ends, which may need a timer to fire. Quick work leaves the clock alone. */
export async function whileTimePasses<Result>(visit: Visit, work: Promise<Result>): Promise<Result> {
  const QUICK = 500;
  let isDone = false;
  const done = work.then(
    () => (isDone = true),
    () => (isDone = true),
  );
  await Promise.race([done, sleep(QUICK, undefined, { ref: false })]);
  // oxlint-disable-next-line no-unmodified-loop-condition -- `done` sets it
  while (!isDone) await pause(visit, TICK);
  return work;
}
