// Noise that a real change overlaps cannot be left out of the count. It is no cause all the same, and must not make
// that change another one in each run, or the change could never be accepted.
import { contains, overlaps } from '@difftool/diff';
import type { PixelResult } from '@difftool/diff/node';
import type { Difference } from '../explain/differences.ts';
import type { Explainer } from '../explain/index.ts';
import type { Region } from '../explain/lookup.ts';
import { acceptUnstable, isNoise } from '../explain/noise/accept.ts';
import { regionOf } from '../explain/noise/areas.ts';
import type { Finding, RecordedDefect } from '../model/record.ts';
import type { IgnoredArea } from '../model/summary.ts';
import type { UnstableElement } from '../model/unstable.ts';
import { sha256 } from '../util/files/hash.ts';

export interface CountedNoise {
  regions: Region[];
  accountsFor: (difference: Difference) => boolean;
}

type Change = PixelResult['changes'][number];

const meet = (a: Region, b: Region): boolean => overlaps(a.base, b.base) || overlaps(a.head, b.head);

export function findCountedNoise(
  { matched, head: { scale } }: Explainer,
  unstable: UnstableElement[],
  shot: { changes: Change[]; ignored: IgnoredArea[]; defects: RecordedDefect[]; failedImages: string[] },
): CountedNoise {
  const isCounted = (region: Region): boolean =>
    shot.changes.some((change) => meet(change, region)) &&
    !shot.ignored.some((area) => area.reason !== 'overlay' && contains(area.head, region.head)) &&
    // A clock that reads "Invalid Date" is no longer noise.
    !shot.defects.some(({ kind, box }) => kind === 'bad-text' && overlaps(box, region.head));
  const accepted = unstable.length > 0 ? acceptUnstable(matched, unstable, scale, shot.failedImages) : [];
  const counted = new Map([...accepted].filter(([pair]) => isCounted(regionOf(pair, scale))));
  return {
    regions: [...counted.keys()].map((pair) => regionOf(pair, scale)),
    accountsFor: (difference) => isNoise(difference, counted),
  };
}

/** A fingerprint is blind to the noise's pixels, so the change's causes stand in for what else happened there. */
export function withCausesInFingerprints(pixels: PixelResult, findings: Finding[][], noise: CountedNoise): PixelResult {
  const changes = pixels.changes.map((change, at) => {
    if (!noise.regions.some((region) => meet(change, region))) return change;
    const causes = (findings[at] ?? []).map(({ selector, description }) => `${selector} ${description}`).sort();
    const hash = sha256(JSON.stringify([change.fingerprint, causes]));
    return { ...change, fingerprint: hash.slice(0, change.fingerprint.length) };
  });
  return { ...pixels, changes };
}
