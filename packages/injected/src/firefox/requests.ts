// Holds requests for a ruling. WebDriver BiDi's own way misses those of service workers, and has no wildcards.
import type { HeldRequest, Ruling } from './format.ts';
import { gecko, type HttpChannel, type TabElement } from './gecko.ts';
import { onEachRedirect } from './redirects.ts';

/** By container. */
const watched = new Map<number, { tab: string; browserId: number; addresses: RegExp }>();
const held = new Map<number, HttpChannel>();
let lastId = 0;
/** BiDi tells of a request only once it is about to connect. These have not got that far, and are kept with their tab. */
const unannounced = new Map<HttpChannel, { tab: string } & PromiseWithResolvers<void>>();
const ANNOUNCEMENT_PATIENCE = 2000;

/** The name under which a request keeps its `Change`s. Firefox hands them to the next hop, as it does the headers. */
const CHANGES = 'difftool-changes';
type Change = [name: string, own: string, ruled: string];

/** `patterns` have `*` for any text. */
export function watch(
  tab: string,
  { originAttributes, browserId }: TabElement['browsingContext'],
  patterns: string[],
): void {
  const sources = patterns.map((pattern) => pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*'));
  watched.set(originAttributes.userContextId, { tab, browserId, addresses: new RegExp(`^(${sources.join('|')})$`) });
}

/** The container may have other tabs: a popup, or the one in which Playwright reads each origin's storage. */
function purposeOf({ loadInfo }: HttpChannel, browserId: number): HeldRequest['purpose'] {
  const type = loadInfo.externalContentPolicyType;
  const { TYPE_DOCUMENT, TYPE_FETCH, TYPE_XMLHTTPREQUEST, TYPE_WEBSOCKET } = gecko.Ci.nsIContentPolicy;
  if (type === TYPE_DOCUMENT && loadInfo.browsingContext?.browserId === browserId) return 'page';
  return [TYPE_FETCH, TYPE_XMLHTTPREQUEST, TYPE_WEBSOCKET].includes(type) ? 'data' : 'file';
}

function headersOf(channel: HttpChannel): HeldRequest['headers'] {
  const headers: HeldRequest['headers'] = {};
  channel.visitRequestHeaders((name, value) => void (headers[name.toLowerCase()] = value));
  return headers;
}

/** What was added for one hop must not follow a redirect. Firefox itself chooses each hop's cookies. */
function undoLastRuling(channel: HttpChannel): void {
  if (!channel.hasKey(CHANGES)) return;
  const headers = headersOf(channel);
  for (const [name, own, ruled] of JSON.parse(channel.getPropertyAsAString(CHANGES)) as Change[])
    if (name !== 'cookie' && headers[name] === ruled) channel.setRequestHeader(name, own, false);
  channel.setPropertyAsAString(CHANGES, '[]');
}

function applyRuling(channel: HttpChannel, ruled: HeldRequest['headers']): void {
  const own = headersOf(channel);
  for (const [name, value] of Object.entries(ruled)) channel.setRequestHeader(name, value, false);
  // Read back, since Firefox may spell a value otherwise.
  const sent = headersOf(channel);
  const changes = Object.keys(ruled).map((name): Change => [name, own[name] ?? '', sent[name] ?? '']);
  channel.setPropertyAsAString(CHANGES, JSON.stringify(changes));
}

const opened = (channel: HttpChannel): HttpChannel =>
  channel.QueryInterface(gecko.Ci.nsIHttpChannel).QueryInterface(gecko.Ci.nsIWritablePropertyBag2);

function announced(channel: HttpChannel): void {
  unannounced.get(channel)?.resolve();
  unannounced.delete(channel);
}

function awaitAnnouncement(channel: HttpChannel, tab: string): void {
  if (unannounced.has(channel)) return;
  unannounced.set(channel, { tab, ...Promise.withResolvers<void>() });
  setTimeout(announced, ANNOUNCEMENT_PATIENCE, channel);
}

/** Resolves once BiDi has told of each request that the tab has begun. */
export async function whenAnnounced(tab: string): Promise<void> {
  await Promise.all([...unannounced.values()].flatMap((each) => (each.tab === tab ? [each.promise] : [])));
}

export function holdEach(report: (request: string) => void): void {
  for (const topic of ['http-on-before-connect', 'http-on-stop-request'])
    gecko.Services.obs.addObserver((subject) => announced(opened(subject)), topic);
  // Handing a request to a service worker is a redirect too. The worker would send what was added on as its own.
  onEachRedirect((next) => undoLastRuling(opened(next)));
  gecko.Services.obs.addObserver((subject) => {
    const channel = opened(subject);
    const container = watched.get(channel.loadInfo.originAttributes.userContextId);
    if (!container) return;
    const { tab, browserId, addresses } = container;
    awaitAnnouncement(channel, tab);
    undoLastRuling(channel);
    const url = channel.URI.specIgnoringRef.replace(/^(\w+:\/\/)[^/]*@/, '$1');
    if (!addresses.test(url)) return;
    const request: HeldRequest = {
      id: ++lastId,
      tab,
      url,
      method: channel.requestMethod,
      purpose: purposeOf(channel, browserId),
      headers: headersOf(channel),
    };
    channel.suspend();
    held.set(request.id, channel);
    report(JSON.stringify(request));
  }, 'http-on-modify-request');
}

function refuse(channel: HttpChannel): void {
  // Without a reason, BiDi never reports that the request has ended.
  channel.loadInfo.requestBlockingReason = gecko.Ci.nsILoadInfo.BLOCKING_REASON_WEBDRIVER_BIDI;
  channel.cancel(gecko.Cr.NS_ERROR_ABORT);
}

export function release(id: number, ruling: Ruling): void {
  const channel = held.get(id)!;
  held.delete(id);
  try {
    if (ruling === 'refuse') refuse(channel);
    else applyRuling(channel, ruling);
  } catch {
    // It must not leave with half of a ruling.
    channel.cancel(gecko.Cr.NS_ERROR_FAILURE);
  } finally {
    channel.resume();
  }
}
