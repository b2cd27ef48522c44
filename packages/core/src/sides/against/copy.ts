import path from 'node:path';
import type { ProgressEvent } from '../../model/progress.ts';
import type { SideName } from '../../model/summary.ts';
import type { Environment } from '../../util/environment.ts';
import { UserError } from '../../util/errors.ts';
import { withForwardSlashes } from '../../util/files/paths.ts';
import { type ShellProcess, startShell } from '../../util/shell.ts';
import { buildEnvironment } from './local-settings.ts';

export interface CopyContext {
  side: SideName;
  /** How messages name the side, such as `base (main at 1a2b3c4)`. */
  title: string;
  env: Environment;
  signal: AbortSignal;
  emit(event: ProgressEvent): void;
}

interface CommandSetup {
  /** Default: the project. */
  folder?: string;
  env?: Environment;
}

/** What shells exit with for a program that they cannot find. */
const NOT_FOUND_CODES = [127, 9009];

export class CommandFailure extends UserError {
  /** The message less the command's output. */
  readonly problem: string;
  readonly remedy: string;

  constructor(problem: string, log: string[], remedy: string) {
    super([`${problem} ${log.length > 0 ? 'Its output ends:' : 'It printed nothing.'}`, ...log].join('\n'), remedy);
    this.problem = problem;
    this.remedy = remedy;
  }
}

/** One side's copy of the repository, in which its commands run. */
export class Copy {
  readonly root: string;
  readonly project: string;
  readonly context: CopyContext;

  /** `project` is relative to `root`. */
  constructor(root: string, project: string, context: CopyContext) {
    this.root = root;
    this.project = path.join(root, project);
    this.context = context;
  }

  announce(step: string): void {
    this.context.emit({ type: 'build', side: this.context.side, step });
  }

  start(command: string, { folder = this.project, env }: CommandSetup, onLine?: (line: string) => void): ShellProcess {
    this.context.signal.throwIfAborted();
    const environment = { ...buildEnvironment(this.context.env, this.root, folder), ...env };
    return startShell(command, { cwd: folder, env: environment, onLine });
  }

  async run(command: string, setup: CommandSetup & { remedy: string }): Promise<void> {
    const { side, signal } = this.context;
    const { folder = this.project } = setup;
    const place =
      folder === this.project ? '' : ` in ${withForwardSlashes(path.relative(this.root, folder)) || 'the top folder'}`;
    this.announce(command + place);
    const shell = this.start(command, setup, (line) => this.context.emit({ type: 'build-output', side, line }));
    const stop = (): void => void shell.stop();
    signal.addEventListener('abort', stop);
    const code = await shell.exited.finally(() => signal.removeEventListener('abort', stop));
    signal.throwIfAborted();
    if (code === 0) return;
    const remedy = NOT_FOUND_CODES.includes(code)
      ? 'Install the program that is missing, or mend the command.'
      : setup.remedy;
    throw this.failure(`"${command}"${place} failed with exit code ${code}`, shell, remedy);
  }

  /** Paths in the log are given from the top of the repository, since the copy is about to go. */
  failure(what: string, { log }: ShellProcess, remedy: string): UserError {
    const lines = log.map((line) => `  ${line.replaceAll(this.root + path.sep, '')}`);
    return new CommandFailure(`On ${this.context.title}, ${what}.`, lines, remedy);
  }
}
