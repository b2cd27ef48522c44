import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Summary } from '@difftool/core';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
export const CACHE = fileURLToPath(new URL('../.cache/explain', import.meta.url));

/** Runs a build of the CLI to its end. */
export async function runCli(args: string[], dist = DIST): Promise<{ summary: Summary; seconds: number }> {
  const out = path.join(CACHE, 'out');
  const started = performance.now();
  await once(spawn(process.execPath, [path.join(dist, 'cli.js'), ...args, '--out', out], { stdio: 'ignore' }), 'close');
  const seconds = (performance.now() - started) / 1000;
  return { summary: JSON.parse(readFileSync(path.join(out, 'summary.json'), 'utf8')) as Summary, seconds };
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
