import { existsSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import { type Options, UserError } from '@difftool/core/internal';

const COMMANDS = ['view', 'capture', 'approve', 'merge', 'init'];

const commandLike = (word: string): string | undefined =>
  COMMANDS.find((command) => distance(word, command) <= command.length / 3);

/** The command that a first word is, or is a slip for. */
export const commandMeant = (word: string): string | undefined =>
  COMMANDS.includes(word) || !existsSync(word) ? commandLike(word) : undefined;

/** Taken for a side, `difftool aprove` would be a broken run, and remove the one that was to be approved. */
export function refuseUnknownCommand([word = '']: string[], { base, baseline }: Options): void {
  if (!/^[a-z]+$/.test(word) || existsSync(word)) return;
  const meant = commandLike(word);
  if (!meant && word !== 'help' && (base ?? baseline) !== undefined) return;
  throw new UserError(
    `"${word}" is neither a command nor a file or folder.`,
    meant ? `Did you mean difftool ${meant}?` : 'See difftool --help.',
  );
}
