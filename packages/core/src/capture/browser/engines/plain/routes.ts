// Playwright shows a route only the first hop of a request, and headers that are added there follow every redirect. So
// a request that may carry a secret is made by Node, one hop at a time, and the browser is handed the answer.
import type { APIResponse, Page, Request, Route } from 'playwright-core';
import { withoutFragment } from '../../../../util/address.ts';
import type { CookieRequest } from '../../cookie-ports.ts';
import { firstLineOf } from '../../failures.ts';
import { cookiesFor, isNeighbour } from '../cookies.ts';
import type { TabSide } from '../engine.ts';
import { REDIRECT_LOOP, REFUSED, RELAYED } from './errors.ts';

const MOST_HOPS = 20;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

const hasCookies = ({ rules, visitor }: TabSide): boolean => visitor.cookies.length > 0 || rules.cookiePorts !== null;
const hasSecrets = (side: TabSide): boolean => side.rules.origins.length > 0 || hasCookies(side);

/** Whether the user has asked for anything that each request must obey. */
export const isRestricted = (side: TabSide): boolean => hasSecrets(side) || side.rules.patterns.includes('*');

interface Relay {
  page: Page;
  side: TabSide;
  /** The answers that redirects have ended in, by their address, until the browser has been led there. */
  arrived: Map<string, APIResponse>;
}

export async function applyRequestRules(page: Page, side: TabSide, failures: WeakMap<Request, string>): Promise<void> {
  const relay: Relay = { page, side, arrived: new Map() };
  const answer = async (route: Route, request: Request): Promise<void> => {
    try {
      if (purposeOf(request, page) !== 'page' && side.rules.refuses(request.url())) throw new Error(REFUSED);
      await (hasSecrets(side) ? fetchEachHop(route, relay) : route.continue());
    } catch (error) {
      failures.set(request, RELAYED + firstLineOf(error));
      // The page may have gone meanwhile.
      await route.abort().catch(() => undefined);
    }
  };
  const context = page.context();
  await context.route(
    (url) => /^https?:$/.test(url.protocol) && (hasSecrets(side) || side.rules.refuses(url.href)),
    answer,
  );
  // A socket's handshake cannot be changed, and would take the cookies along.
  if (side.visitor.cookies.length > 0) {
    await context.routeWebSocket(
      (url) => isNeighbour(url, side.origin),
      (socket) => socket.close(),
    );
  }
}

function purposeOf(request: Request, page: Page): CookieRequest['purpose'] {
  if (/^(xhr|fetch|eventsource)$/.test(request.resourceType())) return 'data';
  return request.isNavigationRequest() && request.frame() === page.mainFrame() ? 'page' : 'file';
}

async function fetchEachHop(route: Route, { page, side, arrived }: Relay): Promise<void> {
  const request = route.request();
  const ready = arrived.get(withoutFragment(request.url()));
  if (ready && arrived.delete(withoutFragment(request.url()))) return handOver(route, ready, undefined);

  const purpose = purposeOf(request, page);
  const { cookie: shownCookies, ...own } = await request.allHeaders();
  let [url, method, headers] = [new URL(request.url()), request.method(), own];
  const asker = own.origin ?? URL.parse(request.frame().url())?.origin;
  for (let hop = 0; hop < MOST_HOPS; hop++) {
    // A script's request to another origin has cookies only if it asks for them.
    const isAnonymous = purpose === 'data' && url.origin !== asker && shownCookies === undefined;
    const stored = isAnonymous ? [] : await page.context().cookies(url.href);
    const header = stored.map(({ name, value }) => `${name}=${value}`).join('; ');
    const cookie = cookiesFor({ url: url.href, method, purpose }, header, side);
    const response = await page.context().request.fetch(url.href, {
      method,
      headers: side.rules.headersFor(url.href, { ...withoutConnection(headers), cookie }),
      data: (method === request.method() && request.postDataBuffer()) || undefined,
      maxRedirects: 0,
      timeout: 0,
    });
    const { location } = response.headers();
    if (!location || !REDIRECTS.has(response.status())) {
      const hasMoved = withoutFragment(url.href) !== withoutFragment(request.url());
      const leadOn = hasMoved && answerThatLeadsTo(url, request);
      if (!leadOn) return handOver(route, response, purpose === 'data' ? asker : undefined);
      arrived.set(withoutFragment(url.href), response);
      return route.fulfill(leadOn);
    }

    const next = new URL(location, url);
    if (!/^https?:$/.test(next.protocol)) throw new Error(`a redirect to ${next.protocol}`);
    if (purpose !== 'page' && side.rules.refuses(next.href)) throw new Error(REFUSED);
    if (response.status() === 303 || (response.status() < 303 && method === 'POST')) method = 'GET';
    next.hash ||= url.hash;
    const { authorization: _, ...forAnyone } = headers;
    [url, headers] = [next, next.origin === url.origin ? headers : forAnyone];
  }
  throw new Error(REDIRECT_LOOP);
}

const withoutConnection = (headers: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(headers).filter(([name]) => !/^(:|(host|content-length|accept-encoding|if-.*)$)/.test(name)),
  );

/** WebKit cannot be handed a redirect. What depends on its own address is sent there by other means. */
function answerThatLeadsTo(url: URL, request: Request): Parameters<Route['fulfill']>[0] {
  const address = JSON.stringify(url.href).replaceAll('<', '\\u003c');
  if (request.isNavigationRequest()) {
    const body = `<script>location.replace(${address}${url.hash ? '' : ' + location.hash'})</script>`;
    return { contentType: 'text/html', body };
  }
  return request.resourceType() === 'stylesheet'
    ? { contentType: 'text/css', body: `@import url(${JSON.stringify(url.href)});` }
    : undefined;
}

/** The browser takes the answer for one from the first address, so it cannot check who may read what a redirect led to. */
async function handOver(route: Route, response: APIResponse, reader: string | undefined): Promise<void> {
  const { origin } = new URL(response.url());
  const isLedAway = reader !== undefined && ![reader, new URL(route.request().url()).origin].includes(origin);
  if (isLedAway && !['*', reader].includes(response.headers()['access-control-allow-origin'] ?? ''))
    throw new Error(`${origin} does not let the page read its answer`);
  await route.fulfill({ response });
  await response.dispose();
}
