import { constants } from 'node:os';
import { kebabCase, type Options, type OptionsContext, type RunHooks } from '@difftool/core/internal';
import { showProgress } from '../terminal/progress.ts';

export type Flags = Record<string, unknown>;

export const AS_FLAGS: OptionsContext = { nameOf: (key) => `--${kebabCase(key)}` };

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const CLEAN_UP_LIMIT_MS = 5000;

/** Does a command's work with progress on stderr. A signal stops it, and the process ends once the browser has gone. */
export async function withTerminal<Result>(
  options: Options,
  work: (hooks: RunHooks) => Promise<Result>,
): Promise<Result> {
  const progress = options.quiet ? null : showProgress(process.stderr);
  const stopper = new AbortController();
  let exit: (() => never) | undefined;
  for (const name of STOP_SIGNALS) {
    process.on(name, () => {
      exit = () => process.exit(128 + constants.signals[name]);
      setTimeout(exit, CLEAN_UP_LIMIT_MS);
      stopper.abort();
    });
  }
  try {
    return await work({ onProgress: progress?.onProgress, signal: stopper.signal });
  } finally {
    progress?.end();
    if (exit) process.stderr.write('difftool: stopped.\n');
    exit?.();
  }
}
