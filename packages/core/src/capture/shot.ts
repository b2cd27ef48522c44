import type { Snapshot } from '../explain/snapshot.ts';
import type { Step } from '../options/routes.ts';
import type { Variant } from '../plan/variant.ts';
import type { Box, SideName } from '../summary.ts';

/** What every kind of side yields for a pair. */
export interface Shot {
  png: Uint8Array;
  /** Null for a plain image. */
  page: PageFacts | null;
  /** Areas that were painted over (`mask`) or hidden (`overlay`), in the image's pixels. */
  covered: { reason: 'mask' | 'overlay'; selector: string; box: Box }[];
  notes: string[];
  /** Taken on demand, since most pairs are equal and need none. Works until `release`, and is remembered. */
  snapshot(): Promise<Snapshot | null>;
  /** Gives back the browser page that is held still for `snapshot`. Safe to call twice. */
  release(): void;
}

/** What a provider saw. Whether that makes the page broken is decided elsewhere. */
export interface PageFacts {
  /** After redirects of every kind. It may hold secrets. */
  finalUrl: string;
  /** Of the final document; null when it could not be learned. */
  status: number | null;
  /** Nothing is painted but a background or, after a mishap, a placeholder. */
  blank: boolean;
  /** The page asks the visitor to sign in: a visible password field, or a sign-in page that starts with a name. */
  signInForm: boolean;
  /** The page's own (same-origin) stylesheets and scripts that did not load. `path` has no query. */
  failedAssets: { path: string; reason: string }[];
  /** Errors that its scripts threw, and requests for data that failed. Sound pages have them too. */
  mishaps?: string[];
  /** The `mask` and `hide` selectors that matched nothing. */
  unmatchedSelectors: string[];
}

export interface ShotRequest {
  side: SideName;
  /** With the side's query, without a user name or password. */
  url: string;
  variant: Variant;
  steps: Step[];
  mask: string[];
  hide: string[];
  element: string | null;
  /** A Storybook story: wait for it to finish rendering, and crop to what it paints. */
  story: boolean;
  /** Load as a new visitor, with only the cookies that the user gave or that signing in set. */
  fresh: boolean;
  /** Called once the server has answered with the document, so that the other side's request can follow it. */
  onAnswered?: () => void;
}

/** A side that is captured, as a provider needs to know it. */
export interface LiveTarget {
  /** The side's address with its prefix and query, without credentials. Secrets go to its origin alone. */
  url: URL;
  /** From `https://name:password@host`. */
  basicAuth: { username: string; password: string } | null;
  /** The address of a route on this side, such as the sign-in page. */
  urlOf(route: string): string;
}

export interface Provider {
  /** Rejects with a `ShotError` when there is no picture; an error page is a picture. */
  capture(request: ShotRequest): Promise<Shot>;
  /** How many pairs are worth having under way at once. */
  readonly pairsAtOnce: number;
  /** What took the shots, such as `Chromium 156.0.8078.73` or `Microlink`. */
  describe(): Promise<string>;
  close(): Promise<void>;
}

export interface ProviderSetup {
  targets: Partial<Record<SideName, LiveTarget>>;
  /** Where the pages' clock starts, in milliseconds since 1970. */
  now: number;
  /** For a line of progress, such as a browser download. */
  onNotice(message: string): void;
  signal: AbortSignal;
}

/** Reads a side as its signed-in visitor would, in order to find its routes. Rejects with a `ShotError`. */
export interface Explorer {
  /** A file such as a sitemap. Redirects are followed; more than `maxBytes` is an error. */
  fetch(side: SideName, url: string, maxBytes: number): Promise<{ status: number; finalUrl: string; body: Uint8Array }>;
  /** The links of a page after its scripts have run, shadow roots included. None for what is not HTML. */
  links(
    side: SideName,
    url: string,
  ): Promise<{
    status: number;
    finalUrl: string;
    isHtml: boolean;
    links: { href: string; rel: string; text: string }[];
  }>;
}
