// Saved shots and shards at scale: comparing, approving and merging.
import { execFileSync } from 'node:child_process';
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Manifest, SavedFile } from '@difftool/core/internal';
import { editedCopy, PYTHON_DOCS_ROUTES, pythonDocs } from '@difftool/testkit/real-sites';
import {
  cachedFolder,
  difftoolCommand,
  medians,
  megabytes,
  printTable,
  type Row,
  seconds,
  timeCommand,
  type Timing,
} from './support/index.ts';

/** Twenty real pages, captured as they are and with a colour changed. */
const captures = await cachedFolder('saved-captures', async (folder) => {
  const edited = editedCopy(pythonDocs(), path.join(folder, 'site'), {
    '_static/pydoctheme.css': (css) => `${css}\ndiv.body h1 { color: #b00020 }`,
  });
  for (const [name, site] of Object.entries({ same: pythonDocs(), changed: edited })) {
    const routes = JSON.stringify(PYTHON_DOCS_ROUTES);
    await timeCommand(difftoolCommand('capture', site, '--routes', routes, '--now', '2027-01-01', '--out', name), {
      cwd: folder,
      codes: [0],
    });
  }
  rmSync(edited, { recursive: true });
});

/** A saved run of `count` routes that takes those pages in turn. One route in a hundred is changed on head. */
function writeSavedRun(folder: string, count: number, isHead: boolean): void {
  const read = (name: string): Manifest =>
    JSON.parse(readFileSync(path.join(captures, name, 'manifest.json'), 'utf8')) as Manifest;
  const manifests = { same: read('same'), changed: read('changed') };
  mkdirSync(folder);
  const shots = Array.from({ length: count }, (_, index) => {
    const source = isHead && index % 100 === 0 ? 'changed' : 'same';
    const shot = manifests[source].shots[(index + Math.floor(index / 100)) % PYTHON_DOCS_ROUTES.length]!;
    const linked = (saved: SavedFile | null): SavedFile | null => {
      if (saved) linkSync(path.join(captures, source, saved.file), path.join(folder, `${index}-${saved.file}`));
      return saved && { ...saved, file: `${index}-${saved.file}` };
    };
    return { ...shot, route: `/${index}${shot.route}`, image: linked(shot.image), snapshot: linked(shot.snapshot) };
  });
  writeFileSync(path.join(folder, 'manifest.json'), JSON.stringify({ ...manifests.same, shots }, null, 2));
}

const savedRuns = (count: number): Promise<string> =>
  cachedFolder(`saved-${count}`, (folder) => {
    for (const side of ['base', 'head']) writeSavedRun(path.join(folder, side), count, side === 'head');
  });

const time = async (cwd: string, ...args: string[]): Promise<Timing> =>
  (await medians({ run: () => timeCommand(difftoolCommand(...args), { cwd }) }, 3)).run;

const rowOf = (work: string, timing: Timing, atMost?: number): Row => ({
  work,
  ours: `${seconds(timing.seconds)}, ${megabytes(timing.megabytes)}`,
  value: timing.seconds,
  unit: ' s',
  atMost,
});

const [small, usual, large] = [await savedRuns(500), await savedRuns(5000), await savedRuns(10_000)];
const compared = await time(usual, 'base', 'head');
const rows = [
  rowOf('500 saved pairs, 1% changed', await time(small, 'base', 'head')),
  rowOf('5,000 saved pairs, 1% changed', compared, 10),
  {
    work: 'Its peak memory',
    ours: megabytes(compared.megabytes),
    value: Math.round(compared.megabytes),
    unit: ' MB',
    atMost: 300,
  },
];

rmSync(path.join(usual, 'baseline'), { recursive: true, force: true });
execFileSync('cp', ['-Rl', 'base', 'baseline'], { cwd: usual });
rows.push(
  rowOf(
    'Approving that run',
    await timeCommand(difftoolCommand('approve', '--baseline', 'baseline'), { cwd: usual, codes: [0] }),
  ),
);

const SHARDS = 20;
for (let index = 1; index <= SHARDS; index++) {
  await timeCommand(difftoolCommand('base', 'head', '--shard', `${index}/${SHARDS}`, '--out', `parts/${index}`), {
    cwd: large,
  });
}
rows.push(rowOf('Merging 20 shards of 500 routes', await time(large, 'merge', 'parts'), 5));
rows.push(
  rowOf(
    'The same with Markdown, JUnit and a zip',
    await time(large, 'merge', 'parts', '--md', 'report.md', '--junit', 'junit.xml', '--zip'),
  ),
);
printTable(rows);
