import type { Clues, ElementClues, StyleClues } from '../model/clues.ts';
import { classEditBehind } from './class-edits.ts';
import type { Difference } from './differences.ts';
import { type NodeMatch, nodeOf } from './match.ts';
import { isMadeByScript } from './names.ts';
import { elementOf } from './selectors.ts';
import type { StyleEdit } from './style-edits.ts';
import { computed, definitionOf, type Style, winner } from './style.ts';
import { classesOf, isText, textIn } from './tree.ts';

const LONGEST_TEXT = 2000;

function elementClues(pair: NodeMatch): ElementClues {
  const node = nodeOf(pair);
  const { tag, image = null, component } = elementOf(node).data;
  const classes = [...new Set([...classesOf(pair.base), ...classesOf(pair.head)])];
  return { tag, classes, text: textIn(node).slice(0, LONGEST_TEXT), image, component: component ?? null };
}

function styleClues({ property, variable, base, head, rule, twin, withdrawn }: StyleEdit): StyleClues {
  const name = variable ?? property;
  const written = (style: Style): string | null => winner(style, name)?.declarations[name] ?? null;
  const valueOf = (style: Style): string =>
    variable ? (definitionOf(style, name)?.value ?? '') : computed(style, name);
  const hasIt = (other: StyleEdit['twin']): boolean => other?.declarations[name] !== undefined;
  const [, file = null, line] = /^(.*\.\w+)(?::(\d+))?$/.exec(rule.source) ?? [];
  return {
    kind: 'style',
    property: name,
    written: [written(base), written(head)],
    declared: withdrawn ? [true, hasIt(twin)] : [hasIt(twin), true],
    computed: [valueOf(base), valueOf(head)],
    selector: rule.selector === '[style]' || isMadeByScript(rule.selector) ? null : rule.selector,
    file,
    line: line ? Number(line) : null,
  };
}

/** What could lead from a difference to its line in the sources. */
export function cluesOf(difference: Difference): Clues {
  const { pair } = difference;
  const element = elementClues(pair);
  const onBothSides = (field: 'text' | 'image'): { from: string; to: string } => ({
    from: pair.base?.data[field]?.slice(0, LONGEST_TEXT) ?? '',
    to: pair.head?.data[field]?.slice(0, LONGEST_TEXT) ?? '',
  });
  switch (difference.kind) {
    case 'style': {
      const reclassed = classEditBehind(pair, difference.edit);
      if (!reclassed) return { edit: styleClues(difference.edit), element };
      return { edit: { kind: 'classes', ...reclassed.telling }, element: elementClues(reclassed.owner) };
    }
    case 'attribute': {
      const [from = null, to = null] = [pair.base, pair.head].map((node) => node?.data.attributes?.[difference.name]);
      return { edit: { kind: 'attribute', name: difference.name, from, to }, element };
    }
    case 'image':
    case 'text':
      return { edit: { kind: difference.kind, ...onBothSides(difference.kind) }, element };
    case 'presence':
      if (isText(nodeOf(pair))) return { edit: { kind: 'text', ...onBothSides('text') }, element };
      return { edit: { kind: pair.head ? 'added' : 'removed' }, element };
  }
}
