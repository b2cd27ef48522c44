// All that capturing needs from a browser beyond what Playwright does alike in each.
import type { Box } from '@difftool/diff';
import type { Browser, BrowserContextOptions, Page, Request } from 'playwright-core';
import type { Mql } from '../../../model/mql.ts';
import type { Variant, Viewport } from '../../../model/variant.ts';
import type { LaunchSettings } from '../../settings.ts';
import type { RequestRules } from '../requests.ts';
import type { Visitor } from '../visitor.ts';

export interface Engine {
  /** Throws a `UserError` for a screen that it cannot emulate. It starts nothing. */
  checkViewport?(viewport: Viewport, settings: LaunchSettings): void;
  /** Starts the browser, or connects to a running one. Rejects with a `UserError`. */
  launch(settings: LaunchSettings, onNotice: (message: string) => void, signal: AbortSignal): Promise<RunningBrowser>;
}

export interface RunningBrowser {
  browser: Browser;
  /** Such as `Chromium 156.0.8078.73`. */
  name: string;
  /** Builds of one version draw some things differently, as Chromium's `headless shell` and its `full browser` do. */
  kind: string;
  /** What this browser can be told only when a tab's context is made. */
  contextOptions(viewport: Viewport, side: TabSide): BrowserContextOptions;
  /** Takes charge of a new page. From then on, each hop of each of its requests follows the rules. */
  drive(page: Page, side: TabSide): Promise<TabDriver>;
}

/** The side that a tab visits, and as whom. */
export interface TabSide {
  origin: string;
  rules: RequestRules;
  visitor: Visitor;
}

/** What shooting and reading a page take. */
export interface PageDriver {
  readonly errors: EngineErrors;
  /** A screenshot of more than the screen resizes the page, which its scripts and styles can tell. */
  readonly resizesForShots: boolean;
  readonly mayShowAnimatedSvg: boolean;
  /** Resolves once the requests that the page has begun are reported, where that can come after a call's answer. */
  catchUp?(): Promise<void>;
  /** Keeps the page's scripts from running. */
  holdScripts(held: boolean): Promise<void>;
  /** A PNG, in base64, of an area in CSS pixels from the document's top left. */
  screenshot(area: Box, page: ShotContext): Promise<string>;
  openReader(): Promise<PageReader>;
}

export interface ShotContext {
  /** How far the page reaches to the left of its document, as one that is written from right to left can. */
  leftOverflow: number;
  /** Set for a further screenshot of the same page. */
  followsAnother: boolean;
}

export interface Media {
  colorScheme: Variant['colorScheme'];
  media: Mql['mediaType'];
}

export interface TabDriver extends PageDriver {
  /** Whether added styles and scripts are exempt from the page's Content Security Policy. */
  readonly bypassesCsp: boolean;
  /** Which of the files that a page takes in are sure to show as its requests. A load is reused only if all are known. */
  readonly reportsRequests: 'all' | 'uncached' | 'unsure';
  emulate(viewport: Viewport): Promise<void>;
  emulateMedia(media: Media): Promise<void>;
  /** Leaves the tab with the visitor's cookies and no others. */
  resetCookies(visitor: Visitor, origin: string): Promise<void>;
  useCache(use: boolean): Promise<void>;
  /** Drops the tab's history, and what the origin keeps in databases, caches and service workers. A tab that cannot is used once. */
  forget?(origin: string): Promise<void>;
}

export interface PageReader extends Resources {
  /** Calls a function, given as text, where nothing that the page's scripts have patched is in the way. */
  call(source: string, argument: unknown): Promise<string>;
}

/** What a page's scripts cannot learn about its style sheets. What cannot be had is empty: rules then lack a line. */
export interface Resources {
  textOf(url: string): Promise<string>;
  /** The `<style>` elements of the HTML as it was served, in order. `startLine` counts from zero. */
  embedded(): Promise<{ length: number; startLine: number }[]>;
}

/** How an engine names what goes wrong. */
export interface EngineErrors {
  /** Why a request failed, if it did. */
  failureOf(request: Request): string | undefined;
  /** The network error that a message names, such as `ERR_CONNECTION_RESET`. */
  networkCodeIn(message: string): string | undefined;
  /** That error in plain words, with its remedy. */
  explain(code: string): string;
  /** Whether a request ended because the page, or we, called it off. */
  wasCancelled(message: string): boolean;
  /** Whether a connection broke off, which the next one may well not. */
  wasDropped(message: string): boolean;
  /** Whether a call may have failed for a crash, which is itself reported later. */
  suggestsCrash(message: string): boolean;
  /** The address of the browser's own error page. */
  errorPage: RegExp;
}
