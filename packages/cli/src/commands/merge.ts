import { mergeWithOptions, optionsForMerge } from '@difftool/core/internal';
import { showSummary } from '../terminal/show-summary.ts';
import { AS_FLAGS, type Flags, withTerminal } from './with-terminal.ts';

export async function merge(folders: string[], flags: Flags): Promise<void> {
  const options = await optionsForMerge(folders, flags, AS_FLAGS);
  await showSummary(await withTerminal(options, (hooks) => mergeWithOptions(folders, options, hooks)), options);
}
