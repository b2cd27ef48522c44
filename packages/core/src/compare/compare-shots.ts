import { overlaps } from '@difftool/diff';
import type { PixelJob, PixelResult } from '@difftool/diff/node';
import type { Snapshot } from '@difftool/injected';
import { findNewDefects, noteOnOldSnapshot } from '../explain/defects/index.ts';
import { createExplainer } from '../explain/index.ts';
import type { Region } from '../explain/lookup.ts';
import { DEFECT_KINDS, type DefectKind } from '../model/defects.ts';
import type { Finding, RecordedDefect } from '../model/record.ts';
import { redactSnapshot } from '../model/redact.ts';
import type { Shot } from '../model/shot.ts';
import type { Box, IgnoredArea, SideName } from '../model/summary.ts';
import type { UnstableElement } from '../model/unstable.ts';
import { findCountedNoise, withCausesInFingerprints } from './counted-noise.ts';
import { calloutsOf, searchIn } from './defects.ts';
import { boxesLeftOut, coveredAreas } from './ignored-areas.ts';
import { noiseToIgnore } from './noise.ts';
import { recolouredText } from './recoloured-text.ts';
import { sameText } from './same-text.ts';

export interface Measurement {
  pixels: PixelResult;
  ignored: IgnoredArea[];
  /** Missing where no snapshots were read. */
  text?: TextAreas;
  /** One list for each of the changes. */
  findings: Finding[][];
  /** Another load of head was nearer to base, and did not fail. */
  isIntermittent?: boolean;
  /** What is broken on head, and was not on base. */
  defects: RecordedDefect[];
  notes: string[];
  /** Each makes the route at least a `warning`. */
  warnings?: string[];
  /** What the boxes refer to, where that is more than the two shots. */
  pictures?: Record<SideName, Uint8Array>;
}

export interface ShotComparison extends Omit<PixelJob, 'base' | 'head' | 'ignore'> {
  /** The kinds of defect to look for. Default: all. */
  defectKinds?: readonly DefectKind[];
  /** The sides were taken under other font settings. */
  fontsDiffer?: boolean;
  /** Values that no cause may quote. */
  secrets: readonly string[];
  /** `comparePngs`, or the same on another thread. */
  comparePixels: (job: PixelJob) => Promise<PixelResult>;
  /** What differs from load to load on base. It is asked for only when the shots differ. */
  findUnstable: () => Promise<UnstableElement[]>;
}

/** What the snapshots say of the text, which the pixels alone cannot. */
export interface TextAreas {
  recoloured: Box[];
  same: Record<SideName, Box[]>;
}

export const NO_TEXT_AREAS: TextAreas = { recoloured: [], same: { base: [], head: [] } };

/** What the comparison of the pixels is to leave out, to look at closely, and to point out. */
export const guidance = ({
  ignored,
  text,
  defects,
}: Required<Pick<Measurement, 'ignored' | 'text' | 'defects'>>): Pick<
  PixelJob,
  'ignore' | 'recoloured' | 'callouts'
> => ({
  callouts: calloutsOf(defects),
  recoloured: text.recoloured,
  ignore: {
    base: [...boxesLeftOut(ignored, 'base'), ...text.same.base],
    head: [...boxesLeftOut(ignored, 'head'), ...text.same.head],
  },
});

const OTHER_FONTS =
  'The sides were taken with other fonts or font settings, so text that is the same in both was left out.';

