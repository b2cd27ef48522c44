// How long accepting and undoing take under `difftool view`, among 1,000 changed shots: `pnpm build && node bench/review.ts [shots] [changed]`.
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Manifest, ReportData, ReviewRequest, SavedFile } from '@difftool/core/internal';
import { difftool, startDifftool } from '@difftool/testkit';
import { CACHE, cachedFolder, printTable, ROOT, type Row } from './support/index.ts';

const SHOTS = Number(process.argv[2] ?? 1000);
const CHANGED = Number(process.argv[3] ?? SHOTS);
const TRIALS = 21;
const TARGET_MS = 200;

const captures = await cachedFolder('review-captures', async (cwd) => {
  for (const side of ['base', 'head']) {
    const site = path.join(ROOT, 'examples/shop', side);
    await difftool(['capture', site, '--routes', '/', '--now', '2027-01-01', '--out', side], { cwd });
  }
});

const manifestOf = (side: string): Manifest =>
  JSON.parse(readFileSync(path.join(captures, side, 'manifest.json'), 'utf8')) as Manifest;

/** Copies one page's shot under many routes. Without their manifest, they are a folder of images. */
function writeSide(side: string, folder: string, hasManifest: boolean): void {
  mkdirSync(folder, { recursive: true });
  const shots = Array.from({ length: SHOTS }, (_, index) => {
    const source = index < CHANGED ? side : 'base';
    const shot = manifestOf(source).shots[0]!;
    const copy = (saved: SavedFile | null): SavedFile | null => {
      if (saved) copyFileSync(path.join(captures, source, saved.file), path.join(folder, `${index}-${saved.file}`));
      return saved && { ...saved, file: `${index}-${saved.file}` };
    };
    return { ...shot, route: `/${index}`, image: copy(shot.image), snapshot: hasManifest ? copy(shot.snapshot) : null };
  });
  if (hasManifest)
    writeFileSync(path.join(folder, 'manifest.json'), JSON.stringify({ ...manifestOf(side), shots }, null, 2));
}

async function measure(kind: string, hasManifest: boolean): Promise<Row[]> {
  const cwd = path.join(CACHE, 'review-run');
  rmSync(cwd, { recursive: true, force: true });
  for (const side of ['base', 'head']) writeSide(side, path.join(cwd, side), hasManifest);
  await difftool(['--baseline', 'base', 'head'], { cwd });
  const { child, result } = startDifftool(['view'], { cwd });
  try {
    const origin = /http:[^\s]+?\d(?=\/)/.exec(String((await once(child.stdout!, 'data'))[0]))![0];
    const html = await (await fetch(origin)).text();
    const { served, routes } = JSON.parse(/<script id="data"[^>]*>(.*?)<\/script>/.exec(html)![1]!) as ReportData;
    async function time(marks: ReviewRequest['marks'], written: number): Promise<number> {
      const start = performance.now();
      const headers = { origin, 'x-difftool-token': served!.token };
      const body = JSON.stringify({ run: served!.run, marks });
      const answer = await (await fetch(`${origin}/review`, { method: 'POST', headers, body })).text();
      if ((JSON.parse(answer) as { written: string[] }).written.length !== written) throw new Error(answer);
      return performance.now() - start;
    }
    const marking = (shots: typeof routes, decision: 'accepted' | null): ReviewRequest['marks'] =>
      Object.fromEntries(shots.flatMap(({ items }) => items.map(({ key }) => [key, decision])));
    const row = (work: string, times: number[], atMost?: number): Row => {
      const sorted = times.toSorted((a, b) => a - b).map(Math.round);
      const value = sorted[sorted.length >> 1]!;
      return { work: `${kind}: ${work}`, ours: `${value} ms, at most ${sorted.at(-1)}`, value, unit: ' ms', atMost };
    };

    const opening = await time({}, 0);
    const [accepting, undoing]: [number[], number[]] = [[], []];
    for (const shot of routes.slice(0, Math.min(TRIALS, CHANGED))) {
      accepting.push(await time(marking([shot], 'accepted'), 1));
      undoing.push(await time(marking([shot], null), 0));
    }
    return [
      row('checking every reference as the page opens', [opening]),
      row('accepting one', accepting, TARGET_MS),
      row('undoing that', undoing, TARGET_MS),
      row('accepting all', [await time(marking(routes, 'accepted'), CHANGED)]),
    ];
  } finally {
    child.kill();
    await result;
    rmSync(cwd, { recursive: true, force: true });
  }
}

printTable([...(await measure(`${SHOTS} saved shots`, true)), ...(await measure(`${SHOTS} images`, false))]);
