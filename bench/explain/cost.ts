// What causes cost is the difference between the CLI and a copy of it that cannot take snapshots.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { editedCopy, PYTHON_DOCS_ROUTES, pythonDocs } from '@difftool/testkit/real-sites';
import { medians, type Row, seconds, type Timing } from '../support/index.ts';
import { DIST, runCli, SCRATCH } from './cli.ts';

const ROWS = 2500;
const CELLS = 19;

function buildWithoutSnapshots(): string {
  const folder = path.join(SCRATCH, 'dist');
  rmSync(folder, { recursive: true, force: true });
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.js'))) {
    const code = readFileSync(path.join(folder, name), 'utf8');
    writeFileSync(path.join(folder, name), code.replace(/async function takeSnapshot\(.*\{/, '$& return null;'));
  }
  return folder;
}

/** Times a run with causes and without. Looking for noise is left out of both. */
function timeBoth(args: string[], differs: boolean): Promise<Record<'explaining' | 'plain', Timing>> {
  const using = (dist: string) => async (): Promise<Timing> => {
    const { summary, ...timing } = await runCli([...args, '--no-auto-ignore'], dist);
    const explained = summary.causes.some(({ selector }) => selector !== null);
    if (explained !== (differs && dist === DIST)) throw new Error(`${dist} did not run as planned.`);
    return timing;
  };
  return medians({ explaining: using(DIST), plain: using(buildWithoutSnapshots()) });
}

const columns = ({ explaining, plain }: Record<'explaining' | 'plain', Timing>): Pick<Row, 'ours' | 'against'> => ({
  ours: seconds(explaining.seconds),
  against: `${seconds(plain.seconds)} without causes`,
});

export async function measureOverhead(): Promise<Row[]> {
  const changed = editedCopy(pythonDocs(), path.join(SCRATCH, 'changed'), {
    '_static/pydoctheme.css': (css) => `${css}\ndiv.body h1 { color: #d6336c }`,
  });
  const rows: Row[] = [];
  for (const [label, head, atMost] of [
    ['none', pythonDocs(), 10],
    ['all', changed, 25],
  ] as const) {
    const times = await timeBoth(
      [pythonDocs(), head, '--routes', JSON.stringify(PYTHON_DOCS_ROUTES)],
      head === changed,
    );
    const value = (times.explaining.seconds / times.plain.seconds - 1) * 100;
    rows.push({
      work: `Time added to ${PYTHON_DOCS_ROUTES.length} routes, ${label} changed`,
      ...columns(times),
      value,
      unit: '%',
      atMost,
    });
  }
  return rows;
}

function writeLargePage(name: string, isHead: boolean): string {
  const cell = (row: number, column: number): string =>
    `<span class="cell">${isHead && row === 900 && column === 3 ? 'new' : row * column}</span>`;
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: CELLS }, (_, column) => cell(row, column)).join(''),
  );
  const css = `.row{font:8px/8px sans-serif;color:${isHead ? '#c00' : '#000'}}.cell{display:inline-block;width:60px}`;
  const body = `${isHead ? '<div class="promo">Sale</div>' : ''}${rows.map((row) => `<div class="row">${row}</div>`).join('')}`;
  const folder = path.join(SCRATCH, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'index.html'), `<!doctype html><style>${css}</style>${body}`);
  return folder;
}

/** Every element is recoloured and moved, and one has new text. */
export async function measureLargePage(): Promise<Row[]> {
  const times = await timeBoth([writeLargePage('large-base', false), writeLargePage('large-head', true)], true);
  const value = times.explaining.seconds - times.plain.seconds;
  return [
    { work: `Time added to a page of ${ROWS * (CELLS + 1)} elements`, ...columns(times), value, unit: ' s', atMost: 2 },
  ];
}
