import picomatch from 'picomatch';
import type { CDPSession } from 'playwright-core';
import type { NamedValue } from '../../options/credentials.ts';
import { credentialsFor } from '../../options/secrets.ts';
import type { Options } from '../../options/schema.ts';
import type { SideName } from '../../summary.ts';
import type { ProviderSetup } from '../shot.ts';
import { SvgImages } from './svg-images.ts';
import { ANALYTICS } from './third-parties.ts';

/** What is added to a side's requests, and which of them are refused. */
export interface RequestRules {
  /** The origins that are sent headers. */
  origins: string[];
  /** `headers` are the request's own. */
  headersFor(url: string, headers?: Record<string, string>): Record<string, string>;
  refuses(url: string): boolean;
  /** The addresses that need a look, with `*` for any text. */
  patterns: string[];
}

const matcherFor = (globs: string[]): ((text: string) => boolean) => picomatch(globs, { bash: true, dot: true });

export function requestRulesFor(side: SideName, options: Options, targets: ProviderSetup['targets']): RequestRules {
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
  const isBlocked = matcherFor(options.block);

  return {
    origins,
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
      const { origin, host, hostname, pathname } = new URL(url);
      if (isAnalytics(origin + pathname)) return true;
      return [url, origin + pathname, host + pathname, hostname, pathname].some((spelling) => isBlocked(spelling));
    },
    patterns: options.block.length > 0 ? ['*'] : [...ANALYTICS, ...origins.map((origin) => `${origin}/*`)],
  };
}

/**
 * Applies the rules at each hop of each request. Playwright's own ways would not do: a context's headers go to every
 * host, and those of a route follow redirects.
 */
export async function applyRequestRules(cdp: CDPSession, rules: RequestRules, svgImages: SvgImages): Promise<void> {
  const { frameTree } = await cdp.send('Page.getFrameTree');
  cdp.on('Fetch.requestPaused', (paused) => {
    const { requestId, request, frameId, resourceType } = paused;
    if (paused.responseStatusCode ?? paused.responseErrorReason)
      return void svgImages.pass(cdp, paused).catch(() => undefined);
    const isThePage = resourceType === 'Document' && frameId === frameTree.frame.id;
    const headers = rules.origins.includes(new URL(request.url).origin)
      ? Object.entries(rules.headersFor(request.url, request.headers)).map(([name, value]) => ({ name, value }))
      : undefined;
    const refuse = (): Promise<unknown> => cdp.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    const answered =
      !isThePage && rules.refuses(request.url) ? refuse() : cdp.send('Fetch.continueRequest', { requestId, headers });
    // The page may have gone meanwhile.
    answered.catch(() => undefined);
  });
  await cdp.send('Fetch.enable', {
    patterns: [...rules.patterns.map((urlPattern) => ({ urlPattern })), SvgImages.PATTERN],
  });
}
