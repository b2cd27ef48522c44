import { PROPERTIES, type SnapshotRule } from '@difftool/injected';

export const TRANSPARENT = 'rgba(0, 0, 0, 0)';

/** A snapshot's style with its rules at hand, linked to the style that it inherits from. */
export interface Style {
  parent: Style | null;
  values: Record<string, string>;
  rules: SnapshotRule[];
}

export function computed(style: Style, name: string): string {
  const property = PROPERTIES.get(name);
  let owner: Style | null = style;
  while (owner && owner.values[name] === undefined) owner = property?.inherited ? owner.parent : null;
  const value = owner?.values[name] ?? property?.initial ?? '';
  return value === 'currentcolor' && name !== 'color' ? computed(style, 'color') : value;
}

/** The rule whose declaration wins the cascade. */
export function winner({ rules }: Style, name: string): SnapshotRule | undefined {
  return (
    rules.findLast((rule) => rule.important?.includes(name)) ??
    rules.findLast((rule) => rule.declarations[name] !== undefined)
  );
}

/** Where a custom property is set for this style: on the style itself, or on the nearest ancestor. */
export function definitionOf(style: Style, name: string): { style: Style; rule: SnapshotRule; value: string } | null {
  for (let owner: Style | null = style; owner; owner = owner.parent) {
    const rule = winner(owner, name);
    if (rule) return { style: owner, rule, value: rule.declarations[name] ?? '' };
  }
  return null;
}

/** `side` is `border-top` and the like, or `outline`. */
export const hasLine = (style: Style, side: string): boolean =>
  computed(style, `${side}-style`) !== 'none' && computed(style, `${side}-width`) !== '0px';

/** The colour that shows through the style's own background, where that is one plain colour. */
export function backdropOf(style: Style): string | null {
  for (let owner = style.parent; owner; owner = owner.parent) {
    if (owner.values['background-image']) return null;
    if (owner.values['background-color']) return owner.values['background-color'];
  }
  return computed(style, 'color-scheme') === 'normal' ? 'rgb(255, 255, 255)' : null;
}

/** Whether the box itself is drawn, whatever is in it. */
export const paintsBox = ({ values }: Style): boolean =>
  Object.keys(values).some((name) => /^(background-(color|image)|box-shadow|(border-\w+|outline)-style)$/.test(name));

/** How far its painting may reach beyond its box, in CSS pixels. */
export function reachOf({ values }: Style): number {
  const sum = (value = ''): number =>
    (value.match(/[\d.]+(?=px)/g) ?? []).reduce((total, length) => total + Number(length), 0);
  const shadows = ['box-shadow', 'text-shadow', 'filter'].flatMap((name) => values[name]?.split(/,(?![^(]*\))/) ?? []);
  return Math.max(sum(values['outline-width']) + sum(values['outline-offset']), ...shadows.map(sum));
}
