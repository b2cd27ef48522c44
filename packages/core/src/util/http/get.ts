import http, { type IncomingMessage, type OutgoingHttpHeaders, type RequestOptions } from 'node:http';
import https from 'node:https';

const MAX_REDIRECTS = 10;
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
export async function get(start: URL, optionsFor: (url: URL) => HopOptions): Promise<HttpAnswer> {
  let url: URL | null = start;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    if (!isWebAddress(url)) throw new Error('it leads to an address that is not http or https');
    const { followsRedirects = true, ...options } = optionsFor(url);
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
    (url.protocol === 'https:' ? https : http)
      .get(url, { ...options, headers: { 'user-agent': 'difftool', ...options.headers } }, resolve)
      .on('error', reject);
  });
}
