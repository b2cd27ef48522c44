// `difftool init`: the files that would set a project up, and a way to write them that replaces nothing.
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { CONFIG_FILE } from '../../model/defaults.ts';
import { findBuildCommand } from '../../project/commands.ts';
import { findPackageManager } from '../../project/package-manager.ts';
import { installedPath } from '../../project/workspaces.ts';
import { defaultBranch, findRepository } from '../../sides/against/repository.ts';
import { codeOf } from '../../util/errors.ts';
import { withForwardSlashes } from '../../util/files/paths.ts';
import { cannotWrite } from '../../util/files/write.ts';
import { git } from '../../util/git.ts';
import { workflowFor } from './workflow.ts';

export interface NewFile {
  /** Relative to the working directory. */
  name: string;
  content: string;
}

export interface ProjectSetup {
  packageManager: string | null;
  build: string | null;
  branch: string;
  /** Whether git ignores the output folder. */
  ignoresOutput: boolean;
  config: NewFile;
  workflow: NewFile;
}

export async function planSetup(cwd: string): Promise<ProjectSetup> {
  const folder = await realpath(cwd);
  // The config serves for two addresses too, which need no repository.
  const { root } = await findRepository(folder).catch(() => ({ root: folder }));
  const manager = await findPackageManager(root, folder);
  const build = findBuildCommand(folder, manager);
  const branch = (await defaultBranch(root)) ?? 'main';
  const relative = (file: string): string => withForwardSlashes(path.relative(folder, file));
  const installed = installedPath(root, folder, 'difftool');
  const config = {
    ...(installed && { $schema: relative(path.join(installed, 'dist/schemas/config.json')) }),
    ...(build && { build }),
    viewport: ['desktop', 'mobile'],
  };
  const workflowName = root === folder ? 'visual' : `visual-${path.basename(folder)}`;
  return {
    packageManager: manager?.name ?? null,
    build,
    branch,
    ignoresOutput: await git(
      ['--no-literal-pathspecs', 'check-ignore', '--quiet', 'diff-output/summary.json'],
      folder,
    ).then(
      () => true,
      () => false,
    ),
    config: { name: CONFIG_FILE, content: `${JSON.stringify(config, null, 2)}\n` },
    workflow: {
      name: relative(path.join(root, `.github/workflows/${workflowName}.yml`)),
      content: workflowFor({ root, folder, manager, branch }),
    },
  };
}

/** False when something has that name already. */
export async function writeNewFile(cwd: string, { name, content }: NewFile): Promise<boolean> {
  const file = path.join(cwd, name);
  await mkdir(path.dirname(file), { recursive: true }).catch((cause: unknown) =>
    Promise.reject(cannotWrite(name, cause)),
  );
  return writeFile(file, content, { flag: 'wx' }).then(
    () => true,
    (cause: unknown) => (codeOf(cause) === 'EEXIST' ? false : Promise.reject(cannotWrite(name, cause))),
  );
}
