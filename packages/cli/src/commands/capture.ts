import { captureWithOptions, countOf, printable, resolveOptions } from '@difftool/core/internal';
import { AS_FLAGS, type Flags, withTerminal } from './with-terminal.ts';

export async function capture(side: string, flags: Flags): Promise<void> {
  const options = await resolveOptions({ ...flags, head: side }, AS_FLAGS);
  const result = await withTerminal(options, (hooks) => captureWithOptions(options, hooks));
  const failed = result.routes.flatMap(({ url, error }) => (error ? [`${url}: ${error.message}`] : []));
  for (const line of failed) process.stderr.write(`difftool: ${printable(line)}\n`);

  const notes = [
    ...result.routes.flatMap(({ route, notes: ofRoute }) => ofRoute.map((note) => `${route}: ${note}`)),
    ...result.notes,
  ];
  const total = `Saved ${countOf(result.routes.length - failed.length, 'shot')} in ${options.out}${failed.length > 0 ? `; ${failed.length} failed` : ''}.`;
  if (options.json) process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
  else if (!options.quiet)
    process.stdout.write(
      [...notes.map((note) => `note: ${note}`), total].map((line) => `${printable(line)}\n`).join(''),
    );
  process.exitCode = result.exitCode;
}
