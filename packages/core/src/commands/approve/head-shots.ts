// What a finished run left for `approve` in its output folder.
import { readFile } from 'node:fs/promises';
import { shotDetailsSchema } from '../../model/manifest.ts';
import type { RouteResult } from '../../model/summary.ts';
import { type RouteFile, routeFilePath } from '../../store/output/names.ts';
import type { FinishedRun } from '../../store/output/read-summary.ts';
import type { ShotToSave } from '../../store/shots/writer.ts';
import { UserError } from '../../util/errors.ts';
import { sha256 } from '../../util/files/hash.ts';
import { isFile, resolveInside } from '../../util/files/paths.ts';
import { decodeJson, parseStored } from '../../util/files/read.ts';
import type { Session } from '../session.ts';

export const FILES_AT_ONCE = 8;

export async function headShotOf(route: RouteResult, run: FinishedRun): Promise<ShotToSave> {
  const read = (file: RouteFile): Promise<Uint8Array | null> => readRouteFile(run, route, file);
  const [original, details, snapshot] = await Promise.all([read('original'), read('shot'), read('snapshot')]);
  const png = original ?? (await read('head'));
  if (!png || sha256(png) !== route.sha256?.head) throw missingShot(route, run);
  const what = `the details of ${route.route} in ${run.label}`;
  return { png, snapshot, details: details && parseStored(shotDetailsSchema, decodeJson(details, what), what) };
}

async function readRouteFile(run: FinishedRun, { outDir }: RouteResult, file: RouteFile): Promise<Uint8Array | null> {
  const source = outDir === null ? null : resolveInside(run.root, routeFilePath(outDir, file));
  return source && isFile(source) ? readFile(source) : null;
}

/** A run that had plain images as `--base` records no hashes. Its copies of the images say what it saw. */
export async function withHashes(run: FinishedRun, session: Session): Promise<FinishedRun> {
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
