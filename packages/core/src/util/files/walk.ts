import { type Dirent, readdirSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../errors.ts';
import { isFile, isFolder, isInside, realPathOf } from './paths.ts';
import { reasonOf } from './read.ts';

export interface Listing {
  /** Relative paths with forward slashes, in the same order on every machine. */
  files: string[];
  /** Symlinks that leave the root or lead nowhere. */
  unfollowed: string[];
}

const MAX_FILES = 1_000_000;

// `._name` files are what macOS leaves beside each file in archives and on shared disks.
const isClutter = (name: string): boolean => name === '.git' || name.startsWith('._') || name.startsWith('.difftool-');

/** Lists the files below a folder, leaving out the folder `skip`. Both are real paths. */
export function listFiles(root: string, skip: string | null): Listing {
  const listing: Listing = { files: [], unfollowed: [] };
  const visit = (folder: string, prefix: string, ancestors: string[]): void => {
    for (const entry of entriesOf(folder)) {
      const name = prefix + entry.name;
      const isLink = entry.isSymbolicLink();
      const real = isLink ? realPathOf(path.join(folder, entry.name)) : path.join(folder, entry.name);
      if (isClutter(entry.name) || real === skip || ancestors.includes(real)) continue;
      if (isLink && !isInside(root, real)) listing.unfollowed.push(name);
      else if (isLink ? isFolder(real) : entry.isDirectory()) visit(real, `${name}/`, [...ancestors, real]);
      else if (isLink ? isFile(real) : entry.isFile()) listing.files.push(name);
      else if (isLink) listing.unfollowed.push(name);
    }
    if (listing.files.length > MAX_FILES) {
      throw new UserError(
        `${root} holds more than the limit of ${MAX_FILES} files.`,
        'Name the folder that holds only the site or the shots.',
      );
    }
  };
  visit(root, '', [root]);
  listing.files.sort();
  return listing;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (cause) {
    throw new UserError(`Cannot list ${folder}: ${reasonOf(cause)}.`, 'Check the path and its permissions.', { cause });
  }
}
