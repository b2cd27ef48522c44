// Traces a box that moved or changed size back to the edits that did it.
import { memoize } from '../util/memoize.ts';
import { areaOf } from '@difftool/diff';
import { PROPERTIES } from '@difftool/injected';
import { type Difference, propertyOf } from './differences.ts';
import { type NodeMatch, nodeOf } from './match.ts';
import { isPseudo, type TreeNode } from './tree.ts';

export interface Layout {
  /** The edits that change how much room it takes. */
  pushes(pair: NodeMatch): Difference[];
  /** Why it is not where it was, or not the size that it was; the nearest cause first. */
  blame(pair: NodeMatch): Difference[];
}

const MAX_BLAMED = 12;
const EPSILON = 0.02;
/** These move an element, or its neighbours, without resizing it. */
const ACTS_OUTSIDE =
  /^(margin-|top|right|bottom|left|position|float|clear|display|order|vertical|grid-(row|column)-|\w+-self)/;

const differ = (a: number, b: number): boolean => Math.abs(a - b) > EPSILON;

export function offsetOf(pair: NodeMatch | null): { x: number; y: number } {
  const [before, after] = [pair?.base?.box, pair?.head?.box];
  return before && after ? { x: after.x - before.x, y: after.y - before.y } : { x: 0, y: 0 };
}

export function resized({ base, head }: NodeMatch): boolean {
  if (!base?.box || !head?.box) return areaOf(base?.box ?? head?.box ?? null) > 0;
  return differ(base.box.width, head.box.width) || differ(base.box.height, head.box.height);
}

export function movedFrom(pair: NodeMatch, { x, y } = { x: 0, y: 0 }): boolean {
  const offset = offsetOf(pair);
  return differ(offset.x, x) || differ(offset.y, y);
}

const isLifted = (node: TreeNode | null): boolean => /^(absolute|fixed)$/.test(node?.style.values.position ?? '');

export const outOfFlow = ({ base, head }: NodeMatch): boolean =>
  [base, head].every((node) => !node?.box || isLifted(node));

function affectsLayout(difference: Difference): boolean {
  if (difference.kind === 'style') return PROPERTIES.get(difference.edit.property)?.layout === true;
  if (difference.kind !== 'presence' || !difference.pair.wrapper) return true;
  return Object.keys(nodeOf(difference.pair).style.values).some(
    (name) => name !== 'display' && PROPERTIES.get(name)?.layout,
  );
}

const editsOf = ({ own, inherited }: NodeMatch): Difference[] =>
  own.length + inherited.length === 0 ? own : [...own, ...inherited].filter(affectsLayout);

const actsOutside = (difference: Difference): boolean =>
  difference.kind === 'presence' || ACTS_OUTSIDE.test(propertyOf(difference));

/** It may move the element, but leaves its neighbours where they are. */
function actsInPlace(difference: Difference): boolean {
  const { base, head } = difference.pair;
  const property = propertyOf(difference);
  return property === 'position'
    ? !isLifted(base) && !isLifted(head)
    : /^(transform|translate|rotate|scale)$/.test(property);
}

/** The first few, without repeats. Elements that share a style share its edits, so those count once. */
function merge(...lists: Difference[][]): Difference[] {
  const filled = lists.filter((list) => list.length > 0);
  if (filled.length < 2) return filled[0] ?? [];
  const merged = new Map<unknown, Difference>();
  for (const difference of filled.flat()) {
    const key =
      difference.kind === 'style' ? `${difference.edit.rule.selector} ${difference.edit.property}` : difference;
    if (merged.size < MAX_BLAMED && !merged.has(key)) merged.set(key, difference);
  }
  return [...merged.values()];
}

export function traceLayout(): Layout {
  /** The pushes of all of an element's children, and for each child those of the ones before it. */
  const flowOf = memoize((parent: NodeMatch): { all: Difference[]; before: Map<NodeMatch, Difference[]> } => {
    const before = new Map<NodeMatch, Difference[]>();
    let all: Difference[] = [];
    for (const child of parent.children) {
      if (all.length > 0) before.set(child, all);
      if (!outOfFlow(child)) all = merge(pushes(child), all);
    }
    return { all, before };
  });

  const pushes = memoize((pair: NodeMatch): Difference[] => {
    const edits = editsOf(pair).filter((edit) => !actsInPlace(edit));
    if (resized(pair)) return merge(edits, flowOf(pair).all);
    // Margins collapse through a parent, and floats hang out of it.
    const escaping = flowOf(pair).all.filter((edit) => actsOutside(edit) && escapes(edit.pair, pair));
    return merge(isPseudo(nodeOf(pair)) ? edits : edits.filter(actsOutside), escaping);
  });

  function escapes(inner: NodeMatch, outer: NodeMatch): boolean {
    if (nodeOf(inner).style.values.float) return true;
    const shown = (child: NodeMatch): boolean => !!nodeOf(child).box;
    const ends = [outer.children.find(shown), outer.children.findLast(shown)];
    let child: NodeMatch | null = inner;
    while (child && child.parent !== outer) child = child.parent;
    return ends.includes(child ?? undefined);
  }

  const whyResized = memoize((pair: NodeMatch): Difference[] => {
    if (!resized(pair)) return [];
    const within = merge(editsOf(pair), flowOf(pair).all);
    // A table's column is as wide as its widest cell, whatever else has changed in this one.
    const shared = nodeOf(pair).style.values.display?.startsWith('table-');
    return within.length > 0 && !shared ? within : merge(within, fromAround(pair.parent));
  });

  /** What changes the room that an element has for its children. */
  const fromAround = (parent: NodeMatch | null): Difference[] =>
    parent ? merge(editsOf(parent), flowOf(parent).all, whyResized(parent), acrossRows(parent)) : [];

  const acrossRows = (pair: NodeMatch): Difference[] =>
    nodeOf(pair).style.values.display?.startsWith('table-') ? fromAround(pair.parent) : [];

  function whyShifted(pair: NodeMatch, parent: NodeMatch): Difference[] {
    const own = merge(editsOf(pair).filter(actsInPlace), pushes(pair).filter(actsOutside));
    const near = merge(own, flowOf(parent).before.get(pair) ?? [], editsOf(parent));
    // Otherwise it is centred or aligned to the far end, and so moves with what comes after it.
    return near.length > 0 ? near : merge(whyResized(pair), fromAround(parent));
  }

  const whyMoved = memoize((pair: NodeMatch): Difference[] => {
    const { parent } = pair;
    if (!parent || !movedFrom(pair)) return [];
    const shifted = movedFrom(pair, offsetOf(parent)) ? whyShifted(pair, parent) : [];
    return merge(shifted, whyMoved(parent));
  });

  return { pushes, blame: memoize((pair: NodeMatch) => merge(whyResized(pair), whyMoved(pair))) };
}
