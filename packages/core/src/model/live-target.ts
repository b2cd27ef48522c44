import { joinRoute, withoutTrailingSlashes } from '../util/address.ts';

/** A side that is captured, as a provider needs to know it. */
export interface LiveTarget {
  /** The side's address with its prefix and query, without credentials. Secrets go to its origin alone. */
  url: URL;
  /** From `https://name:password@host`. */
  basicAuth: { username: string; password: string } | null;
  /** An app that this run serves, so that asking it for a route that it lacks troubles nobody. */
  isLocalApp?: boolean;
  /** The address of a route on this side, such as the sign-in page. */
  urlOf(route: string): string;
}

export function targetAt(address: URL): LiveTarget {
  const url = new URL(address.origin + address.pathname + address.search);
  return {
    url,
    basicAuth:
      address.username || address.password
        ? { username: unescape(address.username), password: unescape(address.password) }
        : null,
    urlOf(route) {
      const page = new URL(joinRoute(url.origin + url.pathname, route));
      page.search = [page.search, url.search]
        .filter(Boolean)
        .map((query) => query.slice(1))
        .join('&');
      return page.href;
    },
  };
}

/** What follows the side's prefix in a path, or null when the path lies outside it. */
export function afterPrefix(target: LiveTarget, pathname: string): string | null {
  const prefix = withoutTrailingSlashes(target.url.pathname);
  return pathname === prefix || pathname.startsWith(`${prefix}/`) ? pathname.slice(prefix.length) || '/' : null;
}

/** The route of an address, or null when it is not on this side. */
export const routeAt = (target: LiveTarget, url: URL): string | null =>
  url.origin === target.url.origin ? afterPrefix(target, url.pathname) : null;
