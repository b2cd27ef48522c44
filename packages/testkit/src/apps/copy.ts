import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepared } from '../real-sites.ts';
import type { AppName } from './apps.ts';

export interface AppCopy {
  name: AppName;
  folder: string;
}

/** By file: a text and its replacement, a function of the content, a whole new content, or null to delete the file. */
export type Edits = Record<string, [from: string, to: string] | ((content: string) => string) | string | null>;

export const sourcesOf = (name: AppName): string => fileURLToPath(new URL(`../../apps/${name}`, import.meta.url));

/** Changes when one of the app's named files does, so that what was prepared from them is not used again. */
export function digestOf(name: AppName, files?: string[]): string {
  const folder = sourcesOf(name);
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => path.extname(file));
  const hash = createHash('sha256');
  for (const file of files ?? all.sort()) hash.update(file).update(readFileSync(path.join(folder, file)));
  return hash.digest('hex').slice(0, 8);
}

const installedModules = (name: AppName): string =>
  prepared(`app-${name}-modules-${digestOf(name, ['package.json'])}`, (scratch) => {
    cpSync(path.join(sourcesOf(name), 'package.json'), path.join(scratch, 'package.json'));
    const env = { ...process.env, NODE_ENV: undefined };
    execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: scratch, env });
    return path.join(scratch, 'node_modules');
  });

/** Makes `folder` a project of its own, ready to build or to commit. The first call on a machine installs from npm. */
export function copyApp(name: AppName, folder: string, edits: Edits = {}): AppCopy {
  cpSync(sourcesOf(name), folder, { recursive: true });
  writeFileSync(path.join(folder, '.gitignore'), 'node_modules\ndist\nout\n.next\ndiff-output\n');
  // Hard links are quick, and unlike a symbolic link they keep bundlers' paths and caches inside the copy.
  const modules = [`${installedModules(name)}/.`, path.join(folder, 'node_modules')];
  if (spawnSync('cp', ['-al', ...modules]).status !== 0) execFileSync('cp', ['-a', ...modules]);
  return editApp({ name, folder }, edits);
}

/** Throws on an edit that changes nothing, which would leave a test comparing two equal apps. */
export function editApp(app: AppCopy, edits: Edits): AppCopy {
  for (const [name, edit] of Object.entries(edits)) {
    const file = path.join(app.folder, name);
    if (edit === null) {
      rmSync(file);
      continue;
    }
    const before = existsSync(file) ? readFileSync(file, 'utf8') : '';
    const after = edited(before, edit);
    if (after === before) throw new Error(`The edit to ${name} changes nothing.`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, after);
  }
  return app;
}

function edited(content: string, edit: NonNullable<Edits[string]>): string {
  if (typeof edit === 'string') return edit;
  return typeof edit === 'function' ? edit(content) : content.replace(edit[0], () => edit[1]);
}
