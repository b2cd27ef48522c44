import { SHORTHANDS } from '@difftool/injected';
import { causeId } from '../model/cause-id.ts';
import type { Effect } from '../model/summary.ts';
import type { Difference } from './differences.ts';
import { isMadeByScript, stableSelector, stemOf } from './names.ts';
import type { StyleEdit } from './style-edits.ts';

const coloursIn = (value: string | null): string[] => value?.match(/#[\da-f]{6}/g) ?? [];

/** A theme hands one value to many rules: a colour to any property, and at any opacity. */
function themeEdit({ property, from, to }: Effect): unknown[] {
  const [before, after] = [coloursIn(from), coloursIn(to)];
  const [went, came] = [before.find((one) => !after.includes(one)), after.find((one) => !before.includes(one))];
  return went && came ? [went, came] : [property, from, to];
}

/** By what is written, since that gives other values on other elements. Lines and hashes change with every build. */
function declarationEdit({ selector, property }: Effect, { rule, withdrawn }: StyleEdit): unknown[] {
  const isEdited = (name: string): boolean =>
    `${name}-`.startsWith(`${property}-`) || !!SHORTHANDS[property ?? '']?.includes(name);
  const written = Object.entries(rule.declarations).filter(([name]) => isEdited(name));
  const sheet = /\.(s?css|vue|svelte)(:\d+)?$/.test(rule.source) ? stemOf(rule.source) : '';
  const subject = rule.selector === '[style]' ? selector : stableSelector(rule.selector);
  return [subject, property, written, withdrawn, /\d/.test(sheet) ? '' : sheet];
}

/** Equal for the effects of one edit, whatever the route, the variant and the run. */
export function idOf(effect: Effect, difference: Difference): string {
  const { type, selector, property, from, to, classes } = effect;
  if (classes && classes.added.length + classes.removed.length > 0) return causeId(selector, classes);
  if (difference.kind !== 'style') {
    const [before, after] = [from, to].map((value) => (type === 'image' && value ? stemOf(value) : value));
    return causeId(type, selector, property, before, after);
  }
  const { edit } = difference;
  return causeId(...(isMadeByScript(edit.rule.selector) ? themeEdit(effect) : declarationEdit(effect, edit)));
}
