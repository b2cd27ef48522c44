import { gecko, type HttpChannel } from './gecko.ts';

const CONTRACT = '@difftool/redirects;1';

/** Shows each next hop before it is opened, those that Firefox makes for itself included. If `visit` throws, the hop fails. */
export function onEachRedirect(visit: (next: HttpChannel) => void): void {
  const { ChromeUtils, Ci, Components, Cr, Services } = gecko;
  const sink = {
    QueryInterface: ChromeUtils.generateQI(['nsIChannelEventSink', 'nsIFactory']),
    createInstance: (kind: unknown): unknown => sink.QueryInterface(kind),
    asyncOnChannelRedirect(
      _last: unknown,
      next: HttpChannel,
      _flags: number,
      verdict: { onRedirectVerifyCallback(status: number): void },
    ): void {
      if (/^https?:/.test(next.URI.specIgnoringRef)) visit(next);
      verdict.onRedirectVerifyCallback(Cr.NS_OK);
    },
  };
  Components.manager
    .QueryInterface(Ci.nsIComponentRegistrar)
    .registerFactory(Services.uuid.generateUUID(), CONTRACT, CONTRACT, sink);
  Services.catMan.addCategoryEntry('net-channel-event-sinks', CONTRACT, CONTRACT, false, true);
}
