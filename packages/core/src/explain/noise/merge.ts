// Puts together what several loads say of a page's noise.
import type { Snapshot } from '@difftool/injected';
import { ASPECTS, type UnstableElement } from '../../model/unstable.ts';
import { matchSnapshots } from '../match.ts';
import { keepsSteadyText, steadyStretches, type Stretch } from './steady-text.ts';

const overlapOf = (first: Stretch[], second: Stretch[]): Stretch[] =>
  first.flatMap(([start, end]) =>
    second.flatMap(([otherStart, otherEnd]): Stretch[] => {
      const shared: Stretch = [Math.max(start, otherStart), Math.min(end, otherEnd)];
      const isMark = start === end || otherStart === otherEnd;
      return shared[0] < shared[1] || (isMark && shared[0] === shared[1]) ? [shared] : [];
    }),
  );

/** One entry for each element: all that varied on any load does, and only what never did is steady. */
export function mergeUnstable(all: UnstableElement[]): UnstableElement[] {
  const join = (a: UnstableElement, b: UnstableElement): UnstableElement => ({
    ...a,
    varies: ASPECTS.filter((aspect) => a.varies.includes(aspect) || b.varies.includes(aspect)),
    otherSize: [Math.max(a.otherSize[0], b.otherSize[0]), Math.max(a.otherSize[1], b.otherSize[1])],
    steadyText: overlapOf(a.steadyText, b.steadyText),
    steadyChildren: a.steadyChildren.filter((child) => b.steadyChildren.includes(child)),
  });
  return [...Map.groupBy(all, ({ node, inScroller }) => `${node} ${inScroller}`).values()].map((entries) =>
    entries.reduce(join),
  );
}

/** Head's unstable elements as those of base that they are matched with. */
export function unstableOnBase(onHead: UnstableElement[], base: Snapshot, head: Snapshot): UnstableElement[] {
  const twins = new Map(
    matchSnapshots(base, head).pairs.flatMap((pair) =>
      pair.base && pair.head ? [[pair.head.index, pair.base.index] as const] : [],
    ),
  );
  return onHead.flatMap((element) => {
    const node = element.inScroller ? undefined : twins.get(element.node);
    if (node === undefined) return [];
    const [before = '', after = ''] = [base.nodes[node]?.text, head.nodes[element.node]?.text];
    if (!keepsSteadyText(after, before, element.steadyText)) return [];
    const steadyChildren = element.steadyChildren.flatMap((child) => twins.get(child) ?? []);
    return [{ ...element, node, steadyText: steadyStretches(before, after), steadyChildren }];
  });
}
