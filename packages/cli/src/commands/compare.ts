import { UserError } from '@difftool/core/errors';
import { runWithOptions } from '@difftool/core/run';
import { showSummary } from '../terminal/show-summary.ts';
import { type Flags, optionsFrom, withTerminal } from './with-terminal.ts';

export async function compare(sides: string[], flags: Flags): Promise<void> {
  const options = await optionsFrom({ ...flags, ...sidesFrom(sides, flags) });
  await showSummary(await withTerminal(options, (hooks) => runWithOptions(options, hooks)), options);
}

/** Words without a flag fill the sides that no flag gave. A single one is head, as base is often in the config. */
function sidesFrom(words: string[], flags: Flags): Flags {
  const open = [(flags.base ?? flags.baseline) === undefined && 'base', flags.head === undefined && 'head'].filter(
    (name) => name !== false,
  );
  if (words.length > open.length) {
    throw new UserError(
      'There are more than two sides on the command line.',
      'Repeat --routes for each route, and put quotes round a value with spaces.',
    );
  }
  return Object.fromEntries(words.map((word, index) => [open[open.length - words.length + index], word]));
}
