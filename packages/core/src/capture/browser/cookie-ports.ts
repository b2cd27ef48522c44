import { credentialsFor } from '../../model/credentials.ts';
import type { SideName } from '../../model/summary.ts';
import type { ProviderSetup } from '../provider.ts';
import type { BrowserSettings } from '../settings.ts';

/** `data` is a script's request, and `page` a navigation of the tab itself. */
export interface CookieRequest {
  url: string;
  method: string;
  purpose: 'page' | 'data' | 'file';
  hasCookies: boolean;
}

/**
 * Browsers send a host's cookies to all its ports. On a developer's machine or a runner those are unrelated servers, so a
 * signed-in side's cookies go only to the ports that it uses for them: its own, its API's and its sign-in's.
 */
export class CookiePorts {
  /** The addresses that have to be asked about, with `*` for any text. */
  readonly patterns: string[];
  /** While set, the ports that the tab is led to count as the side's. */
  isSigningIn = false;
  readonly #hostname: string;
  readonly #used: Set<string>;
  readonly #otherSide: URL | undefined;
  readonly #sharesState: boolean;

  /** Null for a side that has neither a sign-in nor a storage state. */
  static of(side: SideName, options: BrowserSettings, targets: ProviderSetup['targets']): CookiePorts | null {
    const signsIn = (options.login ?? credentialsFor(options, side).storageState) !== undefined;
    return signsIn && targets[side] ? new CookiePorts(side, options, targets) : null;
  }

  private constructor(side: SideName, options: BrowserSettings, targets: ProviderSetup['targets']) {
    const other = side === 'base' ? 'head' : 'base';
    const { url } = targets[side]!;
    const { storageState: file = '' } = credentialsFor(options, side);
    const stored = (options.storageStates.get(file)?.origins ?? []).map(({ origin }) => new URL(origin));
    this.#hostname = url.hostname;
    this.#otherSide = targets[other]?.url;
    this.#sharesState = !options.login && file === credentialsFor(options, other).storageState;
    const known = stored.filter(({ hostname, host }) => hostname === url.hostname && host !== this.#otherSide?.host);
    this.#used = new Set([url, ...known].map(({ port }) => port));
    this.patterns = [`*://${url.hostname}:*`, ...(url.port ? [`*://${url.hostname}/*`] : [])];
  }

  /** Whether a request must go without its cookies. It learns the side's ports as it is asked. */
  withholdsFrom(request: CookieRequest): boolean {
    const { hostname, host, port } = new URL(request.url);
    if (hostname !== this.#hostname) return false;
    if (this.#showsUse(request, host === this.#otherSide?.host)) this.#used.add(port);
    return request.hasCookies && !this.#used.has(port);
  }

  /** The other side's server may be this side's API too, and is then where the sign-in is sent. */
  #showsUse({ method, purpose, hasCookies }: CookieRequest, isOtherSide: boolean): boolean {
    const asksWithCookies = purpose === 'data' && hasCookies;
    if (!isOtherSide) return asksWithCookies || (this.isSigningIn && purpose === 'page');
    return this.isSigningIn ? method === 'POST' : asksWithCookies && this.#sharesState;
  }
}
