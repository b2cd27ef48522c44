import type { RunHooks } from '../../model/progress.ts';
import type { RouteResult } from '../../model/summary.ts';
import { canBeApproved, hasNewShot } from '../../model/verdict.ts';
import type { Options } from '../../options/schema.ts';
import { readFinishedRun } from '../../store/output/read-summary.ts';
import { Session } from '../session.ts';
import { chooseShots, type Picks } from './choose.ts';
import { FILES_AT_ONCE, withHashes } from './head-shots.ts';
import { editBaseline, findBaseline } from './run-baseline.ts';

export interface ApproveResult {
  baseline: string;
  /** Routes whose head shot is now the reference. */
  saved: RouteResult[];
  /** Routes that were `removed`, and whose reference is now gone. */
  dropped: RouteResult[];
  /** Routes with an `error`, which is never accepted. */
  refused: RouteResult[];
  /** Routes that have one of the named causes, and other changes too. */
  heldBack: RouteResult[];
}

/** Copies the head shots of the run in `folder` into its baseline: all of them, or those that are picked. */
export function approveWithOptions(
  folder: string,
  picks: Picks,
  options: Options,
  hooks: RunHooks = {},
): Promise<ApproveResult> {
  return Session.run(options, hooks, async (session) => {
    const run = await withHashes(await readFinishedRun(folder, options.cwd), session);
    const { chosen, heldBack } = chooseShots(run, picks, options);
    const baseline = await findBaseline(run, session);
    const edit = await editBaseline(baseline, chosen, session);
    await edit.references.check(run.summary.routes);
    await session.each(chosen.filter(canBeApproved), FILES_AT_ONCE, (route) => edit.accept(route));
    await edit.commit();
    return {
      baseline: baseline.label,
      saved: chosen.filter(hasNewShot),
      dropped: chosen.filter(({ status }) => status === 'removed'),
      refused: chosen.filter(({ status }) => status === 'error'),
      heldBack,
    };
  });
}
