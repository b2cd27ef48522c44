import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { shotDetailsSchema } from '../model/manifest.ts';
import type { RunHooks } from '../model/progress.ts';
import { shotId } from '../model/shot-id.ts';
import { splitPrefix } from '../model/side-prefix.ts';
import type { StoredShot, StoredSide } from '../model/side.ts';
import type { RouteResult } from '../model/summary.ts';
import { hasNewShot } from '../model/verdict.ts';
import type { Options } from '../options/schema.ts';
import { finderAmong, pairingName } from '../plan/stored-pairs.ts';
import { openBaseline } from '../sides/baseline.ts';
import { type RouteFile, routeFilePath } from '../store/output/names.ts';
import { type FinishedRun, readFinishedRun } from '../store/output/read-summary.ts';
import { openWriter } from '../store/shots/open-writer.ts';
import type { ShotToSave } from '../store/shots/writer.ts';
import { UserError } from '../util/errors.ts';
import { sha256 } from '../util/files/hash.ts';
import { isFile, isInside, realPathOf, resolveInside } from '../util/files/paths.ts';
import { decodeJson, parseStored } from '../util/files/read.ts';
import { Session } from './session.ts';

export interface ApproveResult {
  baseline: string;
  /** Routes whose head shot is now the reference. */
  saved: RouteResult[];
  /** Routes that were `removed`, and whose reference is now gone. */
  dropped: RouteResult[];
  /** Routes with an `error`, which is never accepted. */
  refused: RouteResult[];
}

const FILES_AT_ONCE = 8;

/** Copies the head shots of the run in `folder` into its baseline: all of them, or those of `options.routes`. */
export function approveWithOptions(folder: string, options: Options, hooks: RunHooks = {}): Promise<ApproveResult> {
  return Session.run(options, hooks, async (session) => {
    const run = await withHashes(await readFinishedRun(folder, options.cwd), session);
    const chosen = chosenRoutes(run, options);
    const label = baselineOf(run, options);
    const open = (): Promise<StoredSide> =>
      openBaseline(
        label,
        run.summary.routes.some((route) => route.viewport) ? 'live' : 'folder',
        options,
        session.signal,
      );
    const { kind, root } = session.closeLater(await open());
    if (!root) throw new UserError(`${label} is read-only.`, 'Name a folder of shots or a PNG file with --baseline.');
    if (!existsSync(root) && run.summary.routes.some((route) => route.sha256?.base))
      throw new UserError(`The baseline ${label} is not there.`, 'Name it with --baseline, from this directory.');

    const writer = session.closeLater(await openWriter(kind, root, chosen.map(shotId)));
    // Read under the writer's lock, so that nothing changes between the check and the write.
    const referenceOf = referencesIn(session.closeLater(await open()));
    await session.each(run.summary.routes, FILES_AT_ONCE, (route) => refuseIfChanged(route, referenceOf(route), label));

    const saved = chosen.filter(hasNewShot);
    const dropped = chosen.filter(({ status }) => status === 'removed');
    await session.each(saved, FILES_AT_ONCE, async (route) =>
      writer.put(referenceOf(route)?.route ?? plainImageName(route, kind), await headShotOf(route, run)),
    );
    for (const route of dropped) if (referenceOf(route)) writer.drop(referenceOf(route)!.route, shotId(route));
    await writer.commit();
    return { baseline: label, saved, dropped, refused: chosen.filter(({ status }) => status === 'error') };
  });
}

function chosenRoutes({ summary, label }: FinishedRun, options: Options): RouteResult[] {
  if (options.given.has('routes') && options.routes.length === 0)
    throw new UserError('The list of routes is empty.', 'Name a route, or leave --routes out to approve all.');
  const routesAt = finderAmong(summary.routes, !summary.routes.some((route) => route.viewport));
  const asked = new Set(options.routes.flatMap((route) => routesAt(route.path) ?? []));
  const unknown = options.routes.find((route) => !routesAt(route.path));
  if (unknown)
    throw new UserError(
      `The run in ${label} has no route "${unknown.path}".`,
      `Its routes look like "${summary.routes[0]?.route}".`,
    );
  if (asked.size === 0 && summary.exitCode === 2 && summary.routes.every(({ status }) => status === 'removed')) {
    throw new UserError(
      `Every route of the run in ${label} is removed, so approving it would empty the baseline.`,
      'Check that head is the one you meant. To drop references all the same, name them with --routes.',
    );
  }
  return summary.routes.filter((route) => asked.size === 0 || asked.has(route));
}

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
  return (route) => byKey.get(shotId({ ...route, route: nameOf(route.route) }));
}

/** A reference may be what the run saw, or what approving it gives: an approval can be repeated, or made in parts. */
async function refuseIfChanged(route: RouteResult, reference: StoredShot | undefined, label: string): Promise<void> {
  if (!route.sha256) return;
  const current = reference
    ? await reference.load().then(
        (shot) => sha256(shot.png),
        () => 'unreadable',
      )
    : null;
  if (current === route.sha256.base || current === (route.status === 'removed' ? null : route.sha256.head)) return;
  throw new UserError(
    `The baseline ${label} has changed since the run: its reference for ${route.route} is not the one that was compared.`,
    'Run the comparison again, and approve that run.',
  );
}

function plainImageName({ route }: RouteResult, kind: StoredSide['kind']): string {
  if (kind !== 'folder' || /\.png$/i.test(route)) return route;
  throw new UserError(
    `${route} is not a PNG file, and the baseline is a folder of them.`,
    'Name the baseline that the run compared with.',
  );
}

async function headShotOf(route: RouteResult, run: FinishedRun): Promise<ShotToSave> {
  const read = (file: RouteFile): Promise<Uint8Array | null> => readRouteFile(run, route, file);
  const [png, details, snapshot] = await Promise.all([read('head'), read('shot'), read('snapshot')]);
  if (!png || sha256(png) !== route.sha256?.head) throw missingShot(route, run);
  const what = `the details of ${route.route} in ${run.label}`;
  return { png, snapshot, details: details && parseStored(shotDetailsSchema, decodeJson(details, what), what) };
}

async function readRouteFile(run: FinishedRun, { outDir }: RouteResult, file: RouteFile): Promise<Uint8Array | null> {
  const source = outDir === null ? null : resolveInside(run.root, routeFilePath(outDir, file));
  return source && isFile(source) ? readFile(source) : null;
}

/** A run that had plain images as `--base` records no hashes. Its copies of the images say what it saw. */
async function withHashes(run: FinishedRun, session: Session): Promise<FinishedRun> {
  const routes = await session.each(run.summary.routes, FILES_AT_ONCE, async (route) => {
    if (route.sha256 || route.viewport || route.status === 'error' || route.status === 'unchanged') return route;
    const [base, head] = await Promise.all([readRouteFile(run, route, 'base'), readRouteFile(run, route, 'head')]);
    if (!base && !head) throw missingShot(route, run);
    return { ...route, sha256: { base: base && sha256(base), head: head && sha256(head) } };
  });
  return { ...run, summary: { ...run.summary, routes } };
}

const missingShot = ({ route }: RouteResult, { label }: FinishedRun): UserError =>
  new UserError(
    `The head shot of ${route} is missing from ${label}, or was altered.`,
    'Run again without --images none, and keep the whole output folder.',
  );
