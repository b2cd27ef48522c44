import { ShotError } from '../../model/shot-error.ts';
import { readUpTo } from '../../util/http/body.ts';
import { get } from '../../util/http/get.ts';
import { networkReasonOf } from '../../util/http/network-error.ts';
import { failWith, withTimeout } from '../../util/timeout.ts';
import type { Explorer } from '../provider.ts';
import { ask } from './ask.ts';
import type { BrowserPool } from './browser-pool.ts';
import type { PageLoad } from './load/page-load.ts';
import { showsNotFound } from './not-found.ts';
import { settle } from './rest/settle.ts';
import type { BrowserSide } from './side.ts';
import type { TabSetup } from './tab.ts';

type Links = Awaited<ReturnType<Explorer['links']>>;

/** Reads a file with the side's headers and cookies, which go to its origin alone. */
export async function fetchFile(
  from: { side: BrowserSide; signal: AbortSignal },
  url: string,
  maxBytes: number,
): ReturnType<Explorer['fetch']> {
  const setup = await from.side.tabSetup();
  const { side, origin, options } = setup;
  const cookie = await cookieHeader(from.side.browsers, setup, new URL(url).origin === origin ? url : origin);
  const onTimeout = (): Error =>
    new ShotError(side, 'timeout', `There was no full answer within ${options.timeout} s.`);
  const read = async (signal: AbortSignal): ReturnType<Explorer['fetch']> => {
    try {
      const { status, finalUrl, body } = await get(new URL(url), (hop) => ({
        signal,
        headers: from.side.rules.headersFor(hop.href, cookie && hop.origin === origin ? { cookie } : {}),
      }));
      const { bytes, isWhole } = await readUpTo(body, maxBytes);
      if (isWhole) return { status, finalUrl: finalUrl.href, body: bytes };
    } catch (cause) {
      throw new ShotError(side, 'unreachable', `The request failed: ${networkReasonOf(cause)}.`, { cause });
    }
    throw new ShotError(side, 'unreadable', `It is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`);
  };
  return withTimeout(read, {
    signal: from.signal,
    milliseconds: options.timeout * 1000,
    onTimeout: failWith(onTimeout),
  });
}

/** The browser knows which cookies go with an address. */
async function cookieHeader(browsers: BrowserPool, setup: TabSetup, url: string): Promise<string> {
  if (setup.visitor.cookies.length + setup.visitor.state.cookies.length === 0) return '';
  const cookies = await browsers.withTab(setup, ({ page, tab }) =>
    page
      .context()
      .cookies(url)
      .finally(() => void tab.close()),
  );
  return cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
}

export async function readLinks(load: PageLoad, url: string, unknownWords: string | null): Promise<Links> {
  const { page, traffic } = load;
  const isHtml = (): boolean => /html/i.test(traffic.document?.headers()['content-type'] ?? 'html');
  const isShown = await load.open(url).catch((error: unknown) => {
    // A download has been answered, and is simply not a page.
    if (error instanceof ShotError && error.code === 'capture-failed') return false;
    throw error;
  });
  const isPage = isShown && isHtml();
  if (isPage) await settle(load);
  const status = traffic.document?.status() ?? 200;
  const isNotFound = isPage && status === 200 && showsNotFound(await ask(page, 'outline'), url, unknownWords);
  return {
    status: isNotFound ? 404 : status,
    finalUrl: isShown ? page.url() : (traffic.document?.url() ?? url),
    isHtml: isPage,
    links: isPage ? await ask(page, 'links') : [],
  };
}
