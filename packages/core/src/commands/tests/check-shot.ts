import { readFile } from 'node:fs/promises';
import type { Box, SideName } from '@difftool/diff';
import type { PixelJob } from '@difftool/diff/node';
import { loneRecord } from '../../compare/lone-record.ts';
import type { Outcome } from '../../compare/outcome.ts';
import { createPixelComparer, readPngSize } from '../../compare/pixels/comparer.ts';
import { comparePages } from '../../compare/scrolled-content.ts';
import type { CoveredArea } from '../../model/covered.ts';
import type { RouteRecord } from '../../model/record.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { Shot } from '../../model/shot.ts';
import { parseSnapshot } from '../../model/snapshot.ts';
import { plainShot } from '../../sides/image.ts';
import { toPng } from '../../store/images/convert.ts';
import { splitDetails, unpackDetails } from '../../store/images/reference-file.ts';
import { codeOf } from '../../util/errors.ts';
import { sha256 } from '../../util/files/hash.ts';
import { asFileError } from '../../util/files/read.ts';
import { judged, limitsOfTest, type TestSettings } from './judge.ts';

export interface ShotCheck {
  /** Its `route` is for the caller to fill. Its status is `added` when there is no reference. */
  record: RouteRecord;
  /** PNG bytes. */
  images: { base?: Uint8Array; head: Uint8Array; diff?: Uint8Array; review?: Uint8Array };
}

export interface CheckSettings extends TestSettings {
  ignore?: Record<SideName, Box[]>;
}

/** Null when there is none. */
export const readReference = (file: string): Promise<Uint8Array | null> =>
  readFile(file).catch((error: unknown) =>
    codeOf(error) === 'ENOENT' ? null : Promise.reject(asFileError(error) ?? error),
  );

/** Holds a test's shot against the bytes of its reference. Rejects with a `ShotError` when the shot is unreadable. */
export async function checkShot(reference: Uint8Array | null, head: Shot, settings: CheckSettings): Promise<ShotCheck> {
  const limits = limitsOfTest(settings);
  const recordOf = (outcome: Outcome, base?: Shot): RouteRecord =>
    judged(loneRecord({ route: '', limits, shots: { base, head } }, outcome), settings);
  const sizes = { baseSize: null, headSize: readPngSize(head.png, 'head') };
  const comparer = createPixelComparer({ keepMainThreadFree: false, pairs: 1 });
  if (!reference) {
    const review = await comparer.drawAlone(head.png, 'head');
    return { record: recordOf({ kind: 'added', ...sizes }), images: { head: head.png, review } };
  }
  const { ignore = { base: [], head: [] } } = settings;
  const ignoring = (job: PixelJob): PixelJob => ({
    ...job,
    ignore: { base: [...job.ignore.base, ...ignore.base], head: [...job.ignore.head, ...ignore.head] },
  });
  try {
    const base = await shotOf(reference, head);
    const measurement = await comparePages(base, head, {
      ...limits,
      align: settings.align,
      draw: 'changed',
      secrets: [],
      comparePixels: (job) => comparer.compare(ignoring(job)),
      findUnstable: () => Promise.resolve([]),
    });
    const images = { base: base.png, head: head.png, ...measurement.pictures, ...measurement.pixels.images };
    return { record: recordOf({ kind: 'compared', ...measurement }, base), images };
  } catch (failure) {
    if (!(failure instanceof ShotError) || failure.side === 'head') throw failure;
    const error = { side: failure.side, code: failure.code, message: `Cannot read the reference. ${failure.message}` };
    return { record: recordOf({ kind: 'error', error, ...sizes }), images: { head: head.png } };
  }
}

async function shotOf(reference: Uint8Array, head: Shot): Promise<Shot> {
  const { image, packed } = splitDetails(reference);
  const { covered = [], snapshot, scrolled } = (packed && unpackDetails(packed)) ?? {};
  // A mask that the test no longer asks for must not go on hiding what lay under it.
  const stillMasked = (areas: CoveredArea[], onHead: CoveredArea[] = []): CoveredArea[] =>
    areas.filter(({ selector }) => onHead.some((area) => area.selector === selector));
  return {
    ...plainShot(await toPng(image, 'base')),
    covered: stillMasked(covered, head.covered),
    snapshot: async () => parseSnapshot(snapshot),
    ...(scrolled && {
      scrolled: {
        hash: sha256(scrolled.png),
        read: async () => ({
          ...scrolled,
          covered: stillMasked(scrolled.covered, (await head.scrolled?.read())?.covered),
          snapshot: parseSnapshot(scrolled.snapshot),
        }),
      },
    }),
  };
}
