import { ShotError } from '../errors.ts';
import type { RouteFiles } from '../output/folder.ts';
import { routeFilePath } from '../output/names.ts';
import type { Pair } from '../plan/pair.ts';
import type { Size } from '../summary.ts';
import type { PairContext } from './context.ts';
import type { Look, Looks } from './look.ts';
import { measure } from './measure.ts';
import { crashOnHead } from './mishaps.ts';
import { type Outcome, recordOf } from './outcome.ts';
import { standingOf } from './page-rules.ts';
import { readPngSize } from './pixels/index.ts';
import type { RouteRecord } from './record.ts';
import { takeLooks } from './take-looks.ts';

/** Takes a pair from its shots to its files on disk. What it returns is small, so memory does not grow with the routes. */
export async function comparePair(pair: Pair, context: PairContext): Promise<RouteRecord> {
  const looks = await takeLooks(pair, context);
  try {
    const outcome = await outcomeOf(pair, looks, context);
    const compared = recordOf(pair, looks, outcome, context.options);
    const { record, files } = (await context.baseline?.consider(pair, looks, compared, context)) ?? {
      record: compared,
      files: {},
    };
    const wanted = imagesWanted(context);
    if (wanted === 'none' || (wanted === 'changed' && record.status === 'unchanged')) return record;
    return await withFilesWritten(pair, record, { ...(await imagesOf(looks, outcome, context)), ...files }, context);
  } finally {
    looks.base.shot?.release();
    looks.head.shot?.release();
  }
}

function imagesWanted({ options, sides }: PairContext): 'all' | 'changed' | 'none' {
  const areFolders = [sides.base, sides.head].every(({ kind }) => kind === 'folder' || kind === 'manifest');
  return options.images ?? (areFolders ? 'changed' : 'all');
}

async function outcomeOf(pair: Pair, looks: Looks, context: PairContext): Promise<Outcome> {
  const standing = standingOf(looks, pair);
  if (standing.kind !== 'comparable') return withSizes(pair, looks);
  const crash = await crashOnHead(looks);
  if (crash)
    return withSizes(pair, {
      ...looks,
      head: { ...looks.head, failure: new ShotError('head', 'broken-asset', crash) },
    });
  try {
    const draw = ({ all: 'always', changed: 'changed', none: 'never' } as const)[imagesWanted(context)];
    return {
      kind: 'compared',
      ...(await measure(pair, looks.base, { base: looks.base.shot!, head: looks.head.shot! }, draw, context)),
    };
  } catch (failure) {
    if (!(failure instanceof ShotError)) throw failure;
    return withSizes(pair, { ...looks, [failure.side]: { ...looks[failure.side], shot: null, failure } });
  }
}

/** A lone file may be damaged too, and is then an error like any other. */
function withSizes(pair: Pair, looks: Looks): Outcome {
  const [base, head] = [sized(looks.base), sized(looks.head)];
  const standing = standingOf({ base: base.look, head: head.look }, pair);
  if (standing.kind === 'comparable') throw new Error('A pair that can be compared was set aside.');
  // The picture of a "not found" page is not a picture of the route.
  return {
    ...standing,
    baseSize: standing.kind === 'added' ? null : base.size,
    headSize: standing.kind === 'removed' ? null : head.size,
  };
}

function sized(look: Look): { look: Look; size: Size | null } {
  try {
    return { look, size: look.shot && readPngSize(look.shot.png, look.side) };
  } catch (failure) {
    if (!(failure instanceof ShotError)) throw failure;
    return { look: { ...look, shot: null, failure }, size: null };
  }
}

async function imagesOf({ base, head }: Looks, outcome: Outcome, { comparer }: PairContext): Promise<RouteFiles> {
  if (outcome.kind === 'compared') return { base: base.shot?.png, head: head.shot?.png, ...outcome.pixels.images };
  const shots = {
    base: outcome.baseSize ? base.shot?.png : undefined,
    head: outcome.headSize ? head.shot?.png : undefined,
  };
  const atFault = outcome.kind === 'error' ? outcome.error.side : 'head';
  const side = shots[atFault] ? atFault : atFault === 'head' ? 'base' : 'head';
  return { ...shots, review: shots[side] && (await comparer.drawAlone(shots[side], side).catch(unlessDamaged)) };
}

function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof ShotError)) throw error;
}

async function withFilesWritten(
  pair: Pair,
  record: RouteRecord,
  files: RouteFiles,
  { output }: PairContext,
): Promise<RouteRecord> {
  await output.writeRouteFiles(pair.folder, files);
  const pathOf = (image: keyof RouteRecord['images']): string | null =>
    files[image] ? routeFilePath(pair.folder, image) : null;
  return {
    ...record,
    outDir: pair.folder,
    images: { base: pathOf('base'), head: pathOf('head'), diff: pathOf('diff'), review: pathOf('review') },
  };
}