/** Compares the pixels, leaves out what proves to be noise, explains the rest and finds defects. It does no I/O of its own. */
export async function compareShots(base: Shot, head: Shot, comparison: ShotComparison): Promise<Measurement> {
  const { secrets, comparePixels, findUnstable, fontsDiffer, defectKinds = DEFECT_KINDS, ...settings } = comparison;
  let text = NO_TEXT_AREAS;
  const compare = (ignored: IgnoredArea[], defects: RecordedDefect[] = [], varying?: Region[]): Promise<PixelResult> =>
    comparePixels({ ...settings, base: base.png, head: head.png, varying, ...guidance({ ignored, text, defects }) });
  const covered = coveredAreas(base.covered, head.covered);
  const differ = Buffer.compare(base.png, head.png) !== 0;
  const [baseSnapshot, headSnapshot] = await Promise.all([base, head].map((shot) => snapshotIf(differ, shot)));
  const plain = { ignored: covered, findings: [], defects: [], notes: [] };
  if (!baseSnapshot || !headSnapshot) return { ...plain, pixels: await compare(covered) };
  const explainer = createExplainer(redactSnapshot(baseSnapshot, secrets), redactSnapshot(headSnapshot, secrets));
  const recoloured = recolouredText(explainer.matched);
  // Recoloured text is a change whatever the pixels say, so those are then compared only once, with that knowledge.
  const [firstPixels, unstable] = await Promise.all([recoloured.length > 0 ? null : compare(covered), findUnstable()]);
  if (firstPixels?.changes.length === 0 && firstPixels.headSize.width <= firstPixels.baseSize.width)
    return { ...plain, pixels: firstPixels };
  text = { recoloured, same: fontsDiffer ? sameText(explainer.matched, headSnapshot.scale) : text.same };
  const onFonts = text.same.head.length > 0 ? [OTHER_FONTS] : [];

  const failedImages = [base, head].flatMap((shot) => shot.page?.failedImages ?? []);
  // A saved snapshot has lost its secrets, so head's must too, or they would differ wherever one shows.
  const headAsBaseIs = settings.isBaseVerified ? explainer.head : headSnapshot;
  const noise = unstable.length > 0 ? noiseToIgnore(unstable, baseSnapshot, headAsBaseIs, failedImages) : [];
  const ignored = [...covered, ...noise];
  const pixels = firstPixels && noise.length + text.same.head.length === 0 ? firstPixels : await compare(ignored);
  const measured = { pixels, ignored, text, findings: explainer.explain(pixels.changes, ignored) };
  const findDefects = (): Promise<RecordedDefect[]> =>
    findNewDefects(
      {
        explainer,
        fontsDiffer,
        changes: pixels.changes.map((change, at) => ({ ...change, findings: measured.findings[at] ?? [] })),
        noise: { boxes: boxesLeftOut(noise, 'head'), nodes: unstable.map(({ node }) => node) },
      },
      searchIn(base, head, defectKinds),
    );
  const [defects, onOldSnapshots] =
    defectKinds.length > 0
      ? [await findDefects(), [...noteOnOldSnapshot('base', baseSnapshot), ...noteOnOldSnapshot('head', headSnapshot)]]
      : [[], []];
  const notes = [...onFonts, ...onOldSnapshots];
  // A clock that reads "Invalid Date" has changed, though its text always does. A lost control's box is its whole form
  // or dialog, and says nothing of the noise behind that.
  const flawed = defects.filter(({ kind }) => kind !== 'lost-control');
  const stillIgnored = ignored.filter(
    (area) => area.reason !== 'unstable' || !flawed.some(({ box }) => overlaps(box, area.head)),
  );
  const counted = findCountedNoise(explainer, unstable, {
    changes: pixels.changes,
    ignored: stillIgnored,
    defects,
    failedImages,
  });
  const isDrawnAgain = defects.length > 0 && settings.draw !== 'never';
  if (stillIgnored.length === ignored.length && !isDrawnAgain && counted.regions.length === 0)
    return { ...measured, defects, notes };
  const last = await compare(stillIgnored, defects, counted.regions);
  const findings = explainer.explain(last.changes, stillIgnored, counted.accountsFor);
  return {
    pixels: withCausesInFingerprints(last, findings, counted),
    ignored: stillIgnored,
    text,
    findings,
    defects,
    notes,
  };
}

async function snapshotIf(isNeeded: boolean, shot: Shot): Promise<Snapshot | null> {
  const snapshot = isNeeded ? await shot.snapshot() : null;
  shot.release();
  return snapshot;
}
