import { atHostOf, isDownload, isOnSite, isUnder, prefixOf, routeOf } from './addresses.ts';
import { fetchListing, type Listing, pageRoute, type Search, shown, type Site, someOf, unreadable } from './listing.ts';
import { parseSitemap, type SitemapFile } from './sitemap-file.ts';

const MAX_FILES = 500;
const MAX_PAGES = 500_000;
const FILES_AT_ONCE = 4;

export interface SitemapSource {
  site: Site;
  /** Names the first files in messages. */
  what: string;
  files: SitemapFile[];
  /** Reads a file that an index lists. */
  readListed(url: URL): Promise<SitemapFile>;
}

/** The routes of some sitemaps, and of those that they list in turn. */
export async function listingOf(source: SitemapSource, search: Search): Promise<Listing> {
  const { pages, isComplete } = await gatherPages(source);
  if (pages.length === 0) throw unreadable(source.what, 'it lists no pages');
  if (!isComplete) {
    search.note(`Only the start of ${source.what} was read: the limit is ${MAX_FILES} files or ${MAX_PAGES} pages.`);
  }
  const routes = routesOf(pages, source.site, search.sites);
  if (routes.length < pages.length) {
    search.note(
      `Left out ${pages.length - routes.length} of the pages in ${source.what}: they lie outside the side's path.`,
    );
  }
  const downloads = routes.filter(isDownload);
  if (downloads.length > 0) search.note(`Left out what is not a page: ${someOf(downloads)}.`);
  return { routes: routes.filter((route) => !isDownload(route)).map(pageRoute), isComplete };
}

async function gatherPages(source: SitemapSource): Promise<{ pages: URL[]; isComplete: boolean }> {
  const pages: URL[] = [];
  const waiting: URL[] = [];
  const seen = new Set<string>();
  let filesRead = 0;
  for (let files = source.files; files.length > 0;) {
    filesRead += files.length;
    for (const { isIndex, urls } of files) {
      for (const url of urls) {
        if (!isIndex) pages.push(url);
        else if (seen.size < seen.add(url.pathname + url.search).size) waiting.push(url);
      }
    }
    if (filesRead >= MAX_FILES || pages.length >= MAX_PAGES) break;
    files = await Promise.all(waiting.splice(0, FILES_AT_ONCE).map((url) => source.readListed(url)));
  }
  return { pages, isComplete: waiting.length === 0 };
}

/** A preview's sitemap often gives production's addresses, so a host only tells which prefix to take off. */
function routesOf(pages: URL[], site: Site, sites: Site[]): string[] {
  const targets = [site, ...sites].map(({ target }) => target);
  const ownPrefix = prefixOf(site.target);
  const prefixElsewhere =
    ownPrefix && pages.some((url) => isUnder(ownPrefix, url))
      ? ownPrefix
      : (targets.map(prefixOf).find((prefix) => prefix && pages.every((url) => isUnder(prefix, url))) ?? '');
  return pages.flatMap((url) => {
    const home = targets.find((target) => isOnSite(target, url));
    const prefix = home ? prefixOf(home) : prefixElsewhere;
    return isUnder(prefix, url) ? [routeOf(url, prefix, site.target)] : [];
  });
}

/** The first of some addresses that has a sitemap; else why the first has none. */
export async function firstSitemap(
  addresses: string[],
  site: Site,
  search: Search,
): Promise<{ file: SitemapFile; address: string } | { absent: string }> {
  const reasons: string[] = [];
  for (const address of new Set(addresses)) {
    const answer = await fetchListing(search.explorer, site, address);
    if ('body' in answer) return { file: parseSitemap(answer.body, `the sitemap ${shown(address, site)}`), address };
    reasons.push(answer.absent);
  }
  return { absent: reasons[0] ?? '' };
}

/** Where a side keeps a sitemap that is listed under any host. It is never fetched from that host. */
export function placesOnSide(url: URL, site: Site, sites: Site[]): string[] {
  const underPrefixes = [site, ...sites]
    .map(({ target }) => prefixOf(target))
    .filter((prefix) => isUnder(prefix, url))
    .map((prefix) => prefixOf(site.target) + url.pathname.slice(prefix.length));
  return [...underPrefixes, url.pathname].map((pathname) => atHostOf(site.target, { pathname, search: url.search }));
}

/** A file that must be there, since an index or the user named it. */
export async function requireSitemap(addresses: string[], site: Site, search: Search): Promise<SitemapFile> {
  const found = await firstSitemap(addresses, site, search);
  if ('absent' in found) throw unreadable('a sitemap', found.absent);
  return found.file;
}
