// The pull request's own account of what it changes. A checkout is often too shallow to tell, or is not there at all.
import { type FilePatch, messageOf } from '@difftool/core/internal';
import { info } from '../log.ts';
import { type GitHub, inFullPages } from './client.ts';
import type { Target } from './target.ts';

const asked = new WeakMap<Target, Promise<FilePatch[] | null>>();

async function listFiles(github: GitHub, pullNumber: number): Promise<FilePatch[] | null> {
  try {
    const files = await github.paginate(github.rest.pulls.listFiles, { ...inFullPages(), pull_number: pullNumber });
    return files
      .filter(({ status }) => status !== 'removed')
      .map(({ filename, status, patch = '' }) => ({ file: filename, isNew: status === 'added', patch }));
  } catch (error) {
    info(`Cannot read the pull request's files, so causes may lack their lines: ${messageOf(error)}`);
    return null;
  }
}

/** Null without a pull request, or when GitHub does not say. It is asked once. */
export function changedFilesOf(github: GitHub, target: Target): Promise<FilePatch[] | null> {
  const files =
    asked.get(target) ?? (target.pullNumber === null ? Promise.resolve(null) : listFiles(github, target.pullNumber));
  asked.set(target, files);
  return files;
}
