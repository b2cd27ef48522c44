import type { Provider, ShotRequest } from '../../capture/provider.ts';
import type { Pair } from '../../model/pair.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { SideResult } from '../../model/side-result.ts';
import type { KnownImage, LiveSide, Side } from '../../model/side.ts';
import type { SideName } from '../../model/summary.ts';
import { joinRoute } from '../../util/address.ts';
import { visitOf } from './visit-of.ts';

export interface ShotSetup extends Partial<
  Pick<ShotRequest, 'fresh' | 'seed' | 'respelling' | 'replays' | 'onAnswered'>
> {
  known?: KnownImage;
}

export const pathOn = (side: SideName, pair: Pair): string => (side === 'head' ? pair.headPath : pair.settings.path);

export const pathToLoad = (side: SideName, pair: Pair): string => pair.withSecrets?.[side] ?? pathOn(side, pair);

/** Captures or reads one side of a pair. `provider` is null only in a run with no live side. */
export async function getSide(
  side: Side,
  pair: Pair,
  provider: Pick<Provider, 'capture'> | null,
  setup: ShotSetup = {},
): Promise<SideResult> {
  const stored = pair.stored[side.name];
  const url = stored?.url ?? (side.kind === 'image' ? side.label : joinRoute(side.label, pathOn(side.name, pair)));
  const nothing: SideResult = {
    side: side.name,
    url,
    live: side.kind === 'live',
    shot: null,
    visit: null,
    failure: null,
  };
  // A Storybook answers 200 for a story that it lacks, so only its listing can tell.
  if (pair.settings.story && pair.unlistedOn === side.name) return nothing;
  try {
    if (side.kind === 'live') return { ...nothing, ...(await captureOn(side, pair, provider!, setup)) };
    return stored ? { ...nothing, shot: await stored.load(setup.known), visit: stored.visit } : nothing;
  } catch (error) {
    if (error instanceof ShotError) return { ...nothing, failure: error };
    throw error;
  }
}

export function requestFor(side: LiveSide, pair: Pair, setup: ShotSetup = {}): ShotRequest {
  const { mocks, mask, hide, element, story, allowPlaceholder } = pair.settings;
  return {
    side: side.name,
    url: side.target.urlOf(pathToLoad(side.name, pair)),
    variant: pair.variant!,
    steps: (pair.withSecrets ?? pair.settings).steps,
    mocks,
    checksNotFound: pair.settings.status !== 200 && !allowPlaceholder && !story,
    isOnlyRoute: pair.isOnlyRoute,
    mask,
    hide,
    element,
    story,
    allowPlaceholder,
    fresh: setup.fresh ?? false,
    seed: setup.seed,
    respelling: setup.respelling,
    replays: setup.replays,
    onAnswered: setup.onAnswered,
    onPassword: (value) => pair.typedPasswords?.add(value),
    now: pair.now,
  };
}

async function captureOn(
  side: LiveSide,
  pair: Pair,
  provider: Pick<Provider, 'capture'>,
  setup: ShotSetup,
): Promise<Pick<SideResult, 'shot' | 'visit'>> {
  const path = pathToLoad(side.name, pair);
  const shot = await provider.capture(requestFor(side, pair, setup));
  // A built site's port differs from run to run, and means nothing to the reader.
  const notes =
    side.pages || side.needsCrawl
      ? shot.notes.map((note) => note.replaceAll(side.target.url.origin, side.label))
      : shot.notes;
  return {
    shot: { ...shot, notes, snapshot: () => shot.snapshot(), release: () => shot.release() },
    visit: shot.page && visitOf(side, path, shot.page),
  };
}
