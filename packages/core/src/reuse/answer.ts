// Boils a server's answer down to what can affect a page. Pure.
import type { IncomingHttpHeaders } from 'node:http';
import type { PageRequest, Received } from '../model/page-inputs.ts';
import { sha256 } from '../util/files/hash.ts';
import { withoutHashes } from './hashed-names.ts';

export interface Answer {
  /** Of its status, the headers that matter and its body, without the hashes in the names of files. */
  digest: string;
  hashes: string[];
  /** Null when a mock answers, or the request is refused. */
  status: number | null;
  /** What the hash of the body may be in the browser, which drops a byte order mark. */
  bodyHashes: string[];
  /** It may work otherwise for a page on another origin, even if that gets the same bytes. */
  isBound: boolean;
}

export const isAsReceived = (answer: Answer, received: Received): boolean =>
  answer.status === (received?.status ?? null) &&
  (!received?.bodyHash || answer.bodyHashes.includes(received.bodyHash));

/** Those that a browser acts on. */
const ACTED_ON =
  /^(content-(type|language|disposition|security-policy|dpr)|location|refresh|link|set-cookie|x-content-type-options|x-frame-options|(cross-origin|access-control)-.*|(permissions|feature|referrer|document|integrity)-policy|clear-site-data|(accept|critical)-ch|default-style|origin-(trial|agent-cluster)|speculation-rules)$/;
/** Those that say how data travelled. A script may read any other, such as a count of results. */
const OF_THE_JOURNEY =
  /^(date|age|etag|last-modified|expires|cache-(control|status)|connection|keep-alive|(transfer|content)-encoding|content-length|accept-ranges|vary|via|server(-timing)?|alt-svc|nel|report-to|strict-transport-security|x-(robots-tag|request-id|served-by|timer|cache(-hits)?)|(cf|x-vercel|x-nf|x-amz-cf)-.*)$/;
const TEXT = /^text\/|script|json|xml/;
/** These may name the site's address without anything being loaded from it. */
const ONLY_NAMES =
  /<(?:a|meta(?![^<>]*http-equiv)|link(?=[^<>]*\brel=["']?(?:canonical|alternate)["'\s>]))\s[^<>]*>|<script[^<>]*ld\+json[^<>]*>[^<]*/gi;
const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

/** Whether a text has the host in it, as a whole name. */
export const namesHost = (text: string, host: string): boolean =>
  text.includes(host) && new RegExp(`(?<=^|[^\\w.@-]|%2F|u002F)${RegExp.escape(host)}(?![\\w-])`, 'i').test(text);

function spelledAlike(name: string, value: string, side: URL): string {
  if (name === 'content-type')
    return value.toLowerCase().replaceAll(/\s/g, '').replace('application/javascript', 'text/javascript');
  if (name === 'set-cookie') return value.replaceAll(/;\s*expires=[^;]*/gi, (expiry) => hasPassed(expiry));
  return value.replaceAll(side.origin, '{origin}');
}

/** A cookie's expiry moves with the clock. All that counts is whether it deletes the cookie. */
const hasPassed = (expiry: string): string => `;expired=${Date.parse(expiry.replace(/.*=/, '')) < Date.now()}`;

/** `side` is the address of the side whose page asked. */
export function answerOf(
  request: Pick<PageRequest, 'url' | 'kind'>,
  side: URL,
  { status, headers, body }: { status: number; headers: IncomingHttpHeaders; body: Buffer },
): Answer {
  const matters = (name: string): boolean =>
    request.kind === 'data' ? !OF_THE_JOURNEY.test(name) : ACTED_ON.test(name);
  const lines = Object.entries(headers)
    .filter(([name]) => matters(name))
    .flatMap(([name, values = []]) => [values].flat().map((value) => `${name}: ${spelledAlike(name, value, side)}`))
    .toSorted()
    .join('\n');
  const type = headers['content-type'] ?? '';
  const isRedirect = status >= 300 && status < 400 && headers.location !== undefined;
  const bodyHash = sha256(body);
  // One character a byte, whatever the file's encoding.
  const content = isRedirect ? '' : TEXT.test(type) ? body.toString('latin1') : bodyHash;
  const { rest, hashes } = withoutHashes(`${status}\n${lines}\n\n${content}`);
  const isForeign = new URL(request.url).origin !== side.origin;
  return {
    digest: sha256(rest),
    hashes,
    status,
    bodyHashes: [bodyHash, ...(body.subarray(0, 3).equals(BYTE_ORDER_MARK) ? [sha256(body.subarray(3))] : [])],
    isBound:
      /^set-cookie:.*;\s*domain=/im.test(lines) ||
      (isForeign && /^cross-origin-resource-policy: same/m.test(lines)) ||
      namesHost(lines, side.host) ||
      namesHost(request.url.slice(new URL(request.url).origin.length), side.host) ||
      (content.includes(side.host) &&
        namesHost(type.includes('html') ? content.replaceAll(ONLY_NAMES, '') : content, side.host)),
  };
}
