// Installs what the tests need and a new machine lacks, and builds the program that they run.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { findFirefox } from '../packages/core/src/internal.ts';
import { WEBKIT_STAND_IN } from '../packages/testkit/src/engines.ts';
import { PYTHON_DOCS_SOURCE } from '../packages/testkit/src/real-sites.ts';
import { ensureBrowser, installSystemPackages } from './system-packages.ts';

const PACKAGES_BY_FILE = {
  [PYTHON_DOCS_SOURCE]: 'python3.11-doc',
  // Tests count the pixels of text, so every machine needs the same fonts.
  '/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf': 'fonts-liberation',
  '/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf': 'fonts-noto-core',
};
const PACKAGES_BY_PROGRAM = { jq: 'jq', unzip: 'unzip', curl: 'curl', git: 'git', ps: 'procps' };

export async function buildWebkitStandIn(): Promise<void> {
  const testkit = fileURLToPath(new URL('../packages/testkit/src/', import.meta.url));
  await build({
    entryPoints: [`${testkit}webkit-stand-in.ts`],
    outfile: WEBKIT_STAND_IN,
    bundle: true,
    platform: 'node',
    format: 'esm',
    // Core finds the built page code beside its own bundle.
    define: { 'import.meta.url': JSON.stringify(new URL('../dist/cli.js', import.meta.url).href) },
  });
}

export async function setup(): Promise<void> {
  await ensureBrowser();
  const missing = [
    ...Object.entries(PACKAGES_BY_FILE).flatMap(([file, name]) => (existsSync(file) ? [] : [name])),
    ...Object.entries(PACKAGES_BY_PROGRAM).flatMap(([program, name]) =>
      spawnSync(program, ['--help']).error ? [name] : [],
    ),
    ...(findFirefox(process.env) ? [] : ['firefox-esr']),
  ];
  if (missing.length > 0 && !installSystemPackages(...missing))
    console.error(`Some tests will fail without: ${missing.join(', ')}.`);
  await import('./build.ts');
  await import('../packages/action/build.ts');
  await buildWebkitStandIn();
}
