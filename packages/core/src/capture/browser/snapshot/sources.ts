import type { PageReading, SnapshotRule } from '@difftool/injected';
import type { Resources } from '../engines/engine.ts';
import { findRuleLines, type RuleLines, selectorKey } from './rule-lines.ts';

/** The lines of each style sheet's file, which most routes share. Make one for a run. */
export type StylesheetCache = Map<string, Promise<RuleLines>>;

const MAX_CACHED_SHEETS = 100;

function linesOfFile(href: string, size: number, resources: Resources, cache: StylesheetCache): Promise<RuleLines> {
  const key = `${size} ${href}`;
  const lines =
    cache.get(key) ??
    resources.textOf(href).then((text) => {
      if (!text) cache.delete(key);
      return findRuleLines(text);
    });
  // A map keeps its order of insertion, so the first key is the one that was used longest ago.
  cache.delete(key);
  cache.set(key, lines);
  if (cache.size > MAX_CACHED_SHEETS) cache.delete(cache.keys().next().value ?? '');
  return lines;
}

/** Gives each rule its file and line. */
export async function placeRules(
  page: PageReading,
  resources: Resources,
  cache: StylesheetCache,
): Promise<SnapshotRule[]> {
  const embedded = page.sheets.some(({ text }) => text) ? await resources.embedded() : [];

  async function locate({ href, text, size }: PageReading['sheets'][number]): Promise<[RuleLines, number] | null> {
    if (href) return [await linesOfFile(href, size, resources, cache), 0];
    const [place, rival] = embedded.filter(({ length }) => length === text.length);
    // Two of one length cannot be told apart, unless they are copies.
    const isCertain = !rival || !page.sheets.some((other) => other.text !== text && other.text.length === text.length);
    return text && place && isCertain ? [findRuleLines(text), place.startLine] : null;
  }

  const located = await Promise.all(page.sheets.map(locate));
  return page.rules.map(({ sheet, written, nth, selector, ...declared }) => {
    const [lines, linesBefore = 0] = located[sheet] ?? [];
    const line = lines?.get(selectorKey(written))?.[nth];
    const path = page.sheets[sheet]?.path ?? page.path;
    return { selector, source: line ? `${path}:${line + linesBefore}` : path, ...declared };
  });
}
