import { fit } from '@difftool/diff';
import { diffArrays } from 'diff/lib/diff/array.js';
import { subtreeOf, type TreeNode } from './tree.ts';

/** One node of each side, or of one side alone. */
export type Aligned = [base: TreeNode | null, head: TreeNode | null];
type Aligner = (base: TreeNode[], head: TreeNode[]) => Aligned[];

// Both bound work that grows with the square of a list's length.
const MAX_EDITS = 600;
const MAX_COMPARISONS = 4000;
const WORDS_SAMPLED = 60;

const unmatched: Aligner = (base, head) => [
  ...base.map((node): Aligned => [node, null]),
  ...head.map((node): Aligned => [null, node]),
];

/** Pairs the longest common subsequence by `keyOf`, and leaves what lies between its members to `between`. */
function anchor(base: TreeNode[], head: TreeNode[], keyOf: (node: TreeNode) => unknown, between: Aligner): Aligned[] {
  const sharedWith = (nodes: TreeNode[], others: TreeNode[]): { at: number; key: unknown }[] => {
    const keys = new Set(others.map(keyOf));
    return nodes.map((node, at) => ({ at, key: keyOf(node) })).filter(({ key }) => keys.has(key));
  };
  const [left, right] = [sharedWith(base, head), sharedWith(head, base)];
  const runs = diffArrays(left, right, { comparator: (a, b) => a.key === b.key, maxEditLength: MAX_EDITS }) ?? [];
  const pieces: Aligned[][] = [];
  let [l, r, baseFrom, headFrom] = [0, 0, 0, 0];
  for (const { added, removed, count } of runs) {
    for (let step = 0; step < count && !added && !removed; step++) {
      const [baseAt, headAt] = [left[l + step]?.at ?? 0, right[r + step]?.at ?? 0];
      if (baseAt > baseFrom || headAt > headFrom)
        pieces.push(between(base.slice(baseFrom, baseAt), head.slice(headFrom, headAt)));
      pieces.push([[base[baseAt] ?? null, head[headAt] ?? null]]);
      [baseFrom, headFrom] = [baseAt + 1, headAt + 1];
    }
    if (!added) l += count;
    if (!removed) r += count;
  }
  return [...pieces, between(base.slice(baseFrom), head.slice(headFrom))].flat();
}

function wordsIn(root: TreeNode): Set<string> {
  const words = new Set<string>();
  for (const { data } of subtreeOf(root)) {
    for (const word of (data.text ?? data.image)?.split(' ', WORDS_SAMPLED) ?? []) words.add(word);
    if (words.size >= WORDS_SAMPLED) break;
  }
  return words;
}

function shareOf(a: Set<string>, b: Set<string>): number {
  const shared = a.intersection(b).size;
  return shared && shared / (a.size + b.size - shared);
}

const traitsOf = (node: TreeNode) => ({ node, names: new Set(node.name.split(' ').slice(1)), words: wordsIn(node) });

/** Above zero when two nodes may be one element, before and after. */
function likeness(a: ReturnType<typeof traitsOf>, b: ReturnType<typeof traitsOf>): number {
  if (a.node.data.tag !== b.node.data.tag) return 0;
  const names = a.node.name === b.node.name ? 1 : shareOf(a.names, b.names);
  const words = shareOf(a.words, b.words);
  const place = fit(a.node.box, b.node.box);
  const unrelated = names === 0 && words < 0.25 && place < 0.8 && a.names.size > 0 && b.names.size > 0;
  return unrelated ? 0 : 0.1 + 2 * names + 3 * words + 0.5 * place;
}

/** The pairing in order with the greatest total likeness. */
const byLikeness: Aligner = (base, head) => {
  const [left, right] = [base.map(traitsOf), head.map(traitsOf)];
  const width = head.length + 1;
  const best = new Float64Array((base.length + 1) * width);
  const bestFrom = (row: number, column: number): number => best[row * width + column] ?? 0;
  for (const [row, a] of [...left.entries()].reverse()) {
    for (const [column, b] of [...right.entries()].reverse()) {
      const paired = likeness(a, b) + bestFrom(row + 1, column + 1);
      best[row * width + column] = Math.max(paired, bestFrom(row + 1, column), bestFrom(row, column + 1));
    }
  }
  const aligned: Aligned[] = [];
  for (let [row, column] = [0, 0]; row < base.length || column < head.length;) {
    const here = bestFrom(row, column);
    if (row < base.length && here === bestFrom(row + 1, column)) aligned.push([base[row++] ?? null, null]);
    else if (here === bestFrom(row, column + 1)) aligned.push([null, head[column++] ?? null]);
    else aligned.push([base[row++] ?? null, head[column++] ?? null]);
  }
  return aligned;
};

const inTurn: Aligner = (base, head) =>
  Array.from({ length: Math.max(base.length, head.length) }).flatMap((_, at): Aligned[] => {
    const [a, b] = [base.slice(at, at + 1), head.slice(at, at + 1)];
    return a[0] && a[0].data.tag === b[0]?.data.tag ? [[a[0], b[0]]] : unmatched(a, b);
  });

const alignChanged: Aligner = (base, head) => {
  if (base.length === 0 || head.length === 0) return unmatched(base, head);
  if (base.length === 1 && head.length === 1 && base[0]?.name === head[0]?.name) return inTurn(base, head);
  if (base.length * head.length <= MAX_COMPARISONS) return byLikeness(base, head);
  return anchor(base, head, (node) => node.name, inTurn);
};

/** Whether two lists hold the same, in any order. */
export function haveSameContents(base: TreeNode[], head: TreeNode[]): boolean {
  const contents = (nodes: TreeNode[]): string => String(nodes.map((node) => node.content).sort((a, b) => a - b));
  return contents(base) === contents(head);
}

/** Matches two lists of siblings: first those with the same content, then the likest of the rest. */
export const alignSiblings: Aligner = (base, head) => {
  const sameLength = base.length === head.length;
  // Edits in place are the usual case. Equal neighbours must not be taken for a removal here and an insertion there.
  const differing = sameLength ? base.filter((node, at) => node.content !== head[at]?.content) : [];
  if (sameLength && differing.length === 0) return base.map((node, at) => [node, head[at] ?? null]);
  const aligned = anchor(base, head, (node) => node.content, alignChanged);
  if (!sameLength || base.some((node, at) => node.name !== head[at]?.name)) return aligned;
  if (haveSameContents(base, head)) return aligned;
  const cost = aligned.filter(([a, b]) => a?.content !== b?.content).length;
  return differing.length <= cost ? inTurn(base, head) : aligned;
};
