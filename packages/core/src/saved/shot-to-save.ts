import { setTimeout as sleep } from 'node:timers/promises';
import type { Camera } from '../capture/camera.ts';
import { type Look, pathOn } from '../compare/look.ts';
import type { Fault } from '../compare/page-rules.ts';
import type { PixelComparer } from '../compare/pixels/job.ts';
import { redactSnapshot } from '../compare/redact.ts';
import { unstableOnReload } from '../compare/reload.ts';
import type { Options } from '../options/schema.ts';
import { redactor } from '../options/secrets.ts';
import type { Pair } from '../plan/pair.ts';
import type { Side } from '../sides/side.ts';
import { packSnapshot } from './snapshot-file.ts';
import type { ShotToSave } from './writer.ts';

/** A server that writes the time shows it only if the two loads fall in different seconds. */
const BETWEEN_LOADS_MS = 1000;

interface Tools {
  options: Options;
  camera: Camera | null;
  comparer: PixelComparer;
}

/** All that a manifest keeps of a shot. A live page is loaded a second time, to learn what in it is unstable. */
export async function shotToSave(
  side: Side,
  pair: Pair,
  look: Look,
  fault: Fault | null,
  { options, camera, comparer }: Tools,
): Promise<ShotToSave> {
  const redact = redactor(options.secrets);
  const shot = fault ? null : look.shot;
  const stored = pair.stored[side.name];
  const snapshot = await shot?.snapshot();
  shot?.release();

  let unstable = stored?.entry?.unstable ?? [];
  if (side.kind === 'live' && camera && snapshot && !options.noAutoIgnore) {
    await sleep(BETWEEN_LOADS_MS);
    unstable = await unstableOnReload(side, pair, look, await camera.ready(), comparer);
  }
  const takenBy =
    side.kind === 'live' && camera
      ? { conditions: camera.conditions, environment: await camera.environment() }
      : {
          conditions: (side.kind !== 'live' && side.conditions) || foreignConditions(options),
          environment: stored?.environment ?? {},
        };
  return {
    png: shot?.png ?? null,
    snapshot: snapshot ? await packSnapshot(redactSnapshot(snapshot, options.secrets)) : null,
    details: {
      ...takenBy,
      entry: {
        route: pair.route,
        part: pair.part,
        variant: pair.variant!,
        settings: stored?.settings ?? { ...pair.settings, path: pathOn(side.name, pair) },
        url: look.url,
        visit: look.visit && { ...look.visit, finalUrl: redact(look.visit.finalUrl) },
        covered: shot?.covered ?? [],
        unstable,
        notes: shot?.notes.map(redact) ?? [],
        error: fault && { code: fault.code, message: redact(fault.message) },
      },
    },
  };
}

/** Another tool's shots come with no record of their clock. */
const foreignConditions = ({ now, timezone }: Options): Camera['conditions'] => ({
  provider: 'browser',
  now: new Date(now ?? Date.now()).toISOString(),
  timezone,
});
