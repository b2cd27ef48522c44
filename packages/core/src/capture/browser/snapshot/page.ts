import { PROPERTIES, SET_BY_BROWSER } from '../../../explain/properties.ts';
import type { Snapshot } from '../../../explain/snapshot.ts';
import { createAddresses } from './page-addresses.ts';
import { createContent } from './page-content.ts';
import { matchRules } from './page-matches.ts';
import { type Frame, readNodes } from './page-nodes.ts';
import { createSelectors } from './page-selectors.ts';
import { createSheets, type PageRule, type SheetOrigin } from './page-sheets.ts';
import { createStyles, type StyleTables, type UnplacedRule } from './page-styles.ts';

export interface PageRequest {
  frame: Frame;
  maskSelectors: string[];
  side: { origin: string; path: string };
  /** The text of style sheets from other origins, by address. */
  foreignTexts: Record<string, string>;
}

export interface PageReading extends Pick<Snapshot, 'nodes' | 'styles'> {
  rules: UnplacedRule[];
  sheets: (SheetOrigin & { path: string })[];

  path: string;
}

/** The reading, or the style sheets whose text it needs first. */
export type PageAnswer = PageReading | { unreadable: string[] };

const PARTS = { createAddresses, createSelectors, createSheets, matchRules, createStyles, createContent, readNodes };

/** Runs in the page, and changes nothing there. */
function readPage(parts: typeof PARTS, tables: StyleTables, request: PageRequest): PageAnswer {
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

  const selectors = parts.createSelectors(new Set([...classLists].flatMap((list) => list.split(/\s+/))));
  const sheets = parts.createSheets(selectors, request.foreignTexts);
  const scopes = roots.map((root): [typeof root, PageRule[]] => [root, sheets.rulesOf(root)]);
  if (sheets.unreadable.size > 0) return { unreadable: [...sheets.unreadable] };

  const urls = parts.createAddresses(request.side.origin, request.side.path);
  const matches = parts.matchRules(selectors, scopes);
  const styles = parts.createStyles(tables, matches, urls);
  const masked = roots.flatMap((root) => request.maskSelectors.flatMap((mask) => [...selectors.query(root, mask)]));
  const nodes = parts.readNodes(request.frame, new Set(masked), matches, styles, parts.createContent(urls));
  return {
    nodes,
    styles: styles.styles,
    rules: styles.rules,
    sheets: styles.sheets.map((sheet) => ({ ...sheet, path: urls.shorten(sheet.href ?? location.href) })),

    path: urls.shorten(location.href),
  };
}

const TABLES: StyleTables = {
  properties: Object.fromEntries(
    [...PROPERTIES].map(([name, { initial, inherited }]) => [name, { initial, inherited }]),
  ),
  setByBrowser: SET_BY_BROWSER,
};

/** Source of a function from a `PageRequest` to a `PageAnswer` as JSON, which crosses the protocol faster than objects. */
export const PAGE_SCRIPT = `function (request) {
  const __name = (value) => value; // Some TypeScript loaders wrap each function in a call to this.
  const parts = { ${Object.entries(PARTS)
    .map(([name, part]) => `${name}: ${String(part)}`)
    .join(',\n')} };
  return JSON.stringify((${String(readPage)})(parts, ${JSON.stringify(TABLES)}, request));
}`;
