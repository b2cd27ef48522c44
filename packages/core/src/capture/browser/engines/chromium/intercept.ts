// Applies the rules at each hop of each request. Playwright's own ways would not do: a context's headers go to every
// host, and those of a route follow redirects.
import type { CDPSession } from 'playwright-core';
import type { RequestRules } from '../../requests.ts';
import { SvgImages } from './svg-images.ts';

export interface PausedRequest {
  requestId: string;
  resourceType: string;
  request: { url: string; method: string; headers: Record<string, string> };
}

type Answer = [method: 'Fetch.failRequest' | 'Fetch.continueRequest', params: { requestId: string }];

/** Undefined when the request's own headers will do. */
function headersOf(
  { request, resourceType }: PausedRequest,
  rules: RequestRules,
  isThePage: boolean,
): Record<string, string> | undefined {
  const purpose = isThePage ? 'page' : /^(XHR|Fetch|EventSource)$/.test(resourceType) ? 'data' : 'file';
  const { url, method, headers } = request;
  // Left out, the header would be filled in again.
  if (rules.cookiePorts?.withholdsFrom({ url, method, purpose, hasCookies: 'Cookie' in headers }))
    return { ...rules.headersFor(url, headers), cookie: '' };
  return rules.origins.includes(new URL(url).origin) ? rules.headersFor(url, headers) : undefined;
}

export function answerTo(paused: PausedRequest, rules: RequestRules, isThePage: boolean): Answer {
  const { requestId, request } = paused;
  const changed = headersOf(paused, rules, isThePage);
  const headers = changed && Object.entries(changed).map(([name, value]) => ({ name, value }));
  const [refusal, go] = [
    { requestId, errorReason: 'BlockedByClient' },
    { requestId, headers },
  ];
  return !isThePage && rules.refuses(request.url) ? ['Fetch.failRequest', refusal] : ['Fetch.continueRequest', go];
}

export const patternsOf = (rules: RequestRules): { urlPattern: string }[] =>
  rules.patterns.map((urlPattern) => ({ urlPattern }));

export async function applyRequestRules(cdp: CDPSession, rules: RequestRules, svgImages: SvgImages): Promise<void> {
  const { frameTree } = await cdp.send('Page.getFrameTree');
  cdp.on('Fetch.requestPaused', (paused) => {
    const isAnswered = paused.responseStatusCode ?? paused.responseErrorReason;
    const isThePage = paused.resourceType === 'Document' && paused.frameId === frameTree.frame.id;
    const answered = isAnswered ? svgImages.pass(cdp, paused) : cdp.send(...answerTo(paused, rules, isThePage));
    // The page may have gone meanwhile.
    answered.catch(() => undefined);
  });
  await cdp.send('Fetch.enable', { patterns: [...patternsOf(rules), SvgImages.PATTERN] });
}
