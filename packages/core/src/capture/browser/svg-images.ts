import type { CDPSession } from 'playwright-core';

/** The answers to look at. */
export const SVG_IMAGES = { urlPattern: '*svg*', resourceType: 'Image', requestStage: 'Response' } as const;

const AT_ONCE = '<style>*{animation-duration:0s!important;animation-delay:0s!important}</style>';

interface PausedAnswer {
  requestId: string;
  responseStatusCode?: number;
  responseHeaders?: { name: string; value: string }[];
}

/** The CSS animations inside an SVG image are out of the page's reach, so they are ended in the file, as it arrives. */
export async function stillSvgImage(cdp: CDPSession, answer: PausedAnswer): Promise<unknown> {
  const { requestId, responseStatusCode: responseCode, responseHeaders = [] } = answer;
  const isSvg = responseHeaders.some(({ name, value }) => /^content-type$/i.test(name) && value.includes('svg'));
  if (responseCode === 200 && isSvg) {
    const { body, base64Encoded } = await cdp.send('Fetch.getResponseBody', { requestId });
    // One character a byte, whatever the file's encoding.
    const svg = Buffer.from(body, base64Encoded ? 'base64' : 'utf8').toString('latin1');
    if (svg.includes('keyframes')) {
      const still = Buffer.from(svg.replace('</svg>', `${AT_ONCE}$&`), 'latin1').toString('base64');
      return cdp.send('Fetch.fulfillRequest', { requestId, responseCode, responseHeaders, body: still });
    }
  }
  return cdp.send('Fetch.continueRequest', { requestId });
}
