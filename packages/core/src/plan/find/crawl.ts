import pLimit from 'p-limit';
import { meansToSignIn } from '../../model/credentials.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { Options } from '../../options/schema.ts';
import { withoutQuery } from '../../util/address.ts';
import { redactor } from '../../util/redactor.ts';
import { movedToSignIn } from '../../util/sign-in-path.ts';
import { Frontier, type Link, pageKey, routeOnSide, withoutSecretParameters } from './crawl-links.ts';
import { routeFilter } from './filter.ts';
import { byLowestId, patternOf } from './patterns.ts';
import { isGone, type Listings, pageRoute, type Search, type Site, someOf, unreadable } from './listing.ts';

/** How many pages may be opened beyond `--max-routes`: those that only lead to included ones, redirects and files. */
const SPARE_VISITS = 1000;
const PAGES_AT_ONCE = 4;

interface Crawled {
  /** Every route that is linked, with the status that it answered; null when it did not. */
  statuses: Map<string, number | null>;
  isComplete: boolean;
  unopened: string[];
}

type CrawledPage = { route: string } & (
  | { failure: string }
  | { status: number; finalUrl: string; isHtml: boolean; links: Link[] }
);

export async function crawlListings(options: Options, seeds: string[], search: Search): Promise<Listings> {
  const starts = seeds.length > 0 ? seeds : ['/'];
  const crawls = await Promise.all(search.sites.map((site) => new Crawl(site, options, search).from(starts)));
  // Without a live base there is no telling an old dead link from a page that has just broken.
  const dead = search.sites[0]?.side === 'base' ? longDead(crawls).filter((route) => !starts.includes(route)) : [];
  if (dead.length > 0) search.note(`The crawl left out dead links that are not new: ${someOf(dead)}.`);
  const isDead = new Set(dead);
  return crawls.map(({ statuses, ...rest }) => ({
    routes: [...statuses.keys()].filter((route) => !isDead.has(route)).map(pageRoute),
    ...rest,
  }));
}

/** Links that are dead on base and alive nowhere. One that only head has, or that only head broke, stays to fail. */
function longDead(crawls: Crawled[]): string[] {
  return [...(crawls[0]?.statuses.keys() ?? [])].filter((route) =>
    crawls.every(({ statuses }) => !statuses.has(route) || isGone(statuses.get(route) ?? 0)),
  );
}

/** Breadth first, so that a limit keeps the pages nearest to the seeds. */
class Crawl {
  readonly #site: Site;
  readonly #options: Options;
  readonly #search: Search;
  readonly #isWanted: (route: string) => boolean;
  readonly #redact: (text: string) => string;
  readonly #frontier = new Frontier();
  readonly #statuses: Crawled['statuses'] = new Map();
  readonly #unread: string[] = [];
  readonly #walled: string[] = [];
  readonly #unopened: string[] = [];
  readonly #openedOfPattern = new Map<string, number>();
  #visits = 0;

  constructor(site: Site, options: Options, search: Search) {
    this.#site = site;
    this.#options = options;
    this.#search = search;
    this.#isWanted = routeFilter(options.include, options.exclude);
    this.#redact = redactor(options.secrets);
  }

