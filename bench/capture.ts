// The whole job (capture base, capture head, compare, write everything) against Playwright Test and BackstopJS, each
// with its default settings and the same browser, on pages of the Python documentation and two site templates.
//
//   node bench/capture.ts [--routes 40,100] [--changed none,fifth,all] [--edit style|text] [--peers playwright,backstop] [--runs 3]
//   node bench/capture.ts --rerun [--routes 40,100] [--changed none,fifth]
//   node bench/capture.ts --memory [--routes 100,500]
import { parseArgs } from 'node:util';
import { findBrowser } from '@difftool/core/internal';
import { difftoolJob, difftoolRerun, PEERS, playwrightRerun } from './capture/contenders.ts';
import { peakMemory } from './capture/memory.ts';
import { EDITS, SHARES, withSites } from './capture/sites.ts';
import { medians, megabytes, printTable, type Row, seconds } from './support/index.ts';

const { values: flags } = parseArgs({
  options: {
    routes: { type: 'string' },
    changed: { type: 'string', default: Object.keys(SHARES).join() },
    peers: { type: 'string', default: Object.keys(PEERS).join() },
    runs: { type: 'string', default: '3' },
    edit: { type: 'string', default: 'style' },
    rerun: { type: 'boolean', default: false },
    memory: { type: 'boolean', default: false },
  },
});

function chosen<Table extends object>(table: Table, names: string): (keyof Table)[] {
  const unknown = names.split(',').find((name) => name && !(name in table));
  if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(table).join(', ')}.`);
  return names.split(',').filter(Boolean) as (keyof Table)[];
}

const browser = findBrowser(process.env);
if (!browser) throw new Error('Install a browser first, such as chromium-headless-shell.');
const sizes = (flags.routes ?? (flags.memory ? '100,500' : '40,100')).split(',').map(Number);

const [edit = 'style'] = chosen(EDITS, flags.edit);
const FIRST_RUN_TARGETS = { playwright: 5, backstop: 4 };

async function speedRows(count: number, share: keyof typeof SHARES, program: string): Promise<Row[]> {
  const peers = chosen(PEERS, flags.peers);
  const timings = await withSites(count, share, edit, (sites) =>
    medians(
      Object.fromEntries([
        ['difftool', () => difftoolJob(sites, program)] as const,
        ...peers.map((peer) => [peer, () => PEERS[peer].job(sites, program)] as const),
      ]),
      Number(flags.runs),
    ),
  );
  const secondsOf = (name: string): number => timings[name]?.seconds ?? NaN;
  const row = { work: `${count} routes, ${SHARES[share].label} changed`, ours: seconds(secondsOf('difftool')) };
  if (peers.length === 0) return [{ ...row, value: (secondsOf('difftool') * 1000) / count, unit: ' ms a route' }];
  return peers.map((peer) => ({
    ...row,
    against: `${PEERS[peer].name} ${seconds(secondsOf(peer))}`,
    value: secondsOf(peer) / secondsOf('difftool'),
    atLeast: share === 'all' ? 2 : FIRST_RUN_TARGETS[peer],
  }));
}

async function rerunRows(count: number, share: keyof typeof SHARES, program: string): Promise<Row[]> {
  const { ours, theirs } = await withSites(count, share, edit, (sites) =>
    medians(
      { ours: () => difftoolRerun(sites, program), theirs: () => playwrightRerun(sites, program) },
      Number(flags.runs),
    ),
  );
  return [
    {
      work: `${count} routes, ${SHARES[share].label} changed, again after editing one`,
      ours: seconds(ours.seconds),
      against: `Playwright's test run ${seconds(theirs.seconds)}`,
      value: theirs.seconds / ours.seconds,
      atLeast: count >= 100 ? 20 : 10,
    },
  ];
}

async function memoryRows(program: string): Promise<Row[]> {
  const peaks: number[] = [];
  for (const count of sizes)
    peaks.push(await withSites(count, 'fifth', edit, (sites) => peakMemory(() => difftoolJob(sites, program))));
  const [first = NaN] = peaks;
  return peaks.slice(1).map((peak, index) => ({
    work: `Peak memory with the browser's, ${sizes[index + 1]} routes`,
    ours: megabytes(peak),
    against: `${sizes[0]} routes ${megabytes(first)}`,
    value: peak / first,
    atMost: 1.25,
  }));
}

const rows = flags.memory ? await memoryRows(browser) : [];
for (const count of flags.memory ? [] : sizes) {
  for (const share of chosen(SHARES, flags.changed))
    rows.push(...(await (flags.rerun ? rerunRows : speedRows)(count, share, browser)));
}
printTable(rows);
