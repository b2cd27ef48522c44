// What the cache saves `--against`: a first run, a second after another edit, and a third with nothing changed.
// `node bench/against.ts vue` measures one app.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { APP_ENVIRONMENT, type AppName, APPS, copyApp, editApp } from '@difftool/testkit/apps/index';
import { commit, git } from '@difftool/testkit/git';
import { difftoolCommand, medians, printTable, type Row, seconds, timeCommand, type Timing } from './support/index.ts';

const STYLESHEETS: Record<AppName, string> = { react: 'src/index.css', vue: 'src/base.css', next: 'app/globals.scss' };

async function measure(name: AppName, scratch: string): Promise<Row[]> {
  const app = copyApp(name, path.join(scratch, name));
  const cache = path.join(scratch, `${name}-cache`);
  git(app.folder, 'init', '--quiet', '--initial-branch', 'main');
  commit(app.folder);
  let padding = 0;
  const run = (): Promise<Timing> =>
    timeCommand(difftoolCommand('--against', 'main', '--cache-dir', cache), {
      cwd: app.folder,
      env: { NEXT_TELEMETRY_DISABLED: APP_ENVIRONMENT.NEXT_TELEMETRY_DISABLED },
    });
  const editAndRun = (): Promise<Timing> => {
    editApp(app, { [STYLESHEETS[name]]: (css) => `${css}\n#open-dialog { padding: ${20 + ++padding}px; }\n` });
    return run();
  };
  const first = (): Promise<Timing> => {
    rmSync(cache, { recursive: true, force: true });
    return editAndRun();
  };
  const { first: cold, ...later } = await medians({ first, 'after an edit': editAndRun, 'with no edit': run }, 3);
  return Object.entries(later).map(([work, timing]) => ({
    work: `${name}, again ${work}`,
    ours: seconds(timing.seconds),
    against: `first run ${seconds(cold.seconds)}`,
    value: timing.seconds / cold.seconds,
    atMost: 0.5,
  }));
}

const scratch = mkdtempSync(path.join(tmpdir(), 'difftool-bench-'));
try {
  const rows: Row[] = [];
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(APPS))
    rows.push(...(await measure(name as AppName, scratch)));
  printTable(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
