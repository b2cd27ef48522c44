import { mkdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { codeOf, UserError } from '../../util/errors.ts';
import { isInside, realPathOf } from '../../util/files/paths.ts';
import { cannotWrite } from '../../util/files/write.ts';

/** A file or a symlink, named from the top of the repository. */
export type GitFile = { name: string; content: Uint8Array } | { name: string; linkTo: string };

/** Writes the files that lie at or below `from` in the repository to `root`. */
export async function writeCopy(files: AsyncIterable<GitFile>, from: string, root: string): Promise<void> {
  const folders = new Set<string>();
  const links = new Map<string, string>();
  for await (const file of files) {
    const target = path.join(root, file.name.slice(from.length));
    if (!isInside(root, target)) {
      throw new UserError(`The repository has a file named "${file.name}".`, 'Check it with git fsck.');
    }
    try {
      const folder = path.dirname(target);
      if (!folders.has(folder)) mkdirSync(folder, { recursive: true });
      folders.add(folder);
      if ('linkTo' in file) links.set(target, file.linkTo);
      else writeFileSync(target, file.content, { flag: 'wx' });
    } catch (cause) {
      throw cannotWrite(target, cause);
    }
  }
  if (links.has(root)) {
    throw new UserError(
      `"${from}" is a symlink to "${links.get(root)}".`,
      'Name the file or folder that it points to.',
    );
  }
  linkWithin(root, links);
}

/** Links come last, so that nothing is written through one, and are judged together, since one can lead through another. */
function linkWithin(root: string, links: Map<string, string>): void {
  const made = [...links].filter(([link, linkTo]) => makeLink(link, linkTo)).map(([link]) => link);
  for (const link of made.filter((each) => !isInside(root, realPathOf(each)))) unlinkSync(link);
}

function makeLink(link: string, linkTo: string): boolean {
  try {
    symlinkSync(linkTo, link);
    return true;
  } catch (cause) {
    // Windows keeps symlinks for privileged users, and git makes none in a checkout there either.
    if (codeOf(cause) === 'EPERM') return false;
    throw cannotWrite(link, cause);
  }
}
