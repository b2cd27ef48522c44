import { ShotError } from '../../errors.ts';
import type { Options } from '../../options/schema.ts';
import { plainViewport } from '../../options/viewport.ts';
import type { Variant } from '../../plan/variant.ts';
import type { SideName } from '../../summary.ts';
import type { LiveTarget, ProviderSetup } from '../shot.ts';
import type { Fleet } from './fleet.ts';
import { type RequestRules, requestRulesFor } from './requests.ts';
import { signIn } from './sign-in.ts';
import type { TabSetup } from './tab.ts';
import { type Visitor, visitorFor } from './visitor.ts';

/** A side as the browser visits it. */
export interface BrowserSide {
  target: LiveTarget;
  rules: RequestRules;
  /** Signs in first, if that is asked for and not yet done. With no variant, it is one for reading, not for shots. */
  tabSetup(variant?: Variant, story?: boolean): Promise<TabSetup>;
}

export function browserSide(side: SideName, options: Options, setup: ProviderSetup, fleet: Fleet): BrowserSide {
  const target = setup.targets[side];
  if (!target) throw new Error(`The browser was not told where ${side} is.`);
  const { origin } = target.url;
  const rules = requestRulesFor(side, options, setup.targets);
  const plain: Variant = {
    viewport: plainViewport(1280, 800),
    colorScheme: 'light',
    locale: options.locale[0] ?? 'en-US',
    chosen: { viewport: false, colorScheme: false, locale: false },
  };
  const setupFor = (visitor: Visitor, variant = plain, story = false): TabSetup => ({
    side,
    origin,
    options,
    now: setup.now,
    rules,
    visitor,
    variant,
    story,
  });

  async function arrive(at: LiveTarget): Promise<Visitor> {
    const visitor = await visitorFor(side, options);
    const { cookies, origins } = visitor.state;
    const hosts = [...cookies.map(({ domain }) => domain), ...origins.map((stored) => new URL(stored.origin).hostname)];
    if (hosts.length > 0 && !hosts.some((host) => `.${at.url.hostname}`.endsWith(host.replace(/^\.?/, '.'))))
      setup.onNotice(`The storage state holds nothing for ${side}'s host, ${at.url.hostname}.`);
    const { login } = options;
    if (!login) return visitor;
    try {
      // A token's age is judged by the real time, whatever --now says.
      return await fleet.visit({ ...setupFor(visitor), now: Date.now() }, (visit) =>
        visit.inTime(signIn(visit, login, at, visitor)).finally(() => void visit.tab.close()),
      );
    } catch (error) {
      if (!(error instanceof ShotError)) throw error;
      throw new ShotError(side, error.code, `Signing in at ${login.path.replace(/\?.*/, '')} failed. ${error.message}`);
    }
  }

  let visitor: Promise<Visitor> | undefined;
  return {
    target,
    rules,
    tabSetup: async (variant, story) => setupFor(await (visitor ??= arrive(target)), variant, story),
  };
}
