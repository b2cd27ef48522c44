// Pixels cannot tell text of a slightly other colour from anti-aliasing. Snapshots can.
import type { Matched } from '../explain/match.ts';
import { computed } from '../explain/style.ts';
import { isText, type TreeNode } from '../explain/tree.ts';
import type { Box } from '../model/summary.ts';

const INKS = ['color', '-webkit-text-fill-color', 'fill', 'stroke', 'text-shadow'];

function opacityOf(node: TreeNode | null): number {
  return node ? (isText(node) ? 1 : Number(computed(node.style, 'opacity'))) * opacityOf(node.parent) : 1;
}

/** Where head shows text, or an icon, in another colour than base does. */
export const recolouredText = ({ pairs }: Matched): Box[] =>
  pairs.flatMap(({ base, head }) => {
    if (!base || !head?.shown || !head.ink) return [];
    const hasOtherInk = INKS.some((name) => computed(base.style, name) !== computed(head.style, name));
    return hasOtherInk || opacityOf(base) !== opacityOf(head) ? [head.shown] : [];
  });
