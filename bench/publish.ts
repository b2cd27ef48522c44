// How long the Action takes to publish 100 changed routes to a real MinIO: uploads, links, the report and the comment.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startGitHub } from '@difftool/testkit/github';
import { runStep } from '@difftool/testkit/github-runner';
import { type Colour, paint, type Patch } from '@difftool/testkit/images';
import { findMinio, type Minio, startMinio } from '@difftool/testkit/minio';
import { median, megabytes, printTable, ROOT, seconds } from './support/index.ts';

const ROUTES = 100;
const RUNS = Number(process.env.BENCH_RUNS ?? 5);
const [WIDTH, HEIGHT] = [1280, 2400];

/** Lines of specks, which compress about as badly as text does. */
function pageWithHeader(colour: Colour): Buffer {
  let seed = 1;
  const random = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const specks = Array.from({ length: 60_000 }, (): Patch => {
    const grey = random(200);
    const y = 220 + random(90) * 24 + random(10);
    return { x: 100 + random(1000), y, width: 2, height: 3, colour: [grey, grey, grey] };
  });
  return paint(WIDTH, HEIGHT, [{ x: 0, y: 0, width: WIDTH, height: 200, colour }, ...specks]);
}

function writeSides(workspace: string): void {
  for (const [side, shot] of Object.entries({
    base: pageWithHeader([0, 80, 200]),
    head: pageWithHeader([200, 0, 0]),
  })) {
    mkdirSync(path.join(workspace, side));
    for (let route = 0; route < ROUTES; route++) writeFileSync(path.join(workspace, side, `page-${route}.png`), shot);
  }
}

/** Publishing lasts from the moment that the comparison writes summary.json to the end of the process. */
async function measure(workspace: string, minio: Minio): Promise<{ publishing: number; whole: number; size: number }> {
  const github = await startGitHub();
  const inputs = { base: 'base', head: 'head', out: 'out', 's3-config': JSON.stringify(minio.config) };
  const started = Date.now();
  const step = await runStep({ github, workspace, temp: workspace, inputs }).finally(() => github.close());
  const ended = Date.now();
  const comment = github.comments[0]?.body ?? '';
  if (!comment.includes(`${ROUTES} failed`) || !(await fetch(step.outputs['report-url']!)).ok)
    throw new Error(step.log);

  const out = path.join(workspace, 'out');
  const images = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.png'));
  return {
    publishing: (ended - statSync(path.join(out, 'summary.json')).mtimeMs) / 1000,
    whole: (ended - started) / 1000,
    size: images.reduce((total, file) => total + statSync(path.join(out, file)).size, 0) / 2 ** 20,
  };
}

const program = findMinio();
if (!program) throw new Error('This benchmark needs MinIO.');
execFileSync(process.execPath, ['packages/action/build.ts'], { cwd: ROOT });
const workspace = mkdtempSync(path.join(tmpdir(), 'difftool-bench-'));
const minio = await startMinio(program);
try {
  writeSides(workspace);
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(workspace, minio));
  const [publishing, whole] = [median(runs.map((run) => run.publishing)), median(runs.map((run) => run.whole))];
  const work = `Publish ${ROUTES} changed routes (${megabytes(runs[0]!.size)} of images) to MinIO`;
  printTable([
    { work, ours: seconds(publishing), value: publishing, unit: ' s', atMost: 5 },
    { work: 'The whole step, with the comparison', ours: seconds(whole), value: whole, unit: ' s' },
  ]);
} finally {
  await minio.close();
  rmSync(workspace, { recursive: true, force: true });
}
