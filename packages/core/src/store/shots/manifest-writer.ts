import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  isManifest,
  type Manifest,
  MANIFEST_FORMAT,
  type ManifestEntry,
  parseManifest,
  type SavedFile,
  type ShotDetails,
} from '../../model/manifest.ts';
import { shotId } from '../../model/shot-id.ts';
import { namingLabels, variantLabels } from '../../model/variant.ts';
import { UserError } from '../../util/errors.ts';
import { isFile, isFolder } from '../../util/files/paths.ts';
import { writeWhole } from '../../util/files/write.ts';
import { withSecretsHidden } from '../../util/secret-names.ts';
import { nameFor } from '../shot-names.ts';
import { fileNameOf, MANIFEST_FILE, STAGING_FOLDER } from './names.ts';
import { manifestIn, readManifestJson } from './read-manifest.ts';
import { Staging } from './staging.ts';
import type { ShotWriter } from './writer.ts';

interface Incoming {
  details: ShotDetails;
  image: string | null;
  snapshot: string | null;
}

/** The manifest in a folder, or null when it has none. */
export async function readOwnManifest(root: string): Promise<Manifest | null> {
  const file = path.join(root, MANIFEST_FILE);
  if (!isFile(file)) return null;
  const content = await readManifestJson(file, file);
  if (isManifest(content)) return manifestIn(content, file);
  throw new UserError(`${file} is another program's, and is not overwritten.`, 'Choose another folder.');
}

/**
 * Writes shots and their manifest. Replacing manifest.json is the one step that makes the change: until the staged
 * files have followed it, readers find them by their hash. `order` lists the keys of new shots as they were planned.
 */
export async function openManifestWriter(root: string, order: string[]): Promise<ShotWriter> {
  const staging = new Staging(root);
  const earlier = await finishEarlierWrite(root, staging).catch((error: unknown) => {
    staging.close();
    throw error;
  });
  const incoming = new Map<string, Incoming>();
  const dropped = new Set<string>();
  let manifestNeedsStaging = false;
  return {
    async put(_file, { png, snapshot, details }) {
      if (!details)
        throw new UserError(
          'A plain image cannot go into a manifest of pages.',
          'Use a baseline of the same kind as head.',
        );
      incoming.set(shotId(details.entry), {
        details,
        image: png && (await staging.add(png)),
        snapshot: snapshot && (await staging.add(snapshot)),
      });
    },
    drop: (_file, key) => void dropped.add(key),
    async commit() {
      const manifest = merged(
        earlier,
        order.flatMap((key) => incoming.get(key) ?? []),
        dropped,
      );
      if (!manifest) return;
      const [file, text] = [path.join(root, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`];
      if (!earlier || (await readFile(file, 'utf8')) !== text) await writeWhole(file, text);
      manifestNeedsStaging = true;
      // Other shots may have the same content, and there is no need to read them.
      await staging.publish(
        filesOf({ ...manifest, shots: manifest.shots.filter((entry) => incoming.has(shotId(entry))) }),
      );
      manifestNeedsStaging = false;
      const kept = new Set(filesOf(manifest).map((saved) => saved.file));
      for (const saved of filesOf(earlier)) if (!kept.has(saved.file)) await staging.remove(saved.file);
    },
    close() {
      if (!manifestNeedsStaging) staging.clear();
      staging.close();
    },
  };
}

/** Puts in place the shots that a killed run left staged. They are read where they are if that cannot be done now. */
export async function finishKilledSave(root: string): Promise<void> {
  if (!isFolder(path.join(root, STAGING_FOLDER))) return;
  const writer = await openManifestWriter(root, []).catch(() => null);
  writer?.close();
}

async function finishEarlierWrite(root: string, staging: Staging): Promise<Manifest | null> {
  const manifest = await readOwnManifest(root);
  await staging.publish(filesOf(manifest));
  staging.clear();
  return manifest;
}

const filesOf = (manifest: Manifest | null): SavedFile[] =>
  (manifest?.shots ?? [])
    .flatMap(({ image, snapshot }) => [image, snapshot].filter((saved) => saved !== null))
    .map((saved) => ({ ...saved, file: fileNameOf(saved) }));

function merged(earlier: Manifest | null, incoming: Incoming[], dropped: Set<string>): Manifest | null {
  const latest = incoming[0]?.details ?? earlier;
  if (!latest) return null;
  const entries = new Map(
    earlier?.shots.map((entry) => [shotId(entry), { ...entry, environment: entry.environment ?? earlier.environment }]),
  );
  const taken = new Set(filesOf(earlier).map((saved) => saved.file));
  for (const key of dropped) entries.delete(key);
  for (const shot of incoming) {
    const key = shotId(shot.details.entry);
    entries.set(key, {
      ...shot.details.entry,
      ...filesFor(shot, entries.get(key), taken),
      environment: shot.details.environment,
      // The same picture under another lag does not depend on it, and is no reason to change the file.
      ...(entries.get(key)?.image?.sha256 === shot.image && { clockLag: entries.get(key)?.clockLag }),
    });
  }
  const shots = [...entries.values()].map((entry) =>
    isDeepStrictEqual(entry.environment, latest.environment) ? { ...entry, environment: undefined } : entry,
  );
  // Parsing puts the fields in one order, so that equal manifests are equal files.
  return parseManifest(
    { format: MANIFEST_FORMAT, version: 1, conditions: latest.conditions, environment: latest.environment, shots },
    'the new manifest',
  );
}

function filesFor(
  { details, image, snapshot }: Incoming,
  earlier: ManifestEntry | undefined,
  taken: Set<string>,
): Pick<ManifestEntry, 'image' | 'snapshot'> {
  // A failed capture is recorded as one, but does not destroy the picture before it.
  if (image === null) return { image: earlier?.image ?? null, snapshot: earlier?.snapshot ?? null };
  const suffixes = namingLabels(variantLabels(details.entry.variant));
  // Version 1.0 named a file after its route's token too.
  const keepsName = earlier && withSecretsHidden(earlier.settings.path) === earlier.settings.path;
  const file =
    (keepsName ? earlier.image?.file : undefined) ??
    `${nameFor(details.entry, suffixes, (name) => taken.has(`${name}.png`))}.png`;
  taken.add(file);
  return {
    image: { file, sha256: image },
    snapshot: snapshot ? { file: file.replace(/(\.png)?$/, '.snapshot.gz'), sha256: snapshot } : null,
  };
}
