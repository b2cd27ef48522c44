import type { SnapshotRule } from '../../../explain/snapshot.ts';
import type { PageReading } from './page.ts';
import { countLines, findRuleLines, type RuleLines, selectorKey } from './rule-lines.ts';

/** The lines of each style sheet's file, which most routes share. Make one for a run. */
export type StylesheetCache = Map<string, Promise<RuleLines>>;

/** The text of something that the page has loaded; empty when the browser no longer has it. */
export type ReadResource = (url: string) => Promise<string>;

const MAX_CACHED_SHEETS = 100;

function linesOfFile(href: string, size: number, read: ReadResource, cache: StylesheetCache): Promise<RuleLines> {
  const key = `${size} ${href}`;
  const lines = cache.get(key) ?? read(href).then(findRuleLines);
  // A map keeps its order of insertion, so the first key is the one that was used longest ago.
  cache.delete(key);
  cache.set(key, lines);
  if (cache.size > MAX_CACHED_SHEETS) cache.delete(cache.keys().next().value ?? '');
  return lines;
}

/** Gives each rule its file and line. */
export async function placeRules(
  page: PageReading,
  read: ReadResource,
  cache: StylesheetCache,
): Promise<SnapshotRule[]> {
  let html: Promise<string> | undefined;

  async function locate({ href, text, size }: PageReading['sheets'][number]): Promise<[RuleLines, number] | null> {
    if (href) return [await linesOfFile(href, size, read, cache), 0];
    if (!text) return null;
    const source = await (html ??= read(page.url).then((served) => served.replaceAll('\r\n', '\n')));
    const start = source.indexOf(text);
    return start < 0 ? null : [findRuleLines(text), countLines(source.slice(0, start))];
  }

  const located = await Promise.all(page.sheets.map(locate));
  return page.rules.map(({ sheet, written, nth, selector, ...declared }) => {
    const [lines, linesBefore = 0] = located[sheet] ?? [];
    const line = lines?.get(selectorKey(written))?.[nth];
    const path = page.sheets[sheet]?.path ?? page.path;
    return { selector, source: line ? `${path}:${line + linesBefore}` : path, ...declared };
  });
}
