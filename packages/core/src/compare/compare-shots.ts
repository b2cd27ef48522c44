import { overlaps } from '@difftool/diff';
import type { PixelJob, PixelResult } from '@difftool/diff/node';
import type { Snapshot } from '@difftool/injected';
import { findNewDefects, noteOnOldSnapshot } from '../explain/defects/index.ts';
import { createExplainer, type Explainer } from '../explain/index.ts';
import type { Region } from '../explain/lookup.ts';
import { DEFECT_KINDS, type DefectKind } from '../model/defects.ts';
import type { RecordedDefect } from '../model/record.ts';
import { redactSnapshot } from '../model/redact.ts';
import type { Shot } from '../model/shot.ts';
import type { UnstableElement } from '../model/unstable.ts';
import { findCountedNoise, withCausesInFingerprints } from './counted-noise.ts';
import { searchIn } from './defects.ts';
import { boxesLeftOut, coveredAreas } from './ignored-areas.ts';
import { guidance, type Measurement, NO_TEXT_AREAS } from './measurement.ts';
import { noiseToIgnore } from './noise.ts';
import { recolouredText } from './recoloured-text.ts';
import { sameText } from './same-text.ts';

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

type Compare = (known: Parameters<typeof guidance>[0], varying?: Region[]) => Promise<PixelResult>;

interface SecondLook {
  explainer: Explainer;
  unstable: UnstableElement[];
  failedImages: string[];
  compare: Compare;
  isDrawn: boolean;
}

const OTHER_FONTS =
  'The sides were taken with other fonts or font settings, so text that is the same in both was left out.';

/** Compares the pixels, leaves out what proves to be noise, explains the rest and finds defects. It does no I/O of its own. */
export async function compareShots(base: Shot, head: Shot, comparison: ShotComparison): Promise<Measurement> {
  const { secrets, comparePixels, findUnstable, fontsDiffer, defectKinds = DEFECT_KINDS, ...settings } = comparison;
  const compare: Compare = (known, varying) =>
    comparePixels({ ...settings, base: base.png, head: head.png, varying, ...guidance(known) });
  const plain = { ignored: coveredAreas(base.covered, head.covered), findings: [], defects: [], notes: [] };
  const differ = Buffer.compare(base.png, head.png) !== 0;
  const [baseSnapshot, headSnapshot] = await Promise.all([base, head].map((shot) => snapshotIf(differ, shot)));
  if (!baseSnapshot || !headSnapshot) return { ...plain, pixels: await compare(plain) };

  const explainer = createExplainer(redactSnapshot(baseSnapshot, secrets), redactSnapshot(headSnapshot, secrets));
  const recoloured = recolouredText(explainer.matched);
  // Recoloured text is a change whatever the pixels say, so those are then compared only once, with that knowledge.
  const [firstPixels, unstable] = await Promise.all([recoloured.length > 0 ? null : compare(plain), findUnstable()]);
  if (firstPixels?.changes.length === 0 && firstPixels.headSize.width <= firstPixels.baseSize.width)
    return { ...plain, pixels: firstPixels };

  const text = { recoloured, same: fontsDiffer ? sameText(explainer.matched, headSnapshot.scale) : NO_TEXT_AREAS.same };
  const failedImages = [base, head].flatMap((shot) => shot.page?.failedImages ?? []);
  // A saved snapshot has lost its secrets, so head's must too, or they would differ wherever one shows.
  const headAsBaseIs = settings.isBaseVerified ? explainer.head : headSnapshot;
  const noise = unstable.length > 0 ? noiseToIgnore(unstable, baseSnapshot, headAsBaseIs, failedImages) : [];
  const ignored = [...plain.ignored, ...noise];
  const pixels =
    firstPixels && noise.length + text.same.head.length === 0 ? firstPixels : await compare({ ignored, text });
  const findings = explainer.explain(pixels.changes, ignored);
  const notes = text.same.head.length > 0 ? [OTHER_FONTS] : [];

  let defects: RecordedDefect[] = [];
  if (defectKinds.length > 0) {
    const changes = pixels.changes.map((change, at) => ({ ...change, findings: findings[at] ?? [] }));
    const inNoise = { boxes: boxesLeftOut(noise, 'head'), nodes: unstable.map(({ node }) => node) };
    defects = await findNewDefects(
      { explainer, fontsDiffer, changes, noise: inNoise },
      searchIn(base, head, defectKinds),
    );
    notes.push(...noteOnOldSnapshot('base', baseSnapshot), ...noteOnOldSnapshot('head', headSnapshot));
  }
  return inLightOfDefects(
    { pixels, ignored, text, findings, defects, notes },
    { explainer, unstable, failedImages, compare, isDrawn: settings.draw !== 'never' },
  );
}

/** Compares once more where the first count cannot stand: to point at defects, and for the noise that has to be counted. */
async function inLightOfDefects(
  first: Measurement,
  { explainer, unstable, failedImages, compare, isDrawn }: SecondLook,
): Promise<Measurement> {
  const { defects } = first;
  // A clock that reads "Invalid Date" has changed, though its text always does. A lost control's box is its whole form
  // or dialog, and says nothing of the noise behind that.
  const flawed = defects.filter(({ kind }) => kind !== 'lost-control');
  const ignored = first.ignored.filter(
    (area) => area.reason !== 'unstable' || !flawed.some(({ box }) => overlaps(box, area.head)),
  );
  const counted = findCountedNoise(explainer, unstable, {
    changes: first.pixels.changes,
    ignored,
    defects,
    failedImages,
  });
  const hasCallouts = isDrawn && defects.length > 0;
  if (ignored.length === first.ignored.length && !hasCallouts && counted.regions.length === 0) return first;
  const pixels = await compare({ ...first, ignored }, counted.regions);
  const findings = explainer.explain(pixels.changes, ignored, counted.accountsFor);
  return { ...first, pixels: withCausesInFingerprints(pixels, findings, counted), ignored, findings };
}

async function snapshotIf(isNeeded: boolean, shot: Shot): Promise<Snapshot | null> {
  const snapshot = isNeeded ? await shot.snapshot() : null;
  shot.release();
  return snapshot;
}
