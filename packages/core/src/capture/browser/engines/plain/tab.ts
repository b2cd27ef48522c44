import { type Box, movedBy } from '@difftool/diff';
import type { Page, Request } from 'playwright-core';
import type { Viewport } from '../../../../model/variant.ts';
import type { Visitor } from '../../visitor.ts';
import { readerInPage, watchResources } from '../answers.ts';
import { resetCookies } from '../cookies.ts';
import type { EngineErrors, Media, PageReader, Resources, ShotContext, TabDriver, TabSide } from '../engine.ts';
import { withRelayErrors } from './errors.ts';
import { applyRequestRules } from './routes.ts';

/** It cannot be wiped, so each visit gets a new one. */
export class PlainTab implements TabDriver {
  readonly errors: EngineErrors;
  readonly resizesForShots = true;
  readonly mayShowAnimatedSvg = false;
  readonly bypassesCsp = true;
  readonly reportsRequests = 'unsure';
  readonly #page: Page;
  readonly #resources: Resources;

  private constructor(page: Page, errors: EngineErrors) {
    this.errors = errors;
    this.#page = page;
    this.#resources = watchResources(page);
  }

  static async drive(page: Page, side: TabSide, errors: EngineErrors): Promise<PlainTab> {
    const failures = new WeakMap<Request, string>();
    await applyRequestRules(page, side, failures);
    return new PlainTab(page, withRelayErrors(errors, failures));
  }

  emulate({ width, height }: Viewport): Promise<void> {
    return this.#page.setViewportSize({ width, height });
  }

  emulateMedia(media: Media): Promise<void> {
    return this.#page.emulateMedia(media);
  }

  resetCookies(visitor: Visitor, origin: string): Promise<void> {
    return resetCookies(this.#page.context(), visitor, origin);
  }

  /** A new context has nothing in its cache. */
  async useCache(): Promise<void> {}

  /** Playwright has no call for it. An answer that comes after the shot can then show in the snapshot. */
  async holdScripts(): Promise<void> {}

  async screenshot(area: Box, { leftOverflow }: ShotContext): Promise<string> {
    const clip = movedBy(area, leftOverflow, 0);
    return (await this.#page.screenshot({ fullPage: true, clip, caret: 'initial', timeout: 0 })).toString('base64');
  }

  async openReader(): Promise<PageReader> {
    return readerInPage(this.#page, this.#resources);
  }
}
