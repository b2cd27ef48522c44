import type { CDPSession } from 'playwright-core';
import type { Visitor } from '../../visitor.ts';

const ANY_PORT = -1;

/** Leaves the tab with the visitor's cookies and no others. Playwright's own call cannot tie a cookie to a port. */
export async function resetCookies(cdp: CDPSession, { state, cookies: given }: Visitor, origin: string): Promise<void> {
  const { port, protocol } = new URL(origin);
  const secure = protocol === 'https:';
  const saved = state.cookies
    .filter(({ name }) => !given.some((cookie) => cookie.name === name))
    .map(({ partitionKey, expires, ...cookie }) => ({
      ...cookie,
      expires: expires < 0 ? undefined : expires,
      sourcePort: ANY_PORT,
      partitionKey: partitionKey ? { topLevelSite: partitionKey, hasCrossSiteAncestor: false } : undefined,
    }));
  const own = given.map((cookie) => ({
    ...cookie,
    url: `${origin}/`,
    path: '/',
    secure,
    sourcePort: Number(port) || (secure ? 443 : 80),
  }));
  await cdp.send('Network.clearBrowserCookies');
  if (saved.length + own.length > 0) await cdp.send('Network.setCookies', { cookies: [...saved, ...own] });
}
