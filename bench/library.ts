// Times `compare()` in a warm process against other libraries, from two files to a diff image on disk.
// Usage: node bench/library.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fileNameOf, shotsOf } from './compare-shots.ts';
import { installPeer, median, printTable, ROOT, type Row } from './support/index.ts';

type Peer = { compare(...values: unknown[]): Promise<Record<string, unknown>> };

const PAGES = { '/library/colorsys.html': '1280 x 1,700', '/library/json.html': '1280 x 12,000' };
const WARM_UPS = 5;
const ROUNDS = Number(process.env.BENCH_RUNS ?? 21);

const peers = await installPeer('odiff-bin@4.5.1', '@blazediff/bin@3.5.0', '@vizzly-testing/honeydiff@0.19.0');
const load = createRequire(path.join(peers, 'package.json'));
const { compare } = (await import(
  pathToFileURL(path.join(ROOT, 'dist/index.js')).href
)) as typeof import('@difftool/core');
// Its server stays running between pairs, which is odiff at its quickest.
const odiff = new (load('odiff-bin') as { ODiffServer: new () => Peer & { stop(): void } }).ODiffServer();
const blazediff = load('@blazediff/bin') as Peer;
const honeydiff = load('@vizzly-testing/honeydiff') as Peer;

const scratch = mkdtempSync(path.join(tmpdir(), 'difftool-library-'));
const diffPath = path.join(scratch, 'diff.png');

/** Each says whether it found the change. */
const CONTENDERS: Record<string, (base: string, head: string) => Promise<boolean>> = {
  async difftool(base, head) {
    const { diff } = await compare(base, head);
    if (diff) await writeFile(diffPath, diff);
    return diff !== null;
  },
  odiff: async (...pair) => (await odiff.compare(...pair, diffPath, { antialiasing: true })).reason === 'pixel-diff',
  blazediff: async (...pair) =>
    (await blazediff.compare(...pair, diffPath, { antialiasing: true })).reason === 'pixel-diff',
  honeydiff: async (...pair) =>
    (await honeydiff.compare(...pair, { antialiasing: true }, { diffPath, overwrite: true })).different === true,
};

async function rowsOf(route: string, size: string): Promise<Row[]> {
  const shot = async (edit?: 'word'): Promise<string> =>
    path.join(await shotsOf(edit, Object.keys(PAGES), 'library'), fileNameOf(route));
  const [base, head] = [await shot(), await shot('word')];
  const times = Object.entries(CONTENDERS).map(([name, run]) => ({ name, run, all: [] as number[] }));
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const { name, run, all } of times) {
      const start = performance.now();
      if (!(await run(base, head))) throw new Error(`${name} missed the change.`);
      if (round >= 0) all.push(performance.now() - start);
    }
  }
  const [own = NaN, ...others] = times.map(({ all }) => median(all));
  return others.map((time, at) => ({
    work: `compare(), ${size}, a word changed`,
    ours: `${own.toFixed(1)} ms`,
    against: `${times[at + 1]?.name} ${time.toFixed(1)} ms`,
    value: time / own,
    ...(at === 0 && { atLeast: 2 }),
  }));
}

try {
  const rows: Row[] = [];
  for (const [route, size] of Object.entries(PAGES)) rows.push(...(await rowsOf(route, size)));
  printTable(rows);
} finally {
  odiff.stop();
  rmSync(scratch, { recursive: true });
}
