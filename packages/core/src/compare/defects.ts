import { openPng, readPair, readRaster } from '@difftool/diff';
import { nodePlatform, type PixelJob } from '@difftool/diff/node';
import { type DefectSearch, findDefectsAlone } from '../explain/defects/index.ts';
import type { DefectKind } from '../model/defects.ts';
import type { RecordedDefect } from '../model/record.ts';
import { redactSnapshot } from '../model/redact.ts';
import type { Shot } from '../model/shot.ts';

/** Few pairs have anything to confirm, so their pixels are decoded again rather than kept. */
export const searchIn = (base: Shot | null, head: Shot, kinds: readonly DefectKind[]): DefectSearch => ({
  kinds,
  readPictures: async () =>
    base
      ? readPair(base.png, head.png, nodePlatform)
      : { base: null, head: await readRaster(openPng(head.png, 'head', nodePlatform), nodePlatform) },
});

/** What review.png points at. */
export const calloutsOf = (defects: RecordedDefect[]): PixelJob['callouts'] =>
  defects.map(({ description, box }) => ({ text: description, box }));

/** The defects of a page that has no base. */
export async function defectsOfAdded(
  head: Shot,
  kinds: readonly DefectKind[],
  secrets: readonly string[],
): Promise<RecordedDefect[]> {
  const snapshot = kinds.length > 0 ? await head.snapshot() : null;
  return snapshot ? findDefectsAlone(redactSnapshot(snapshot, secrets), searchIn(null, head, kinds)) : [];
}
