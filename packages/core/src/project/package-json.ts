import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { isFile, isInside } from '../util/files/paths.ts';
import { decodeJson } from '../util/files/read.ts';

const names = z.record(z.string(), z.string().catch('')).catch({});

const packageJson = z.object({
  scripts: names,
  dependencies: names,
  devDependencies: names,
  workspaces: z.unknown().optional(),
  packageManager: z.unknown().optional(),
});

export type PackageJson = z.infer<typeof packageJson>;

/** Null for a folder that has none. */
export function readPackageJson(folder: string): PackageJson | null {
  const file = path.join(folder, 'package.json');
  return isFile(file) ? (packageJson.safeParse(decodeJson(readFileSync(file), file)).data ?? null) : null;
}

export const dependenciesOf = (manifest: PackageJson | null): string[] =>
  Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies });

/** The folder, and each above it up to `root`. */
export const foldersUpTo = (root: string, folder: string): string[] =>
  folder === root || !isInside(root, folder) ? [folder] : [folder, ...foldersUpTo(root, path.dirname(folder))];
