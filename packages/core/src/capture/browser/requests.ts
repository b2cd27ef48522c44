import picomatch from 'picomatch';
import { credentialsFor, type NamedValue } from '../../model/credentials.ts';
import type { SideName } from '../../model/summary.ts';
import type { ProviderSetup } from '../provider.ts';
import type { BrowserSettings } from '../settings.ts';
import { CookiePorts } from './cookie-ports.ts';
import { ANALYTICS } from './third-parties.ts';

/** What is added to a side's requests, and which of them are refused. */
export interface RequestRules {
  /** The origins that are sent headers. */
  origins: string[];
  /** `headers` are the request's own. */
  headersFor(url: string, headers?: Record<string, string>): Record<string, string>;
  refuses(url: string): boolean;
  cookiePorts: CookiePorts | null;
  /** The addresses that need a look, with `*` for any text. */
  patterns: string[];
}

const matcherFor = (globs: string[]): ((text: string) => boolean) => picomatch(globs, { bash: true, dot: true });

/** Whether an address matches one of the user's globs, which may leave out its scheme, its host or its query. */
export function addressMatcher(globs: string[]): (url: string) => boolean {
  const matches = matcherFor(globs);
  return (url) => {
    const { origin, host, hostname, pathname, search } = new URL(url);
    return [url, origin + pathname, host + pathname, hostname, pathname, pathname + search].some((spelling) =>
      matches(spelling),
    );
  };
}

export function requestRulesFor(
  side: SideName,
  options: BrowserSettings,
  targets: ProviderSetup['targets'],
): RequestRules {
  const shared = Object.entries(options.mql.headers ?? {}).map(([name, value]) => ({ name, value }));
  const byOrigin = new Map<string, NamedValue[]>(Object.values(targets).map(({ url }) => [url.origin, shared]));
  const own = targets[side];
  if (own) byOrigin.set(own.url.origin, [...shared, ...credentialsFor(options, side).headers]);
  const basic =
    own?.basicAuth && `Basic ${Buffer.from(`${own.basicAuth.username}:${own.basicAuth.password}`).toString('base64')}`;
  const origins = [...byOrigin]
    .filter(([origin, headers]) => headers.length > 0 || (basic && origin === own?.url.origin))
    .map(([origin]) => origin);
  const isAnalytics = matcherFor(ANALYTICS);
  const isBlocked = addressMatcher(options.block);
  const cookiePorts = CookiePorts.of(side, options, targets);

  return {
    origins,
    cookiePorts,
    headersFor(url, headers = {}) {
      const origin = URL.parse(url)?.origin ?? '';
      const entries = [
        // First, so that a token which the page sends itself is kept.
        ...(basic && origin === own?.url.origin ? [['authorization', basic] as const] : []),
        ...Object.entries(headers),
        ...(byOrigin.get(origin) ?? []).map(({ name, value }) => [name, value] as const),
      ];
      return Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), value]));
    },
    refuses(url) {
      const { origin, pathname } = new URL(url);
      return isAnalytics(origin + pathname) || isBlocked(url);
    },
    patterns:
      options.block.length > 0
        ? ['*']
        : [...ANALYTICS, ...origins.map((origin) => `${origin}/*`), ...(cookiePorts?.patterns ?? [])],
  };
}
