// Under other font settings every letter has other pixels. What the snapshots show to be the same text is then no change.
import { grow, intersection } from '@difftool/diff';
import type { Matched, NodeMatch } from '../explain/match.ts';
import type { TreeNode } from '../explain/tree.ts';
import type { Box, SideName } from '../model/summary.ts';

/** Other hinting makes a line a little longer or shorter, and so moves what follows it in that line. */
const WIDTH_TOLERANCE = 0.1;
const SLACK = 4;

type TextMatch = NodeMatch & Record<SideName, TreeNode & { shown: Box; box: Box }>;

const showsText = (node: TreeNode | null): boolean =>
  Boolean(
    node?.shown &&
    node.box &&
    (node.data.text || node.data.tag.startsWith('::') || node.style.values.display === 'list-item'),
  );

const isTextOnBoth = (pair: NodeMatch): pair is TextMatch =>
  showsText(pair.base) &&
  showsText(pair.head) &&
  (pair.head!.data.text !== undefined || pair.head!.children.length === 0);

function staysPut(
  { base: { box: before }, head: { box: after } }: TextMatch,
  scale: number,
  mayBePushed: boolean,
): boolean {
  if (mayBePushed && Math.abs(before.x - after.x) + Math.abs(before.y - after.y) > SLACK * scale) return false;
  // Longer lines may also wrap once more.
  const rewrapping = mayBePushed ? 0 : Math.max(before.height, after.height) / 2;
  const leeway = SLACK * scale + WIDTH_TOLERANCE * (before.x + before.width);
  return (
    Math.abs(before.x - after.x) + Math.abs(before.width - after.width) <= leeway &&
    Math.abs(before.height - after.height) <= SLACK * scale + rewrapping
  );
}

/** Each side's boxes of the text that has the same words, style and place on both, and that no edited element touches. */
export function sameText({ pairs }: Matched, scale: number): Record<SideName, Box[]> {
  const edited = pairs.filter(({ own }) => own.length > 0);
  // Where an edit could have moved text, a move is not put down to the fonts.
  const mayBePushed = edited.some(({ own }) => own.some(({ kind }) => kind !== 'text'));
  const isTouched = (pair: TextMatch): boolean =>
    edited.some((other) =>
      (['base', 'head'] as const).some((side) => intersection(other[side]?.box ?? null, pair[side].box) !== null),
    );
  const same = pairs
    .filter(isTextOnBoth)
    .filter((pair) => pair.own.length + pair.inherited.length === 0 && !pair.head.style.values['background-image'])
    .filter((pair) => staysPut(pair, scale, mayBePushed) && !isTouched(pair));
  // The tails of large letters hang out of a tight line.
  return {
    base: same.map((pair) => grow(pair.base.shown, SLACK * scale)),
    head: same.map((pair) => grow(pair.head.shown, SLACK * scale)),
  };
}
