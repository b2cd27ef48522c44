import { ATTACHED_KEY, type AttachedAgent, type AttachSetup, LOCATED } from '@difftool/injected/attached';
import type { Frame, Locator, Page } from 'playwright-core';
import { withTimeout } from '../../../util/timeout.ts';
import { pageScript } from '../page-scripts.ts';
import { invalidSelector } from '../selectors.ts';

/** A CSS selector, or a locator. */
export type Target = string | Locator;

type Answer<Name extends keyof AttachedAgent> = Awaited<ReturnType<AttachedAgent[Name]>>;

/** An embedded frame that is busy or half loaded must not hold up its page. */
const EMBEDDED_FRAME_PATIENCE = 1000;

/** The page went on to another document, which has no agent. */
export const LEFT = 'difftool: the page has navigated';

/** Our agent in each frame of a page that a test has open. */
export class Attachment {
  readonly page: Page;
  readonly setup: AttachSetup;
  readonly #locators: Locator[];
  readonly #embedded: Frame[];
  readonly #silent = new Set<Frame>();

  constructor(page: Page, targets: Record<keyof AttachSetup, Target[]>) {
    this.page = page;
    this.#locators = [...targets.mask, ...targets.hide].filter((target) => typeof target !== 'string');
    this.#embedded = page.frames().filter((frame) => frame.parentFrame() && frame.url());
    const selectorOf = (target: Target): string =>
      typeof target === 'string' ? target : `[${LOCATED}${this.#locators.indexOf(target)}]`;
    this.setup = { mask: targets.mask.map(selectorOf), hide: targets.hide.map(selectorOf) };
  }

  get hasFrames(): boolean {
    return this.#embedded.length > 0;
  }

  /** What the test calls one of the selectors of `setup`. */
  nameOf(selector: string): string {
    return this.#locators.find((_, index) => selector === `[${LOCATED}${index}]`)?.toString() ?? selector;
  }

  async attach(): Promise<void> {
    const script = `(${pageScript('attached')})(${JSON.stringify(this.setup)})`;
    const [invalid] = await this.#inEveryFrame<string | undefined>(script);
    if (invalid !== undefined) throw invalidSelector(invalid);
  }

  /** Marks what the locators match by now, and hides what is to be hidden. */
  async findTargets(): Promise<void> {
    const mark = (elements: Element[], name: string): void => elements.forEach((each) => each.setAttribute(name, ''));
    await Promise.all(this.#locators.map((locator, index) => locator.evaluateAll(mark, LOCATED + index)));
    if (this.setup.hide.length > 0) await this.askEveryFrame('hide');
  }

  ask<Name extends keyof AttachedAgent>(name: Name, ...values: Parameters<AttachedAgent[Name]>): Promise<Answer<Name>> {
    return this.page.evaluate(callOf(name, values));
  }

  /** The page's own answer comes first. A frame that gives none gives `undefined`. */
  askEveryFrame<Name extends keyof AttachedAgent>(
    name: Name,
    ...values: Parameters<AttachedAgent[Name]>
  ): Promise<[Answer<Name>, ...(Answer<Name> | undefined)[]]> {
    return this.#inEveryFrame(callOf(name, values));
  }

  async askEmbedded<Name extends keyof AttachedAgent>(
    name: Name,
    ...values: Parameters<AttachedAgent[Name]>
  ): Promise<void> {
    await Promise.all(this.#inEmbedded(callOf(name, values)));
  }

  /** A page that has closed or navigated has nothing left to take back. */
  async release(): Promise<void> {
    this.#silent.clear();
    await this.askEveryFrame('release').catch(() => undefined);
  }

  #inEveryFrame<Result>(script: string): Promise<[Result, ...(Result | undefined)[]]> {
    return Promise.all([this.page.evaluate<Result>(script), ...this.#inEmbedded<Result>(script)]);
  }

  #inEmbedded<Result>(script: string): Promise<Result | undefined>[] {
    return this.#embedded
      .filter((frame) => !this.#silent.has(frame))
      .map((frame) =>
        withTimeout(
          frame.evaluate<Result>(script).catch(() => undefined),
          { milliseconds: EMBEDDED_FRAME_PATIENCE, onTimeout: () => void this.#silent.add(frame) },
        ),
      );
  }
}

const callOf = (name: string, values: unknown[]): string =>
  `window['${ATTACHED_KEY}']?.${name} ? window['${ATTACHED_KEY}'].${name}(...${JSON.stringify(values)}) : (() => { throw '${LEFT}' })()`;
