import path from 'node:path';
import type { Summary } from '@difftool/core';
import { CACHE, ROOT, timeCommand, type Timing } from '../support/index.ts';

export const DIST = path.join(ROOT, 'dist');
export const SCRATCH = path.join(CACHE, 'explain');

/** Runs a build of the CLI to its end. */
export async function runCli(args: string[], dist = DIST): Promise<Timing & { summary: Summary }> {
  const timing = await timeCommand([process.execPath, path.join(dist, 'cli.js'), ...args, '--json']);
  return { ...timing, summary: JSON.parse(timing.stdout) as Summary };
}
