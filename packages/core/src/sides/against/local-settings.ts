// What a build takes from this machine and not from git. Both sides get the same.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { foldersUpTo } from '../../project/package-json.ts';
import type { Environment } from '../../util/environment.ts';
import { isFile } from '../../util/files/paths.ts';
import { git, gitRecords } from '../../util/git.ts';

const SETTINGS_FILE = /(^|\/)(\.env(\.[^/]+)?|\.dev\.vars|\.npmrc)$/;

/** The `.env` files and their like that git does not track, by name. */
export async function untrackedSettings(root: string): Promise<[name: string, content: Buffer][]> {
  return (await gitRecords(['ls-files', '-z', '--others', '--directory'], root))
    .filter((name) => SETTINGS_FILE.test(name) && isFile(path.join(root, name)))
    .map((name) => [name, readFileSync(path.join(root, name))]);
}

/** What `npx`, a package script or a git hook set for the user's own folder, and difftool's own key. */
const NOT_FOR_BUILDS =
  /^(npm_(package_.*|lifecycle_.*|command|config_(local_prefix|call|package|user_agent|workspaces?))|INIT_CWD|(OLD)?PWD|GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)|MICROLINK_API_KEY)$/i;

/** The environment of a command that runs in `folder` of the copy at `root`, with the packages' programs on its path. */
export function buildEnvironment(env: Environment, root: string, folder: string): Environment {
  const pathName = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const programs = foldersUpTo(root, folder).map((each) => path.join(each, 'node_modules/.bin'));
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !NOT_FOR_BUILDS.test(name))),
    [pathName]: [...programs, env[pathName]].filter(Boolean).join(path.delimiter),
    // pnpm would find that the packages have moved, and install them again before each script.
    pnpm_config_verify_deps_before_run: 'false',
  };
}

const READ_BY_FRAMEWORKS =
  /^(NODE_ENV$|BABEL_ENV$|(VITE|NEXT|NUXT|NITRO|PUBLIC|REACT_APP|VUE_APP|GATSBY|ELEVENTY|HUGO|JEKYLL|STORYBOOK|EXPO_PUBLIC)_)/;
const DIFFERS_BY_SHELL = /^(PATH|(OLD)?PWD|SHLVL|PORT|TERM.*)$/;
const MENTION = String.raw`([eE][nN][vV](iron)?(\.|\[.|\(.| .)|\$\{?)[A-Z][A-Z0-9_]+`;

/** The variables that can change a build: those that frameworks read, and those that either side's files name. */
export async function variablesThatMatter(root: string, base: string, env: Environment): Promise<string[]> {
  // Git fails when it finds nothing.
  const mentions = (where: string): Promise<string> =>
    git(['grep', '-IohE', '--no-color', '--no-line-number', '--no-column', '-e', MENTION, where], root).catch(() => '');
  const found = await Promise.all([mentions(base), mentions('--untracked')]);
  const named = new Set(found.join('\n').match(/[A-Z][A-Z\d_]+$/gm));
  return Object.keys(env)
    .filter((name) => READ_BY_FRAMEWORKS.test(name) || (named.has(name) && !DIFFERS_BY_SHELL.test(name)))
    .toSorted()
    .map((name) => `${name}=${env[name]}`);
}
