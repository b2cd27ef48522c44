import { existsSync } from 'node:fs';
import path from 'node:path';
import { shotId } from '../../model/shot-id.ts';
import { splitPrefix } from '../../model/side-prefix.ts';
import type { StoredShot, StoredSide } from '../../model/side.ts';
import type { RouteResult } from '../../model/summary.ts';
import type { Options } from '../../options/schema.ts';
import { pairingName } from '../../plan/stored-pairs.ts';
import { openBaseline } from '../../sides/baseline.ts';
import { fileOf } from '../../store/images/convert.ts';
import type { FinishedRun } from '../../store/output/read-summary.ts';
import { openWriter } from '../../store/shots/open-writer.ts';
import type { ShotToSave } from '../../store/shots/writer.ts';
import { UserError } from '../../util/errors.ts';
import { sha256 } from '../../util/files/hash.ts';
import { isInside, realPathOf } from '../../util/files/paths.ts';
import { formatOfName } from '../../util/image-format.ts';
import type { Session } from '../session.ts';
import { FILES_AT_ONCE, headShotOf } from './head-shots.ts';

/** The baseline that a finished run may be approved into. */
export interface RunBaseline {
  run: FinishedRun;
  label: string;
  kind: StoredSide['kind'];
  root: string;
}

/** A baseline as it is now, seen from the routes of the run. */
export interface References {
  side: StoredSide;
  of(route: RouteResult): StoredShot | undefined;
  /** Those of the routes that are approved already. Throws if a reference is neither that nor what the run saw. */
  check(routes: RouteResult[]): Promise<RouteResult[]>;
}

/** Nothing shows before `commit`. The baseline stays locked until the session ends. */
export interface BaselineEdit {
  references: References;
  /** Makes head's shot the route's reference, or drops the reference of a route that was removed. */
  accept(route: RouteResult): Promise<void>;
  /** Puts this shot in the place of the route's reference. Null leaves it none. */
  replace(route: RouteResult, shot: ShotToSave | null): Promise<void>;
  commit(): Promise<void>;
}

export async function findBaseline(run: FinishedRun, session: Session): Promise<RunBaseline> {
  const label = baselineOf(run, session.options);
  const { kind, root } = await openSide(run, label, session);
  if (!root) throw new UserError(`${label} is read-only.`, 'Name a folder of shots or a PNG file with --baseline.');
  if (!existsSync(root) && run.summary.routes.some((route) => route.sha256?.base))
    throw new UserError(`The baseline ${label} is not there.`, 'Name it with --baseline, from this directory.');
  return { run, label, kind, root };
}

async function openSide({ summary }: FinishedRun, label: string, session: Session): Promise<StoredSide> {
  const headKind = summary.routes.some((route) => route.viewport) ? 'live' : 'folder';
  return session.closeLater(await openBaseline(label, headKind, session.options, session.signal));
}

export async function readReferences({ run, label }: RunBaseline, session: Session): Promise<References> {
  const side = await openSide(run, label, session);
  const of = referencesIn(side);
  return {
    side,
    of,
    async check(routes) {
      const found = await session.each(routes, FILES_AT_ONCE, (route) => isApproved(route, of(route), label));
      return routes.filter((_, index) => found[index]);
    },
  };
}

/** `routes` are those that may be edited. */
export async function editBaseline(
  baseline: RunBaseline,
  routes: RouteResult[],
  session: Session,
): Promise<BaselineEdit> {
  const { run, kind, root } = baseline;
  const order = new Set(routes.flatMap((route) => [shotId(route), shotId(asSaved(route))]));
  const writer = session.closeLater(await openWriter(kind, root, [...order]));
  // Read under the writer's lock, so that nothing changes between a check and the write.
  const references = await readReferences(baseline, session);

  async function replace(route: RouteResult, shot: ShotToSave | null): Promise<void> {
    const reference = references.of(route);
    if (shot) await writer.put(reference?.route ?? plainImageName(route, kind), shot);
    const isRenamed = shot?.details && reference && shot.details.entry.part !== reference.part;
    if (reference && (!shot || isRenamed)) writer.drop(reference.route, shotId(reference));
  }
  return {
    references,
    accept: async (route) => replace(route, route.status === 'removed' ? null : await headShotOf(route, run)),
    replace,
    commit: () => writer.commit(),
  };
}

/** A route under the part that its reference had. */
const asSaved = (route: RouteResult): RouteResult =>
  route.basePart === undefined ? route : { ...route, part: route.basePart ?? undefined };

function baselineOf({ summary, label }: FinishedRun, options: Options): string {
  if (summary.routes.some((route) => !route.sha256 && route.status !== 'error' && route.status !== 'unchanged')) {
    throw new UserError(
      `The run in ${label} compared with a live site, so it has no baseline to write.`,
      'Run with --baseline DIR, or save a site with `difftool capture`.',
    );
  }
  if (options.baseline !== undefined) return options.baseline;
  if (summary.baseline === null)
    throw new UserError(
      `The run in ${label} had no --baseline, and --base is never written.`,
      'Name the folder to write with --baseline.',
    );
  // The summary may come from another machine, or from a stranger's pull request.
  const recorded = realPathOf(path.resolve(options.cwd, splitPrefix(summary.baseline).rest));
  const isProven = existsSync(recorded) && summary.routes.some((route) => route.sha256?.base);
  if (isInside(realPathOf(options.cwd), recorded) || isProven) return summary.baseline;
  throw new UserError(
    `The run's baseline, ${summary.baseline}, is not in the working directory.`,
    'Name the one to write with --baseline.',
  );
}

function referencesIn(baseline: StoredSide): (route: RouteResult) => StoredShot | undefined {
  if (baseline.kind === 'image') return () => baseline.shots[0];
  const names = new Set(baseline.shots.map((shot) => shot.route));
  const nameOf = (route: string): string => (baseline.kind === 'folder' ? pairingName(route, names) : route);
  const byKey = new Map(baseline.shots.map((shot) => [shotId({ ...shot, route: nameOf(shot.route) }), shot]));
  return (route) => byKey.get(shotId({ ...route, route: nameOf(route.route) })) ?? byKey.get(shotId(asSaved(route)));
}

/** A reference may be what the run saw, or what approving it gives: an approval can be repeated, or made in parts. */
async function isApproved(route: RouteResult, reference: StoredShot | undefined, label: string): Promise<boolean> {
  if (!route.sha256) return false;
  const current = reference
    ? await reference.load().then(
        (shot) => sha256(fileOf(shot)),
        () => 'unreadable',
      )
    : null;
  if (current === route.sha256.base) return false;
  if (current === (route.status === 'removed' ? null : route.sha256.head)) return true;
  throw new UserError(
    `The baseline ${label} has changed since the run: its reference for ${route.route} is not the one that was compared.`,
    'Run the comparison again, and approve that run.',
  );
}

function plainImageName({ route }: RouteResult, kind: StoredSide['kind']): string {
  if (kind !== 'folder' || formatOfName(route)) return route;
  throw new UserError(
    `${route} is not a PNG, JPEG or WebP file, and the baseline is a folder of them.`,
    'Name the baseline that the run compared with.',
  );
}
