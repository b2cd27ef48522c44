import { SHORTHANDS, SIDES, type SnapshotRule } from '@difftool/injected';
import { withHexColours } from './colour.ts';
import type { StyleEdit } from './style-edits.ts';
import { computed, definitionOf, hasLine, type Style, winner } from './style.ts';

export interface Declared {
  property: string;
  from: string;
  to: string;
}

const LINE_PARTS = ['width', 'style', 'color'];

/** Browsers spell a colour so, also when it was written in hex or by name. */
const RGB = /rgba?\(\d+, \d+, \d+(?:, [\d.]+)?\)/g;

/** As it was written where that says what it is, since `2em` is the same for every element and its pixels are not. */
function valueOf(name: string, style: Style, rule: SnapshotRule | undefined): string {
  const written = rule?.declarations[name] ?? winner(style, name)?.declarations[name];
  const opaque = !written || /var\(|url\(|^(inherit|initial|unset|revert)/.test(written);
  const namedColour = /color$|^(fill|stroke)$/.test(name) && !written?.includes('(');
  return withHexColours(opaque || namedColour ? computed(style, name) : written, RGB);
}

/** `1px 2px 1px 2px` is `1px 2px`. */
function shortest(values: string[]): string {
  const kept = [...values];
  while (kept.length > 1 && kept.at(-1) === kept[Math.max(0, kept.length - 3)]) kept.pop();
  return kept.join(' ');
}

/** The declaration as a person would name it: `padding` for four sides that one rule changed, `border` for a new line. */
export function describeEdit({ property, variable, base, head, rule, twin, withdrawn }: StyleEdit): Declared {
  if (variable) {
    const [from, to] = [base, head].map((style) =>
      withHexColours(definitionOf(style, variable)?.value ?? 'unset', RGB),
    );
    return { property: variable, from: from ?? '', to: to ?? '' };
  }
  const [before, after] = withdrawn ? [rule, twin] : [twin, rule];
  const both = (name: string, read: (style: Style, from: SnapshotRule | undefined) => string): Declared => ({
    property: name,
    from: read(base, before),
    to: read(head, after),
  });
  const isEdited = (name: string): boolean =>
    name === property ||
    (rule.declarations[name] !== undefined && valueOf(name, base, before) !== valueOf(name, head, after));

  const line = /^(border-\w+|outline)-(?:width|style|color)$/.exec(property)?.[1];
  if (line && LINE_PARTS.filter((part) => isEdited(`${line}-${part}`)).length > 1) {
    const allRound =
      line !== 'outline' &&
      `${line}-style` in rule.declarations &&
      SIDES.every((side) => rule.declarations[`border-${side}-style`] === rule.declarations[`${line}-style`]);
    return both(allRound ? 'border' : line, (style, from) =>
      hasLine(style, line) ? LINE_PARTS.map((part) => valueOf(`${line}-${part}`, style, from)).join(' ') : 'none',
    );
  }
  const [shorthand, longhands] = Object.entries(SHORTHANDS).find(([, names]) => names.includes(property)) ?? [];
  if (shorthand && longhands && longhands.filter(isEdited).length > 1) {
    return both(shorthand, (style, from) => shortest(longhands.map((name) => valueOf(name, style, from))));
  }
  return both(property, (style, from) => valueOf(property, style, from));
}
