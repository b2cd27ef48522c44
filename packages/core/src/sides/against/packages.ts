// Where each side's dependencies come from: the work tree's own, or an install.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { dependenciesOf, foldersUpTo, readPackageJson } from '../../project/package-json.ts';
import { findPackageManager, LOCKFILES, type PackageManager } from '../../project/package-manager.ts';
import { installedPath, workspacesUsedBy } from '../../project/workspaces.ts';
import { sha256 } from '../../util/files/hash.ts';
import { isFile, isFolder } from '../../util/files/paths.ts';
import type { BuildCache } from './build-cache.ts';
import type { Copy } from './copy.ts';
import { linkPackages, packageFoldersIn } from './link-packages.ts';
import type { Repository } from './repository.ts';
import type { Sources } from './sources.ts';

/** `id` is equal for equal packages. */
export type PackageSource = { id: string } & ({ kind: 'install' } | { kind: 'work-tree'; root: string });

const INSTALL_LIFETIME_MS = 30 * 86_400_000;
/** What package managers rewrite when they change what is installed. */
const INSTALL_RECORDS = ['.package-lock.json', '.pnpm/lock.yaml', '.yarn-integrity', '.yarn-state.yml'];

/**
 * The work tree's packages serve both sides while their lockfiles are equal. When they differ, head is installed as
 * well: what is in the work tree may still be base's, and the upgrade would go unseen.
 */
export async function choosePackages(
  repository: Repository,
  base: Sources,
  head: Sources,
): Promise<Record<'base' | 'head', PackageSource>> {
  const [onBase, onHead] = await Promise.all([dependencyId(repository, base), dependencyId(repository, head)]);
  const installed = onBase === onHead ? await installedId(repository) : null;
  if (installed === null) return { base: { kind: 'install', id: onBase }, head: { kind: 'install', id: onHead } };
  const shared = { kind: 'work-tree', root: repository.root, id: installed } as const;
  return { base: shared, head: shared };
}

async function dependencyId({ root, project }: Repository, sources: Sources): Promise<string> {
  const above = foldersUpTo(root, path.join(root, project));
  const lockfiles = await sources.hashes(
    (name) => LOCKFILES.includes(path.basename(name)) && above.includes(path.dirname(path.join(root, name))),
  );
  const alsoDecides = lockfiles.length > 0 ? /(^|\/)patches\/.*\.patch$/ : /(^|\/)(package\.json|patches\/.*\.patch)$/;
  const others = await sources.hashes((name) => alsoDecides.test(name));
  return sha256([...lockfiles, ...others].toSorted().join('\n'));
}

/** Null when the work tree lacks a package that the project names. */
async function installedId({ root, project }: Repository): Promise<string | null> {
  const folder = path.join(root, project);
  const manager = await findPackageManager(root, folder);
  const modules = manager && path.join(manager.folder, 'node_modules');
  if (!modules || !isFolder(modules)) return null;
  if (dependenciesOf(readPackageJson(folder)).some((name) => !installedPath(root, folder, name))) return null;
  const record = INSTALL_RECORDS.map((name) => path.join(modules, name)).find(isFile);
  return sha256(record ? readFileSync(record) : String(statSync(modules).mtimeMs));
}

export async function providePackages(
  copy: Copy,
  manager: PackageManager,
  source: PackageSource,
  cache: BuildCache,
): Promise<void> {
  const top = path.relative(copy.root, manager.folder);
  const linkFrom = (root: string, folders: string[]): Promise<void> => {
    linkPackages(root, copy.root, folders);
    return runInstallScripts(copy, manager);
  };
  if (source.kind === 'work-tree') {
    copy.announce(`using the packages that ${manager.name} installed in the work tree`);
    const folders = packageFoldersIn(source.root, path.join(source.root, top));
    return linkFrom(
      source.root,
      folders.filter((folder) => isFolder(path.join(copy.root, path.dirname(folder)))),
    );
  }
  const inputs = ['packages', source.id, top, manager.install, process.versions.modules];
  const install = (): Promise<void> =>
    // Under NODE_ENV=production the build's own tools would be left out.
    copy.run(manager.install, { folder: manager.folder, env: { NODE_ENV: undefined }, remedy: INSTALL_REMEDY });
  const { folder, content, wasKept } = await cache.obtain(inputs, INSTALL_LIFETIME_MS, async (entry) => {
    await install();
    const folders = packageFoldersIn(copy.root, manager.folder);
    linkPackages(copy.root, entry, folders);
    return folders;
  });
  if (!wasKept) return;
  // Yarn's Plug'n'Play leaves no node_modules to keep.
  if (
    isFile(path.join(manager.folder, '.yarnrc.yml')) &&
    !isFile(path.join(folder, top, 'node_modules/.yarn-state.yml'))
  )
    return install();
  copy.announce(`using the packages of an earlier ${manager.install}`);
  return linkFrom(folder, content);
}

const INSTALL_REMEDY = 'Check that the lockfile is up to date, and that the registry can be reached.';

/** An install runs these, and they often write ignored files that the build needs. */
async function runInstallScripts(copy: Copy, manager: PackageManager): Promise<void> {
  for (const folder of new Set([...workspacesUsedBy(copy.root, copy.project), copy.project, manager.folder])) {
    for (const script of ['postinstall', 'prepare'].filter((name) => readPackageJson(folder)?.scripts[name]))
      await copy.run(manager.run(script), { folder, remedy: 'Mend that script.' });
  }
}
