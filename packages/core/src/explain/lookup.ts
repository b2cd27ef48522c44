// Finds the elements in a part of the picture.
import { overlaps, union } from '@difftool/diff';
import type { Change } from '../model/summary.ts';
import { memoize } from '../util/memoize.ts';
import type { NodeMatch } from './match.ts';

export type Region = Pick<Change, 'base' | 'head'>;

/** Siblings are looked at in runs, so that a table of thousands of rows is not scanned for every region. */
const RUN_LENGTH = 64;

const runsOf = memoize(({ children }: NodeMatch): (Region & { pairs: NodeMatch[] })[] =>
  Array.from({ length: Math.ceil(children.length / RUN_LENGTH) }, (_, run) => {
    const pairs = children.slice(run * RUN_LENGTH, (run + 1) * RUN_LENGTH);
    const extentOn = (side: keyof Region): Region['base'] =>
      pairs.map((pair) => pair[side]?.extent ?? null).reduce(union);
    return { pairs, base: extentOn('base'), head: extentOn('head') };
  }),
);

export const reaches = ({ base, head }: NodeMatch, region: Region, area: 'shown' | 'extent'): boolean =>
  overlaps(base?.[area] ?? null, region.base) || overlaps(head?.[area] ?? null, region.head);

function childrenNear(parent: NodeMatch, region: Region): NodeMatch[] {
  const { children } = parent;
  if (children.length <= RUN_LENGTH) return children;
  const runs = runsOf(parent);
  return runs
    .filter((run) => overlaps(run.base, region.base) || overlaps(run.head, region.head))
    .flatMap((run) => run.pairs);
}

/** The pairs with anything in the region, parents first. */
export function pairsIn(root: NodeMatch, region: Region, found: NodeMatch[] = []): NodeMatch[] {
  if (!reaches(root, region, 'extent')) return found;
  found.push(root);
  for (const child of childrenNear(root, region)) pairsIn(child, region, found);
  return found;
}
