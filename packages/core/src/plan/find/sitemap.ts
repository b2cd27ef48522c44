import { existsSync } from 'node:fs';
import path from 'node:path';
import { ShotError } from '../../model/shot-error.ts';
import { UserError } from '../../util/errors.ts';
import { readUserFile } from '../../util/files/read.ts';
import { isWebAddress } from '../../util/http/get.ts';
import { atHostOf, isOnSite, prefixOf } from './addresses.ts';
import {
  type Listing,
  type Listings,
  MAX_LISTING_BYTES,
  type Search,
  shown,
  type Site,
  unreadable,
} from './listing.ts';
import { parseSitemap, type SitemapFile } from './sitemap-file.ts';
import { firstSitemap, listingOf, placesOnSide, requireSitemap } from './sitemap-pages.ts';

const USUAL_NAMES = ['/sitemap.xml', '/sitemap_index.xml', '/sitemap-index.xml', '/sitemap.xml.gz', '/sitemap.txt'];
const MAX_IN_ROBOTS = 100;

type Found = Listing | { absent: string };

/** `named` is the value of `--sitemap`: an address, a file, or true to look for each side's own. */
export async function sitemapListings(named: string | true, cwd: string, search: Search): Promise<Listings> {
  const url = named === true ? null : URL.parse(named);
  if (isWebAddress(url)) return fromAddress(url, search);
  if (named !== true) return forEverySide(search, (site) => fromFile(path.resolve(cwd, named), site, search));

  const found = await Promise.all(search.sites.map((site) => discover(site, search)));
  const reasons = found.flatMap((each) => ('absent' in each ? [each.absent] : []));
  if (reasons.length === found.length) {
    throw new UserError(
      `Found no sitemap: robots.txt leads to none; ${reasons.join('; ')}.`,
      'Name one with --sitemap URL or --sitemap FILE, or use --crawl.',
    );
  }
  return found.map((each) => ('absent' in each ? null : each));
}

/** One listing that belongs to neither side. */
async function forEverySide(search: Search, read: (site: Site) => Promise<Listing>): Promise<Listings> {
  const listing = search.sites[0] ? await read(search.sites[0]) : null;
  return search.sites.map(() => listing);
}

async function discover(site: Site, search: Search): Promise<Found> {
  const named = await namedInRobots(site, search);
  const files: SitemapFile[] = [];
  if (named.length > MAX_IN_ROBOTS) search.note(`Only the first ${MAX_IN_ROBOTS} sitemaps in robots.txt were read.`);
  for (const url of named.slice(0, MAX_IN_ROBOTS)) {
    const found = await firstSitemap(placesOnSide(url, site, search.sites), site, search);
    if ('file' in found) files.push(found.file);
    else search.note(`The robots.txt of ${site.side} names a sitemap that is not there: ${found.absent}.`);
  }
  if (files.length === 0) return fromPlaces(usualPlaces(site), site, search);
  const listing = await onSide(files, `the sitemap of ${site.side}`, site, search);
  return { ...listing, isComplete: listing.isComplete && files.length === named.length };
}

const usualPlaces = ({ target }: Site): string[] =>
  [prefixOf(target), ''].flatMap((folder) =>
    USUAL_NAMES.map((name) => atHostOf(target, { pathname: folder + name, search: '' })),
  );

async function namedInRobots({ side, target }: Site, search: Search): Promise<URL[]> {
  const address = atHostOf(target, { pathname: '/robots.txt', search: '' });
  const answer = await search.explorer.fetch(side, address, MAX_LISTING_BYTES).catch((error: unknown) => {
    // If the whole side is down, the next request says so.
    if (error instanceof ShotError) return null;
    throw error;
  });
  if (answer?.status !== 200) return [];
  const written = [...new TextDecoder().decode(answer.body).matchAll(/^[ \t]*sitemap[ \t]*:[ \t]*(\S+)/gim)];
  const urls = written.map(([, url = '']) => URL.parse(url, address)).filter(isWebAddress);
  // A robots.txt speaks for the whole host. A site under a prefix that has its own sitemap there is not in the others.
  const own = urls.filter((url) => url.pathname.startsWith(`${prefixOf(target)}/`));
  return own.length > 0 ? own : urls;
}

async function fromPlaces(addresses: string[], site: Site, search: Search): Promise<Found> {
  const found = await firstSitemap(addresses, site, search);
  return 'absent' in found ? found : onSide([found.file], `the sitemap ${shown(found.address, site)}`, site, search);
}

const onSide = (files: SitemapFile[], what: string, site: Site, search: Search): Promise<Listing> =>
  listingOf(
    { site, what, files, readListed: (url) => requireSitemap(placesOnSide(url, site, search.sites), site, search) },
    search,
  );

/** An address on one side is looked for on the other too. Any other address serves both. */
async function fromAddress(url: URL, search: Search): Promise<Listings> {
  const home = search.sites.find(({ target }) => isOnSite(target, url));
  if (!home) return forEverySide(search, (site) => fromElsewhere(url, site, search));
  return Promise.all(
    search.sites.map(async (site) => {
      const places = placesOnSide(url, site, search.sites);
      const found = await fromPlaces(site === home ? [atHostOf(site.target, url)] : places, site, search);
      if (!('absent' in found)) return found;
      if (site === home) throw unreadable('the sitemap', found.absent);
      return null;
    }),
  );
}

async function fromElsewhere(url: URL, site: Site, search: Search): Promise<Listing> {
  const readListed = (listed: URL): Promise<SitemapFile> =>
    requireSitemap([url.origin + listed.pathname + listed.search], site, search);
  const files = [await requireSitemap([url.href], site, search)];
  return listingOf({ site, what: `the sitemap ${shown(url.href, site)}`, files, readListed }, search);
}

/** The files that an index lists are looked for beside it, as a build leaves them, and then on the site. */
async function fromFile(file: string, site: Site, search: Search): Promise<Listing> {
  const read = async (each: string): Promise<SitemapFile> =>
    parseSitemap(await readUserFile(each, `the sitemap ${each}`, MAX_LISTING_BYTES), `the sitemap ${each}`);
  const readListed = (url: URL): Promise<SitemapFile> => {
    const beside = path.join(path.dirname(file), path.posix.basename(url.pathname));
    return beside !== file && !url.search && existsSync(beside)
      ? read(beside)
      : requireSitemap(placesOnSide(url, site, search.sites), site, search);
  };
  return listingOf({ site, what: `the sitemap ${file}`, files: [await read(file)], readListed }, search);
}
