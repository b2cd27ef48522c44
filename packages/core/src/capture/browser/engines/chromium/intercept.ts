import type { CDPSession } from 'playwright-core';
import type { RequestRules } from '../../requests.ts';
import { SvgImages } from './svg-images.ts';

/**
 * Applies the rules at each hop of each request. Playwright's own ways would not do: a context's headers go to every
 * host, and those of a route follow redirects.
 */
export async function applyRequestRules(cdp: CDPSession, rules: RequestRules, svgImages: SvgImages): Promise<void> {
  const { frameTree } = await cdp.send('Page.getFrameTree');
  cdp.on('Fetch.requestPaused', (paused) => {
    const { requestId, request, frameId, resourceType } = paused;
    if (paused.responseStatusCode ?? paused.responseErrorReason)
      return void svgImages.pass(cdp, paused).catch(() => undefined);
    const isThePage = resourceType === 'Document' && frameId === frameTree.frame.id;
    const headers = rules.origins.includes(new URL(request.url).origin)
      ? Object.entries(rules.headersFor(request.url, request.headers)).map(([name, value]) => ({ name, value }))
      : undefined;
    const refuse = (): Promise<unknown> => cdp.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    const answered =
      !isThePage && rules.refuses(request.url) ? refuse() : cdp.send('Fetch.continueRequest', { requestId, headers });
    // The page may have gone meanwhile.
    answered.catch(() => undefined);
  });
  await cdp.send('Fetch.enable', {
    patterns: [...rules.patterns.map((urlPattern) => ({ urlPattern })), SvgImages.PATTERN],
  });
}
