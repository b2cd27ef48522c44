import path from 'node:path';
import { faultOf } from '../compare/page-rules.ts';
import { createPixelComparer } from '../compare/pixels/comparer.ts';
import { notesOn } from '../compare/warnings.ts';
import type { ManifestEntry } from '../model/manifest.ts';
import type { Pair } from '../model/pair.ts';
import type { CapturedRoute, RunHooks } from '../model/progress.ts';
import { shotId } from '../model/shot-id.ts';
import type { SideResult } from '../model/side-result.ts';
import type { LiveSide } from '../model/side.ts';
import { variantLabels } from '../model/variant.ts';
import { breaksTheRun } from '../model/verdict.ts';
import type { Options } from '../options/schema.ts';
import { findsRoutes } from '../plan/listed-routes.ts';
import { makePlan } from '../plan/plan.ts';
import { placeAmongSaved } from '../plan/states.ts';
import { isImageName } from '../sides/image.ts';
import { openSide } from '../sides/open.ts';
import { openManifestWriter, readOwnManifest } from '../store/shots/manifest-writer.ts';
import type { ShotWriter } from '../store/shots/writer.ts';
import { canonicalPath, withLeadingSlash, withoutSecrets } from '../util/address.ts';
import { UserError } from '../util/errors.ts';
import { isFolder, realPathOf } from '../util/files/paths.ts';
import { listFiles } from '../util/files/walk.ts';
import { countOf } from '../util/text.ts';
import { explorerOf, Session } from './session.ts';
import type { Capturer } from './shots/capturer.ts';
import { getSide } from './shots/get-side.ts';
import { retryPassingFailures } from './shots/retry.ts';
import { shotToSave } from './shots/shot-to-save.ts';

export interface CaptureResult {
  /** 1 when a page is broken, 2 when one could not be captured. Either is saved as an error. */
  exitCode: 0 | 1 | 2;
  routes: CapturedRoute[];
  notes: string[];
}

/** Each page rests between its two loads, so more are kept under way than can load at once. */
const RESTING_PER_LOADING = 4;

/** Saves the shots of `options.head` and their manifest in `options.out`. Shots there that are not asked for stay. */
export function captureWithOptions(options: Options, hooks: RunHooks = {}): Promise<CaptureResult> {
  return Session.run(options, hooks, async (session) => {
    const side = await openSite(session);
    const root = realPathOf(path.resolve(options.cwd, options.out));
    const earlier = await readOwnManifest(root);
    if (!earlier) refuseUsedFolder(root, options.out);

    const capturer = (await session.capturerFor([side], earlier?.conditions ?? null))!;
    const { pairs: planned, notes } = await makePlan([side], options, explorerOf(capturer));
    capturer?.check(planned);
    // A state that is captured again takes its own place in the folder, whichever others are captured with it.
    const placed = placeAmongSaved(planned, earlier?.shots ?? []);
    const pairs = placed.map(({ shot, part }) => ({ ...shot, part }));
    const writer = session.closeLater(await openManifestWriter(root, pairs.map(shotId)));
    const routes = await capturePairs(side, pairs, capturer, writer, session);

    const codes = routes.flatMap(({ error }) => error?.code ?? []);
    const renamed = new Set(
      placed.flatMap(({ part, reference }, at) =>
        reference && reference.part !== part && !routes[at]?.error ? reference : [],
      ),
    );
    const { gone, kept } = shotsNotTaken(
      earlier?.shots.filter((entry) => !renamed.has(entry)) ?? [],
      pairs,
      codes.length === 0 && takesWholeSite(side, options),
    );
    for (const entry of [...gone, ...renamed]) writer.drop(entry.route, shotId(entry));
    await writer.commit();
    if (gone.length > 0)
      notes.push(`${countOf(gone.length, 'earlier shot')} of pages that the site no longer has left the folder.`);
    if (kept > 0)
      notes.push(`${countOf(kept, 'earlier shot')} that this capture did not ask for stayed in the folder.`);
    return { exitCode: codes.some(breaksTheRun) ? 2 : codes.length > 0 ? 1 : 0, routes, notes };
  });
}

/** Only a full listing shows that a page is gone. Written routes, or a filter, say nothing about the others. */
function takesWholeSite(side: LiveSide, options: Options): boolean {
  const isNarrowed =
    options.routes.length + options.include.length + options.exclude.length > 0 || options.given.has('maxRoutes');
  return !isNarrowed && side.pages !== null && !side.needsCrawl && !findsRoutes(options);
}

function shotsNotTaken(
  earlier: ManifestEntry[],
  pairs: Pair[],
  isWholeSite: boolean,
): { gone: ManifestEntry[]; kept: number } {
  const pageOf = ({ route }: { route: string }): string => canonicalPath(withLeadingSlash(withoutSecrets(route)));
  const [taken, pages] = [new Set(pairs.map(shotId)), new Set(pairs.map(pageOf))];
  const others = earlier.filter((entry) => !taken.has(shotId(entry)));
  const gone = isWholeSite ? others.filter((entry) => !pages.has(pageOf(entry))) : [];
  return { gone, kept: others.length - gone.length };
}

async function openSite(session: Session): Promise<LiveSide> {
  const { options, signal } = session;
  if (options.head === undefined) throw new UserError('capture needs a site.', 'Name a live site or a built one.');
  if (!options.given.has('out')) throw new UserError('capture needs a folder to save the shots in.', 'Add --out DIR.');
  if (options.shard) throw new UserError('capture cannot be split into shards.', 'Leave --shard out.');
  const side = session.closeLater(await openSide('head', options.head, options, signal));
  if (side.kind === 'live') return side;
  throw new UserError(
    `${side.label} is ${side.readAs}: there is nothing to capture.`,
    'Name a live site or a built one.',
  );
}

async function capturePairs(
  side: LiveSide,
  pairs: Pair[],
  capturer: Capturer,
  writer: ShotWriter,
  session: Session,
): Promise<CapturedRoute[]> {
  const comparer = session.closeLater(createPixelComparer({ keepMainThreadFree: true, pairs: pairs.length }));
  const tools = { options: session.options, capturer, comparer };
  const provider = await capturer.ready();
  const reuse = await capturer.reuse();
  const getOwnShot = async (pair: Pair): Promise<SideResult> => {
    const first = await getSide(side, pair, reuse ? { capture: reuse.forPair() } : provider);
    return (await first.shot?.history?.isStandIn()) ? getSide(side, pair, { capture: reuse!.load }) : first;
  };
  let done = 0;
  session.emit({ type: 'planned', total: pairs.length });
  return session.each(pairs, provider.pairsAtOnce * RESTING_PER_LOADING, async (pair) => {
    const result = await retryPassingFailures(side, pair, await getOwnShot(pair), provider);
    const fault = faultOf(result, pair.settings.status);
    const shot = await shotToSave(side, pair, result, fault, tools).finally(() => result.shot?.release());
    await Promise.all([writer.put(pair.route, shot), result.shot?.history?.keep()]);
    const route = {
      route: pair.route,
      ...variantLabels(pair.variant),
      url: result.url,
      notes: notesOn([result]).map(session.redact),
      error: shot.details?.entry.error ?? null,
    };
    session.emit({ type: 'captured', done: ++done, total: pairs.length, route });
    return route;
  });
}

function refuseUsedFolder(root: string, label: string): void {
  const used = isFolder(root)
    ? listFiles(root, null).files.find((file) => isImageName(file) || /\.html?$/i.test(file))
    : undefined;
  if (used)
    throw new UserError(
      `${label} already holds ${used}, which is no saved shot of difftool's.`,
      'Choose an empty folder for --out.',
    );
}
