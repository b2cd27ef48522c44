// The text of a page's style sheets, for browsers that cannot be asked for it: it is read from the answers that they got.
import type { Page, Response } from 'playwright-core';
import { withTimeout } from '../../../util/timeout.ts';
import type { PageReader, Resources } from './engine.ts';

const WAIT_MS = 5000;
/** A style element, or a part of the HTML in which `<style>` is mere text. */
const STYLE_OR_TEXT = /<!--[^]*?(?:-->|$)|<(script|style|textarea|title)(?=[\s>])[^>]*>([^]*?)(?:<\/\1|$)/gi;

export function embeddedSheetsIn(source: string): Awaited<ReturnType<Resources['embedded']>> {
  const html = source.replace(/\r\n?/g, '\n');
  let [startLine, counted] = [0, 0];
  return [...html.matchAll(STYLE_OR_TEXT)].flatMap(({ 0: whole, 1: name, 2: css = '', index }) => {
    if (name?.toLowerCase() !== 'style') return [];
    const start = index + whole.indexOf('>');
    startLine += html.slice(counted, start).split('\n').length - 1;
    counted = start;
    return [{ length: css.length, startLine }];
  });
}

/** `responses` are the oldest first. One that came from the browser's memory may have no body, so earlier ones are tried too. */
export function resourcesIn(page: Page, responses: () => Promise<Response[]>): Resources {
  async function latestText(isWanted: (response: Response) => boolean): Promise<string> {
    for (const response of (await responses()).filter(isWanted).toReversed()) {
      const text = await response.text().catch(() => '');
      if (text) return text;
    }
    return '';
  }
  const textOf: typeof latestText = (isWanted) =>
    withTimeout(latestText(isWanted), { milliseconds: WAIT_MS, onTimeout: () => '' });
  const firstAddressOf = (request: ReturnType<Response['request']>): string => {
    const earlier = request.redirectedFrom();
    return earlier ? firstAddressOf(earlier) : request.url();
  };
  const isThePage = (response: Response): boolean =>
    response.request().isNavigationRequest() && response.frame() === page.mainFrame();
  return {
    textOf: (url) =>
      textOf(
        (response) =>
          !response.request().redirectedTo() && [response.url(), firstAddressOf(response.request())].includes(url),
      ),
    async embedded() {
      const url = (await responses()).findLast(isThePage)?.url();
      return embeddedSheetsIn(await textOf((response) => response.url() === url));
    },
  };
}

/** Keeps the answers that a tab of ours gets from now on. */
export function watchResources(page: Page): Resources {
  const responses: Response[] = [];
  page.on('response', (response) => {
    if (/^(document|stylesheet)$/.test(response.request().resourceType())) responses.push(response);
  });
  return resourcesIn(page, async () => responses);
}

/** Reads a page from among its own scripts. */
export const readerInPage = (page: Page, resources: Resources): PageReader => ({
  ...resources,
  call: (source, argument) => page.evaluate(`(${source})(${JSON.stringify(argument)})`),
});
