import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { orUndefined } from '../errors.ts';

/** Whether `target` is `root` or lies below it. Both are absolute; symlinks are not resolved. */
export function isInside(root: string, target: string): boolean {
  const relative = path.relative(root, target);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** In any letter case, since the disks of macOS and Windows ignore it. */
export const isInGitFolder = (relative: string): boolean => /(^|[\\/])\.git([\\/]|$)/i.test(relative);

const MAX_LINKS = 40;

/** Where an absolute path leads once symlinks are resolved, also when it does not exist yet. */
export function realPathOf(target: string, linksLeft = MAX_LINKS): string {
  try {
    return realpathSync.native(target);
  } catch {
    const parent = path.dirname(target);
    if (parent === target) return target;
    const realParent = realPathOf(parent, linksLeft);
    const resolved = path.join(realParent, path.basename(target));
    // Writing to a link that dangles creates the file that it points to.
    return linksLeft > 0 && isLink(resolved)
      ? realPathOf(path.resolve(realParent, readlinkSync(resolved)), linksLeft - 1)
      : resolved;
  }
}

const isLink = (target: string): boolean => orUndefined(() => lstatSync(target).isSymbolicLink()) ?? false;

export const withForwardSlashes = (relative: string): string => relative.replaceAll(path.sep, '/');

/** The real path of `relative` under `realRoot`, or null when dots or a symlink lead out of it. */
export function resolveInside(realRoot: string, relative: string): string | null {
  if (relative.includes('\0')) return null;
  const real = realPathOf(path.join(realRoot, relative));
  return isInside(realRoot, real) ? real : null;
}

export const isFile = (target: string): boolean => statOf(target)?.isFile() ?? false;
export const isFolder = (target: string): boolean => statOf(target)?.isDirectory() ?? false;

const statOf = (target: string): Stats | undefined => orUndefined(() => statSync(target, { throwIfNoEntry: false }));
