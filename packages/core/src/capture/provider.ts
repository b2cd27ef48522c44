import type { SideName } from '@difftool/diff';
import type { Respelling } from '@difftool/injected';
import type { EngineName } from '../model/engines.ts';
import type { LiveTarget } from '../model/live-target.ts';
import type { Mock } from '../model/mock.ts';
import type { PageRequest, Replay } from '../model/page-inputs.ts';
import type { Step } from '../model/page-settings.ts';
import type { ResizablePage } from '../model/resizable-page.ts';
import type { Shot } from '../model/shot.ts';
import type { Variant } from '../model/variant.ts';

export interface ShotRequest {
  side: SideName;
  /** With the side's query, without a user name or password. */
  url: string;
  variant: Variant;
  steps: Step[];
  mocks?: Mock[];
  /** Count the site's not-found page as a 404, although the server answered 200. */
  checksNotFound?: boolean;
  /** No other route is checked, so say if the page links to some. */
  isOnlyRoute?: boolean;
  mask: string[];
  hide: string[];
  element: string | null;
  /** A Storybook story: wait for it to finish rendering, and crop to what it paints. */
  story: boolean;
  /** The page is meant to be empty, loading or a crash screen. */
  allowPlaceholder?: boolean;
  /** Load as a new visitor, with only the cookies that the user gave or that signing in set. */
  fresh: boolean;
  /** Another one than 0 gives `Math.random` other numbers. */
  seed?: number;
  respelling?: Respelling;
  /** Called once the server has answered with the document, so that the other side's request can follow it. */
  onAnswered?: (recorded?: PageRequest) => void;
  /** Gives the shot its `inputs`, and `onAnswered` the request. Only a local browser can. */
  recordsInputs?: boolean;
  /** Only a local browser can. */
  replays?: Replay[];
  /** Hears of each value that a step types into a password field. */
  onPassword?: (value: string) => void;
  /** Where the page's clock starts, in place of `ProviderSetup.now`. */
  now?: number;
}

export interface Provider {
  /** Rejects with a `ShotError` when there is no picture; an error page is a picture. */
  capture(request: ShotRequest): Promise<Shot>;
  /** Loads a page and lends it, to be measured at other widths. Only a local browser can. Rejects as `capture` does. */
  resize?<Result>(request: ShotRequest, use: (page: ResizablePage) => Promise<Result>): Promise<Result>;
  /** The words of the side's not-found page, where a page that has the same would count as not found. */
  notFoundWords?(request: ShotRequest): Promise<string | null>;
  /** How many pairs are worth having under way at once. */
  readonly pairsAtOnce: number;
  /** What took the shots, such as `Chromium 156.0.8078.73` or `Microlink`. */
  describe(engine: EngineName): Promise<string>;
  /** What else its pixels depend on, by field, such as `fonts`. */
  environment?(engine: EngineName): Promise<Record<string, string>>;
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
