import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Environment } from './environment.ts';
import { codeOf, messageOf, UserError } from './errors.ts';

export interface GitProcess {
  stdout: AsyncIterable<Buffer>;
  /** What git complained of, or null when it succeeded. */
  failure: Promise<string | null>;
}

export function startGit(args: string[], cwd: string, input = '', variables: Environment = {}): GitProcess {
  // A file name such as `*.png` or `:x` means itself.
  const child = spawn('git', ['--literal-pathspecs', ...args], {
    cwd,
    env: { ...process.env, ...variables },
    windowsHide: true,
  });
  // When git stops reading, its exit code says why.
  child.stdin.on('error', () => undefined).end(input);
  const failure = Promise.all([text(child.stderr), once(child, 'close')]).then(
    ([complaint]) => (child.exitCode === 0 ? null : complaint.trim().replace(/^fatal: /, '')),
    (error: unknown) => (codeOf(error) === 'ENOENT' ? 'git is not installed, or not on PATH' : messageOf(error)),
  );
  return { stdout: child.stdout, failure };
}

export const gitFailed = (complaint: string): UserError =>
  new UserError(
    `Cannot read from git: ${complaint}`,
    'A git: side needs git, and a working directory inside a complete repository.',
  );

/** The output of a command, less its last line break. */
export async function git(args: string[], cwd: string, variables?: Environment): Promise<string> {
  const { stdout, failure } = startGit(args, cwd, '', variables);
  const [output, complaint] = await Promise.all([text(stdout), failure]);
  if (complaint !== null) throw gitFailed(complaint);
  return output.replace(/\r?\n$/, '');
}

/** The records that a command prints under `-z`. */
export const gitRecords = async (args: string[], cwd: string): Promise<string[]> =>
  (await git(args, cwd)).split('\0').filter(Boolean);
