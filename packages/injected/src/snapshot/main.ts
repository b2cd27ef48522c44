// The entry of the script that reads a page for its snapshot. It runs where the page's scripts cannot reach.
import { withComputedValues } from '../computed-values.ts';
import { createAddresses } from './addresses.ts';
import { createContent } from './content.ts';
import type { Component, Snapshot } from './format.ts';
import { matchRules } from './matches.ts';
import { readPageFacts } from './meaning.ts';
import { type Picture, readNodes } from './nodes.ts';
import { createSelectors } from './selectors.ts';
import { createSheets, type PageRule, type SheetOrigin } from './sheets.ts';
import { createStyles, type UnplacedRule } from './styles.ts';

export interface PageRequest {
  picture: Picture;
  maskSelectors: string[];
  side: { origin: string; path: string };
  /** The text of style sheets from other origins, by address. */
  foreignTexts: Record<string, string>;
  /** By the element's place in the document. */
  components: Record<number, Component>;
}

export interface PageReading extends Pick<Snapshot, 'nodes' | 'styles' | 'page'> {
  rules: UnplacedRule[];
  sheets: (SheetOrigin & { path: string })[];
  path: string;
  mediaQueries: string[];
}

/** The reading, or the style sheets whose text it needs first. */
export type PageAnswer = PageReading | { unreadable: string[] };

/** Changes nothing in the page. */
function readPage(request: PageRequest): PageAnswer {
  const roots: (Document | ShadowRoot)[] = [document];
  const classLists = new Set<string>();
  for (const root of roots) {
    const elements = root.querySelectorAll('*');
    for (let at = 0, count = elements.length; at < count; at++) {
      const element = elements[at];
      classLists.add(element?.getAttribute('class') ?? '');
      if (element?.shadowRoot) roots.push(element.shadowRoot);
    }
  }

  const selectors = createSelectors(new Set([...classLists].flatMap((list) => list.split(/\s+/))));
  const sheets = createSheets(selectors, request.foreignTexts);
  const scopes = roots.map((root): [typeof root, PageRule[]] => [root, sheets.rulesOf(root)]);
  if (sheets.unreadable.size > 0) return { unreadable: [...sheets.unreadable] };

  const urls = createAddresses(request.side.origin, request.side.path);
  const matches = matchRules(selectors, scopes);
  const styles = createStyles(matches, urls);
  const masked = roots.flatMap((root) => request.maskSelectors.flatMap((mask) => [...selectors.query(root, mask)]));
  const elements = document.querySelectorAll('*');
  const components = new Map(Object.entries(request.components).map(([at, made]) => [elements[Number(at)], made]));
  const nodes = withComputedValues(roots, () =>
    readNodes(request.picture, new Set(masked), matches, styles, createContent(urls), components),
  );
  return {
    nodes,
    page: readPageFacts(request.picture.area, request.picture.scale, urls),
    styles: styles.styles,
    rules: styles.rules,
    sheets: styles.sheets.map((sheet) => ({ ...sheet, path: sheet.file ?? urls.shorten(sheet.href ?? location.href) })),
    path: urls.shorten(location.href),
    mediaQueries: [...sheets.media.keys()],
  };
}

/** The answer as JSON, which crosses the protocol faster than objects. */
export const main = (request: PageRequest): string => JSON.stringify(readPage(request));
