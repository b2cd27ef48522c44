import { setTimeout as sleep } from 'node:timers/promises';
import type { Snapshot } from '@difftool/injected';
import type { PixelComparer } from '../../compare/pixels/comparer.ts';
import { stepsWithoutSecrets } from '../../model/hidden-values.ts';
import type { Pair } from '../../model/pair.ts';
import { redactSnapshot } from '../../model/redact.ts';
import type { Fault, SideResult } from '../../model/side-result.ts';
import type { Side } from '../../model/side.ts';
import type { Options } from '../../options/schema.ts';
import { shownRoute } from '../../plan/route-secrets.ts';
import { parseSnapshot } from '../../model/snapshot.ts';
import { packSnapshot } from '../../store/shots/snapshot-file.ts';
import type { ShotToSave } from '../../store/shots/writer.ts';
import { redactor } from '../../util/redactor.ts';
import { withSecretsHidden } from '../../util/secret-names.ts';
import type { Capturer } from './capturer.ts';
import { clockLagOf } from './clock-lag.ts';
import { pathOn } from './get-side.ts';
import { loadAgain, unstableBetween } from './reload.ts';

/** A server that writes the time shows it only if the two loads fall in different seconds. */
const BETWEEN_LOADS_MS = 1000;

export interface ShotTools {
  options: Options;
  capturer: Capturer | null;
  comparer: PixelComparer;
}

/** All that a manifest keeps of a shot. A live page is loaded a second time, to learn what in it is unstable. */
export async function shotToSave(
  side: Side,
  pair: Pair,
  result: SideResult,
  fault: Fault | null,
  { options, capturer, comparer }: ShotTools,
): Promise<ShotToSave> {
  const redact = redactor(options.secrets);
  const shot = fault ? null : result.shot;
  const stored = pair.stored[side.name];
  const snapshot = await shot?.snapshot();
  const scrolled = (await shot?.scrolled?.read()) ?? null;
  shot?.release();
  // Parsing puts the fields in one order, so that a page is saved as the same bytes whether it was loaded or remembered.
  const cleared = (whole: Snapshot): Snapshot => redactSnapshot(parseSnapshot(whole) ?? whole, options.secrets);
  const failure = shot?.snapshotFailure?.();
  const notes = [
    ...(shot?.notes ?? []),
    ...(failure ? [`It was saved without its elements, so its changes have no causes: ${failure}`] : []),
  ];

  let unstable = stored?.entry?.unstable ?? [];
  if (side.kind === 'live' && capturer && snapshot && !options.noAutoIgnore) {
    await sleep(BETWEEN_LOADS_MS);
    unstable = await unstableBetween(
      result,
      await loadAgain(side, pair, result, await capturer.ready()),
      pair,
      comparer,
    );
  }
  // A saved shot of version 1.0 may still hold its token and its password.
  const settings = stored?.settings ?? { ...pair.settings, path: pathOn(side.name, pair) };
  const takenBy =
    side.kind === 'live' && capturer
      ? { conditions: capturer.conditions, environment: await capturer.environment(pair.variant) }
      : {
          conditions: (side.kind !== 'live' && side.conditions) || foreignConditions(options),
          environment: stored?.environment ?? {},
        };
  return {
    png: shot?.png ?? null,
    snapshot: snapshot
      ? await packSnapshot({
          snapshot: cleared(snapshot),
          scrolled: scrolled && { ...scrolled, snapshot: scrolled.snapshot && cleared(scrolled.snapshot) },
        })
      : null,
    details: {
      ...takenBy,
      entry: {
        route: pair.route,
        part: pair.part,
        variant: pair.variant!,
        settings: {
          ...settings,
          path: withSecretsHidden(settings.path),
          steps: stepsWithoutSecrets(
            settings.steps,
            [...options.secrets, ...(pair.typedPasswords ?? [])].filter(Boolean),
          ),
        },
        url: result.url,
        visit: result.visit && {
          ...result.visit,
          finalUrl: redact(withSecretsHidden(result.visit.finalUrl)),
          redirectedTo: result.visit.redirectedTo && shownRoute(result.visit.redirectedTo, options),
        },
        covered: shot?.covered ?? [],
        scrolledHash: snapshot ? shot?.scrolled?.hash : undefined,
        unstable,
        clockLag: side.kind === 'live' && capturer ? clockLagOf(pair, capturer, options) : stored?.entry?.clockLag,
        notes: notes.map(redact),
        error: fault && { code: fault.code, message: redact(fault.message) },
      },
    },
  };
}

/** Another tool's shots come with no record of their clock. */
const foreignConditions = ({ now, timezone }: Options): Capturer['conditions'] => ({
  provider: 'browser',
  now: new Date(now ?? Date.now()).toISOString(),
  timezone,
});
