// A whole run in Firefox against the same in Chromium, on pages of the Python documentation and two site templates.
//
//   node bench/engines.ts [--routes 5,40] [--cache off,empty] [--runs 3]
import { parseArgs } from 'node:util';
import type { Summary } from '@difftool/core/internal';
import { type Sites, withSites } from './capture/sites.ts';
import { difftoolCommand, medians, printTable, type Row, seconds, timeCommand, type Timing } from './support/index.ts';

const { values: flags } = parseArgs({
  options: {
    routes: { type: 'string', default: '5,40' },
    cache: { type: 'string', default: 'off,empty' },
    runs: { type: 'string', default: '3' },
  },
});

async function run({ base, head, routes, changed }: Sites, engine: string, cache: string): Promise<Timing> {
  // Each run starts in a new folder, so a cache in it is empty.
  const options = ['--engine', engine, '--json', ...(cache === 'off' ? ['--no-cache'] : ['--cache-dir', 'cache'])];
  const timing = await timeCommand(difftoolCommand(base, head, '--routes', JSON.stringify(routes), ...options));
  const found = (JSON.parse(timing.stdout) as Summary).routes.filter(({ status }) => status !== 'unchanged');
  if (found.length !== changed) throw new Error(`${engine} found ${found.length} changed routes, not ${changed}.`);
  return timing;
}

const rows: Row[] = [];
for (const count of flags.routes.split(',').map(Number)) {
  for (const cache of flags.cache.split(',')) {
    const { firefox, chromium } = await withSites(count, 'fifth', 'style', (sites) =>
      medians(
        { firefox: () => run(sites, 'firefox', cache), chromium: () => run(sites, 'chromium', cache) },
        Number(flags.runs),
      ),
    );
    rows.push({
      work: `${count} routes, a fifth changed, cache ${cache}`,
      ours: `Firefox ${seconds(firefox.seconds)}`,
      against: `Chromium ${seconds(chromium.seconds)}`,
      value: firefox.seconds / chromium.seconds,
      atMost: 2,
    });
  }
}
printTable(rows);
