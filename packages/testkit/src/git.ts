import { execFileSync } from 'node:child_process';
import { scratchFolder, writeFiles } from './files.ts';

export const git = (cwd: string, ...args: string[]): string =>
  execFileSync(
    'git',
    ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
    {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
    },
  ).trim();

/** Writes files, and commits all that has changed. */
export function commit(repository: string, files: Record<string, string | Uint8Array> = {}): string {
  git(writeFiles(repository, files), 'add', '--all');
  git(repository, 'commit', '--quiet', '--message', 'Change');
  return repository;
}

/** A repository with one commit on `main`, for as long as the running test. */
export function scratchRepository(files: Record<string, string | Uint8Array>): string {
  const folder = scratchFolder();
  git(folder, 'init', '--quiet', '--initial-branch', 'main');
  return commit(folder, files);
}
