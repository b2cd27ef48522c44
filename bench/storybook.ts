// What the cache saves on a built Storybook of 60 stories, in which one component is edited.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { builtStorybookPair } from '@difftool/testkit/storybook';
import { difftoolCommand, medians, printTable, seconds, timeCommand, type Timing } from './support/index.ts';

const { base, head } = builtStorybookPair();
const cache = mkdtempSync(path.join(tmpdir(), 'difftool-bench-'));
const forget = (): void => rmSync(cache, { recursive: true, force: true });
const run = (edited: string, ...flags: string[]): Promise<Timing> =>
  timeCommand(difftoolCommand(base, edited, '--storybook', '--cache-dir', cache, ...flags));

try {
  const { plain, first, rerun } = await medians(
    {
      plain: () => run(head, '--no-cache'),
      // Before the edit, so that the rerun has its stories to load.
      first: () => run(base),
      rerun: () => run(head).finally(forget),
    },
    3,
  );
  const row = (work: string, timing: Timing) => ({
    work,
    ours: seconds(timing.seconds),
    against: `--no-cache ${seconds(plain.seconds)}`,
    value: plain.seconds / timing.seconds,
  });
  printTable([
    row('A first run, nothing edited', first),
    { ...row('Again after editing one component', rerun), atLeast: 5 },
  ]);
} finally {
  forget();
}
