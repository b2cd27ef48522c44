// Gives a copy of a repository the packages that are installed in another, in a second or so and with no more space.
import { constants, copyFileSync, linkSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { isFolder, isInside } from '../../util/files/paths.ts';

/** What tools remember of other sources. */
const TOOL_CACHE = /^\.(cache|vite.*|tmp|astro)$/;
/** Hidden folders in which package managers keep the packages themselves. */
const PACKAGE_STORE = /^\.(pnpm|store|bun|deno)$/;

/** The `node_modules` folders, relative to `root`, of the packages at or below `folder`. */
export function packageFoldersIn(root: string, folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const child = path.join(folder, entry.name);
    if (entry.name === 'node_modules') return isFolder(child) ? [path.relative(root, child)] : [];
    return entry.isDirectory() && !entry.name.startsWith('.') ? packageFoldersIn(root, child) : [];
  });
}

/**
 * A symlink to the whole folder would not do: a monorepo's packages would resolve to the other side's sources, and
 * bundlers refuse files outside their root. So files are hard links, and symlinks are made anew.
 */
export function linkPackages(fromRoot: string, toRoot: string, folders: string[]): void {
  const mirror = (relative: string, isWritten: boolean): void => {
    mkdirSync(path.join(toRoot, relative), { recursive: true });
    const isTop = path.basename(relative) === 'node_modules';
    for (const entry of readdirSync(path.join(fromRoot, relative), { withFileTypes: true })) {
      if (isTop && TOOL_CACHE.test(entry.name)) continue;
      const name = path.join(relative, entry.name);
      const [from, to] = [path.join(fromRoot, name), path.join(toRoot, name)];
      // Tools write to hidden places such as `.prisma`, and through a hard link that would reach the original.
      const needsCopy = isWritten || (isTop && entry.name.startsWith('.') && !PACKAGE_STORE.test(entry.name));
      if (entry.isDirectory()) mirror(name, needsCopy);
      else if (entry.isSymbolicLink()) relink(from, to);
      else if (entry.isFile()) placeFile(from, to, needsCopy);
    }
  };
  const relink = (from: string, to: string): void => {
    const target = path.resolve(path.dirname(from), readlinkSync(from));
    const inCopy = isInside(fromRoot, target) ? path.relative(path.dirname(from), target) : target;
    symlinkSync(inCopy, to, 'junction');
  };
  for (const folder of folders.filter((each) => !isFolder(path.join(toRoot, each)))) mirror(folder, false);
}

function placeFile(from: string, to: string, needsCopy: boolean): void {
  try {
    if (!needsCopy) return linkSync(from, to);
  } catch {
    // Hard links do not cross disks.
  }
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
}
