import type { CDPSession } from 'playwright-core';

const AT_ONCE = '<style>*{animation-duration:0s!important;animation-delay:0s!important}</style>';

interface PausedAnswer {
  requestId: string;
  responseStatusCode?: number;
  responseHeaders?: { name: string; value: string }[];
}

/** A tab's SVG images. Their animations are out of the page's reach, so the files are read as they arrive. */
export class SvgImages {
  /** Pausing every image would slow most pages down. */
  static readonly PATTERN = { urlPattern: '*svg*', resourceType: 'Image', requestStage: 'Response' } as const;

  /** It holds for the tab's later visits too, whose images may come from memory. */
  mayBeAnimated = false;

  /** For each answer that the tab gets. One that the pattern misses is not read, so it may be anything. */
  notice(url: string, contentType = ''): void {
    if (contentType.startsWith('image/svg') && !url.includes('svg')) this.mayBeAnimated = true;
  }

  /** Lets a paused answer through, with its CSS animations ended. */
  async pass(cdp: CDPSession, answer: PausedAnswer): Promise<unknown> {
    const { requestId, responseStatusCode: responseCode, responseHeaders = [] } = answer;
    const isSvg = responseHeaders.some(({ name, value }) => /^content-type$/i.test(name) && value.includes('svg'));
    if (responseCode === 200 && isSvg) {
      const { body, base64Encoded } = await cdp.send('Fetch.getResponseBody', { requestId });
      // One character a byte, whatever the file's encoding.
      const svg = Buffer.from(body, base64Encoded ? 'base64' : 'utf8').toString('latin1');
      if (/keyframes|<(animate|set\s)/.test(svg)) {
        this.mayBeAnimated = true;
        const still = Buffer.from(svg.replace('</svg>', `${AT_ONCE}$&`), 'latin1').toString('base64');
        return cdp.send('Fetch.fulfillRequest', { requestId, responseCode, responseHeaders, body: still });
      }
    }
    return cdp.send('Fetch.continueRequest', { requestId });
  }
}
