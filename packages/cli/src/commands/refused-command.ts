import { parseArgs } from 'node:util';
import { FLAGS, kebabCase, withdrawEarlierRun } from '@difftool/core/internal';
import { commandMeant } from './unknown-command.ts';
import type { Flags } from './with-terminal.ts';

const NAMES = new Map([...Object.keys(FLAGS), 'config'].map((name) => [kebabCase(name), name]));
const SWITCHES = new Set(Object.entries(FLAGS).flatMap(([name, flag]) => (flag.value ? [] : kebabCase(name))));

/** The verdict of an earlier run must not pass for that of a command that was refused. Only a run and a merge have one. */
export async function withdrawAfterRefusal(words: string[], flags: Flags): Promise<void> {
  const [first = ''] = words;
  if (first === 'merge' || !commandMeant(first))
    await withdrawEarlierRun(flags, {}, () => words.filter((word) => word !== ''));
}

/** Reads the arguments again, with no check, for the places that they name. */
export function withdrawAfterBadFlag(args: string[]): Promise<void> {
  const lacksValue = (arg: string, index: number): boolean =>
    NAMES.has(arg.slice(2)) && (args[index + 1] ?? '--').startsWith('--');
  const { values, positionals } = parseArgs({
    args: args.filter((arg, index) => !(arg.startsWith('--') && lacksValue(arg, index))),
    options: Object.fromEntries(
      [...NAMES.keys()].map((flag) => [flag, { type: SWITCHES.has(flag) ? 'boolean' : 'string' }]),
    ),
    strict: false,
  });
  const flags = Object.fromEntries(Object.entries(values).map(([flag, value]) => [NAMES.get(flag) ?? flag, value]));
  return withdrawAfterRefusal(positionals, flags);
}
