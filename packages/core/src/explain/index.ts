import { contains } from '@difftool/diff';
import type { Snapshot } from '@difftool/injected';
import type { Finding } from '../model/record.ts';
import type { IgnoredArea } from '../model/summary.ts';
import { cluesOf } from './clues.ts';
import { describe } from './describe.ts';
import { compareSnapshots, type Difference } from './differences.ts';
import { idOf } from './identity.ts';
import { traceLayout } from './layout.ts';
import { pairsIn } from './lookup.ts';
import type { NodeMatch } from './match.ts';
import { causesOf, type ChangedRegion } from './region.ts';
import { markScriptedSizes } from './scripted-sizes.ts';

/** A region with more causes than this has been redesigned, and a longer list would tell a reviewer nothing more. */
const MAX_CAUSES = 8;

const isInside = ({ base, head }: NodeMatch, area: IgnoredArea): boolean =>
  contains(area.head, head?.box ?? null, 1) || contains(area.base, base?.box ?? null, 1);

/** The causes of each change, the root cause first. A change that nothing in the snapshots accounts for gets none. */
export function explainChanges(
  base: Snapshot,
  head: Snapshot,
  { changes }: { changes: ChangedRegion[] },
  ignored: IgnoredArea[],
): Finding[][] {
  if (changes.length === 0) return [];
  const { root, pairs } = compareSnapshots(base, head);
  const layout = traceLayout();
  markScriptedSizes(pairs, layout, head.scale);
  const described = new Map<unknown, Finding>();
  const alike = new Map<string, Finding>();

  const leftOut = new Set(
    ignored.flatMap((area) =>
      area.reason === 'overlay' ? [] : pairsIn(root, area).filter((pair) => isInside(pair, area)),
    ),
  );

  function findingOf(difference: Difference): Finding {
    // Elements that share a style share its edits, and are named alike.
    const shared = difference.kind === 'style' && difference.edit.rule.selector !== '[style]';
    const key = shared ? difference.edit : difference;
    let finding = described.get(key);
    if (!finding) {
      const effect = describe(difference, head.scale);
      const id = idOf(effect, difference);
      const wording = `${id} ${effect.selector} ${effect.description}`;
      finding = alike.get(wording) ?? { id, ...effect, origin: null, clues: cluesOf(difference) };
      alike.set(wording, finding);
      described.set(key, finding);
    }
    return finding;
  }

  return changes.map((change) => {
    const [findings, ids] = [new Set<Finding>(), new Set<string>()];
    for (const difference of causesOf(root, change, layout)) {
      if (leftOut.has(difference.pair)) continue;
      const finding = findingOf(difference.follows ?? difference);
      if (ids.add(finding.id).size > MAX_CAUSES) break;
      findings.add(finding);
    }
    return [...findings];
  });
}
