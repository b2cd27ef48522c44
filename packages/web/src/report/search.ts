import type { Cause } from '@difftool/core';
import type { ReportRoute } from '@difftool/core/portable';
import { variantParts } from './routes.ts';

/** The words that people use for a screen, each with the width that it ends below. */
const SCREENS: [below: number, ...names: string[]][] = [
  [600, 'mobile', 'phone'],
  [1100, 'tablet'],
  [Infinity, 'desktop', 'laptop'],
];
const VERDICT_WORDS = { pass: 'passed', warning: 'warnings', fail: 'failed' };

/** These match from their start only, or "changed" would find "unchanged". */
function keywordsOf({ status, verdict, viewport }: ReportRoute): string[] {
  const [, ...screens] = SCREENS.find(([below]) => Number.parseInt(viewport ?? '') < below) ?? [0];
  const hasChanged = status !== 'unchanged' && status !== 'error';
  return [status, VERDICT_WORDS[verdict], ...screens, ...(hasChanged ? ['changed'] : [])];
}

const wordsOfCause = ({ selector, description, rule, origin, classes }: Cause): unknown[] => [
  selector,
  description,
  rule?.selector,
  rule?.source,
  origin?.file,
  origin?.component,
  classes?.added,
  classes?.removed,
];

/** The routes that hold every word of the search: in their name, their variant, their outcome their causes or their defects. */
export function search(routes: ReportRoute[], written: string, causesById: Map<string, Cause>): ReportRoute[] {
  const words = written.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return routes;
  return routes.filter((route) => {
    const causes = [...new Set(route.changes.flatMap((change) => change.causes))].flatMap(
      (id) => causesById.get(id) ?? [],
    );
    const text = [
      route.route,
      ...variantParts(route),
      ...causes.flatMap(wordsOfCause),
      ...route.defects.map(({ kind, description }) => `defects ${kind} ${description}`),
    ]
      .join(' ')
      .toLowerCase();
    const keywords = keywordsOf(route);
    return words.every((word) => text.includes(word) || keywords.some((keyword) => keyword.startsWith(word)));
  });
}
