import type { Box } from '@difftool/diff';
import type { Page } from 'playwright-core';
import type { Viewport } from '../../../../model/variant.ts';
import type { Visitor } from '../../visitor.ts';
import { watchResources } from '../answers.ts';
import { resetCookies } from '../cookies.ts';
import type { Media, PageReader, Resources, TabDriver, TabSide } from '../engine.ts';
import { type BidiSession, callFunction, mendLog, sessionOfPage } from './bidi.ts';
import type { Controls } from './controls.ts';
import { firefoxErrors } from './errors.ts';
import { patternsFor, ruleOn } from './rulings.ts';

export class FirefoxTab implements TabDriver {
  readonly errors = firefoxErrors;
  readonly resizesForShots = false;
  readonly mayShowAnimatedSvg = false;
  readonly bypassesCsp = false;
  /** A font, an image or an imported style sheet that it has in memory is used without a word. */
  readonly reportsRequests = 'uncached';
  readonly #page: Page;
  readonly #session: BidiSession;
  readonly #id: string;
  readonly #controls: Controls;
  readonly #resources: Resources;
  #scale = 1;
  #holdsScripts = false;

  private constructor(page: Page, controls: Controls) {
    this.#page = page;
    this.#session = sessionOfPage(page);
    this.#id = this.#session.sessionId;
    this.#controls = controls;
    this.#resources = watchResources(page);
  }

  static async drive(page: Page, side: TabSide, controls: Controls): Promise<FirefoxTab> {
    const tab = new FirefoxTab(page, controls);
    mendLog(tab.#session);
    controls.judges.set(tab.#id, (request) => ruleOn(request, side));
    page.on('close', () => controls.judges.delete(tab.#id));
    await controls.call('holdRequests', tab.#id, patternsFor(side));
    return tab;
  }

  async emulate({ width, height, scale, isMobile, hasTouch }: Viewport): Promise<void> {
    this.#scale = scale;
    // Firefox waits for the page to report the new size, which one that is laid out for a phone may never do.
    await this.#controls.call('set', this.#id, {
      inRDMPane: false,
      touchEventsOverride: hasTouch ? 'enabled' : 'none',
    });
    await Promise.all([
      this.#session.send('browsingContext.setViewport', {
        context: this.#id,
        viewport: { width, height },
        devicePixelRatio: scale,
      }),
      this.#session.send('emulation.setScreenSettingsOverride', {
        contexts: [this.#id],
        screenArea: { width, height },
      }),
    ]);
    if (isMobile) await this.#controls.call('makeHandheld', this.#id, hasTouch);
  }

  emulateMedia({ colorScheme, media = 'screen' }: Media): Promise<void> {
    return this.#controls.call('set', this.#id, {
      prefersColorSchemeOverride: colorScheme === 'dark' ? 'dark' : 'light',
      mediumOverride: media === 'print' ? media : '',
    });
  }

  resetCookies(visitor: Visitor, origin: string): Promise<void> {
    return resetCookies(this.#page.context(), visitor, origin);
  }

  /** It is sent each time, since Playwright changes the same setting for mocks. */
  async useCache(use: boolean): Promise<void> {
    await this.#session.send('network.setCacheBehavior', {
      cacheBehavior: use ? 'default' : 'bypass',
      contexts: [this.#id],
    });
  }

  async holdScripts(held: boolean): Promise<void> {
    if (held === this.#holdsScripts) return;
    this.#holdsScripts = held;
    await this.#controls.call('set', this.#id, { allowJavascript: !held });
  }

  async catchUp(): Promise<void> {
    await this.#controls.call('whenAnnounced', this.#id);
  }

  forget(origin: string): Promise<void> {
    return this.#controls.call('forget', this.#id, origin);
  }

  screenshot(area: Box): Promise<string> {
    return this.#controls.call('screenshot', this.#id, area, this.#scale);
  }

  async openReader(): Promise<PageReader> {
    const world = { context: this.#id, sandbox: 'difftool-snapshot' };
    return {
      ...this.#resources,
      call: (source, argument) =>
        callFunction(this.#session, world, `(text) => (${source})(JSON.parse(text))`, [
          { type: 'string', value: JSON.stringify(argument) },
        ]) as Promise<string>,
    };
  }
}
