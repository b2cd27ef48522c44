// Times the CLI against odiff, and against pngjs with pixelmatch, on screenshots of real pages.
// Usage: node bench/compare.ts [word] [colour] [quarter] [tall] [single] [scale]
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { fileNameOf, quarterChanged, shotsOf, tenTimes } from './compare-shots.ts';
import {
  difftoolCommand,
  installPeer,
  medians,
  megabytes,
  printTable,
  type Row,
  seconds,
  timeCommand,
  type Timing,
} from './support/index.ts';

const peers = await installPeer('odiff-bin@4.5.1', 'pngjs@7.0.0', 'pixelmatch@8.0.0');
const ODIFF = path.join(peers, `node_modules/@odiff/${process.platform}-${process.arch}/odiff`);
const ODIFF_DIFFERS = 22;
const scratch = mkdtempSync(path.join(tmpdir(), 'difftool-compare-'));

// Each run starts in an empty folder of its own, which takes its images.
const ours = (base: string, head: string) => (): Promise<Timing> => timeCommand(difftoolCommand(base, head));

const odiff = (base: string, head: string) => (): Promise<Timing> =>
  timeCommand([ODIFF, '--antialiasing', base, head, 'diff.png'], { codes: [0, ODIFF_DIFFERS] });

/** odiff takes one pair, so as many run at once as there are cores. */
function odiffFolders(base: string, head: string): () => Promise<Timing> {
  const list = path.join(scratch, `${path.basename(head)}.list`);
  writeFileSync(
    list,
    readdirSync(base)
      .flatMap((name) => [path.join(base, name), path.join(head, name), name])
      .join('\0'),
  );
  const each = `xargs -0 -n 3 -P ${availableParallelism()} "$0" --antialiasing < "$1"`;
  // xargs exits with 123 when a pair differs.
  return () => timeCommand(['sh', '-c', each, ODIFF, list], { codes: [123] });
}

function pngjsWithPixelmatch(base: string, head: string): () => Promise<Timing> {
  const program = path.join(peers, 'node_modules/pixelmatch/bin/pixelmatch');
  return () => timeCommand([process.execPath, program, base, head, 'diff.png', '0.1'], { codes: [66] });
}

const faster = (work: string, own: Timing, name: string, peer: Timing, atLeast: number): Row => ({
  work,
  ours: seconds(own.seconds),
  against: `${name} ${seconds(peer.seconds)}`,
  value: peer.seconds / own.seconds,
  atLeast,
});

async function folders(what: string, head: string, atLeast: number): Promise<Row[]> {
  const base = await shotsOf();
  const times = await medians({ own: ours(base, head), peer: odiffFolders(base, head) });
  return [faster(`Folder of 40 pairs, ${what}`, times.own, 'odiff', times.peer, atLeast)];
}

async function tall(): Promise<Row[]> {
  const route = '/library/os.html';
  const shot = async (edit?: 'word'): Promise<string> =>
    path.join(await shotsOf(edit, [route], 'tall'), fileNameOf(route));
  const [base, head] = [await shot(), await shot('word')];
  const { own, peer } = await medians({ own: ours(base, head), peer: odiff(base, head) });
  const memory = { ours: megabytes(own.megabytes), against: `odiff ${megabytes(peer.megabytes)}` };
  return [
    faster('One pair, 1280 x 75,000', own, 'odiff', peer, 2),
    { work: 'Its peak memory', ...memory, value: Math.round(own.megabytes), unit: ' MB', atMost: 300 },
  ];
}

async function single(): Promise<Row[]> {
  const shot = async (edit?: 'word' | 'paragraph'): Promise<string> =>
    path.join(await shotsOf(edit), fileNameOf('/library/json.html'));
  const [base, word, shifted] = [await shot(), await shot('word'), await shot('paragraph')];
  const { own, shift, peer, plain } = await medians({
    own: ours(base, word),
    shift: ours(base, shifted),
    peer: odiff(base, word),
    plain: pngjsWithPixelmatch(base, word),
  });
  const times = { ours: seconds(shift.seconds), against: `a word changed ${seconds(own.seconds)}` };
  return [
    faster('One pair, 1280 x 12,000', own, 'odiff', peer, 1),
    faster('The same pair', own, 'pngjs + pixelmatch', plain, 10),
    { work: 'The same page with a shift', ...times, value: shift.seconds / own.seconds, atMost: 1.5 },
  ];
}

async function scale(): Promise<Row[]> {
  const [base, head] = [await shotsOf(), await shotsOf('word')];
  const { few, many } = await medians(
    { few: ours(base, head), many: ours(await tenTimes(base), await tenTimes(head)) },
    3,
  );
  const row = (work: string, measure: 'seconds' | 'megabytes', atMost: number): Row => {
    const format = { seconds, megabytes }[measure];
    const value = many[measure] / few[measure];
    return { work, ours: format(many[measure]), against: `40 pairs ${format(few[measure])}`, value, atMost };
  };
  // Peak memory depends on when garbage is collected, so "the same" allows a tenth more.
  return [row('Folder of 400 pairs', 'seconds', 10), row('Its peak memory', 'megabytes', 1.1)];
}

const BENCHMARKS: Record<string, () => Promise<Row[]>> = {
  word: async () => folders('a word changed in each', await shotsOf('word'), 2),
  colour: async () => folders('a site-wide colour change', await shotsOf('colour'), 1.5),
  quarter: async () => folders('a quarter changed', await quarterChanged(), 5),
  tall,
  single,
  scale,
};

const asked = process.argv.slice(2);
const rows: Row[] = [];
try {
  for (const [name, run] of Object.entries(BENCHMARKS))
    if (asked.length === 0 || asked.includes(name)) rows.push(...(await run()));
} finally {
  rmSync(scratch, { recursive: true });
}
printTable(rows);
