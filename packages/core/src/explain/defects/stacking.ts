// Which of two things is painted over the other, by the order of CSS 2's appendix E.
import { memoize } from '../../util/memoize.ts';
import type { Part } from './parts.ts';

/** Pairs of a level and a place in the document, from the outermost group inwards. */
type Order = number[];

interface Stacking {
  /** Where its own background is painted. */
  box: Order;
  /** What its content is painted within; and what its positioned descendants are. */
  group: Order;
  context: Order;
}

// Both lie above a negative `z-index`, and below what is positioned.
const BLOCKS = -0.5;
const LINES = -0.25;
const MAKES_CONTEXT = [
  'opacity',
  'transform',
  'translate',
  'rotate',
  'scale',
  'filter',
  'backdrop-filter',
  'clip-path',
];
const ROOT: Stacking = { box: [], group: [], context: [] };

const stackingOf = memoize((part: Part): Stacking => (part.parent ? stackingIn(part.parent, part) : ROOT));

function stackingIn(parent: Part, { values, node }: Part): Stacking {
  const { group, context } = stackingOf(parent);
  const { position, display = 'inline', float } = values;
  const isItem = /flex|grid/.test(parent.values.display ?? '');
  const level = position || isItem ? values['z-index'] : undefined;
  if (level || position === 'fixed' || position === 'sticky' || MAKES_CONTEXT.some((name) => values[name])) {
    const box = [...context, Number(level ?? 0), node.index];
    return { box, group: box, context: box };
  }
  if (position) return { box: [...context, 0, node.index], group: [...context, 0, node.index], context };
  const isWhole = isItem || !!float || display.startsWith('inline-') || node.data.image !== undefined;
  const box = [...group, isWhole || display === 'inline' ? LINES : BLOCKS, node.index];
  return { box, group: isWhole ? box : group, context };
}

function isAfter(a: Order, b: Order): boolean {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at >= 0 && (at >= b.length || a[at]! > b[at]!);
}

const textOrder = (part: Part): Order => [...stackingOf(part).group, LINES, part.node.index + 0.5];

export const isOverTextOf = (cover: Part, text: Part): boolean => isAfter(stackingOf(cover).box, textOrder(text));

export const isOverBoxOf = (cover: Part, other: Part): boolean => isAfter(stackingOf(cover).box, stackingOf(other).box);
