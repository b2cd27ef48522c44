import path from 'node:path';
import { isFile, resolveInside } from '../../util/files/paths.ts';
import type { SavedFile } from '../../model/manifest.ts';

export const MANIFEST_FILE = 'manifest.json';

/** New files wait here, named by their hash, until the manifest that lists them is in place. */
export const STAGING_FOLDER = '.difftool-staging';

/** A manifest may have been written on Windows. */
export const fileNameOf = (saved: SavedFile): string => saved.file.replaceAll('\\', '/');

/** Where a listed file is now: still staged, if its writer was killed before it could move it. */
export function locateSavedFile(folder: string, saved: SavedFile): string | null {
  const staged = path.join(STAGING_FOLDER, saved.sha256);
  return resolveInside(folder, isFile(path.join(folder, staged)) ? staged : fileNameOf(saved));
}
