// Edits to one declaration of a style sheet. The right answer comes from PostCSS, which difftool does not use.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import postcss, { type AtRule, type Rule } from 'postcss';
import type { Dice, Draft, Kind } from './edit.ts';

const COLOURS = ['#d6336c', '#0b7285', '#e8590c', '#5f3dc4', '#2b8a3e'];
const LENGTHS = ['3px', '0.7rem', '14px', '1.9em', '37px'];

/** For each kind, the properties that it edits and their new values. */
const CHOICES: Partial<Record<Kind, Record<string, string[]>>> = {
  colour: { color: COLOURS, 'background-color': COLOURS },
  font: {
    'font-size': ['11px', '1.3em', '1.45rem', '27px'],
    'font-weight': ['300', '900'],
    'font-family': ['serif', 'monospace'],
    'font-style': ['italic', 'normal'],
    'line-height': ['1.05', '2.1'],
  },
  spacing: Object.fromEntries(
    ['margin', 'padding'].flatMap((name) =>
      ['', '-top', '-bottom', '-left', '-right'].map((side) => [name + side, LENGTHS]),
    ),
  ),
  border: {
    border: COLOURS.map((colour) => `3px solid ${colour}`),
    'border-top': COLOURS.map((colour) => `4px dashed ${colour}`),
    'border-bottom': COLOURS.map((colour) => `2px solid ${colour}`),
    'border-color': COLOURS,
    'border-radius': ['0', '19px'],
  },
  hidden: { display: ['none'], visibility: ['hidden'], opacity: ['0'] },
};

export interface RuleInUse {
  file: string;
  text: string;
  rule: Rule;
}

/** The rules of the page's own files that match something visible. */
export async function rulesInUse(page: Page, folder: string): Promise<RuleInUse[]> {
  const files = await page.evaluate(() => {
    const withImports = (sheet: CSSStyleSheet): string[] => [
      ...(sheet.href ? [new URL(sheet.href).pathname] : []),
      ...[...sheet.cssRules].flatMap((rule) =>
        rule instanceof CSSImportRule && rule.styleSheet ? withImports(rule.styleSheet) : [],
      ),
    ];
    return [...document.styleSheets].filter((sheet) => sheet.cssRules.length > 0).flatMap(withImports);
  });
  const rules = files.flatMap((file) => {
    const text = readFileSync(path.join(folder, file), 'utf8');
    const found: RuleInUse[] = [];
    postcss.parse(text).walkRules((rule) => void found.push({ file, text, rule }));
    return found;
  });
  const queries = rules.map(({ rule: { selector, parent } }) => ({
    selector: selector.replace(/::?(before|after)/g, ''),
    media: parent?.type === 'atrule' ? (parent as AtRule).params : 'all',
  }));
  const used = await page.evaluate(
    (all) =>
      all.map(
        ({ selector, media }) =>
          matchMedia(media).matches &&
          CSS.supports(`selector(:is(${selector}))`) &&
          [...document.querySelectorAll(selector)].some((element) => element.checkVisibility()),
      ),
    queries,
  );
  return rules.filter((_, index) => used[index]);
}

/** Sets a declaration without moving any rule to another line. */
function setDeclaration({ file, text, rule }: RuleInUse, property: string, value: string): Draft {
  const old = rule.nodes.findLast((node) => node.type === 'decl' && node.prop === property);
  const closing = (rule.source?.end?.offset ?? 0) - 1;
  const [start = closing, end = closing] = [old?.source?.start?.offset, old?.source?.end?.offset];
  const written = `;${property}: ${value}${old?.type === 'decl' && old.important ? ' !important' : ''};`;
  const source = `${file}:${rule.source?.start?.line}`;
  const words = (name: string): string[] => name.split('-');
  // `margin-top` names an edit of `margin`, and `border-top-color` one of `border-color`.
  const isRelated = (named: string): boolean =>
    property.startsWith('--') ? named === property : words(property).every((word) => words(named).includes(word));
  const compact = (selector: string): string => selector.replace(/[\s"':*]/g, '').toLowerCase();
  return {
    summary: `${rule.selector.replace(/\s+/g, ' ')} { ${property}: ${value} } at ${source}`,
    files: { base: {}, head: { [file]: text.slice(0, start) + written + text.slice(end) } },
    isNamedBy: (cause) =>
      cause.type === 'style' &&
      isRelated(cause.property ?? '') &&
      !!cause.rule?.source.endsWith(source) &&
      compact(cause.rule.selector) === compact(rule.selector),
  };
}

function editCustomProperty(rules: RuleInUse[], dice: Dice): Draft | null {
  const declarations = rules.flatMap((found) =>
    found.rule.nodes.flatMap((node) => (node.type === 'decl' ? { found, node } : [])),
  );
  const isUsed = (name: string): boolean => declarations.some(({ node }) => node.value.includes(`var(${name})`));
  const alternatives = (value: string): string[] => {
    if (/^(#|rgb)/.test(value)) return COLOURS;
    if (/^\d+, ?\d+, ?\d+$/.test(value)) return ['214, 51, 108', '11, 114, 133'];
    return /^[\d.]+(px|r?em)$/.test(value) ? LENGTHS : [];
  };
  const chosen = dice.pick(
    declarations.filter(
      ({ node }) => node.prop.startsWith('--') && alternatives(node.value).length > 0 && isUsed(node.prop),
    ),
  );
  return chosen
    ? setDeclaration(chosen.found, chosen.node.prop, dice.pick(alternatives(chosen.node.value)) ?? '')
    : null;
}

/** Two times in three it changes a declaration that is there, and otherwise it adds one. */
export function editCss(kind: Kind, rules: RuleInUse[], dice: Dice): Draft | null {
  const choices = CHOICES[kind];
  if (!choices) return editCustomProperty(rules, dice);
  const existing = rules.flatMap((found) =>
    found.rule.nodes.flatMap((node) =>
      node.type === 'decl' && node.prop in choices ? { found, property: node.prop } : [],
    ),
  );
  const added = { found: dice.pick(rules), property: dice.pick(Object.keys(choices)) };
  const { found, property } = (dice.roll() < 2 / 3 && dice.pick(existing)) || added;
  return found && property ? setDeclaration(found, property, dice.pick(choices[property] ?? []) ?? '') : null;
}