  async from(seeds: string[]): Promise<Crawled> {
    const { side } = this.#site;
    await this.#start(seeds.filter((seed) => this.#frontier.meet(seed)));
    let waiting = this.#nextLevel();
    while (waiting.length > 0 && this.#room() > 0) {
      for (const visit of await this.#open(waiting.splice(0, this.#room()))) this.#record(visit, false);
      if (waiting.length === 0) waiting = this.#nextLevel();
    }

    const notes = this.#frontier.notes();
    if (this.#visits <= seeds.length && waiting.length + this.#unread.length === 0) {
      notes.push(`The crawl found no link to follow on ${side}. It stays on that side's host and under its path.`);
    }
    if (waiting.length > 0) {
      notes.push(
        `The crawl of ${side} stopped after ${this.#visits} pages, with links left. Raise --max-routes to go on.`,
      );
    }
    if (this.#unread.length > 0) notes.push(`The crawl could not read links on ${side} in ${someOf(this.#unread)}.`);
    if (this.#walled.length > 0) notes.push(`The crawl left out pages that need a sign-in: ${someOf(this.#walled)}.`);
    for (const note of notes) this.#search.note(note);
    return {
      statuses: this.#statuses,
      unopened: this.#unopened,
      isComplete: waiting.length + this.#unread.length + this.#frontier.crowded.size === 0,
    };
  }

  /** A page that is not included may lead to one that is, so it is opened. One that is excluded never is. */
  #nextLevel(): string[] {
    return this.#frontier.takeLevel((routes) => {
      const level = routes.filter(routeFilter([], this.#options.exclude));
      const sample = new Set(level.toSorted(byLowestId).filter((route) => this.#isInSample(route)));
      return level.filter((route) => sample.has(route));
    });
  }

  #isInSample(route: string): boolean {
    const pattern = this.#isWanted(route) ? patternOf(route) : null;
    if (pattern === null) return true;
    const count = (this.#openedOfPattern.get(pattern) ?? 0) + 1;
    this.#openedOfPattern.set(pattern, count);
    if (count > this.#options.maxPerPattern) this.#unopened.push(route);
    return count <= this.#options.maxPerPattern;
  }

  async #start(seeds: string[]): Promise<void> {
    const visits = await this.#open(seeds);
    const failures = visits.flatMap((visit) => ('failure' in visit ? [visit.failure] : []));
    if (failures[0] !== undefined && failures.length === visits.length) {
      throw unreadable(`the links of ${this.#site.side}`, failures[0]);
    }
    for (const visit of visits) this.#record(visit, true);
  }

  #room(): number {
    const { maxRoutes } = this.#options;
    return Math.min(maxRoutes - this.#statuses.size, maxRoutes + SPARE_VISITS - this.#visits);
  }

  #open(routes: string[]): Promise<CrawledPage[]> {
    const { side, target } = this.#site;
    this.#visits += routes.length;
    return pLimit(this.#options.concurrency ?? PAGES_AT_ONCE).map(routes, async (route): Promise<CrawledPage> => {
      try {
        return { route, ...(await this.#search.explorer.links(side, target.urlOf(route))) };
      } catch (error) {
        if (error instanceof ShotError) return { route, failure: error.message };
        throw error;
      }
    });
  }

  #record(visit: CrawledPage, isSeed: boolean): void {
    if ('failure' in visit || visit.status >= 400) {
      // A broken page stays a route, so that its capture reports it.
      const status = 'status' in visit ? visit.status : null;
      this.#list(visit.route, status);
      if (isSeed || !isGone(status ?? 0)) this.#unread.push(visit.route);
      return;
    }
    const { side, target } = this.#site;
    if (!isSeed && movedToSignIn(withoutQuery(visit.route), URL.parse(visit.finalUrl)?.pathname ?? '')) {
      // For a run that signs in, this is a fault that the route's capture reports.
      if (meansToSignIn(this.#options, side)) this.#list(visit.route, visit.status);
      else this.#walled.push(visit.route);
    }
    const landed = routeOnSide(visit.finalUrl, target);
    if (isSeed) this.#list(visit.route, visit.status);
    if (landed === null && isSeed) this.#unread.push(visit.route);
    if (landed === null || !visit.isHtml) return;
    // A redirect is listed as the page that it ends on, once.
    const isNew = this.#frontier.meet(landed);
    if (!isSeed && pageKey(landed) === pageKey(visit.route)) this.#list(visit.route, visit.status);
    else if (!isSeed && isNew) this.#list(landed, visit.status);
    for (const link of visit.links) {
      const route = routeOnSide(link.href, target, visit.finalUrl);
      if (route !== null) this.#frontier.offer(withoutSecretParameters(route, this.#redact), link);
    }
  }

  #list(route: string, status: number | null): void {
    if (this.#isWanted(route)) this.#statuses.set(route, status);
  }
}
