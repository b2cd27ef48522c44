import { contains } from '@difftool/diff';
import type { Snapshot } from '@difftool/injected';
import type { Finding } from '../model/record.ts';
import type { IgnoredArea } from '../model/summary.ts';
import { cluesOf } from './clues.ts';
import { describe } from './describe.ts';
import { compareSnapshots, type Difference } from './differences.ts';
import { idOf } from './identity.ts';
import { type Layout, traceLayout } from './layout.ts';
import { pairsIn } from './lookup.ts';
import type { Matched, NodeMatch } from './match.ts';
import type { IsNoise } from './noise/areas.ts';
import { causesOf, type ChangedRegion } from './region.ts';
import { markScriptedSizes } from './scripted-sizes.ts';

/** A region with more causes than this has been redesigned, and a longer list would tell a reviewer nothing more. */
const MAX_CAUSES = 8;

const isInside = ({ base, head }: NodeMatch, area: IgnoredArea): boolean =>
  contains(area.head, head?.box ?? null, 1) || contains(area.base, base?.box ?? null, 1);

/** Two snapshots once they are matched, for finding both causes and defects. */
export interface Explainer {
  base: Snapshot;
  head: Snapshot;
  matched: Matched;
  layout: Layout;
  findingOf(difference: Difference): Finding;
  /**
   * The causes of each change, the root cause first. A change that nothing in the snapshots accounts for gets none.
   * Noise is a cause only where there is no other.
   */
  explain(changes: ChangedRegion[], ignored: IgnoredArea[], isNoise?: IsNoise): Finding[][];
}

export function createExplainer(base: Snapshot, head: Snapshot): Explainer {
  const matched = compareSnapshots(base, head);
  const { root, pairs } = matched;
  const layout = traceLayout();
  markScriptedSizes(pairs, layout, head.scale);
  const described = new Map<unknown, Finding>();
  const alike = new Map<string, Finding>();

  function findingOf(direct: Difference): Finding {
    const difference = direct.follows ?? direct;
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

  function explain(changes: ChangedRegion[], ignored: IgnoredArea[], isNoise: IsNoise = () => false): Finding[][] {
    const leftOut = new Set(
      ignored.flatMap((area) =>
        area.reason === 'overlay' ? [] : pairsIn(root, area).filter((pair) => isInside(pair, area)),
      ),
    );
    return changes.map((change) => {
      const [findings, ids] = [new Set<Finding>(), new Set<string>()];
      const all = causesOf(root, change, layout).filter(({ pair }) => !leftOut.has(pair));
      const edits = all.filter((difference) => !isNoise(difference));
      for (const difference of edits.length > 0 ? edits : all) {
        const finding = findingOf(difference);
        if (ids.add(finding.id).size > MAX_CAUSES) break;
        findings.add(finding);
      }
      return [...findings];
    });
  }

  return { base, head, matched, layout, findingOf, explain };
}
