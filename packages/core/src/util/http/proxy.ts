// Which proxy a request goes through. The rules are Chromium's, so that what the browser reaches, Node reaches too.
import { BlockList, isIP } from 'node:net';
import type { Environment } from '../environment.ts';

/** The name or the IP address, without the brackets of IPv6. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '');

export const isLocalhost = (url: URL): boolean =>
  /(^|\.)localhost\.?$|^127(\.\d+){3}$|^\[::1\]$|^0\.0\.0\.0$/.test(url.hostname);

/** Null for a direct request. Localhost is always reached directly, and a SOCKS proxy is passed over. */
export function proxyFor(url: URL, env: Environment = process.env): URL | null {
  if (isLocalhost(url)) return null;
  const variable = (name: string): string => (env[name] || env[name.toUpperCase()] || '').trim();
  const proxy = ['all_proxy', url.protocol === 'https:' ? 'https_proxy' : 'http_proxy']
    .map(variable)
    .map((written) => URL.parse(written.includes('://') ? written : `http://${written}`))
    .find((address) => /^https?:$/.test(address?.protocol ?? ''));
  if (!proxy) return null;
  const exceptions = variable('no_proxy').match(/[^\s,;]+/g) ?? [];
  return exceptions.some((entry) => covers(entry.toLowerCase(), url)) ? null : proxy;
}

/** An entry of `no_proxy` is a range of addresses, or an address or the end of a name, with a port or without. */
function covers(entry: string, url: URL): boolean {
  const host = hostOf(url);
  const [, network, bits] = /^\[?(.+?)\]?\/(\d+)$/.exec(entry) ?? [];
  if (network) return isInRange(host, network, Number(bits));
  const [, name = '', port] = isIP(entry) ? ['', entry] : (/^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []);
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  if (isIP(name)) return name === host;
  return new RegExp(
    `${name
      .split(/\*+/)
      .map((part) => RegExp.escape(part))
      .join('.*')}$`,
  ).test(host);
}

function isInRange(host: string, network: string, bits: number): boolean {
  const version = isIP(host);
  if (version === 0 || version !== isIP(network) || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const range = new BlockList();
  range.addSubnet(network, bits, family);
  return range.check(host, family);
}
