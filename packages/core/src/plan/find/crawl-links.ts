import type { LiveTarget } from '../../model/live-target.ts';
import { withoutQuery } from '../../util/address.ts';
import { isWebAddress } from '../../util/http/get.ts';
import { isDownload, isOnSite, isUnder, prefixOf, routeOf } from './addresses.ts';
import { someOf } from './listing.ts';

export interface Link {
  href: string;
  rel: string;
  text: string;
}

const SIGN_OUT =
  /(?<!\p{L})((log|sign)[-_ ]?(me )?(out|off)|abmelden|ausloggen|d[eé]connexion|d[eé]connecter|cerrar[-_ ]sesi[oó]n|uitloggen|выйти)(?!\p{L})|ログアウト|退出登录|登出|로그아웃/iu;
/** A longer text is a title, such as "How to log out of every device". */
const LONGEST_BUTTON_TEXT = 24;
/** Filters, sort orders and calendars link to one page under endless queries. */
const MAX_QUERIES_PER_PATH = 10;

/** The route of an address on this side; null for one elsewhere. */
export function routeOnSide(address: string, target: LiveTarget, from?: string): string | null {
  const url = URL.parse(address, from);
  const prefix = prefixOf(target);
  return isWebAddress(url) && isOnSite(target, url) && isUnder(prefix, url) ? routeOf(url, prefix, target) : null;
}

/** A page may echo a secret in its links. As a route, it would be printed and sent to the other side. */
export function withoutSecretParameters(route: string, redact: (text: string) => string): string {
  if (redact(route) === route) return route;
  const path = withoutQuery(route);
  const kept = route
    .slice(path.length + 1)
    .split('&')
    .filter((parameter) => parameter && redact(parameter) === parameter);
  return [path, kept.join('&')].filter(Boolean).join('?');
}

/** `/a`, `/a/` and `/a/index.html` are one page. */
export const pageKey = (route: string): string =>
  route.replace(/^\/?([^?]*?)(?:\/?(?<![^/])index\.html?|\/)?(?=\?|$)/, '/$1');

/** Decides which links a crawl follows, each page once. */
export class Frontier {
  readonly #signOuts = new Set<string>();
  /** The paths that had more queries than are followed. */
  readonly crowded = new Set<string>();
  readonly #seen = new Set<string>();
  readonly #queries = new Map<string, number>();
  #offered: string[] = [];

  /** Marks a page as met, and says whether it is new. */
  meet(route: string): boolean {
    return this.#seen.size < this.#seen.add(pageKey(route)).size;
  }

  offer(route: string, { rel, text }: Link): void {
    const label = text.trim();
    const words = route.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
    if (SIGN_OUT.test(words) || (label.length <= LONGEST_BUTTON_TEXT && SIGN_OUT.test(label))) {
      if (!this.#seen.has(pageKey(route))) this.#signOuts.add(route);
    } else if (!/(^|[\s,])nofollow($|[\s,])/i.test(rel) && !isDownload(route) && !this.#seen.has(pageKey(route))) {
      this.#offered.push(route);
    }
  }

  /** The new pages among those offered, in an order that does not depend on which page answered first. */
  takeLevel(choose: (routes: string[]) => string[]): string[] {
    const offered = [...new Set(this.#offered)].toSorted();
    this.#offered = [];
    // An icon may link to the same address as a "Sign out" elsewhere.
    const fresh = offered.filter((route) => !this.#signOuts.has(route) && this.meet(route));
    return choose(fresh).filter((route) => this.#hasRoomFor(route));
  }

  #hasRoomFor(route: string): boolean {
    const path = withoutQuery(route);
    if (path === route) return true;
    const count = (this.#queries.get(path) ?? 0) + 1;
    this.#queries.set(path, count);
    if (count > MAX_QUERIES_PER_PATH) this.crowded.add(path);
    return count <= MAX_QUERIES_PER_PATH;
  }

  /** What was passed over, for the user. */
  notes(): string[] {
    return [
      this.#signOuts.size > 0 && `The crawl skipped what looks like signing out: ${someOf([...this.#signOuts])}.`,
      this.crowded.size > 0 &&
        `The crawl followed only ${MAX_QUERIES_PER_PATH} queries of each of these: ${someOf([...this.crowded])}.`,
    ].filter((note) => note !== false);
  }
}
