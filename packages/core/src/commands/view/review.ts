import { readFile } from 'node:fs/promises';
import { approvalId, type Marks, reviewItems, type ReviewRequest, type ReviewState } from '../../model/review.ts';
import type { RouteResult } from '../../model/summary.ts';
import { canBeApproved } from '../../model/verdict.ts';
import type { Options } from '../../options/schema.ts';
import { fileOf } from '../../store/images/convert.ts';
import type { FinishedRun } from '../../store/output/read-summary.ts';
import { ReviewFiles } from '../../store/output/review-files.ts';
import { locateSavedFile } from '../../store/shots/names.ts';
import type { ShotToSave } from '../../store/shots/writer.ts';
import { UserError } from '../../util/errors.ts';
import { sha256 } from '../../util/files/hash.ts';
import { FILES_AT_ONCE, withHashes } from '../approve/head-shots.ts';
import {
  type BaselineEdit,
  editBaseline,
  findBaseline,
  readReferences,
  type References,
  type RunBaseline,
} from '../approve/run-baseline.ts';
import { Session } from '../session.ts';

interface Shot {
  route: RouteResult;
  id: string;
  keys: string[];
}

/** The review of one run. It keeps the decisions, and keeps the baseline in step with them. One call at a time. */
export class Review {
  readonly #options: Options;
  readonly #files: ReviewFiles;
  readonly #shots: Shot[];
  readonly #baseline: RunBaseline | null;
  readonly #problem: string | null;
  /** The shots that are approved. Null until every reference has been found to be as the run left it. */
  #written: Set<RouteResult> | null = null;

  private constructor(run: FinishedRun, options: Options, baseline: RunBaseline | null, problem: string | null) {
    this.#options = options;
    this.#files = new ReviewFiles(run.root);
    this.#baseline = baseline;
    this.#problem = problem;
    // The ids are those of the page, which has the summary as it was written.
    this.#shots = run.summary.routes.flatMap((route, at) =>
      canBeApproved(route)
        ? {
            route: baseline?.run.summary.routes[at] ?? route,
            id: approvalId(route),
            keys: reviewItems(route).map(({ key }) => key),
          }
        : [],
    );
  }

  /** Without a baseline that can be written, decisions are still kept. */
  static async open(run: FinishedRun, options: Options): Promise<Review> {
    if (run.summary.baseline === null && options.baseline === undefined) return new Review(run, options, null, null);
    try {
      const baseline = await Session.run(options, {}, async (session) =>
        findBaseline(await withHashes(run, session), session),
      );
      return new Review(run, options, baseline, null);
    } catch (error) {
      if (error instanceof UserError) return new Review(run, options, null, error.message);
      throw error;
    }
  }

  /** Reads every reference, which is the slow part of approving, before the first decision has to wait for it. */
  async read(): Promise<ReviewState> {
    const marks = await this.#files.readMarks();
    await this.#files.forgetReplacedExcept(new Set(this.#shots.map(replacedId)));
    const baseline = this.#baseline;
    this.#written = null;
    try {
      if (baseline)
        await Session.run(this.#options, {}, async (session) =>
          this.#checkAll(baseline, await readReferences(baseline, session)),
        );
      return this.#state(marks);
    } catch (error) {
      if (error instanceof UserError) return { ...this.#state(marks), problem: error.message };
      throw error;
    }
  }

  /** If the baseline cannot follow, this throws, and no decision is kept. */
  async decide(changes: ReviewRequest['marks']): Promise<ReviewState> {
    const before = await this.#files.readMarks();
    const marks = Object.fromEntries(Object.entries({ ...before, ...changes }).filter(([, mark]) => mark)) as Marks;
    const isAccepted = ({ keys }: Shot, by: Marks): boolean => keys.every((key) => by[key] === 'accepted');
    const touched = this.#shots.filter(({ keys }) => keys.some((key) => key in changes));
    const accepted = touched.filter((shot) => isAccepted(shot, marks));
    const withdrawn = touched.filter(
      (shot) => !isAccepted(shot, marks) && (isAccepted(shot, before) || this.#written?.has(shot.route)),
    );
    const baseline = this.#baseline;
    if (baseline && accepted.length + withdrawn.length > 0)
      await Session.run(this.#options, {}, (session) => this.#write(baseline, accepted, withdrawn, session));
    await this.#files.writeMarks(marks);
    return this.#state(marks);
  }

  async #write(baseline: RunBaseline, accepted: Shot[], withdrawn: Shot[], session: Session): Promise<void> {
    const routes = [...accepted, ...withdrawn].map(({ route }) => route);
    const edit = await editBaseline(baseline, routes, session);
    const written = this.#written ?? (await this.#checkAll(baseline, edit.references));
    const approved = new Set(await edit.references.check(routes));

    await session.each(accepted, FILES_AT_ONCE, async (shot) => {
      if (approved.has(shot.route)) return;
      await this.#files.keepReplaced(replacedId(shot), await copyOfReference(shot.route, edit.references));
      await edit.accept(shot.route);
      approved.add(shot.route);
    });
    await session.each(withdrawn, FILES_AT_ONCE, async (shot) => {
      if (approved.has(shot.route) && (await this.#restore(shot, edit))) approved.delete(shot.route);
    });
    await edit.commit();
    for (const route of routes) {
      if (approved.has(route)) written.add(route);
      else written.delete(route);
    }
  }

  /** False for a shot that something else approved: its old reference is not here. */
  async #restore(shot: Shot, edit: BaselineEdit): Promise<boolean> {
    const replaced = await this.#files.readReplaced(replacedId(shot));
    if (replaced === undefined || (replaced?.png ? sha256(replaced.png) : null) !== shot.route.sha256?.base)
      return false;
    await edit.replace(shot.route, replaced);
    return true;
  }

  async #checkAll({ run }: RunBaseline, references: References): Promise<Set<RouteResult>> {
    return (this.#written = new Set(await references.check(run.summary.routes)));
  }

  #state(marks: Marks): ReviewState {
    const written = this.#shots.filter(({ route }) => this.#written?.has(route)).map(({ id }) => id);
    return { marks, written, baseline: this.#baseline?.label ?? null, problem: this.#problem };
  }
}

const replacedId = ({ id, route }: Shot): string =>
  `${id}-${route.sha256?.base?.slice(0, 10).replace(/\W/g, '') ?? 'none'}`;

/** All that is needed to put a reference back. */
async function copyOfReference(route: RouteResult, references: References): Promise<ShotToSave | null> {
  const reference = references.of(route);
  if (!reference) return null;
  const [shot, { entry, environment }, { root, conditions }] = [await reference.load(), reference, references.side];
  const snapshotFile = root && entry?.snapshot && locateSavedFile(root, entry.snapshot);
  return {
    png: fileOf(shot),
    snapshot: snapshotFile ? await readFile(snapshotFile) : null,
    details: entry && conditions ? { entry, environment, conditions } : null,
  };
}
