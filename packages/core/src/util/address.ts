// Addresses: how routes join them, and how they are shown without secrets.
import { unescape } from 'node:querystring';
import { UserError } from './errors.ts';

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

export const withoutFragment = (address: string): string => address.replace(/#.*/s, '');

export const withoutQuery = (route: string): string => route.replace(/\?.*/s, '');

export const withoutTrailingSlashes = (text: string): string => text.replace(/(?<!\/)\/+$/, '');

export const withLeadingSlash = (route: string): string => (route.startsWith('/') ? route : `/${route}`);

/** Joined as text, so that a prefix survives. An address that names a page is that page. */
export function joinRoute(prefix: string, route: string): string {
  const namesPage = route === '/' && /[^/]\/[^/]+\.(html?|php|aspx?|jsp)$/i.test(prefix);
  return namesPage ? prefix : withoutTrailingSlashes(prefix) + withLeadingSlash(route);
}

/** Equal for the spellings that servers redirect between, such as `/a`, `/a/`, `/a.html` and `/a/index.html`. */
export const canonicalPath = (pathname: string): string =>
  withoutTrailingSlashes(unescape(pathname).replace(/(\/index)?\.html?$/i, '')).toLowerCase();

/** Equal for one site with and without `www.` and TLS, since one spelling usually redirects to the other. */
export const siteOf = (address: string): string | undefined => URL.parse(address)?.host.replace(/^www\./, '');
