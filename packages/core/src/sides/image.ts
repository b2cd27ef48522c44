import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { ShotError } from '../model/shot-error.ts';
import type { Shot } from '../model/shot.ts';
import { nothingToClose, type StoredShot, type StoredSide } from '../model/side.ts';
import type { SideName } from '../model/summary.ts';
import { type ConvertedShot, toPng } from '../store/images/convert.ts';
import { reasonOf } from '../util/files/read.ts';
import type { Place } from './place.ts';

/** Formats that cannot be compared are listed too, so that they are reported and not skipped. */
export const isImageName = (name: string): boolean =>
  /\.(a?png|jpe?g|webp|gif|avif|bmp|tiff?|heic|jxl|svg)$/i.test(name);

export const plainShot = (png: Uint8Array): Shot => ({
  png,
  page: null,
  covered: [],
  notes: [],
  snapshot: () => Promise.resolve(null),
  release: () => undefined,
});

/** `file` is null for a name that leads out of the side's folder. */
export async function readShotFile(side: SideName, file: string | null): Promise<Uint8Array<ArrayBuffer>> {
  if (file === null)
    throw new ShotError(
      side,
      'unreadable',
      'It leads out of its folder, or nowhere, and is not followed. Put the file itself there.',
    );
  try {
    return await readFile(file);
  } catch (cause) {
    throw new ShotError(side, 'unreadable', `It cannot be read: ${reasonOf(cause)}.`, { cause });
  }
}

export const storedImage = (
  side: SideName,
  route: string,
  url: string,
  read: () => Promise<Uint8Array>,
): StoredShot => ({
  route,
  url,
  variant: null,
  settings: null,
  visit: null,
  environment: {},
  async load(): Promise<ConvertedShot> {
    const original = await read();
    return { ...plainShot(await toPng(original, side)), original };
  },
});

/** A side with no shots yet. */
export const emptySide = (place: Place, kind: StoredSide['kind'], readAs: string): StoredSide => ({
  kind,
  name: place.name,
  label: place.label,
  readAs,
  inputs: [place.real],
  notes: [],
  shots: [],
  root: place.real,
  conditions: null,
  close: nothingToClose,
});

export const openImage = (place: Place): StoredSide => ({
  ...emptySide(place, 'image', 'one image'),
  shots: [storedImage(place.name, path.basename(place.real), place.label, () => readShotFile(place.name, place.real))],
});
