import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from './cache.ts';

export interface Timing {
  seconds: number;
  /** User and system time, with that of the child processes that were waited for. */
  cpuSeconds: number;
  /** The peak resident size of the largest single process. */
  megabytes: number;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  /** The exit codes of a run that did its work. Default: 0 and 1. */
  codes?: number[];
}

/** The command line that starts the built CLI. */
export const difftoolCommand = (...args: string[]): string[] => [
  process.execPath,
  path.join(ROOT, 'packages/cli/bin/cli.js'),
  ...args,
];

/** Runs a command to its end under GNU time. It does not block, so this process can serve the pages that it visits. */
export async function timeCommand(command: string[], options: RunOptions = {}): Promise<Timing & { stdout: string }> {
  const folder = mkdtempSync(path.join(tmpdir(), 'difftool-bench-'));
  const usage = path.join(folder, 'usage');
  try {
    const start = performance.now();
    const child = spawn(
      process.platform === 'darwin' ? 'gtime' : 'time',
      ['-qf', '%U %S %M', '-o', usage, ...command],
      {
        cwd: options.cwd ?? folder,
        // Extra certificates, where a machine names some, are parsed at every start of Node and are no part of the work.
        // With a cache of its own, a run is a first run unless it names another.
        env: {
          ...process.env,
          NODE_EXTRA_CA_CERTS: undefined,
          DIFFTOOL_CACHE_DIR: path.join(folder, 'own-cache'),
          ...options.env,
        },
        stdio: ['ignore', 'pipe', 'pipe'],
      },
    );
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    const seconds = (performance.now() - start) / 1000;
    if (!(options.codes ?? [0, 1]).includes(child.exitCode ?? -1)) {
      throw new Error(`${command.join(' ')} exited with ${child.exitCode}:\n${stdout}${stderr}`);
    }
    const [user = NaN, system = NaN, kilobytes = NaN] = readFileSync(usage, 'utf8').split(' ').map(Number);
    return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, stdout };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

/** Runs the contenders in turn, round after round, so that a slow spell hits them alike. `BENCH_RUNS` overrides `runs`. */
export async function medians<Name extends string>(
  contenders: Record<Name, () => Promise<Timing>>,
  runs = 5,
): Promise<Record<Name, Timing>> {
  const entries = Object.entries<() => Promise<Timing>>(contenders).map(([name, run]) => ({
    name,
    run,
    timings: [] as Timing[],
  }));
  for (let round = 0; round < Number(process.env.BENCH_RUNS ?? runs); round++) {
    for (const { run, timings } of entries) timings.push(await run());
  }
  const middle = (timings: Timing[]): Timing => ({
    seconds: median(timings.map(({ seconds }) => seconds)),
    cpuSeconds: median(timings.map(({ cpuSeconds }) => cpuSeconds)),
    megabytes: median(timings.map(({ megabytes }) => megabytes)),
  });
  return Object.fromEntries(entries.map(({ name, timings }) => [name, middle(timings)])) as Record<Name, Timing>;
}
