// Makes edits to one app, one at a time, and compares each with the app as it was.
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Cause, Summary } from '@difftool/core';
import {
  type AppCopy,
  type AppName,
  APPS,
  buildApp,
  builtApp,
  copyApp,
  editApp,
  serveBuild,
  sourcesOf,
  startDevServer,
} from '@difftool/testkit/apps/index';
import { commit, git } from '@difftool/testkit/git';
import { seededDice } from '../explain/edit.ts';
import { difftoolCommand, timeCommand } from '../support/index.ts';
import { drawEdits, type SourceEdit } from './edits.ts';

export const MODES = ['build', 'maps', 'dev'] as const;
export type Mode = (typeof MODES)[number];

export interface Setup {
  app: AppName;
  mode: Mode;
  /** Whether the comparison runs inside the app's repository. */
  inGit: boolean;
  seed: number;
  count: number;
}

export interface Result {
  edit: SourceEdit;
  /** Those of the unrelated edits that are of the same kind. */
  others: SourceEdit[];
  causes: Cause[];
}

/** A copy of the sources that the app does not use. It gets edits of its own, which look just like the real one. */
const UNUSED = 'unused';
const OTHER_EDITS = 5;

type Server = { url: string; close(): Promise<void> };

const serve = (copy: AppCopy, mode: Mode): Promise<Server> =>
  mode === 'dev' ? startDevServer(copy) : serveBuild(copy.name, buildApp(copy, { sourceMaps: mode === 'maps' }));

/** The results of those edits that change pixels. */
export async function* tryEdits({ app, mode, inGit, seed, count }: Setup): AsyncGenerator<Result> {
  const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'difftool-bench-')));
  const copy = copyApp(app, path.join(scratch, 'head'));
  cpSync(sourcesOf(app), path.join(copy.folder, UNUSED), { recursive: true });
  git(copy.folder, 'init', '--quiet', '--initial-branch', 'main');
  commit(copy.folder);
  const base = await (mode === 'dev'
    ? startDevServer(copyApp(app, path.join(scratch, 'base')))
    : serveBuild(app, builtApp(app, { sourceMaps: mode === 'maps' })));
  const edits = drawEdits(sourcesOf(app), seededDice(seed));
  const others = drawEdits(sourcesOf(app), seededDice(-seed));
  try {
    for (let seen = 0; seen < count;) {
      const edit = edits.next().value;
      git(copy.folder, 'checkout', '--quiet', '.');
      const unrelated = Array.from({ length: OTHER_EDITS }, () => others.next().value);
      editApp(copy, Object.fromEntries(unrelated.map(({ file, content }) => [`${UNUSED}/${file}`, content])));
      editApp(copy, { [edit.file]: edit.content });
      const head = await serve(copy, mode);
      const flags = ['--routes', JSON.stringify(APPS[app].routes), '--no-auto-ignore', '--images', 'none', '--json'];
      const command = difftoolCommand(base.url, head.url, ...flags, '--out', path.join(scratch, 'out'));
      const { stdout } = await timeCommand(command, inGit ? { cwd: copy.folder } : {}).finally(() => head.close());
      const { routes, causes } = JSON.parse(stdout) as Summary;
      if (routes.every((route) => route.changes.length === 0)) continue;
      seen++;
      yield { edit, others: unrelated.filter(({ kind }) => kind === edit.kind), causes };
    }
  } finally {
    await base.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
