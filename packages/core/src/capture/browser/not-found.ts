// A single-page app answers 200 for every route, and says "not found" only on the page.
import type { Agent } from '@difftool/injected';
import type { LiveTarget } from '../../model/live-target.ts';
import { ask } from './ask.ts';
import type { PageLoad } from './load/page-load.ts';
import { readinessOf } from './rest/readiness.ts';
import { settle } from './rest/settle.ts';

type Outline = ReturnType<Agent['outline']>;

const UNKNOWN_ROUTE = '/difftool-no-such-page';

/** Such a route is the not-found page itself, as a built site's `404.html` is, or is about it. */
const NAMES_THE_PAGE = /(^|[/_-])(404|not[-_]?found)($|[/._-])/i;

/** `unknownWords` are those that the site shows for a route that it cannot have. */
export function showsNotFound(outline: Outline, url: string, unknownWords: string | null): boolean {
  const { pathname, hash } = new URL(url);
  if (NAMES_THE_PAGE.test(pathname + hash)) return false;
  return outline.saysNotFound || (unknownWords !== null && outline.fewWords === unknownWords);
}

/** What a site shows for a route that it cannot have. Null when that is an HTTP error, or one of its real pages. */
export async function wordsOfUnknownRoute(load: PageLoad, target: LiveTarget): Promise<string | null> {
  const { page, traffic } = load;
  const wordsAt = async (url: string): Promise<string | null> => {
    if (!(await load.open(url)) || traffic.document?.status() !== 200) return null;
    await settle(load);
    // Every route may look alike while it loads, or behind a sign-in.
    const isTelling = (await readinessOf(load, [])).state === 'ready' && !(await ask(page, 'showsSignInForm'));
    return isTelling ? (await ask(page, 'outline')).fewWords : null;
  };
  const unknown = target.urlOf(UNKNOWN_ROUTE);
  const words = await wordsAt(unknown);
  if (!words || page.url() !== unknown) return null;
  return words === (await wordsAt(target.urlOf('/'))) ? null : words;
}
