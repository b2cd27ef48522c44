import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Options } from '../../options/schema.ts';
import type { SideName } from '../../summary.ts';
import type { Explorer, Provider, ProviderSetup } from '../shot.ts';
import { fetchFile, readLinks } from './explorer.ts';
import { Fleet } from './fleet.ts';
import { shoot } from './shoot.ts';
import { type BrowserSide, browserSide } from './side.ts';
import type { StylesheetCache } from './snapshot/index.ts';

/** A page spends part of its time waiting, so there are more pages than cores. Past a dozen, one browser is the limit. */
const defaultConcurrency = (): number => Math.min(12, availableParallelism() + 2);

/** Returns at once; the browser starts meanwhile. */
export function createBrowserProvider(options: Options, setup: ProviderSetup): Provider & Explorer {
  const concurrency = options.concurrency ?? defaultConcurrency();
  const pairsAtOnce = Math.ceil(concurrency / 2) + 1;
  const loading = pLimit(concurrency);
  const fleet = new Fleet(options, setup, pairsAtOnce * 3);
  const stylesheets: StylesheetCache = new Map();
  const sides: Partial<Record<SideName, BrowserSide>> = {};
  const sideNamed = (name: SideName): BrowserSide => (sides[name] ??= browserSide(name, options, setup, fleet));

  return {
    pairsAtOnce,
    async capture(request) {
      const side = sideNamed(request.side);
      const tabSetup = await side.tabSetup(request.variant, request.story);
      return loading(() =>
        fleet.visit(tabSetup, async (visit, release) => {
          await visit.inTime(visit.tab.useCache(!request.fresh));
          return shoot(visit, request, { options, sideUrl: side.target.url, stylesheets, release });
        }),
      );
    },
    fetch: (side, url, maxBytes) => fetchFile({ side: sideNamed(side), fleet, signal: setup.signal }, url, maxBytes),
    async links(side, url) {
      const tabSetup = await sideNamed(side).tabSetup();
      return loading(() =>
        fleet.visit(tabSetup, async (visit, release) => {
          const links = await visit.inTime(readLinks(visit, url));
          release();
          return links;
        }),
      );
    },
    describe: async () => `Chromium ${(await fleet.browser()).version()}`,
    close: () => fleet.close(),
  };
}
