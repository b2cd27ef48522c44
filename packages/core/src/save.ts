import path from 'node:path';
import type { Camera } from './capture/camera.ts';
import { lookAt } from './compare/look.ts';
import { faultOf } from './compare/page-rules.ts';
import { createPixelComparer } from './compare/pixels/index.ts';
import { notesOn } from './compare/remarks.ts';
import { breaksTheRun } from './compare/verdict.ts';
import { UserError } from './errors.ts';
import { isFolder, realPathOf } from './files/paths.ts';
import { listFiles } from './files/walk.ts';
import type { Options } from './options/schema.ts';
import { type Pair, shotKey, variantLabels } from './plan/pair.ts';
import { makePlan } from './plan/plan.ts';
import type { CapturedRoute, RunHooks } from './progress.ts';
import { countOf } from './report/wording.ts';
import { openManifestWriter, readOwnManifest } from './saved/manifest-writer.ts';
import { shotToSave } from './saved/shot-to-save.ts';
import type { ShotWriter } from './saved/writer.ts';
import { explorerOf, Session } from './session.ts';
import { isImageName } from './sides/image.ts';
import { openSide } from './sides/open.ts';
import type { LiveSide } from './sides/side.ts';

export interface CaptureResult {
  /** 1 when a page is broken, 2 when one could not be captured. Either is saved as an error. */
  exitCode: 0 | 1 | 2;
  routes: CapturedRoute[];
  notes: string[];
}

/** Each page rests between its two loads, so more are kept under way than can load at once. */
const RESTING_PER_LOADING = 4;

/** Saves the shots of `options.head` and their manifest in `options.out`, in place of those that are there. */
export function captureWithOptions(options: Options, hooks: RunHooks = {}): Promise<CaptureResult> {
  return Session.run(options, hooks, async (session) => {
    const side = await openSite(session);
    const root = realPathOf(path.resolve(options.cwd, options.out));
    const earlier = await readOwnManifest(root);
    if (!earlier) refuseUsedFolder(root, options.out);

    const camera = (await session.cameraFor([side], earlier?.conditions ?? null))!;
    const { pairs, notes } = await makePlan([side], options, explorerOf(camera));
    const writer = session.closeLater(await openManifestWriter(root, pairs.map(shotKey)));
    const routes = await capturePairs(side, pairs, camera, writer, session);

    const codes = routes.flatMap(({ error }) => error?.code ?? []);
    const planned = new Set(pairs.map(shotKey));
    // A mistyped route, or a site that is down, must not cost the shots that the folder holds.
    const dropped = earlier && codes.length === 0 ? earlier.shots.filter((entry) => !planned.has(shotKey(entry))) : [];
    for (const entry of dropped) writer.drop(entry.route, shotKey(entry));
    await writer.commit();
    if (dropped.length > 0) {
      notes.push(`${countOf(dropped.length, 'earlier shot')} that this capture did not ask for left the folder.`);
    }
    return { exitCode: codes.some(breaksTheRun) ? 2 : codes.length > 0 ? 1 : 0, routes, notes };
  });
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
  camera: Camera,
  writer: ShotWriter,
  session: Session,
): Promise<CapturedRoute[]> {
  const comparer = session.closeLater(createPixelComparer({ keepMainThreadFree: true, pairs: pairs.length }));
  const tools = { options: session.options, camera, comparer };
  const provider = await camera.ready();
  let done = 0;
  session.emit({ type: 'planned', total: pairs.length });
  return session.each(pairs, provider.pairsAtOnce * RESTING_PER_LOADING, async (pair) => {
    const look = await lookAt(side, pair, provider);
    const fault = faultOf(look, pair.settings.status);
    const shot = await shotToSave(side, pair, look, fault, tools).finally(() => look.shot?.release());
    await writer.put(pair.route, shot);
    const route = {
      route: pair.route,
      ...variantLabels(pair.variant),
      url: look.url,
      notes: notesOn([look]).map(session.redact),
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
