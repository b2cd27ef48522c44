// Turns unstable elements into areas to leave out, without covering anything that really changed.
import { areaOf, bottomOf, grow, intersection, inWholePixels, rightOf } from '@difftool/diff';
import type { Box } from '../../model/summary.ts';
import type { Difference } from '../differences.ts';
import { type Layout, offsetOf, resized } from '../layout.ts';
import { pairsIn, type Region } from '../lookup.ts';
import { type NodeMatch, nodeOf } from '../match.ts';
import { evidenceOf, hasBackdrop, isPicture } from '../painting.ts';
import { paintedIn } from '../region.ts';
import { isPage, isPseudo, isText, OVERHANG, type TreeNode } from '../tree.ts';

export type IsNoise = (difference: Difference) => boolean;

/** A picture can change while its snapshot does not, so none larger than an icon is left out for having moved. */
const ICON_SIZE = 48;

export function regionOf({ base, head }: NodeMatch, scale: number): Region {
  const boxOf = (node: TreeNode | null): Box | null => {
    if (!node?.extent) return null;
    const hasEdge = node.decorated || isPicture(node);
    const drawn = hasEdge ? grow(node.extent, -OVERHANG * scale) : node.extent;
    const box = inWholePixels(isPage(node) ? (node.box ?? drawn) : drawn);
    const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
    return { x, y, width: rightOf(box) - x, height: bottomOf(box) - y };
  };
  return { base: boxOf(base), head: boxOf(head) };
}

function isWithin(pair: NodeMatch, { base, head }: Region): boolean {
  const [box, area] = pair.head?.box ? [pair.head.box, head] : [pair.base?.box ?? null, base];
  return areaOf(intersection(box, area)) > areaOf(box) / 2;
}

/** The noisy elements that can be left out: those that hide no real difference, or only ones that also show elsewhere. */
export function harmless(
  noisy: NodeMatch[],
  root: NodeMatch,
  all: NodeMatch[],
  isNoise: IsNoise,
  scale: number,
): NodeMatch[] {
  const areas = noisy.map((pair) => {
    const region = regionOf(pair, scale);
    return { pair, region, inside: pairsIn(root, region) };
  });
  const covered = new Set(areas.flatMap(({ inside, region }) => inside.filter((pair) => isWithin(pair, region))));
  const editOf = (difference: Difference): unknown => (difference.kind === 'style' ? difference.edit : difference);
  const shownElsewhere = new Set(
    all.flatMap((pair) =>
      covered.has(pair) || !nodeOf(pair).extent
        ? []
        : [...pair.own, ...pair.inherited].filter((difference) => evidenceOf(difference, pair) === 'shows').map(editOf),
    ),
  );
  const isHidden = (difference: Difference): boolean => !isNoise(difference) && !shownElsewhere.has(editOf(difference));
  return areas.filter(({ inside, region }) => !paintedIn(inside, region).shows.some(isHidden)).map(({ pair }) => pair);
}

/**
 * What noise alone has pushed aside, such as the other columns of a table or the rest of a sentence. The snapshots
 * vouch that nothing else about it has changed. Where the page's height has changed, what is pushed down is left to
 * alignment: it may be most of the page.
 */
export function pushedAside(
  root: NodeMatch,
  noisy: Set<NodeMatch>,
  layout: Layout,
  isNoise: IsNoise,
  { scale, sameHeight }: { scale: number; sameHeight: boolean },
): NodeMatch[] {
  const vouched = new Map<NodeMatch, boolean>();
  const found: NodeMatch[] = [];

  function isVouchedFor(pair: NodeMatch): boolean {
    if (!vouched.has(pair)) {
      const node = nodeOf(pair);
      const opaque =
        (isPicture(node) || hasBackdrop(node)) && !noisy.has(pair) && areaOf(node.box) > (ICON_SIZE * scale) ** 2;
      const unedited = [...pair.own, ...pair.inherited].every(
        (edit) => isNoise(edit) || evidenceOf(edit, pair) === 'no',
      );
      vouched.set(pair, !opaque && unedited && pair.children.every(isVouchedFor));
    }
    return vouched.get(pair) === true;
  }

  const isInline = (node: TreeNode): boolean => isText(node) || (node.style.values.display ?? 'inline') === 'inline';
  const wentSideways = (pair: NodeMatch): boolean =>
    offsetOf(pair).x !== 0 || pair.base?.box?.width !== pair.head?.box?.width;
  const wentDown = (pair: NodeMatch): boolean =>
    offsetOf(pair).y !== 0 || (resized(pair) && nodeOf(pair).decorated && !isPage(nodeOf(pair)));
  const byNoiseAlone = (causes: Difference[]): boolean => causes.length > 0 && causes.every(isNoise);

  function wasPushed(pair: NodeMatch): boolean {
    if (wentSideways(pair) || (sameHeight && wentDown(pair))) return byNoiseAlone(layout.blame(pair));
    // A table of fixed width shares it out anew among all its cells.
    const cellsOf = (part: NodeMatch): NodeMatch[] =>
      nodeOf(part).style.values.display === 'table-cell' ? [part] : part.children.flatMap(cellsOf);
    return nodeOf(pair).style.values.display === 'table' && cellsOf(pair).some(wasPushed);
  }

  /** `reflowing` is set for the rest of a run of text, whose words can move while its box stays as it was. */
  function visit(parent: NodeMatch, reflowing: boolean): void {
    for (const pair of parent.children) {
      const node = nodeOf(pair);
      if (!isInline(node)) reflowing &&= !node.style.values.display?.match(/^(block|flex|grid|table|list-item)/);
      if (pair.base?.box && pair.head?.box && !noisy.has(pair) && !isPseudo(node)) {
        if ((reflowing || wasPushed(pair)) && isVouchedFor(pair)) found.push(pair);
        else visit(pair, reflowing && isInline(node));
      }
      reflowing ||= isInline(node) && resized(pair) && byNoiseAlone(layout.pushes(pair));
    }
  }

  visit(root, false);
  return found;
}
