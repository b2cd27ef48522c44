// Cookies in a browser that cannot tie one to a port.
import type { BrowserContext } from 'playwright-core';
import type { CookieRequest } from '../cookie-ports.ts';
import type { Visitor } from '../visitor.ts';
import type { TabSide } from './engine.ts';

/** Leaves the context with the visitor's cookies and no others. */
export async function resetCookies(
  context: BrowserContext,
  { state, cookies }: Visitor,
  origin: string,
): Promise<void> {
  const saved = state.cookies.filter(({ name }) => !cookies.some((given) => given.name === name));
  const all = [...saved, ...cookies.map((given) => ({ ...given, url: `${origin}/` }))];
  await context.clearCookies();
  if (all.length > 0) await context.addCookies(all);
}

/** Whether the browser would send the side's cookies there, although it is another server. */
export const isNeighbour = (url: URL, origin: string): boolean =>
  url.hostname === new URL(origin).hostname && url.origin.replace(/^ws/, 'http') !== origin;

/** What a request may keep of its `Cookie` header. Those of `--cookie` are for the side's origin alone. */
export function cookiesFor(
  request: Omit<CookieRequest, 'hasCookies'>,
  header: string,
  { origin, rules, visitor }: TabSide,
): string {
  const given = isNeighbour(new URL(request.url), origin) ? visitor.cookies : [];
  const kept = header
    .split('; ')
    .filter((cookie) => !given.some(({ name }) => cookie.startsWith(`${name}=`)))
    .join('; ');
  return rules.cookiePorts?.withholdsFrom({ ...request, hasCookies: kept !== '' }) ? '' : kept;
}
