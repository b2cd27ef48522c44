import { Parser } from 'htmlparser2';
import type { PageFacts } from '../../model/visit.ts';
import { readUpTo } from '../../util/http/body.ts';
import { get } from '../../util/http/get.ts';
import { movedToSignIn } from '../../util/sign-in-path.ts';
import { withTimeout } from '../../util/timeout.ts';
import type { MicrolinkSettings } from '../settings.ts';
import type { Picture } from './answer.ts';

type Destination = Pick<PageFacts, 'finalUrl' | 'status' | 'signInForm'>;

const MAX_HTML_BYTES = 2 * 2 ** 20;

/** Where a page ended and with what status. What Microlink's answer leaves open is asked of the page itself. */
export async function destinationOf(
  address: string,
  picture: Picture,
  options: MicrolinkSettings,
  signal: AbortSignal,
): Promise<Destination> {
  const endsOnSignIn = (end: string): boolean => movedToSignIn(new URL(address).pathname, new URL(end).pathname);
  const isKnown = picture.status !== null && picture.wasRedirected === false;
  const seen = isKnown ? null : await askDirectly(new URL(address), options, signal);
  const status = picture.status ?? seen?.status ?? null;
  if (seen?.wasRedirected && picture.wasRedirected !== false) {
    return {
      status,
      finalUrl: seen.finalUrl,
      signInForm: seen.hasPasswordField || endsOnSignIn(seen.finalUrl),
    };
  }
  // The reported address may be only a canonical link, which on a preview names production. So it counts where there
  // was a redirect, or where a script has sent the visitor off to sign in.
  const reported = reportedEnd(new URL(address).href, picture);
  const signInForm = endsOnSignIn(reported);
  return { status, finalUrl: picture.wasRedirected || signInForm ? reported : address, signInForm };
}

/** Microlink does not say whether a redirect is listed by its start or its end. By starts, the page itself is first. */
function reportedEnd(address: string, { hops, reportedUrl }: Picture): string {
  const [reported, ...listed] = [reportedUrl, ...hops].map((url) => URL.parse(url ?? address, address)?.href);
  const lastEnd = listed[0] === address ? undefined : listed.at(-1);
  return (reported === address ? lastEnd : reported) ?? address;
}

interface Seen {
  status: number;
  finalUrl: string;
  wasRedirected: boolean;
  hasPasswordField: boolean;
}

/** Null when this machine cannot reach the page, although Microlink could. */
async function askDirectly(url: URL, { mql, timeout }: MicrolinkSettings, signal: AbortSignal): Promise<Seen | null> {
  const ask = async (deadline: AbortSignal): Promise<Seen> => {
    const { status, finalUrl, body } = await get(url, (hop) => ({
      signal: deadline,
      headers: { accept: 'text/html,*/*;q=0.8', ...(hop.origin === url.origin && mql.headers) },
    }));
    const wasRedirected = finalUrl.href !== url.href;
    const html = wasRedirected ? (await readUpTo(body, MAX_HTML_BYTES)).bytes.toString() : '';
    body.destroy();
    return { status, finalUrl: finalUrl.href, wasRedirected, hasPasswordField: hasPasswordField(html) };
  };
  return withTimeout(ask, { signal, milliseconds: timeout * 1000, onTimeout: () => null }).catch(() => {
    signal.throwIfAborted();
    return null;
  });
}

/** Fields in what the markup itself keeps out of sight, such as a closed sign-in dialog, do not count. */
function hasPasswordField(html: string): boolean {
  const hiddenAtDepth: boolean[] = [];
  let found = false;
  new Parser({
    onopentag(name, attributes) {
      const isHidden = hiddenAtDepth.at(-1) === true || hidesItself(name, attributes);
      hiddenAtDepth.push(isHidden);
      found ||= !isHidden && name === 'input' && attributes.type?.toLowerCase() === 'password';
    },
    onclosetag: () => hiddenAtDepth.pop(),
  }).end(html);
  return found;
}

const hidesItself = (name: string, attributes: Record<string, string>): boolean =>
  name === 'template' ||
  'hidden' in attributes ||
  attributes['aria-hidden'] === 'true' ||
  ((name === 'dialog' || name === 'details') && !('open' in attributes)) ||
  /display\s*:\s*none/i.test(attributes.style ?? '');
