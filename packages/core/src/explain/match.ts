import type { Snapshot } from '@difftool/injected';
import { type Aligned, alignSiblings } from './align.ts';
import type { Difference } from './differences.ts';
import { buildTree, isPseudo, type TreeNode } from './tree.ts';

/** One element on the two sides, or on one side alone. What is inside one of those has no pairs. */
export interface NodeMatch {
  base: TreeNode | null;
  head: TreeNode | null;
  parent: NodeMatch | null;
  /** Among its parent's children. */
  position: number;
  children: NodeMatch[];
  /** It is on one side alone here, but the other side has the same elsewhere among its siblings. */
  reordered: boolean;
  /** One side has it around children that both sides have. They follow it as its siblings. */
  wrapper: boolean;
  /** What was edited on this element. */
  own: Difference[];
  /** Edits to inherited properties that reach it, its own among them. */
  inherited: Difference[];
}

export interface Matched {
  root: NodeMatch;
  /** In document order. */
  pairs: NodeMatch[];
  baseNodes: TreeNode[];
  headNodes: TreeNode[];
}

/** Either node of a pair, for what both have in common. */
export const nodeOf = (pair: NodeMatch): TreeNode => (pair.head ?? pair.base) as TreeNode;

/** Text that is alone in its element has no node, but needs one when the other side has put an element beside it. */
function withTextAsChild(node: TreeNode, other: TreeNode): TreeNode[] {
  const { text, ...rest } = node.data;
  if (!text || other.children.every(isPseudo)) return node.children;
  node.data = rest;
  const data = { parent: node.index, tag: '#text', style: rest.style, text };
  const own = { ...node, index: -1, data, parent: node, children: [], decorated: false, name: '#text', content: -1 };
  const last = node.children.findIndex((child) => child.data.tag === '::after');
  node.children.splice(last < 0 ? node.children.length : last, 0, own);
  return node.children;
}

/** Puts a wrapper's children after it, when the other side has them without it. */
function unwrap(nodes: TreeNode[], others: TreeNode[], wrappers: Set<TreeNode>): TreeNode[] {
  if (nodes.length === others.length && nodes.every((node, at) => node.content === others[at]?.content)) return nodes;
  const [here, there] = [nodes, others].map((list) => new Set(list.flatMap((node) => [node.content, node.name])));
  const onlyThere = (key: number | string): boolean => !!there?.has(key) && !here?.has(key);
  return nodes.flatMap((node) => {
    const holdsMissing = (child: TreeNode): boolean =>
      onlyThere(child.content) || (child.name.includes(' ') && onlyThere(child.name));
    if (there?.has(node.content) || !node.children.some(holdsMissing)) return node;
    wrappers.add(node);
    return [node, ...node.children];
  });
}

/** A pseudo-element that one side lacks is there an unstyled one, so that the rule which makes it is the cause. */
function blankTwin(pseudo: TreeNode, owner: TreeNode): TreeNode {
  const style = { parent: owner.style, values: {}, rules: [] };
  const absent = /^::(before|after)$/.test(pseudo.data.tag);
  const [box, shown] = absent ? [null, null] : [owner.box, owner.shown];
  return { ...pseudo, index: -1, parent: owner, style, box, shown, extent: shown, decorated: false };
}

function alignChildren(base: TreeNode, head: TreeNode, wrappers: Set<TreeNode>): Aligned[] {
  if (!base.box || !head.box || base.data.unrecorded || head.data.unrecorded) return [];
  if (base.children.length + head.children.length === 0) return [];
  const [before, after] = [withTextAsChild(base, head), withTextAsChild(head, base)];
  const [left, right] = [unwrap(before, after, wrappers), unwrap(after, before, wrappers)];
  const [bare, wrapping] = [(node: TreeNode) => !wrappers.has(node), (node: TreeNode) => wrappers.has(node)];
  return [
    ...left.filter(wrapping).map((node): Aligned => [node, null]),
    ...right.filter(wrapping).map((node): Aligned => [null, node]),
    ...alignSiblings(left.filter(bare), right.filter(bare)).map(([a, b]): Aligned => {
      if (a && !b && isPseudo(a)) return [a, blankTwin(a, head)];
      return b && !a && isPseudo(b) ? [blankTwin(b, base), b] : [a, b];
    }),
  ];
}

function markReordered(siblings: NodeMatch[]): void {
  const [gone, come] = [siblings.filter(({ head }) => !head), siblings.filter(({ base }) => !base)];
  if (gone.length === 0 || come.length === 0) return;
  const [before, after] = [gone, come].map((pairs) => new Set(pairs.map((pair) => nodeOf(pair).content)));
  for (const pair of [...gone, ...come]) pair.reordered = !!(pair.base ? after : before)?.has(nodeOf(pair).content);
}

/** Finds each element of one snapshot in the other. */
export function matchSnapshots(baseSnapshot: Snapshot, headSnapshot: Snapshot): Matched {
  const contents = new Map<string, number>();
  const [baseNodes, headNodes] = [buildTree(baseSnapshot, contents), buildTree(headSnapshot, contents)];
  const wrappers = new Set<TreeNode>();
  const pairs: NodeMatch[] = [];

  function pairUp([base, head]: Aligned, parent: NodeMatch | null, position: number): NodeMatch {
    const pair: NodeMatch = {
      base,
      head,
      parent,
      position,
      children: [],
      reordered: false,
      wrapper: false,
      own: [],
      inherited: [],
    };
    pairs.push(pair);
    if (base && head) pair.children = alignChildren(base, head, wrappers).map((child, at) => pairUp(child, pair, at));
    else pair.wrapper = wrappers.has(nodeOf(pair));
    if (pair.children.length > 2) markReordered(pair.children);
    return pair;
  }

  return { root: pairUp([baseNodes[0] ?? null, headNodes[0] ?? null], null, 0), pairs, baseNodes, headNodes };
}
