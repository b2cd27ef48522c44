import { digest } from '../digest.ts';

export interface Addresses {
  /** An address as both sides would write it: no origin, prefix or query. */
  shorten(address: string): string;
  /** The same for each `url()` in a CSS value. */
  shortenAll(value: string): string;
  digest(text: string): string;
}

export function createAddresses(sideOrigin: string, sidePath: string): Addresses {
  const prefix = sidePath.replace(/\/$/, '');

  function shorten(address: string): string {
    if (address.startsWith('data:')) return digest(address);
    if (!URL.canParse(address)) return address.replace(/^\/\/[^/]*|\?.*/gs, '');
    const { protocol, origin, hostname, pathname } = new URL(address);
    if (!protocol.startsWith('http')) return protocol;
    if (origin !== sideOrigin && origin !== location.origin) return `//${hostname}${pathname}`;
    return `${pathname}/`.startsWith(`${prefix}/`) ? pathname.slice(prefix.length) || '/' : pathname;
  }

  const shortenAll = (value: string): string =>
    value.includes('url(')
      ? value.replace(
          /url\(\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|([^)]*))\s*\)/g,
          (_, double?: string, single?: string, bare?: string) => `url(${shorten(double ?? single ?? bare ?? '')})`,
        )
      : value;

  return { shorten, shortenAll, digest };
}
