import type { EngineName } from '../../model/engines.ts';
import type { LiveTarget } from '../../model/live-target.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { SideName } from '../../model/summary.ts';
import { plainViewport, unchosenVariant, type Variant } from '../../model/variant.ts';
import type { ProviderSetup } from '../provider.ts';
import type { BrowserSettings } from '../settings.ts';
import type { BrowserPool } from './browser-pool.ts';
import { applyMocks } from './load/mocks.ts';
import { signIn } from './load/sign-in.ts';
import { wordsOfUnknownRoute } from './not-found.ts';
import { type RequestRules, requestRulesFor } from './requests.ts';
import type { TabSetup } from './tab.ts';
import { type Visitor, visitorFor } from './visitor.ts';

/** A side as the browser visits it. */
export interface BrowserSide {
  target: LiveTarget;
  rules: RequestRules;
  browsers: BrowserPool;
  /** Of the files that its pages have loaded, by the address and all the headers of an answer, its date among them. */
  fileHashes: Map<string, Promise<string>>;
  /** Signs in first, if that is asked for and not yet done. With no variant, it is one for reading, not for shots. */
  tabSetup(variant?: Variant, seed?: number): Promise<TabSetup>;
  /** The words of its not-found page, to compare the page at `url` with. Only an app on this machine is asked for them. */
  unknownWords(url: string): Promise<string | null>;
}

export function browserSide(
  side: SideName,
  engine: EngineName,
  options: BrowserSettings,
  setup: ProviderSetup,
  browsers: BrowserPool,
): BrowserSide {
  const target = setup.targets[side];
  if (!target) throw new Error(`The browser was not told where ${side} is.`);
  const { origin } = target.url;
  const rules = requestRulesFor(side, options, setup.targets);
  const plain = unchosenVariant({
    viewport: plainViewport(1280, 800),
    colorScheme: 'light',
    locale: options.locale[0] ?? 'en-US',
    engine,
  });
  const setupFor = (visitor: Visitor, variant = plain, seed = 0): TabSetup => ({
    side,
    origin,
    options,
    now: setup.now,
    rules,
    visitor,
    variant,
    seed,
  });

  async function arrive(at: LiveTarget): Promise<Visitor> {
    const visitor = visitorFor(side, options);
    const { cookies, origins } = visitor.state;
    const hosts = [...cookies.map(({ domain }) => domain), ...origins.map((stored) => new URL(stored.origin).hostname)];
    if (hosts.length > 0 && !hosts.some((host) => `.${at.url.hostname}`.endsWith(host.replace(/^\.?/, '.'))))
      setup.onNotice(`The storage state holds nothing for ${side}'s host, ${at.url.hostname}.`);
    const { login } = options;
    if (!login) return visitor;
    const ports = rules.cookiePorts!;
    try {
      ports.isSigningIn = true;
      // A token's age is judged by the real time, whatever --now says.
      return await browsers.withTab({ ...setupFor(visitor), now: Date.now() }, (load) =>
        load
          .inTime(
            applyMocks(load.page.context(), options.mocks, options.cwd).then(() => signIn(load, login, at, visitor)),
          )
          .finally(() => void load.tab.close()),
      );
    } catch (error) {
      if (!(error instanceof ShotError)) throw error;
      throw new ShotError(side, error.code, `Signing in at ${login.path.replace(/\?.*/, '')} failed. ${error.message}`);
    } finally {
      ports.isSigningIn = false;
    }
  }

  let visitor: Promise<Visitor> | undefined;
  const tabSetup: BrowserSide['tabSetup'] = async (variant, seed) =>
    setupFor(await (visitor ??= arrive(target)), variant, seed);

  const probe = async (): Promise<string | null> =>
    browsers
      .withTab(await tabSetup(), async (load, release) => {
        await load.inTime(applyMocks(load.page.context(), options.mocks, options.cwd));
        const words = await load.inTime(wordsOfUnknownRoute(load, target));
        release();
        return words;
      })
      .catch((error: unknown) => (error instanceof ShotError ? null : Promise.reject(error)));
  let probed: Promise<string | null> | undefined;

  return {
    target,
    rules,
    browsers,
    fileHashes: new Map(),
    tabSetup,
    unknownWords: async (url) => (target.isLocalApp && url !== target.urlOf('/') ? (probed ??= probe()) : null),
  };
}
