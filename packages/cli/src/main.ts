import { CommanderError } from 'commander';
import { printable, UserError } from '@difftool/core/portable';
import { createProgram } from './program.ts';
import { painterFor } from './terminal/paint.ts';

process.stderr.on('error', () => undefined);
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening. The run and its exit code still count.
  if (error.code === 'EPIPE') return;
  process.stderr.write(`difftool: Cannot write the standard output: ${error.message}.\n`);
  process.exit(2);
});

// Only a command that ends in order lowers this, so that no crash or stall can pass for a verdict.
process.exitCode = 2;
process.on('uncaughtException', (error) => {
  report(error);
  process.exit(2);
});

function report(error: unknown): void {
  const paint = painterFor(process.stderr);
  const text =
    error instanceof UserError
      ? error.message
      : `Something went wrong inside difftool. Please report it.\n${error instanceof Error ? error.stack : String(error)}`;
  process.stderr.write(`${paint('fail', 'difftool:')} ${text.split('\n').map(printable).join('\n')}\n`);
}

const argv = withPlainZipSwitch(process.argv);
try {
  await createProgram().parseAsync(argv);
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else report(error);
  if (error instanceof CommanderError && error.exitCode !== 0 && error.code !== 'commander.help')
    await (await import('./commands/refused-command.ts')).withdrawAfterBadFlag(argv.slice(2));
}

/** `--zip` takes a value only when that is a zip file's name, so that `difftool --zip A B` keeps its sides. */
function withPlainZipSwitch(args: string[]): string[] {
  return args.map((arg, index) => (arg === '--zip' && !/\.zip$/i.test(args[index + 1] ?? '') ? '--zip=true' : arg));
}
