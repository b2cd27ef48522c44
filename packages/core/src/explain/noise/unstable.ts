// Finds the smallest elements that differ between two loads of one page.
import { areaOf } from '@difftool/diff';
import { type Aspect, ASPECTS, type UnstableElement } from '../../model/unstable.ts';
import { haveSameContents } from '../align.ts';
import type { Difference } from '../differences.ts';
import { traceLayout } from '../layout.ts';
import { type Matched, type NodeMatch, nodeOf } from '../match.ts';
import { isShape, paintsAnything } from '../painting.ts';
import { causesOf, type ChangedRegion } from '../region.ts';
import { isPseudo, isText, type TreeNode } from '../tree.ts';
import { steadyStretches } from './steady-text.ts';

export const aspectOf = ({ kind }: Difference): Aspect =>
  kind === 'text' || kind === 'image' ? kind : kind === 'presence' ? 'children' : 'style';

const isSteady = ({ base, head }: NodeMatch): boolean => !!base && base.content === head?.content;

/** A list of like items, some of which have gone while others have come. */
const isFeed = ({ children }: NodeMatch): boolean =>
  children.some((child) => !child.base) &&
  children.some((child) => !child.head) &&
  children.every((child) => /^(li|tr|article)\b| /.test(nodeOf(child).name)) &&
  new Set(children.map((child) => nodeOf(child).name)).size === 1;

/** A slot, such as an advertisement's, is filled anew on each load. A page that gains a notice is not one. */
function isSlot(pair: NodeMatch): boolean {
  if (/^(html|body|main)$/.test(nodeOf(pair).data.tag)) return false;
  if (isFeed(pair)) return true;
  const steady = pair.children.filter((child) => isSteady(child) && paintsAnything(nodeOf(child)));
  const steadyArea = steady.reduce((sum, child) => sum + areaOf(nodeOf(child).box), 0);
  const passingArea = pair.children.reduce(
    (sum, child) => sum + (child.base && child.head ? 0 : areaOf(nodeOf(child).box)),
    0,
  );
  return steadyArea <= passingArea / 2;
}

function outermostShape(pair: NodeMatch): NodeMatch {
  return pair.parent && isShape(nodeOf(pair.parent)) ? outermostShape(pair.parent) : pair;
}

/** The element to leave out for a difference, and what varies in it. */
function subjectOf(difference: Difference, rearranged: (parent: NodeMatch) => Aspect | null): [NodeMatch, Aspect] {
  const { pair } = difference;
  const drawing = outermostShape(pair);
  if (drawing !== pair) return [drawing, 'children'];
  if (difference.kind === 'style' && difference.follows) return subjectOf(difference.follows, rearranged);
  const aspect = pair.parent && difference.kind === 'presence' ? rearranged(pair.parent) : null;
  return pair.parent && aspect ? [pair.parent, aspect] : [pair, aspectOf(difference)];
}

function record(pair: NodeMatch, aspects: Set<Aspect>): UnstableElement[] {
  const { base, head } = pair;
  const node = base && base.index < 0 ? base.parent : base;
  if (!base || !node) return [];
  if (head && base.name !== head.name) aspects.add('name');
  const { width = 0, height = 0 } = head?.box ?? base.box ?? {};
  const steady = aspects.has('children') && !isShape(base) && !isFeed(pair) ? pair.children.filter(isSteady) : [];
  return [
    {
      node: node.index,
      varies: ASPECTS.filter((aspect) => aspects.has(aspect)),
      otherSize: [width, height],
      steadyText: steadyStretches(base.data.text ?? '', head?.data.text ?? ''),
      steadyChildren: steady.flatMap((child) => (child.base && child.base.index >= 0 ? child.base.index : [])),
    },
  ];
}

/** An error page or a challenge can come with status 200. It has little in common with the page. */
function isAnotherPage({ pairs, baseNodes }: Matched, unstable: Map<NodeMatch, Set<Aspect>>): boolean {
  const counts = (node: TreeNode | null): boolean =>
    !!node?.shown && (node.ink || node.decorated) && !isPseudo(node) && !isText(node);
  const accounted = new Set(pairs.flatMap((pair) => (pair.base && pair.head ? pair.base : [])));
  const slots = new Set(
    [...unstable].flatMap(([pair, aspects]) =>
      pair.head && (aspects.has('children') || aspects.has('order')) ? pair.base : [],
    ),
  );
  const inSlot = (node: TreeNode | null): boolean => !!node && (slots.has(node) || inSlot(node.parent));
  const painted = baseNodes.filter(counts);
  const kept = painted.filter((node) => accounted.has(node));
  const lost = painted.filter((node) => !accounted.has(node));
  const hasSteadyPart = pairs.some((pair) => isSteady(pair) && counts(pair.base));
  return lost.filter((node) => !hasSteadyPart || !inSlot(node)).length >= Math.max(1, kept.length);
}

export function unstableElements(matched: Matched, regions: ChangedRegion[]): UnstableElement[] {
  const layout = traceLayout();
  const arrangements = new Map<NodeMatch, Aspect | null>();
  const rearranged = (parent: NodeMatch): Aspect | null => {
    if (!arrangements.has(parent)) {
      const shuffled = parent.base && parent.head && haveSameContents(parent.base.children, parent.head.children);
      arrangements.set(parent, shuffled ? 'order' : isSlot(parent) ? 'children' : null);
    }
    return arrangements.get(parent) ?? null;
  };

  const unstable = new Map<NodeMatch, Set<Aspect>>();
  for (const difference of new Set(regions.flatMap((region) => causesOf(matched.root, region, layout)))) {
    const [pair, aspect] = subjectOf(difference, rearranged);
    unstable.set(pair, (unstable.get(pair) ?? new Set<Aspect>()).add(aspect));
  }
  if (isAnotherPage(matched, unstable)) return [];
  return [...unstable].flatMap(([pair, aspects]) => record(pair, aspects)).sort((a, b) => a.node - b.node);
}
