import path from 'node:path';
import { isManifest, type Manifest, type ManifestEntry, type SavedFile } from '../model/manifest.ts';
import { ShotError } from '../model/shot-error.ts';
import type { KnownImage, StoredShot, StoredSide } from '../model/side.ts';
import { locateSavedFile, MANIFEST_FILE } from '../store/shots/names.ts';
import { manifestIn, readManifestJson } from '../store/shots/read-manifest.ts';
import { type SnapshotFile, unpackSnapshot } from '../store/shots/snapshot-file.ts';
import { countOf } from '../util/text.ts';
import { emptySide, plainShot } from './image.ts';
import type { Place } from './place.ts';
import { isShotSweepManifest, readShotSweep } from './shotsweep.ts';
import { readVerified } from './verified-file.ts';

/** Null when the file is some other kind of JSON. `mayBeAnything` extends that to a file that is not JSON. */
export async function openManifest(place: Place, file: string, mayBeAnything: boolean): Promise<StoredSide | null> {
  const what = `the manifest of ${place.label}`;
  const content = await readManifestJson(file, what).catch((error: unknown) =>
    mayBeAnything ? null : Promise.reject(error),
  );
  const folder = path.dirname(file);
  const sideOf = (shots: StoredShot[], by: string): StoredSide => ({
    ...emptySide({ ...place, real: folder }, 'manifest', `${countOf(shots.length, 'shot')} saved by ${by}`),
    shots,
  });
  if (isShotSweepManifest(content))
    return { ...sideOf(await readShotSweep(content, folder, place.name, what), 'ShotSweep'), root: null };
  if (!isManifest(content)) return null;
  const manifest = manifestIn(content, what);
  const shots = manifest.shots.map((entry) => storedShotOf(entry, manifest, folder, place));
  // Writers know a folder's manifest by one name, so a copy under another is only read.
  const root = path.basename(file) === MANIFEST_FILE ? folder : null;
  return { ...sideOf(shots, 'difftool'), root, conditions: manifest.conditions };
}

function storedShotOf(entry: ManifestEntry, manifest: Manifest, folder: string, place: Place): StoredShot {
  const side = place.name;
  const { route, part, variant, settings, url, visit, image, snapshot, error } = entry;
  const read = (saved: SavedFile, known?: KnownImage): Promise<Uint8Array> =>
    readVerified(side, locateSavedFile(folder, saved), { ...saved, file: `${saved.file} in ${place.label}` }, known);
  return {
    route,
    part,
    variant,
    settings,
    url,
    visit,
    environment: entry.environment ?? manifest.environment,
    entry,
    async load(known) {
      if (error || !image) {
        throw new ShotError(
          side,
          error?.code ?? 'capture-failed',
          `Its capture had failed: ${error?.message ?? 'no image was saved.'} Capture it again.`,
        );
      }
      const [png, packed] = await Promise.all([read(image, known), snapshot && read(snapshot)]);
      let unpacked: Promise<SnapshotFile | null> | undefined;
      let failure: string | undefined;
      const unpack = async (bytes: Uint8Array): Promise<SnapshotFile | null> => {
        const read = await unpackSnapshot(bytes);
        if (!read) failure = `${snapshot?.file} is damaged, or from a later release.`;
        return read;
      };
      const readFile = async (): Promise<SnapshotFile | null> => packed && (unpacked ??= unpack(packed));
      return {
        ...plainShot(png),
        covered: entry.covered,
        notes: entry.notes,
        snapshot: async () => (await readFile())?.snapshot ?? null,
        ...(entry.scrolledHash && {
          scrolled: { hash: entry.scrolledHash, read: async () => (await readFile())?.scrolled ?? null },
        }),
        snapshotFailure: () => failure,
      };
    },
  };
}
