import { mergeWithOptions } from '@difftool/core/merge';
import { showSummary } from '../terminal/show-summary.ts';
import { type Flags, optionsFrom, withTerminal } from './with-terminal.ts';

export async function merge(folders: string[], flags: Flags): Promise<void> {
  const options = await optionsFrom(flags, { signsIn: false });
  await showSummary(await withTerminal(options, (hooks) => mergeWithOptions(folders, options, hooks)), options);
}
