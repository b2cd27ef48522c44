// How well defects are told from changes, and what looking for them costs. Run `pnpm build` first.
//   node bench/defects.ts [tuning] [held-out] [cost] [--seed N] [--count N] [--site NAME]… [--viewport WxH]…
// Shots are captured once, into bench/.cache/defects. Delete that folder after changing an edit or the snapshot.
import { parseArgs } from 'node:util';
import { judgeBatch, type Result, rowsFor } from './defects/accuracy.ts';
import { measureCost } from './defects/cost.ts';
import { HELD_OUT_SITES, type Site, TUNING_SITES } from './defects/sites.ts';
import { printTable, type Row } from './support/index.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '2' },
    site: { type: 'string', multiple: true },
    viewport: { type: 'string', multiple: true, default: ['1280x800', '390x844'] },
  },
});

async function measureAccuracy(title: string, sites: Record<string, Site>): Promise<Row[]> {
  const results: Result[] = [];
  for (const [name, site] of Object.entries(sites).filter(([each]) => values.site?.includes(each) ?? true)) {
    for (const viewport of values.viewport) {
      for (const colorScheme of ['light', 'dark']) {
        results.push(
          ...(await judgeBatch({
            name,
            site,
            viewport,
            colorScheme,
            seed: Number(values.seed),
            count: Number(values.count),
          })),
        );
      }
    }
  }
  return rowsFor(title, results, sites === HELD_OUT_SITES);
}

const PARTS: Record<string, () => Promise<Row[]>> = {
  tuning: () => measureAccuracy('Tuned on', TUNING_SITES),
  'held-out': () => measureAccuracy('Held out', HELD_OUT_SITES),
  cost: measureCost,
};

const rows: Row[] = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  rows.push(...(await part()));
}
printTable(rows);
