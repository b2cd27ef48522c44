import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Summary } from '@difftool/core';
import { CACHE, ROOT, timeCommand, type Timing } from '../support/index.ts';

export const DIST = path.join(ROOT, 'dist');
export const SCRATCH = path.join(CACHE, 'explain');

/** Runs a build of the CLI to its end. */
export async function runCli(args: string[], dist = DIST): Promise<Timing & { summary: Summary }> {
  const out = path.join(SCRATCH, 'out');
  const timing = await timeCommand([process.execPath, path.join(dist, 'cli.js'), ...args, '--out', out]);
  return { ...timing, summary: JSON.parse(readFileSync(path.join(out, 'summary.json'), 'utf8')) as Summary };
}
