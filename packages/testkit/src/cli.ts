import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Summary } from '../../core/src/internal.ts';
import { engineSetup, TEST_ENGINE, type TestEngine } from './engines.ts';
import { scratchFolder } from './files.ts';

export const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
  cwd: string;
  /** The output folder. */
  out: string;
  /** Read from the output folder when asked for. */
  readonly summary: Summary;
}

export interface CliSetup {
  /** Default: a new empty folder. */
  cwd?: string;
  env?: Record<string, string>;
  /** Default: the test project's. */
  engine?: TestEngine;
}

/** The environment less all that would change what difftool does. */
export const neutralEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(CI$|GITHUB_|MICROLINK_|(NO|FORCE)_COLOR$)/.test(name)),
  );

/** Starts the real CLI as a process. */
export function startDifftool(
  args: string[],
  setup: CliSetup = {},
): { child: ChildProcess; result: Promise<CliResult> } {
  const cwd = setup.cwd ?? scratchFolder();
  const out = path.resolve(cwd, args.includes('--out') ? (args[args.indexOf('--out') + 1] ?? '') : 'diff-output');
  const takesShots = !/^(approve|init|merge|view)$/.test(args[0] ?? '');
  const engine = engineSetup(setup.engine ?? (takesShots ? TEST_ENGINE : 'chromium'));
  const child = spawn(process.execPath, [path.join(REPOSITORY, 'packages/cli/bin/cli.js'), ...args, ...engine.args], {
    cwd,
    env: { ...neutralEnvironment(), ...engine.env, ...setup.env },
  });
  const result = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr]) => ({
      code: child.exitCode,
      stdout,
      stderr,
      cwd,
      out,
      get summary(): Summary {
        try {
          return JSON.parse(readFileSync(path.join(out, 'summary.json'), 'utf8')) as Summary;
        } catch (cause) {
          throw new Error(`The run left no summary. It said:\n${stderr}`, { cause });
        }
      },
    }),
  );
  return { child, result };
}

export const difftool = (args: string[], setup?: CliSetup): Promise<CliResult> => startDifftool(args, setup).result;
