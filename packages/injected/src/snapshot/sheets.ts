import { splitCssList } from '../css-list.ts';
import { OUR_SHEET_MEDIA, OURS } from '../marks.ts';
import { endOfPath } from '../source-path.ts';
import type { Selectors } from './selectors.ts';

/** Where a sheet's text is: in a file, in a `<style>` element (`text`), or nowhere, when a script built it. */
export interface SheetOrigin {
  href: string | null;
  text: string;
  /** The end of the path of the file that a dev server made it from. */
  file: string | null;
  /** How many rules it has. With `href` it tells whether a file is still the one that was read before. */
  size: number;
}

export interface PageRule {
  sheet: SheetOrigin;
  style: CSSStyleDeclaration;
  /** With any nesting resolved. */
  selector: string;
  /** The selector as the sheet has it, and how many rules before it there have the same: these find its line. */
  written: string;
  nth: number;
  layer: number;
}

export interface Sheets {
  /** The style rules that apply under the current media, in source order. */
  rulesOf(root: Document | ShadowRoot): PageRule[];
  /** Sheets from other origins, which a page may not read. Their text can be passed in as `foreignTexts`. */
  unreadable: Set<string>;
  /** Whether each media query that was met holds. */
  media: Map<string, boolean>;
}

function fileOf({ ownerNode }: CSSStyleSheet): string | null {
  const id = ownerNode instanceof Element ? ownerNode.getAttribute('data-vite-dev-id') : null;
  return id && endOfPath(id);
}

export function createSheets(selectors: Selectors, foreignTexts: Record<string, string>): Sheets {
  interface Context {
    sheet: SheetOrigin;
    seen: Map<string, number>;
    found: PageRule[];
    applies: boolean;
    layer: string;
    parent: PageRule | null;
    scope: string;
  }
  const UNLAYERED = 1000;
  const unreadable = new Set<string>();
  const layers: string[] = [];
  const parsed = new Map<CSSStyleSheet | string, PageRule[]>();
  const media = new Map<string, boolean>();

  function mediaMatches({ mediaText }: MediaList): boolean {
    if (!media.has(mediaText)) media.set(mediaText, matchMedia(mediaText || 'all').matches);
    return media.get(mediaText) === true;
  }

  function enterLayer(outer: string, name: string): string {
    const layer = `${outer}.${name || layers.length}`;
    if (!layers.includes(layer)) layers.push(layer);
    return layer;
  }

  function resolve(written: string, { parent, scope }: Context): string {
    const outer = parent?.selector ?? scope;
    if (!outer) return written;
    const one = outer.includes(',') ? `:is(${outer})` : outer;
    const members = splitCssList(written.replaceAll(':scope', '&'));
    return members.map((member) => (member.includes('&') ? member : `& ${member}`).split('&').join(one)).join(', ');
  }

  function readStyleRule(rule: CSSStyleRule, context: Context): void {
    const { sheet, seen, layer } = context;
    const written = rule.selectorText;
    const nth = seen.get(written) ?? 0;
    seen.set(written, nth + 1);
    const selector = resolve(written, context);
    const possible = splitCssList(selector).some((member) => selectors.couldMatch(member));
    if (!possible) return;
    const read = { sheet, style: rule.style, selector, written, nth, layer: layer ? layers.indexOf(layer) : UNLAYERED };
    if (context.applies) context.found.push(read);
    if (rule.cssRules.length > 0) readRules(rule.cssRules, { ...context, parent: read });
  }

  function readAtRule(rule: CSSRule, context: Context): void {
    const { applies, layer, parent, found } = context;
    if (rule instanceof CSSMediaRule) {
      readRules(rule.cssRules, { ...context, applies: applies && mediaMatches(rule.media) });
    } else if (rule instanceof CSSSupportsRule) {
      readRules(rule.cssRules, { ...context, applies: applies && CSS.supports(rule.conditionText) });
    } else if (rule instanceof CSSLayerBlockRule) {
      readRules(rule.cssRules, { ...context, layer: enterLayer(layer, rule.name) });
    } else if (rule instanceof CSSLayerStatementRule) {
      for (const name of rule.nameList) enterLayer(layer, name);
    } else if (rule instanceof CSSImportRule) {
      const inner = rule.layerName === null ? layer : enterLayer(layer, rule.layerName);
      if (rule.styleSheet && mediaMatches(rule.media)) readSheet(rule.styleSheet, found, inner);
    } else if (rule instanceof CSSContainerRule) {
      // A page cannot ask whether a container query holds. A cause also needs the computed value to differ.
      readRules(rule.cssRules, context);
    } else if ('start' in rule && rule instanceof CSSGroupingRule) {
      readRules(rule.cssRules, { ...context, scope: typeof rule.start === 'string' ? rule.start : '*' });
    } else if (parent && applies && 'style' in rule && rule.style instanceof CSSStyleDeclaration) {
      found.push({ ...parent, style: rule.style });
    }
  }

  function readRules(rules: CSSRuleList, context: Context): void {
    for (let at = 0, count = rules.length; at < count; at++) {
      const rule = rules[at];
      if (rule instanceof CSSStyleRule) readStyleRule(rule, context);
      else if (rule) readAtRule(rule, context);
    }
  }

  function cssRulesOf(sheet: CSSStyleSheet): CSSRuleList {
    try {
      return sheet.cssRules;
    } catch {
      const [copy, href] = [new CSSStyleSheet(), sheet.href ?? ''];
      if (href in foreignTexts) copy.replaceSync(foreignTexts[href] ?? '');
      else unreadable.add(href);
      return copy.cssRules;
    }
  }

  const inlineTextOf = (sheet: CSSStyleSheet): string => (sheet.href ? '' : (sheet.ownerNode?.textContent ?? ''));

  function readSheet(source: CSSStyleSheet, found: PageRule[], layer: string): PageRule[] {
    const rules = cssRulesOf(source);
    const sheet = { href: source.href, text: inlineTextOf(source), file: fileOf(source), size: rules.length };
    readRules(rules, { sheet, seen: new Map(), found, applies: true, layer, parent: null, scope: '' });
    return found;
  }

  function rulesOf(root: Document | ShadowRoot): PageRule[] {
    return [...root.styleSheets, ...root.adoptedStyleSheets].flatMap((sheet) => {
      const ours =
        sheet.ownerNode instanceof Element
          ? sheet.ownerNode.hasAttribute(OURS)
          : sheet.media.mediaText === OUR_SHEET_MEDIA;
      if (ours || sheet.disabled || !mediaMatches(sheet.media)) return [];
      // Every instance of a component has its own copy of the same sheet.
      const key = sheet.href ?? (inlineTextOf(sheet) || sheet);
      const rules = parsed.get(key) ?? readSheet(sheet, [], '');
      parsed.set(key, rules);
      return rules;
    });
  }

  return { rulesOf, unreadable, media };
}
