import type { Effect } from '../model/summary.ts';
import { classEditBehind, ownerOf } from './class-edits.ts';
import { withHexColours } from './colour.ts';
import { describeEdit } from './describe-style.ts';
import type { Difference } from './differences.ts';
import { differingParts, opening } from './excerpts.ts';
import { offsetOf, outOfFlow } from './layout.ts';
import { type NodeMatch, nodeOf } from './match.ts';
import { hasGeneratedName } from './names.ts';
import { isShape } from './painting.ts';
import { shortSelector } from './selectors.ts';
import type { StyleEdit } from './style-edits.ts';
import { isText, textIn, type TreeNode } from './tree.ts';

const MAX_SELECTOR_LENGTH = 48;
const WIDE_GAMUT = /\b(?:(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;

function effect(type: Effect['type'], node: TreeNode, description: string, details: Partial<Effect> = {}): Effect {
  return {
    type,
    selector: shortSelector(node),
    property: null,
    from: null,
    to: null,
    rule: null,
    description,
    classes: { added: [], removed: [] },
    ...details,
  };
}

/** The rule's own selector is the same for every element that it styles, which makes them one cause. */
function subjectOf(pair: NodeMatch, edit: StyleEdit): string {
  const { rule, twin } = edit;
  const owner = ownerOf(pair, edit);
  const reclassed = !twin && owner.base?.name !== owner.head?.name;
  if (reclassed || rule.selector === '[style]' || hasGeneratedName(rule.selector)) return shortSelector(nodeOf(owner));
  if (rule.selector.length <= MAX_SELECTOR_LENGTH) return rule.selector;
  return rule.selector.split(/, (?![^(]*\))/)[0] ?? rule.selector;
}

/** A class's colour is spelled as its framework chose, so hex is easier to read, where it still tells the two apart. */
function valuesOfClasses(from: string, to: string): [string, string] {
  const [before, after] = [withHexColours(from, WIDE_GAMUT), withHexColours(to, WIDE_GAMUT)];
  return before === after ? [from, to] : [before, after];
}

function describeStyle(pair: NodeMatch, edit: StyleEdit): Effect {
  const { property, ...declared } = describeEdit(edit);
  const reclassed = classEditBehind(pair, edit);
  const [from, to] = reclassed ? valuesOfClasses(declared.from, declared.to) : [declared.from, declared.to];
  const { selector, source } = edit.rule;
  const description = `${property} ${differingParts(from, to).join(' → ')}`;
  const details = { selector: subjectOf(pair, edit), property, from, to, rule: { selector, source } };
  const element = reclassed && { selector: shortSelector(nodeOf(reclassed.owner)), classes: reclassed.classes };
  return effect('style', nodeOf(pair), description, { ...details, ...element });
}

function describeText(pair: NodeMatch): Effect {
  const [from, to] = differingParts(pair.base?.data.text ?? '', pair.head?.data.text ?? '');
  return effect('text', nodeOf(pair), `"${from}" → "${to}"`, { from, to });
}

function describeImage(pair: NodeMatch): Effect {
  const node = nodeOf(pair);
  const addressOf = (side: TreeNode | null): string | null =>
    side?.data.image ?? /url\(([^)]*)\)/.exec(side?.style.values['background-image'] ?? '')?.[1] ?? null;
  const [from, to] = [pair.base, pair.head].map((side) => addressOf(side)?.replace(/^#/, 'data:…#') || null);
  const isBroken = node.data.natural === '0×0';
  const changed = from
    ? isBroken
      ? `${from} no longer loads`
      : `the content of ${from} changed`
    : 'what it shows changed';
  return effect('image', node, from === to ? changed : `${from ?? 'none'} → ${to ?? 'none'}`, {
    from: from ?? null,
    to: to ?? null,
  });
}

function describeAttribute(pair: NodeMatch, name: string): Effect {
  const [from, to] = [pair.base, pair.head].map((node) => node?.data.attributes?.[name]);
  const show = (value: string | undefined): string => (value === undefined ? 'unset' : opening(value) || 'set');
  const details = { property: `[${name}]`, from: show(from), to: show(to) };
  return effect('style', nodeOf(pair), `${name} attribute ${details.from} → ${details.to}`, details);
}

/** The nearest sibling before or after it that takes room on both sides. */
function neighbourOf({ parent, position }: NodeMatch, step: 1 | -1): NodeMatch | undefined {
  for (let at = position + step; parent?.children[at]; at += step) {
    const sibling = parent.children[at];
    if (sibling?.base?.box?.height && sibling.head?.box) return sibling;
  }
  return undefined;
}

/** How far the content after an element has moved, beyond what the content before it did. */
function shiftAfter(pair: NodeMatch): number {
  const { parent } = pair;
  const next = neighbourOf(pair, 1);
  if (next) return offsetOf(next).y - offsetOf(neighbourOf(pair, -1) ?? pair).y;
  return parent && parent.base?.box?.height !== parent.head?.box?.height ? shiftAfter(parent) : 0;
}

const contentOf = (root: TreeNode): string | null =>
  opening(textIn(root)) || (isShape(root) ? null : root.data.image) || null;

function describePresence(pair: NodeMatch, scale: number): Effect {
  const node = nodeOf(pair);
  const [type, direction] = pair.head ? (['added', 'down'] as const) : (['removed', 'up'] as const);
  if (pair.wrapper) return effect(type, node, `${type} as a wrapper`);
  if (pair.reordered) return effect('added', node, 'moved among its siblings', { to: contentOf(node) });
  const inFlow = !outOfFlow(pair) && !!node.style.values.display;
  const moved = inFlow && shiftAfter(pair) * (pair.head ? 1 : -1) >= 1 ? `; the content below moved ${direction}` : '';
  const [text, content] = [opening(textIn(node)), contentOf(node)];
  const what = text ? ` "${text}"` : content && !content.startsWith('#') ? ` ${content}` : '';
  const description = `${type}${what}, ${Math.round((node.box?.height ?? 0) / scale)} px${moved}`;
  return effect(type, node, description, pair.head ? { to: content } : { from: content });
}

/** To a reviewer an inline SVG is one picture. */
function describeDrawing(node: TreeNode): Effect {
  return node.parent && isShape(node.parent)
    ? describeDrawing(node.parent)
    : effect('image', node, 'the drawing changed');
}

export function describe(difference: Difference, scale: number): Effect {
  const { pair } = difference;
  const node = nodeOf(pair);
  const inDrawing = isShape(node) && !!node.parent && isShape(node.parent);
  switch (difference.kind) {
    case 'style':
      return describeStyle(pair, difference.edit);
    case 'text':
      return describeText(pair);
    case 'image':
      return isShape(node) ? describeDrawing(node) : describeImage(pair);
    case 'attribute':
      return inDrawing ? describeDrawing(node) : describeAttribute(pair, difference.name);
    case 'presence':
      if (inDrawing) return describeDrawing(node);
      return isText(node) ? describeText(pair) : describePresence(pair, scale);
  }
}
