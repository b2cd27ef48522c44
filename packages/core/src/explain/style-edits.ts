import type { SnapshotRule } from '@difftool/injected';
import { memoize } from '../util/memoize.ts';
import { stableSelector } from './names.ts';
import { computed, definitionOf, type Style, winner } from './style.ts';

/** A computed value that differs because a declaration does, and not as the effect of some other value. */
export interface StyleEdit {
  /** The longhand whose value differs. */
  property: string;
  /** The custom property behind it, when that is what was edited. */
  variable: string | null;
  /** The styles that hold the declaration: for a custom property, often an ancestor's. */
  base: Style;
  head: Style;
  rule: SnapshotRule;
  /** The same rule on the other side, if it matches there too. */
  twin: SnapshotRule | undefined;
  /** The rule is base's: it no longer applies, or no longer has the declaration. */
  withdrawn: boolean;
}

/** A build may name all the rules of a file anew when one of them is edited. */
const selectorOf = memoize((rule: SnapshotRule): string => stableSelector(rule.selector));

function blameRule(name: string, base: Style, head: Style): Pick<StyleEdit, 'rule' | 'twin' | 'withdrawn'> | null {
  const [before, after] = [winner(base, name), winner(head, name)];
  const twinIn = ({ rules }: Style, rule: SnapshotRule): SnapshotRule[] =>
    rules.filter((other) => selectorOf(other) === selectorOf(rule));
  // A weaker rule that was there all along has only been uncovered.
  const isOld = (rule: SnapshotRule): boolean =>
    twinIn(base, rule).some((twin) => twin.declarations[name] === rule.declarations[name]);
  const stillThere = (rule: SnapshotRule): boolean =>
    twinIn(head, rule).some((twin) => twin.declarations[name] === rule.declarations[name]);
  if (after && (!before || !isOld(after) || stillThere(before))) {
    const twins = twinIn(base, after);
    return { rule: after, twin: twins.find((twin) => twin === before) ?? twins.at(-1), withdrawn: false };
  }
  return before ? { rule: before, twin: twinIn(head, before).at(-1), withdrawn: true } : null;
}

/** Follows `var()` from a value that is written the same on both sides to the definition that is not. */
function editedVariable(
  value: string,
  base: Style,
  head: Style,
  seen: Set<string>,
): Omit<StyleEdit, 'property'> | null {
  for (const [, variable = ''] of value.matchAll(/var\(\s*(--[^\s,)]+)/g)) {
    if (seen.has(variable)) continue;
    seen.add(variable);
    const [before, after] = [definitionOf(base, variable), definitionOf(head, variable)];
    const owners = { base: before?.style ?? base, head: after?.style ?? head };
    if (before?.value !== after?.value) {
      const blamed = blameRule(variable, owners.base, owners.head);
      if (blamed) return { variable, ...owners, ...blamed };
    }
    const deeper = after && editedVariable(after.value, owners.base, owners.head, seen);
    if (deeper) return deeper;
  }
  return null;
}

/** To show all of an app's scrolling area, capturing forces heights on it that follow from its content. */
function isForced(property: string, style: Style): boolean {
  const rule = winner(style, property);
  return rule?.selector === '[style]' && !!rule.important?.includes('min-height') && rule.important.includes(property);
}

export function findStyleEdits(base: Style, head: Style): StyleEdit[] {
  return Object.keys({ ...base.values, ...head.values }).flatMap((property): StyleEdit[] => {
    if (computed(base, property) === computed(head, property)) return [];
    if (isForced(property, base) || isForced(property, head)) return [];
    const [before, after] = [base, head].map((style) => winner(style, property)?.declarations[property]);
    if (before === after) {
      // Unless a custom property changed, the value follows another: it is inherited, in `em`, or `currentcolor`.
      const edit = editedVariable(after ?? '', base, head, new Set());
      return edit ? [{ property, ...edit }] : [];
    }
    const blamed = blameRule(property, base, head);
    return blamed ? [{ property, variable: null, base, head, ...blamed }] : [];
  });
}
