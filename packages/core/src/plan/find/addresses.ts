import type { LiveTarget } from '../../model/live-target.ts';
import { siteOf, withoutQuery, withoutTrailingSlashes } from '../../util/address.ts';

const NOT_A_PAGE =
  /\.(pdf|zip|gz|tgz|bz2|xz|tar|7z|rar|dmg|exe|msi|deb|rpm|apk|epub|docx?|xlsx?|pptx?|csv|ics|png|jpe?g|gif|webp|avif|svg|ico|mp[34]|webm|mov|wav|ogg|woff2?|ttf)$/i;

/** Whether a route names a download or a media file, by its extension. */
export const isDownload = (route: string): boolean => NOT_A_PAGE.test(withoutQuery(route));

/** Such as `/docs`; empty for a site at the top of its host. */
export const prefixOf = (target: LiveTarget): string => withoutTrailingSlashes(target.url.pathname);

export const isUnder = (prefix: string, url: URL): boolean => `${url.pathname}/`.startsWith(`${prefix}/`);

export const isOnSite = (target: LiveTarget, url: URL): boolean => siteOf(url.href) === siteOf(target.url.href);

/** The route of an address under `prefix`. The side's own query, which may be a secret, is no part of it. */
export function routeOf(url: URL, prefix: string, target: LiveTarget): string {
  const query = url.search
    .slice(1)
    .split('&')
    .filter((pair) => {
      const [name] = new URLSearchParams(pair).keys();
      return name !== undefined && !name.startsWith('utm_') && !target.url.searchParams.has(name);
    })
    .join('&');
  // Other fragments are places in a page, but `#/about` is a page of an app with a hash router.
  const hashRoute = /^#!?\/./.test(url.hash) ? url.hash : '';
  return withReadableLetters(`${url.pathname.slice(prefix.length) || '/'}${query && `?${query}`}${hashRoute}`);
}

/** `/%E6%97%A5` and `/日` are one address. Other escapes can carry meaning, and stay. */
const withReadableLetters = (route: string): string =>
  route.replace(/(?:%[89a-f][\da-f])+/gi, (escapes) => {
    const text = Buffer.from(escapes.replaceAll('%', ''), 'hex').toString();
    return /^[\p{L}\p{M}\p{N}]+$/u.test(text) ? text : escapes;
  });

/** A path from the top of a side's host, with the side's query, which may be what lets a visitor in. */
export function atHostOf(target: LiveTarget, { pathname, search }: { pathname: string; search: string }): string {
  const url = new URL(target.url);
  url.pathname = pathname;
  url.search = [search.slice(1), url.search.slice(1)].filter(Boolean).join('&');
  return url.href;
}
