// Decides which of base's unstable elements head has too, and which differences between the sides they account for.
import { areaOf } from '@difftool/diff';
import type { UnstableElement } from '../../model/unstable.ts';
import { haveSameContents } from '../align.ts';
import type { Difference } from '../differences.ts';
import type { Matched, NodeMatch } from '../match.ts';
import { paintsAnything } from '../painting.ts';
import { subtreeOf, type TreeNode } from '../tree.ts';
import { keepsSteadyText } from './steady-text.ts';
import { aspectOf } from './unstable.ts';

/** A size is alike within this factor of those that base was seen at, or within a few letters or a line. */
const SIZE_FACTOR = 1.5;
const SIZE_SLACK = 32;

function isLikeSized(
  { box: before }: TreeNode,
  { box: after }: TreeNode,
  [width, height]: number[],
  scale: number,
): boolean {
  const alike = (size: number, first: number, second = first): boolean => {
    const [least, most, slack] = [Math.min(first, second), Math.max(first, second), SIZE_SLACK * scale];
    return (
      size > 0 &&
      size >= Math.min(least / SIZE_FACTOR, least - slack) &&
      size <= Math.max(most * SIZE_FACTOR, most + slack)
    );
  };
  return !!before && !!after && alike(after.width, before.width, width) && alike(after.height, before.height, height);
}

function hasInk(root: TreeNode): boolean {
  for (const node of subtreeOf(root)) if (node.shown && node.ink) return true;
  return false;
}

function sharesName(base: TreeNode, head: TreeNode): boolean {
  const [before = [], after = []] = [base, head].map(({ name }) => name.split(' ').slice(1));
  return before.length === 0 || before.some((name) => after.includes(name));
}

/** Anything smaller is a counter of visitors, which nobody sees. */
const SMALLEST_IMAGE = 16;

/** `failed` are paths from the top of a host. A snapshot's addresses lack the side's prefix, or have another host before them. */
function showsBrokenImage(root: TreeNode, failed: string[]): boolean {
  for (const { data, style, box, shown } of subtreeOf(root)) {
    if (!shown || areaOf(box) < SMALLEST_IMAGE) continue;
    if (data.natural === '0×0') return true;
    const addresses = [...(style.values['background-image'] ?? '').matchAll(/url\(([^)]+)\)/g)].map(
      ([, address = '']) => address,
    );
    if (addresses.some((address) => failed.some((path) => path.endsWith(address) || address.endsWith(path))))
      return true;
  }
  return false;
}

function isSameElement(base: TreeNode, head: TreeNode, element: UnstableElement, scale: number): boolean {
  return (
    (hasInk(base) ? hasInk(head) : paintsAnything(head)) &&
    isLikeSized(base, head, element.otherSize, scale) &&
    (element.varies.includes('name') || sharesName(base, head)) &&
    (!element.varies.includes('order') || haveSameContents(base.children, head.children)) &&
    keepsSteadyText(base.data.text ?? '', head.data.text ?? '', element.steadyText)
  );
}

export function acceptUnstable(
  { pairs }: Matched,
  unstable: UnstableElement[],
  scale: number,
  failedImages: string[],
): Map<NodeMatch, UnstableElement> {
  const byNode = new Map(unstable.map((element) => [element.node, element]));
  const accepted = new Map<NodeMatch, UnstableElement>();
  for (const pair of pairs) {
    const element = pair.base && byNode.get(pair.base.index);
    if (
      element &&
      pair.base &&
      pair.head &&
      isSameElement(pair.base, pair.head, element, scale) &&
      ![pair.base, pair.head].some((node) => showsBrokenImage(node, failedImages))
    )
      accepted.set(pair, element);
  }
  return accepted;
}

/** Someone edited the style sheet: the same rule applies on both sides, and says something else. */
const isRuleEdit = (difference: Difference): boolean =>
  difference.kind === 'style' && !!difference.edit.twin && difference.edit.rule.selector !== '[style]';

/** A clock's text is noise, but not its colour; a slot's new content is, but not the label that it always had. */
export function isNoise(difference: Difference, accepted: Map<NodeMatch, UnstableElement>): boolean {
  if (difference.kind === 'style' && difference.follows) return isNoise(difference.follows, accepted);
  if (accepted.get(difference.pair)?.varies.includes(aspectOf(difference))) return true;
  if (isRuleEdit(difference)) return false;
  for (let child = difference.pair; child.parent; child = child.parent) {
    const slot = accepted.get(child.parent);
    const refilled = slot?.varies.some((aspect) => aspect === 'children' || aspect === 'order');
    if (refilled && !slot?.steadyChildren.includes(child.base?.index ?? -1)) return true;
  }
  return false;
}
