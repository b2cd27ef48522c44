import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { EngineName } from '../../model/engines.ts';
import type { Shot } from '../../model/shot.ts';
import type { SideName } from '../../model/summary.ts';
import type { Explorer, Provider, ProviderSetup, ShotRequest } from '../provider.ts';
import type { BrowserSettings } from '../settings.ts';
import { BrowserPool } from './browser-pool.ts';
import { ENGINE_BY_NAME } from './engines/index.ts';
import { fetchFile, readLinks } from './explorer.ts';
import { describeFonts } from './font-sample.ts';
import { type Arrival, loadPage } from './load/load-page.ts';
import { applyMocks, notesOnMocks } from './load/mocks.ts';
import type { PageLoad } from './load/page-load.ts';
import { applyReplays } from './load/replays.ts';
import { withInputs } from './request-log.ts';
import { whileResizable } from './resize.ts';
import { shoot } from './shoot.ts';
import { type BrowserSide, browserSide } from './side.ts';
import type { StylesheetCache } from './snapshot/index.ts';
import type { TabSetup } from './tab.ts';

/** A page spends part of its time waiting, so there are more pages than cores. Past a dozen, one browser is the limit. */
const defaultConcurrency = (): number => Math.min(12, availableParallelism() + 2);

/** Returns at once; the browser starts meanwhile. */
export function createBrowserProvider(options: BrowserSettings, setup: ProviderSetup): Provider & Explorer {
  const concurrency = options.concurrency ?? defaultConcurrency();
  const pairsAtOnce = Math.ceil(concurrency / 2) + 1;
  const loading = pLimit(concurrency);
  const pools: Partial<Record<EngineName, BrowserPool>> = {};
  const poolOf = (engine: EngineName): BrowserPool =>
    (pools[engine] ??= new BrowserPool(ENGINE_BY_NAME[engine], options, setup, pairsAtOnce * 3));
  options.engine.forEach(poolOf);
  const stylesheets: StylesheetCache = new Map();
  // Each engine signs in for itself, since a site may tie a session to the browser that began it.
  const sides: Partial<Record<`${SideName} ${EngineName}`, BrowserSide>> = {};
  const sideNamed = (name: SideName, engine = options.engine[0]!): BrowserSide =>
    (sides[`${name} ${engine}`] ??= browserSide(name, engine, options, setup, poolOf(engine)));

  const setupFor = async (side: BrowserSide, { variant, seed, now = setup.now }: ShotRequest): Promise<TabSetup> => ({
    ...(await side.tabSetup(variant, seed)),
    now,
  });

  async function visit(load: PageLoad, request: ShotRequest, unknownWords: string | null = null): Promise<Arrival> {
    const { mocks = [], fresh, recordsInputs } = request;
    const used = await load.inTime(applyMocks(load.page.context(), mocks, options.cwd));
    await load.inTime(load.tab.prepareCache({ fresh, recordsInputs, hasMocks: mocks.length > 0 }));
    await load.inTime(applyReplays(load.tab, request.replays ?? []));
    const arrival = await load.inTime(loadPage(load, request, options.mql, unknownWords));
    for (const note of notesOnMocks(mocks, used, options.mocks)) load.notes.add(note);
    return arrival;
  }

  const notFoundWords = async ({ side, variant, url, checksNotFound }: ShotRequest): Promise<string | null> =>
    checksNotFound ? sideNamed(side, variant.engine).unknownWords(url) : null;

  return {
    pairsAtOnce,
    async capture(request) {
      const side = sideNamed(request.side, request.variant.engine);
      const tabSetup = await setupFor(side, request);
      const unknownWords = await notFoundWords(request);
      return loading(() =>
        side.browsers.withTab(tabSetup, (load, release) => {
          const take = async (asked: ShotRequest): Promise<Shot> =>
            shoot(load, await visit(load, asked, unknownWords), asked, {
              secrets: options.secrets,
              sideUrl: side.target.url,
              stylesheets,
              release,
            });
          const isRecorded = request.recordsInputs && load.tab.driver.reportsRequests !== 'unsure';
          return isRecorded ? withInputs(load, side, request, take) : take(request);
        }),
      );
    },
    notFoundWords,
    // It takes no turn: one page is held while the other side's is asked for, so the wait might never end.
    async resize(request, use) {
      const side = sideNamed(request.side, request.variant.engine);
      return side.browsers.withTab(await setupFor(side, request), async (load, release) => {
        await visit(load, request);
        const result = await whileResizable(load, request, side.target.url, use);
        release();
        return result;
      });
    },
    fetch: (side, url, maxBytes) => fetchFile({ side: sideNamed(side), signal: setup.signal }, url, maxBytes),
    async links(side, url) {
      const tabSetup = await sideNamed(side).tabSetup();
      const unknownWords = await sideNamed(side).unknownWords(url);
      return loading(() =>
        sideNamed(side).browsers.withTab(tabSetup, async (load, release) => {
          await load.inTime(applyMocks(load.page.context(), options.mocks, options.cwd));
          const links = await load.inTime(readLinks(load, url, unknownWords));
          release();
          return links;
        }),
      );
    },
    describe: async (engine) => (await poolOf(engine).running()).name,
    async environment(engine) {
      const { browser, kind } = await poolOf(engine).running();
      return { browserKind: kind, fonts: await describeFonts(browser) };
    },
    async close() {
      await Promise.all(Object.values(pools).map((pool) => pool.close()));
    },
  };
}
