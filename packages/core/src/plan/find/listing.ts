import type { Explorer } from '../../capture/provider.ts';
import type { LiveTarget } from '../../model/live-target.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { SideName } from '../../model/summary.ts';
import { withoutSecrets } from '../../util/address.ts';
import { UserError } from '../../util/errors.ts';
import { firstFew } from '../../util/text.ts';

export interface ListedRoute {
  /** Relative to the side's prefix. */
  path: string;
  /** The path, or a story's id. */
  name: string;
  story: boolean;
}

/** What one side says that it has. */
export interface Listing {
  routes: ListedRoute[];
  /** False when a limit or a failure cut it short, so that a route's absence proves nothing. */
  isComplete: boolean;
  /** Routes that it links to, and that were left unopened because others of their pattern stand for them. */
  unopened?: string[];
}

export interface Site {
  side: SideName;
  target: LiveTarget;
}

/** What every way of finding routes works with. */
export interface Search {
  sites: Site[];
  explorer: Explorer;
  note(message: string): void;
}

/** A listing for each of the search's sites, in their order; null for one that has none. */
export type Listings = (Listing | null)[];

/** What the sitemap protocol allows a file to be, and far above any Storybook's index. */
export const MAX_LISTING_BYTES = 50 * 2 ** 20;

export const pageRoute = (path: string): ListedRoute => ({ path, name: path, story: false });

export const isGone = (status: number): boolean => status === 404 || status === 410;

/** An address for a message. Its query may be a secret, and a built folder's host means nothing to the user. */
export function shown(address: string, { side, target }: Site): string {
  const url = new URL(address);
  return url.origin === target.url.origin ? `${url.pathname} on ${side}` : withoutSecrets(address);
}

/** The first few of a list, for a note. */
export const someOf = (names: string[]): string => firstFew(names.toSorted(), ', ', ' ');

export const unreadable = (what: string, problem: string): UserError =>
  new UserError(`Cannot read ${what}: ${problem.replace(/\.$/, '')}.`, 'Mend that, or name the pages with --routes.');

/** A file of a site, or the reason to think that the site has no such file. A failing server is an error. */
export async function fetchListing(
  explorer: Explorer,
  site: Site,
  url: string,
): Promise<{ body: Uint8Array } | { absent: string }> {
  const place = shown(url, site);
  const { status, body } = await explorer.fetch(site.side, url, MAX_LISTING_BYTES).catch((error: unknown) => {
    throw error instanceof ShotError ? unreadable(place, error.message) : error;
  });
  // Object stores answer 403 for a file that they lack. A real login wall shows when the pages are captured.
  if (isGone(status) || status === 401 || status === 403) return { absent: `${place} answers HTTP ${status}` };
  if (status >= 300) throw unreadable(place, `it answers HTTP ${status}`);
  // A single-page app answers every address with its shell.
  const start = new TextDecoder().decode(body.subarray(0, 4096)).replace(/<!--.*?-->|<\?.*?\?>/gs, '');
  const isPage = /^\s*<(!doctype html|html|head|body|meta|title|script|link|div)\b/i.test(start);
  return isPage ? { absent: `${place} is a web page` } : { body };
}
