// How a project is built and served, as its own files tell.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { dependenciesOf, readPackageJson } from './package-json.ts';
import type { PackageManager } from './package-manager.ts';

const BUILD_SCRIPTS = ['build', 'generate', 'docs:build', 'build:docs'];

/** For a project with no build script: the dependency, or the files, that give a generator away. */
const GENERATORS: { command: string; dependency?: string; files?: string[] }[] = [
  { command: 'eleventy', dependency: '@11ty/eleventy' },
  { command: 'next build', dependency: 'next' },
  { command: 'astro build', dependency: 'astro' },
  { command: 'vite build', dependency: 'vite' },
  ...['hugo.toml', 'hugo.yaml', 'hugo.json', 'config/_default'].map((file) => ({ command: 'hugo', files: [file] })),
  { command: 'bundle exec jekyll build', files: ['_config.yml', 'Gemfile'] },
  { command: 'mkdocs build', files: ['mkdocs.yml'] },
  { command: 'mdbook build', files: ['book.toml'] },
];

/** Null when the project shows no way to build it. */
export function findBuildCommand(project: string, manager: PackageManager | null): string | null {
  const manifest = readPackageJson(project);
  const script = BUILD_SCRIPTS.find((name) => manifest?.scripts[name]);
  if (script && manager) return manager.run(script);
  const generator = GENERATORS.find(({ dependency, files = [] }) =>
    dependency
      ? dependenciesOf(manifest).includes(dependency)
      : files.every((file) => existsSync(path.join(project, file))),
  );
  return generator?.command ?? null;
}

const START_SCRIPTS = ['start', 'preview', 'serve'];
const DEV_SERVER = /\b(dev|develop|watch)\b|^vite$/;
/** These ignore `PORT`, or are often given a fixed one. The last `--port` wins. */
const TAKES_PORT_FLAG = /\b((vite|astro) preview|next start)\b[^&|;]*$/;
const PORT_FLAG = ['--port', '$PORT'];

/** What serves a build that is not static files. Null when the project shows nothing that does. */
export function findStartCommand(project: string, manager: PackageManager | null): string | null {
  const manifest = readPackageJson(project);
  const scripts = manifest?.scripts ?? {};
  const script = START_SCRIPTS.find((name) => scripts[name] && !DEV_SERVER.test(scripts[name]));
  if (script && manager) return manager.run(script, TAKES_PORT_FLAG.test(scripts[script]!) ? PORT_FLAG : []);
  return dependenciesOf(manifest).includes('next') ? 'next start' : null;
}
