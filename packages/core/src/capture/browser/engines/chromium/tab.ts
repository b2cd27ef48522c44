import { type Box, movedBy } from '@difftool/diff';
import type { CDPSession, Page } from 'playwright-core';
import type { Viewport } from '../../../../model/variant.ts';
import type { RequestRules } from '../../requests.ts';
import type { Visitor } from '../../visitor.ts';
import type { Media, PageReader, ShotContext, TabDriver } from '../engine.ts';
import { resetCookies } from './cookies.ts';
import { chromiumErrors } from './errors.ts';
import { applyRequestRules } from './intercept.ts';
import { openReader } from './reader.ts';
import { ServiceWorkers } from './service-workers.ts';
import { SvgImages } from './svg-images.ts';

export class ChromiumTab implements TabDriver {
  readonly errors = chromiumErrors;
  readonly resizesForShots: boolean;
  readonly bypassesCsp = true;
  readonly reportsRequests = 'all';
  readonly #page: Page;
  readonly #cdp: CDPSession;
  readonly #svgImages = new SvgImages();
  #usesCache = true;
  #holdsScripts = false;

  private constructor(page: Page, cdp: CDPSession, resizesForShots: boolean) {
    this.#page = page;
    this.#cdp = cdp;
    this.resizesForShots = resizesForShots;
  }

  static async drive(
    page: Page,
    rules: RequestRules,
    workers: ServiceWorkers,
    resizesForShots: boolean,
  ): Promise<ChromiumTab> {
    const cdp = await page.context().newCDPSession(page);
    const tab = new ChromiumTab(page, cdp, resizesForShots);
    page.on('response', (response) => tab.#svgImages.notice(response.url(), response.headers()['content-type']));
    await Promise.all([
      applyRequestRules(cdp, rules, tab.#svgImages),
      workers.follow(cdp, rules),
      cdp.send('Emulation.setScrollbarsHidden', { hidden: true }),
    ]);
    return tab;
  }

  get mayShowAnimatedSvg(): boolean {
    return this.#svgImages.mayBeAnimated;
  }

  /** On this connection, since its screenshots ignore the scale that another has set. */
  async emulate({ width, height, scale, isMobile }: Viewport): Promise<void> {
    await this.#cdp.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      screenWidth: width,
      screenHeight: height,
      deviceScaleFactor: scale,
      mobile: isMobile,
    });
  }

  emulateMedia(media: Media): Promise<void> {
    return this.#page.emulateMedia(media);
  }

  resetCookies(visitor: Visitor, origin: string): Promise<void> {
    return resetCookies(this.#cdp, visitor, origin);
  }

  async useCache(use: boolean): Promise<void> {
    if (use === this.#usesCache) return;
    this.#usesCache = use;
    if (!use) await this.#cdp.send('Network.enable', { maxTotalBufferSize: 0 });
    await this.#cdp.send('Network.setCacheDisabled', { cacheDisabled: !use });
    if (use) await this.#cdp.send('Network.disable');
  }

  async holdScripts(held: boolean): Promise<void> {
    if (held === this.#holdsScripts) return;
    this.#holdsScripts = held;
    await this.#cdp.send('Emulation.setScriptExecutionDisabled', { value: held });
  }

  async forget(origin: string): Promise<void> {
    const storageTypes = 'indexeddb,cache_storage,file_systems,service_workers';
    await Promise.all([
      this.#cdp.send('Storage.clearDataForOrigin', { origin, storageTypes }),
      this.#cdp.send('Page.resetNavigationHistory'),
    ]);
  }

  async screenshot(area: Box, { leftOverflow, followsAnother }: ShotContext): Promise<string> {
    // A tile that follows another at once can lack a layer. A shot of the screen waits until the view is back in place.
    if (followsAnother) await this.#cdp.send('Page.captureScreenshot', { format: 'jpeg', quality: 0 });
    const { data } = await this.#cdp.send('Page.captureScreenshot', {
      // It counts from the page's leftmost point.
      clip: { ...movedBy(area, leftOverflow, 0), scale: 1 },
      captureBeyondViewport: this.resizesForShots,
      optimizeForSpeed: true,
    });
    return data;
  }

  openReader(): Promise<PageReader> {
    return openReader(this.#cdp);
  }
}
