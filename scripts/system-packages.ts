import { spawnSync } from 'node:child_process';
import { findBrowser, installBrowser } from '../packages/core/src/internal.ts';

function aptGet(...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
}

/** Installs Debian packages when this is root on a system that has them. Says whether that worked. */
export function installSystemPackages(...names: string[]): boolean {
  if (process.getuid?.() !== 0 || !aptGet('update')) return false;
  console.error(`Installing ${names.join(', ')}…`);
  return aptGet('install', '--yes', '--no-install-recommends', ...names);
}

/** The system's package comes first where it can be had: it brings the libraries and fonts that the browser needs. */
export async function ensureBrowser(): Promise<void> {
  if (process.env.DIFFTOOL_BROWSER || findBrowser(process.env)) return;
  if (!installSystemPackages('chromium-headless-shell', 'fonts-liberation'))
    await installBrowser(process.env, console.error);
}
