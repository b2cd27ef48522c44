import path from 'node:path';
import { type Command, detect, LOCKS, resolveCommand } from 'package-manager-detector';
import { isFile } from '../util/files/paths.ts';
import { foldersUpTo, readPackageJson } from './package-json.ts';

export interface PackageManager {
  name: string;
  /** Where it installs: the top of the monorepo, or the project itself. */
  folder: string;
  /** The name of the lockfile in that folder. */
  lockfile: string | null;
  /** Keeps to the lockfile, where there is one. */
  install: string;
  run(script: string, args?: string[]): string;
}

export const LOCKFILES = Object.keys(LOCKS).filter((name) => !name.includes('workspace'));

const lockfileIn = (folder: string): string | null => LOCKFILES.find((name) => isFile(path.join(folder, name))) ?? null;

const isWorkspaceRoot = (folder: string): boolean =>
  isFile(path.join(folder, 'pnpm-workspace.yaml')) || readPackageJson(folder)?.workspaces !== undefined;

/** By the project's lockfile or `packageManager` field, and npm without either. Null when it has no package.json. */
export async function findPackageManager(repository: string, project: string): Promise<PackageManager | null> {
  const folders = foldersUpTo(repository, project);
  const folder =
    folders.find((each) => lockfileIn(each) ?? isWorkspaceRoot(each)) ?? folders.find((each) => readPackageJson(each));
  if (folder === undefined) return null;
  const { name, agent } =
    (await detect({ cwd: project, stopDir: repository })) ?? ({ name: 'npm', agent: 'npm' } as const);
  const line = (command: Command, args: string[] = []): string => {
    const resolved = resolveCommand(agent, command, args);
    return resolved ? [resolved.command, ...resolved.args].join(' ') : `${name} install`;
  };
  const lockfile = lockfileIn(folder);
  return {
    name,
    folder,
    lockfile,
    install: line(lockfile ? 'frozen' : 'install'),
    run: (script, args = []) => line('run', [script, ...args]),
  };
}
