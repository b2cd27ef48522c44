import { contains } from '@difftool/diff';
import type { Snapshot } from '@difftool/injected';
import { identityOf } from '../model/cause-identity.ts';
import type { Finding } from '../model/record.ts';
import type { IgnoredArea } from '../model/summary.ts';
import { describe } from './describe.ts';
import { compareSnapshots, type Difference } from './differences.ts';
import { traceLayout } from './layout.ts';
import { pairsIn } from './lookup.ts';
import type { NodeMatch } from './match.ts';
import { causesOf, type ChangedRegion } from './region.ts';

/** A region with more causes than this has been redesigned, and a longer list would tell a reviewer nothing more. */
const MAX_FINDINGS = 8;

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
  const { root } = compareSnapshots(base, head);
  const layout = traceLayout();
  const described = new Map<unknown, { identity: string; finding: Finding }>();

  const byDeclaration = new Map<string, { identity: string; finding: Finding }>();

  const leftOut = new Set(
    ignored.flatMap((area) =>
      area.reason === 'overlay' ? [] : pairsIn(root, area).filter((pair) => isInside(pair, area)),
    ),
  );

  function describeOnce(difference: Difference): { identity: string; finding: Finding } {
    // Elements that share a style share its edits, and are named alike.
    const shared = difference.kind === 'style' && !difference.follows && difference.edit.rule.selector !== '[style]';
    const key = shared ? difference.edit : difference;
    let known = described.get(key);
    if (!known) {
      const finding = describe(difference, head.scale);
      const identity = identityOf(finding);
      // Within one page, a declaration with a line is one edit, whatever values it replaced.
      const declaration = /:\d+$/.test(finding.rule?.source ?? '')
        ? identityOf({ ...finding, from: finding.rule?.source ?? null })
        : identity;
      known = byDeclaration.get(declaration) ?? { identity, finding };
      if (declaration !== identity) byDeclaration.set(declaration, known);
      described.set(key, known);
    }
    return known;
  }

  return changes.map((change) => {
    const findings = new Map<string, Finding>();
    for (const difference of causesOf(root, change, layout)) {
      if (findings.size === MAX_FINDINGS) break;

      const { identity, finding } = describeOnce(difference);
      if (!findings.has(identity) && !leftOut.has(difference.pair)) findings.set(identity, finding);
    }
    return [...findings.values()];
  });
}
