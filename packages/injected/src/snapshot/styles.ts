import { valuesOf } from '../computed-values.ts';
import { OWN_VALUES } from '../marks.ts';
import { own } from '../own.ts';
import type { Addresses } from './addresses.ts';
import type { SnapshotRule, SnapshotStyle } from './format.ts';
import type { Matches } from './matches.ts';
import { PROPERTIES, SET_BY_BROWSER } from './properties.ts';
import type { PageRule, SheetOrigin } from './sheets.ts';

/** A rule whose line is yet to be looked up. `sheet` is an index in `sheets`, or -1 for a `style` attribute. */
export type UnplacedRule = Omit<SnapshotRule, 'source'> & { sheet: number; written: string; nth: number };

export interface KnownStyle {
  index: number;
  values: Record<string, string>;
  inherited: Record<string, string>;
  children: Map<string, KnownStyle>;
}

export interface Styles {
  /** `state` is whatever else the browser's own style sheet looks at. */
  of(element: Element, pseudo: string, parent: KnownStyle | null, state: string): KnownStyle;
  styles: SnapshotStyle[];
  rules: UnplacedRule[];
  sheets: SheetOrigin[];
}

/** Computed styles are slow to read, so they are read once for all the elements that must have the same. */
export function createStyles(matches: Matches, urls: Addresses): Styles {
  const [styles, rules, sheets]: [SnapshotStyle[], UnplacedRule[], SheetOrigin[]] = [[], [], []];
  const ruleIndexes = new Map<PageRule | string, number>();
  const scratch = new CSSStyleSheet();
  const probe = (scratch.cssRules[scratch.insertRule('a{}')] as CSSStyleRule).style;
  const rightToLeft = getComputedStyle(document.documentElement).direction === 'rtl';
  const [start, end] = rightToLeft ? ['right', 'left'] : ['left', 'right'];
  const PHYSICAL: Record<string, string> = {
    'inline-start': start,
    'inline-end': end,
    'block-start': 'top',
    'block-end': 'bottom',
    'inline-size': 'width',
    'block-size': 'height',
    'start-start': `top-${start}`,
    'start-end': `top-${end}`,
    'end-start': `bottom-${start}`,
    'end-end': `bottom-${end}`,
  };

  const physical = (name: string): string =>
    name.replace(
      /(?:inset-)?((?:inline|block|start|end)-(?:start|end|size))/,
      (_, side: string) => PHYSICAL[side] ?? side,
    );

  /** The browser gives no value for a longhand that a shorthand sets through `var()`. */
  function valuesFromShorthands(style: CSSStyleDeclaration): Map<string, string> {
    const values = new Map<string, string>();
    for (const [, name = '', value = ''] of style.cssText.matchAll(/(?:^|; )([a-z][\w-]*): ([^;]*var\([^;!]*)/g)) {
      probe.cssText = `${name}: initial`;
      for (const longhand of probe) values.set(longhand, value.trim());
    }
    return values;
  }

  function readDeclarations(style: CSSStyleDeclaration): Pick<SnapshotRule, 'declarations' | 'important'> {
    const declarations: Record<string, string> = {};
    const important: string[] = [];
    let pending: Map<string, string> | undefined;
    for (const written of style) {
      const custom = written.startsWith('--');
      const name = custom ? written : physical(written);
      if (!custom && !PROPERTIES.has(name)) continue;
      const value = style.getPropertyValue(written) || (pending ??= valuesFromShorthands(style)).get(written);
      declarations[name] = urls.shortenAll(value ?? '');
      if (style.getPropertyPriority(written)) important.push(name);
    }
    return important.length > 0 ? { declarations, important } : { declarations };
  }

  function remember(key: PageRule | string, read: () => UnplacedRule): number {
    const index = ruleIndexes.get(key) ?? rules.push(read()) - 1;
    ruleIndexes.set(key, index);
    return index;
  }

  const indexOfRule = (rule: PageRule): number =>
    remember(rule, () => {
      const { selector, written, nth, sheet } = rule;
      if (!sheets.includes(sheet)) sheets.push(sheet);
      return { selector, written, nth, sheet: sheets.indexOf(sheet), ...readDeclarations(rule.style) };
    });

  function matchedRules(element: Element, pseudo: string, inline: string): number[] {
    const indexes = (matches.get(pseudo)?.get(element)?.rules ?? []).map(({ rule }) => indexOfRule(rule));
    if (inline && 'style' in element) {
      const style = own(element as HTMLElement, 'style');
      const place = { selector: '[style]', written: '', nth: 0, sheet: -1 };
      indexes.push(remember(inline, () => ({ ...place, ...readDeclarations(style) })));
    }
    return indexes;
  }

  function compute(element: Element, pseudo: string, parent: KnownStyle | null, inline: string): KnownStyle {
    const matched = matchedRules(element, pseudo, inline);
    const plain = pseudo || element.localName === 'span' || element.localName === 'div';
    const names = new Set(['display', ...(plain ? [] : SET_BY_BROWSER)]);
    for (const index of matched) for (const name in rules[index]?.declarations) names.add(name);

    const read = valuesOf(element, pseudo);
    // What the page itself had, where capturing has overridden it.
    const overridden = JSON.parse(element.getAttribute(OWN_VALUES) ?? '{}') as Record<string, string>;
    const values: Record<string, string> = {};
    const inherited = { ...parent?.inherited };
    for (const name of names) {
      const property = PROPERTIES.get(name);
      const value = property && (overridden[pseudo + name] ?? read(name));
      if (!value || value === (inherited[name] ?? property.initial)) continue;
      values[name] = urls.shortenAll(value);
      if (property.inherited) inherited[name] = value;
    }
    return { index: styles.push({ rules: matched, values }) - 1, values, inherited, children: new Map() };
  }

  function of(element: Element, pseudo: string, parent: KnownStyle | null, state: string): KnownStyle {
    const inline = pseudo ? '' : (element.getAttribute('style') ?? '');
    const key = `${pseudo || element.localName} ${matches.get(pseudo)?.get(element)?.id} ${state} ${inline}`;
    let style = parent?.children.get(key);
    if (!style) {
      style = compute(element, pseudo, parent, inline);
      parent?.children.set(key, style);
    }
    return style;
  }

  return { of, styles, rules, sheets };
}
