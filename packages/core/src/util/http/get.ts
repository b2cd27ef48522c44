import http, { type IncomingMessage, type OutgoingHttpHeaders, type RequestOptions } from 'node:http';
import https from 'node:https';
import { codeOf } from '../errors.ts';
import { sharedAgent } from './agents.ts';
import { networkReasonOf } from './network-error.ts';
import { proxyFor } from './proxy.ts';

const MAX_REDIRECTS = 10;
/** Chromium's limit. Node's own is 16 KB, which a long security policy and a few cookies exceed. */
const MAX_HEADER_BYTES = 256 * 1024;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export type HopOptions = Omit<RequestOptions, 'headers'> & {
  headers?: OutgoingHttpHeaders;
  followsRedirects?: boolean;
};

export interface HttpAnswer {
  status: number;
  finalUrl: URL;
  /** The caller reads it or destroys it. */
  body: IncomingMessage;
}

export const isWebAddress = (url: URL | null): url is URL => url?.protocol === 'http:' || url?.protocol === 'https:';

/**
 * The one HTTP client: a GET that follows redirects and asks `optionsFor` before each hop, which `fetch` cannot do.
 * That lets a caller keep a secret to one origin, or refuse an address by throwing.
 */
export async function get(start: URL, optionsFor: (url: URL) => HopOptions | Promise<HopOptions>): Promise<HttpAnswer> {
  let url: URL | null = start;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    if (!isWebAddress(url)) throw new Error('it leads to an address that is not http or https');
    const { followsRedirects = true, ...options } = await optionsFor(url);
    const body = await send(url, options);
    const status = body.statusCode ?? 0;
    if (!followsRedirects || !REDIRECTS.has(status) || !body.headers.location) return { status, finalUrl: url, body };
    body.destroy();
    url = URL.parse(body.headers.location, url.href);
  }
  throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
}

function send(url: URL, options: HopOptions): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const headers = { 'user-agent': 'difftool', ...options.headers };
    const settings = { agent: sharedAgent(url), maxHeaderSize: MAX_HEADER_BYTES, ...options, headers };
    let isAnswered = false;
    const request = (url.protocol === 'https:' ? https : http).get(url, settings, (answer) => {
      isAnswered = true;
      resolve(answer);
    });
    // Otherwise the proxy's refusal would pass for the server's answer. Only a tunnel has a status.
    request.on('proxyConnect', ({ statusCode = 200 }: { statusCode?: number }) => {
      if (statusCode !== 200) reject(new Error(`the proxy ${proxyFor(url)?.host} answered HTTP ${statusCode}`));
    });
    request.on('error', (cause) => {
      if (isAnswered) return;
      // A server may close an idle connection just as it is used again. A browser then asks once more too.
      if (request.reusedSocket && ['ECONNRESET', 'EPIPE'].includes(codeOf(cause) ?? ''))
        return resolve(send(url, options));
      const proxy = options.signal?.aborted ? null : proxyFor(url);
      reject(proxy ? new Error(`${networkReasonOf(cause)}, through the proxy ${proxy.host}`, { cause }) : cause);
    });
  });
}
