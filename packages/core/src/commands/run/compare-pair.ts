import { calloutsOf, defectsOfAdded } from '../../compare/defects.ts';
import { figuresOf, type Outcome, recordOf } from '../../compare/outcome.ts';
import { crashOnHead } from '../../compare/page-errors.ts';
import { comparabilityOf } from '../../compare/page-rules.ts';
import { readPngSize } from '../../compare/pixels/comparer.ts';
import type { Pair } from '../../model/pair.ts';
import type { RouteRecord } from '../../model/record.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { SideResult, SideResults } from '../../model/side-result.ts';
import type { Size } from '../../model/summary.ts';
import type { RouteFiles } from '../../store/output/folder.ts';
import { routeFilePath } from '../../store/output/names.ts';
import { type Attempt, underBetterClock } from './better-clock.ts';
import type { PairContext } from './context.ts';
import { getBothSides, withRememberedClock } from './get-both-sides.ts';
import { compareLoads } from './rule-out-chance.ts';

/** Takes a pair from its shots to its files on disk. What it returns is small, so memory does not grow with the routes. */
export async function comparePair(planned: Pair, ofRun: PairContext): Promise<RouteRecord> {
  const remembered = ofRun.reuse?.comparerForPair((job) => ofRun.comparer.compare(job));
  const context = remembered ? { ...ofRun, comparer: { ...ofRun.comparer, compare: remembered.compare } } : ofRun;
  const taken: SideResults[] = [];
  const attempt = async (pair: Pair): Promise<Attempt> => {
    const first = await getBothSides(pair, context);
    taken.push(first);
    return { pair, ...(await outcomeOf(pair, first, context)) };
  };
  try {
    const { pair, results, outcome } = await underBetterClock(
      await withRememberedClock(planned, context),
      attempt,
      context,
    );
    const baseline = (await context.baseline?.consider(pair, results, figuresOf(outcome), context)) ?? null;
    const record = recordOf(pair, results, outcome, baseline, context.options);
    const wanted = imagesWanted(context);
    if (wanted === 'none' || (wanted === 'changed' && record.status === 'unchanged')) return record;
    return await withFilesWritten(
      pair,
      record,
      { ...(await imagesOf(results, outcome, context)), ...baseline?.files },
      context,
    );
  } finally {
    const shots = taken.flatMap(({ base, head }) => [base.shot, head.shot]);
    for (const shot of shots) shot?.release();
    await Promise.all(shots.map(async (shot) => shot?.history?.keep()));
    await remembered?.keep();
  }
}

function imagesWanted({ options, sides }: PairContext): 'all' | 'changed' | 'none' {
  const areFolders = [sides.base, sides.head].every(({ kind }) => kind === 'folder' || kind === 'manifest');
  return options.images ?? (areFolders ? 'changed' : 'all');
}

async function outcomeOf(
  pair: Pair,
  results: SideResults,
  context: PairContext,
): Promise<{ results: SideResults; outcome: Outcome }> {
  const notCompared = (seen: SideResults): { results: SideResults; outcome: Outcome } => ({
    results,
    outcome: withSizes(pair, seen),
  });
  const comparability = comparabilityOf(results, pair);
  if (comparability.kind !== 'comparable')
    return { results, outcome: await withDefects(withSizes(pair, results), pair, results, context) };
  const crash = await crashOnHead(results);
  if (crash)
    return notCompared({
      ...results,
      head: { ...results.head, failure: new ShotError('head', 'broken-asset', crash) },
    });
  try {
    const draw = ({ all: 'always', changed: 'changed', none: 'never' } as const)[imagesWanted(context)];
    const { results: compared, measurement } = await compareLoads(pair, results, draw, context);
    return { results: compared, outcome: { kind: 'compared', ...measurement } };
  } catch (failure) {
    if (!(failure instanceof ShotError)) throw failure;
    return notCompared({ ...results, [failure.side]: { ...results[failure.side], shot: null, failure } });
  }
}

async function withDefects(
  outcome: Outcome,
  { limits }: Pair,
  { head }: SideResults,
  { options }: PairContext,
): Promise<Outcome> {
  if (outcome.kind !== 'added' || !head.shot) return outcome;
  return { ...outcome, defects: await defectsOfAdded(head.shot, limits.defectKinds, options.secrets) };
}

/** A lone file may be damaged too, and is then an error like any other. */
function withSizes(pair: Pair, results: SideResults): Outcome {
  const [base, head] = [sized(results.base), sized(results.head)];
  const comparability = comparabilityOf({ base: base.result, head: head.result }, pair);
  if (comparability.kind === 'comparable') throw new Error('A pair that can be compared was set aside.');
  // The picture of a "not found" page is not a picture of the route.
  return {
    ...comparability,
    baseSize: comparability.kind === 'added' ? null : base.size,
    headSize: comparability.kind === 'removed' ? null : head.size,
  };
}

function sized(result: SideResult): { result: SideResult; size: Size | null } {
  try {
    return { result, size: result.shot && readPngSize(result.shot.png, result.side) };
  } catch (failure) {
    if (!(failure instanceof ShotError)) throw failure;
    return { result: { ...result, shot: null, failure }, size: null };
  }
}

async function imagesOf({ base, head }: SideResults, outcome: Outcome, { comparer }: PairContext): Promise<RouteFiles> {
  if (outcome.kind === 'compared' && outcome.pictures)
    return { ...outcome.pictures, original: head.shot?.png, ...outcome.pixels.images };
  if (outcome.kind === 'compared') return { base: base.shot?.png, head: head.shot?.png, ...outcome.pixels.images };
  const shots = {
    base: outcome.baseSize ? base.shot?.png : undefined,
    head: outcome.headSize ? head.shot?.png : undefined,
  };
  const atFault = outcome.kind === 'error' ? outcome.error.side : 'head';
  const side = shots[atFault] ? atFault : atFault === 'head' ? 'base' : 'head';
  return {
    ...shots,
    review:
      shots[side] &&
      (await comparer.drawAlone(shots[side], side, calloutsOf(outcome.defects ?? [])).catch(ignoreDamage)),
  };
}

function ignoreDamage(error: unknown): undefined {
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
