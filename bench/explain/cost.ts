// What causes cost is the difference between the CLI and a copy of it that cannot take snapshots.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { editedCopy, PYTHON_DOCS_ROUTES, pythonDocs } from '@difftool/testkit/real-sites';
import { CACHE, DIST, median, runCli } from './cli.ts';

const ROWS = 2500;
const CELLS = 19;

function buildWithoutSnapshots(): string {
  const folder = path.join(CACHE, 'dist');
  rmSync(folder, { recursive: true, force: true });
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.js'))) {
    const code = readFileSync(path.join(folder, name), 'utf8');
    writeFileSync(path.join(folder, name), code.replace(/async function takeSnapshot\(.*\{/, '$& return null;'));
  }
  return folder;
}

/** The median seconds of a run with causes and without, taken in turn. Looking for noise is left out of both. */
async function timeBoth(args: string[], rounds: number, differs: boolean): Promise<[with_: number, without: number]> {
  const builds = [DIST, buildWithoutSnapshots()];
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [index, dist] of builds.entries()) {
      const { summary, seconds } = await runCli([...args, '--no-auto-ignore'], dist);
      const explained = summary.causes.some(({ selector }) => selector !== null);
      if (summary.exitCode === 2 || explained !== (differs && dist === DIST))
        throw new Error(`${dist} did not run as planned.`);
      times[index]?.push(seconds);
    }
  }
  return [median(times[0]), median(times[1])];
}

/** Says whether the targets hold. */
export async function measureOverhead(rounds: number): Promise<boolean> {
  const changed = editedCopy(pythonDocs(), path.join(CACHE, 'changed'), {
    '_static/pydoctheme.css': (css) => `${css}\ndiv.body h1 { color: #d6336c }`,
  });
  let met = true;
  for (const [label, head, target] of [
    ['nothing', pythonDocs(), 10],
    ['everything', changed, 25],
  ] as const) {
    const args = [pythonDocs(), head, '--routes', JSON.stringify(PYTHON_DOCS_ROUTES)];
    const [explaining, plain] = await timeBoth(args, rounds, head === changed);
    const added = (explaining / plain - 1) * 100;
    console.log(
      `With ${label} changed: ${plain.toFixed(2)} s → ${explaining.toFixed(2)} s, ${added.toFixed(1)}% (target: ${target}%)`,
    );
    met &&= added <= target;
  }
  return met;
}

function writeLargePage(name: string, isHead: boolean): string {
  const cell = (row: number, column: number): string =>
    `<span class="cell">${isHead && row === 900 && column === 3 ? 'new' : row * column}</span>`;
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: CELLS }, (_, column) => cell(row, column)).join(''),
  );
  const css = `.row{font:8px/8px sans-serif;color:${isHead ? '#c00' : '#000'}}.cell{display:inline-block;width:60px}`;
  const body = `${isHead ? '<div class="promo">Sale</div>' : ''}${rows.map((row) => `<div class="row">${row}</div>`).join('')}`;
  const folder = path.join(CACHE, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'index.html'), `<!doctype html><style>${css}</style>${body}`);
  return folder;
}

/** Every element is recoloured and moved, and one has new text. Says whether the target holds. */
export async function measureLargePage(rounds: number): Promise<boolean> {
  const [explaining, plain] = await timeBoth(
    [writeLargePage('large-base', false), writeLargePage('large-head', true)],
    rounds,
    true,
  );
  console.log(
    `${ROWS * (CELLS + 1)} elements: ${plain.toFixed(2)} s → ${explaining.toFixed(2)} s, ${(explaining - plain).toFixed(2)} s for snapshots and causes (target: 2 s)`,
  );
  return explaining - plain < 2;
}
