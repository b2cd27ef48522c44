import { PROPERTIES, type Snapshot } from '@difftool/injected';
import { type Matched, matchSnapshots, type NodeMatch, nodeOf } from './match.ts';
import { stablePart } from './names.ts';
import { findStyleEdits, type StyleEdit } from './style-edits.ts';
import { computed, type Style } from './style.ts';
import { isPseudo, isText, subtreeOf, type TreeNode } from './tree.ts';

/** Something that was edited. Whether it changed a pixel is another question. */
export type Difference = {
  pair: NodeMatch;
  /** The edit that it is only an effect of, such as the insertion that made `tr:nth-child(odd)` match other rows. */
  follows?: Difference | null;
} & (
  | { kind: 'text' | 'presence' }
  /** Not `certain` when only the hash in a file's name differs, or nothing does but its pixels. */
  | { kind: 'image'; certain: boolean }
  | { kind: 'attribute'; name: string }
  | { kind: 'style'; edit: StyleEdit }
);

const BY_POSITION = /:(nth|first|last|only)-(child|of-type|last)|:empty|:has\(| [+~] /;

const withoutHash = (address = ''): string =>
  address.startsWith('#') ? address : address.replace(/[^/.]+(?=\.)/g, (part) => stablePart(part));

export const propertyOf = (difference: Difference): string =>
  difference.kind === 'style' ? difference.edit.property : '';

function contentDifferences(pair: NodeMatch, { data: before }: TreeNode, { data: after }: TreeNode): Difference[] {
  const found: Difference[] = [];
  if (before.attributes || after.attributes) {
    for (const name of Object.keys({ ...before.attributes, ...after.attributes })) {
      if (before.attributes?.[name] !== after.attributes?.[name]) found.push({ pair, kind: 'attribute', name });
    }
  }
  if (!pair.base?.box || !pair.head?.box || before.unrecorded || after.unrecorded) return found;
  if (before.text !== after.text) found.push({ pair, kind: 'text' });
  if (before.natural !== after.natural) found.push({ pair, kind: 'image', certain: true });
  else if (before.image !== after.image) {
    found.push({ pair, kind: 'image', certain: withoutHash(before.image) !== withoutHash(after.image) });
  }
  return found;
}

/** Of an element that only one side displays, nothing matters but the reason for that. */
function relevant(edits: StyleEdit[], base: TreeNode, head: TreeNode): StyleEdit[] {
  if (base.box && head.box) return edits;
  if (!base.box && !head.box) return [];
  const only = (name: string): StyleEdit[] => edits.filter(({ property }) => property === name);
  return isPseudo(base) && only('content').length > 0 ? only('content') : only('display');
}

function passedDown(pair: NodeMatch, base: TreeNode, head: TreeNode): Difference[] {
  const own = pair.own.filter((difference) => PROPERTIES.get(propertyOf(difference))?.inherited);
  const reaching = pair.parent?.inherited.filter((difference) => {
    const property = propertyOf(difference);
    const overridden = own.some((nearer) => propertyOf(nearer) === property);
    return !overridden && computed(base.style, property) !== computed(head.style, property);
  });
  return [...own, ...(reaching ?? [])];
}

/** What a `details` element shows comes and goes with its `open` attribute. */
const isUnfolding = (pair: NodeMatch | null): boolean =>
  pair?.base?.data.tag === 'details' && pair.base.data.attributes?.open !== pair.head?.data.attributes?.open;

/** Markup that is put round some words splits their text, but does not change it. */
function dropSplitText({ base, head, children }: NodeMatch): void {
  const lettersOf = (root: TreeNode): string =>
    Array.from(subtreeOf(root), ({ data }) => data.text ?? '')
      .join('')
      .replace(/\s/g, '');
  const texts = children.filter((child) => isText(nodeOf(child)));
  const isSplit = texts.length > 0 && children.some((child) => !isText(nodeOf(child)) && !(child.base && child.head));
  if (base && head && isSplit && lettersOf(base) === lettersOf(head)) for (const text of texts) text.own = [];
}

/** Matches two snapshots, and fills in each pair's `own` and `inherited`. */
export function compareSnapshots(baseSnapshot: Snapshot, headSnapshot: Snapshot): Matched {
  const matched = matchSnapshots(baseSnapshot, headSnapshot);
  const known = new Map<Style, Map<Style, StyleEdit[]>>();
  const reshuffles = new Map<NodeMatch, Difference>();

  function editsBetween(base: Style, head: Style): StyleEdit[] {
    const byHead = known.get(base) ?? new Map<Style, StyleEdit[]>();
    const edits = byHead.get(head) ?? findStyleEdits(base, head);
    known.set(base, byHead.set(head, edits));
    return edits;
  }

  function reshuffleAround(pair: NodeMatch | null): Difference | null {
    return pair && (reshuffles.get(pair) ?? reshuffleAround(pair.parent));
  }

  for (const pair of matched.pairs) {
    if (pair.base && pair.head) continue;
    const difference: Difference = { pair, kind: 'presence' };
    if (nodeOf(pair).box && !isUnfolding(pair.parent)) pair.own.push(difference);
    if (pair.parent && !isText(nodeOf(pair)) && !reshuffles.has(pair.parent)) reshuffles.set(pair.parent, difference);
  }
  for (const pair of matched.pairs) {
    const { base, head } = pair;
    if (!base || !head) continue;
    pair.own = contentDifferences(pair, base, head);
    for (const edit of isText(base) ? [] : relevant(editsBetween(base.style, head.style), base, head)) {
      const rematched = !edit.twin && BY_POSITION.test(edit.rule.selector);
      pair.own.push({ pair, kind: 'style', edit, follows: rematched ? reshuffleAround(pair) : null });
    }
    if (pair.own.length > 0 || pair.parent?.inherited.length) pair.inherited = passedDown(pair, base, head);
  }
  for (const parent of reshuffles.keys()) dropSplitText(parent);
  return matched;
}
