// A live side's address: how routes join it, and how its URLs are shown without secrets.
import { unescape } from 'node:querystring';
import type { LiveTarget } from '../capture/shot.ts';
import { UserError } from '../errors.ts';
import type { LiveSide } from './side.ts';

const HOST_WITHOUT_SCHEME = /^([^/@\s]+@)?(localhost(?=[:/?]|$)|(\[[\da-f:]+\]|[\w.-]{2,}):\d+(?=[/?]|$))/i;

/** The address with its scheme, or null when the text is no address. */
export function withScheme(written: string): string | null {
  if (/^https?:\/\//i.test(written)) return written;
  return HOST_WITHOUT_SCHEME.test(written) ? `http://${written}` : null;
}

/** Takes out the credentials, the query and the fragment, and leaves the rest as it was typed. */
export const withoutSecrets = (address: string): string =>
  address.replace(/^(\w+:\/\/)[^/?]*@/, '$1').replace(/[?#].*/s, '');

export function parseAddress(address: string): URL {
  const url = URL.parse(address);
  if (url) return url;
  const shown = withoutSecrets(address.replace(/\/\/.*@/s, '//'));
  throw new UserError(
    `${shown} is not a valid address.`,
    'Write one such as https://example.com, and percent-encode any password in it.',
  );
}

const withoutTrailingSlashes = (text: string): string => text.replace(/(?<!\/)\/+$/, '');

export const withLeadingSlash = (route: string): string => (route.startsWith('/') ? route : `/${route}`);

/** Joined as text, so that a prefix survives. An address that names a page is that page. */
export function joinRoute(prefix: string, route: string): string {
  const namesPage = route === '/' && /[^/]\/[^/]+\.(html?|php|aspx?|jsp)$/i.test(prefix);
  return namesPage ? prefix : withoutTrailingSlashes(prefix) + withLeadingSlash(route);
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

/** An address as output shows it. Of its query only what the route itself asked for is kept: redirects add tokens. */
export function shownUrl(side: LiveSide, url: URL, route: string): string {
  const asked = new URL(joinRoute('http://host', route)).searchParams;
  const kept = new URLSearchParams([...url.searchParams].filter(([name, value]) => asked.has(name, value)));
  const ownRoute = side.pages && routeAt(side.target, url);
  const address = ownRoute ? joinRoute(side.label, ownRoute) : withoutSecrets(url.href);
  return kept.size > 0 ? `${address}?${kept.toString()}` : address;
}

/** Equal for the spellings that servers redirect between, such as `/a`, `/a/`, `/a.html` and `/a/index.html`. */
export const canonicalPath = (pathname: string): string =>
  withoutTrailingSlashes(unescape(pathname).replace(/(\/index)?\.html?$/i, '')).toLowerCase();
