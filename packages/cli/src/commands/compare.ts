import { optionsForRun, runWithOptions, UserError } from '@difftool/core/internal';
import { showSummary } from '../terminal/show-summary.ts';
import { withRoomyHeap } from './heap.ts';
import { withdrawAfterRefusal } from './refused-command.ts';
import { refuseUnknownCommand } from './unknown-command.ts';
import { AS_FLAGS, type Flags, withTerminal } from './with-terminal.ts';

export async function compare(sides: string[], flags: Flags): Promise<void> {
  const options = await optionsForRun({ ...flags, ...(await sidesFrom(sides, flags)) }, AS_FLAGS);
  refuseUnknownCommand(sides, options);
  await showSummary(await withTerminal(options, (hooks) => runWithOptions(options, withRoomyHeap(hooks))), options);
}

/** Words without a flag fill the sides that no flag gave. A single one is head, as base is often in the config. */
async function sidesFrom(words: string[], flags: Flags): Promise<Flags> {
  const open = [(flags.base ?? flags.baseline) === undefined && 'base', flags.head === undefined && 'head'].filter(
    (name) => name !== false,
  );
  if (words.length > open.length) {
    await withdrawAfterRefusal(words, flags);
    throw new UserError(
      'There are more than two sides on the command line.',
      flags.zip === 'true'
        ? '--zip takes a name only if it ends in .zip.'
        : 'Repeat --routes for each route, and put quotes round a value with spaces.',
    );
  }
  return Object.fromEntries(words.map((word, index) => [open[open.length - words.length + index], word]));
}
