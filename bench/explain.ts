// How often the first cause is the edit that was made, and what finding causes costs. Run `pnpm build` first.
//   node bench/explain.ts [accuracy] [overhead] [large] [--seed N] [--count N] [--site NAME]…
import { parseArgs } from 'node:util';
import { measureAccuracy } from './explain/accuracy.ts';
import { measureLargePage, measureOverhead } from './explain/cost.ts';
import { siteNamed, TUNING_SITES } from './explain/sites.ts';
import { printTable, type Row } from './support/index.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '120' },
    site: { type: 'string', multiple: true, default: TUNING_SITES },
  },
});

const PARTS: Record<string, () => Promise<Row[]>> = {
  accuracy: () => measureAccuracy(values.site.map(siteNamed), Number(values.seed), Number(values.count)),
  overhead: measureOverhead,
  large: measureLargePage,
};

const rows: Row[] = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  rows.push(...(await part()));
}
printTable(rows);
