// What source maps tell of a cause. With both sides' sources at hand, their difference is the edit itself.
import { structuredPatch } from 'diff';
import { componentOfFile } from '../explain/origin/component.ts';
import { endAlike, type Match, type Matcher, matcherFor } from '../explain/origin/match.ts';
import type { ChangedFile } from '../model/changed-file.ts';
import type { Clues } from '../model/clues.ts';
import { CONTEXT_LINES, wholeFile } from './git-changes.ts';
import type { ServedCode } from './served-code.ts';
import { declarationFinder } from './source-maps.ts';

const MOST_EDITED_LINES = 2000;

type PathOf = (source: string) => string | null;

function sourcesOf({ sources }: ServedCode, pathOf: PathOf): Map<string, string> {
  // A map may give the name of a file to a part of it, such as a component's template.
  const longestLast = sources.toSorted(([, a], [, b]) => a.length - b.length);
  return new Map(longestLast.flatMap(([source, text]) => (pathOf(source) ? [[pathOf(source) ?? '', text]] : [])));
}

function changesBetween(base: Map<string, string>, head: Map<string, string>): ChangedFile[] {
  return [...head].flatMap(([file, text]) => {
    const before = base.get(file);
    if (before === undefined) return wholeFile(file, text);
    const options = { context: CONTEXT_LINES, maxEditLength: MOST_EDITED_LINES, stripTrailingCr: true };
    const patch = before === text ? undefined : structuredPatch(file, file, before, text, '', '', options);
    return patch ? { file, isNew: false, hunks: patch.hunks } : [];
  });
}

/** `branch` holds the lines that git or a pull request say were changed; null when none are known. */
export function matcherOfServedCode(
  served: Record<'base' | 'head', ServedCode>,
  branch: Matcher | null,
  pathOf: PathOf,
): (clues: Clues) => Match | null {
  const [base, head] = [sourcesOf(served.base, pathOf), sourcesOf(served.head, pathOf)];
  // Where a value is written is not always where it was changed, so that counts only when no change is known.
  const isBlind = base.size === 0 && branch === null;
  const sides = base.size > 0 || isBlind ? matcherFor(changesBetween(base, head), isBlind) : null;
  const sheets = served.head.files.flatMap(({ url, text, maps: [map] }) => {
    let find: ReturnType<typeof declarationFinder> | undefined;
    return map
      ? {
          path: url.pathname,
          find: (...[clues]: Parameters<NonNullable<typeof find>>) => (find ??= declarationFinder(text, map))(clues),
        }
      : [];
  });

  function mappedPlace({ edit }: Clues): { file: string; line: number } | null {
    const place =
      edit.kind === 'style' && sheets.find(({ path }) => edit.file && endAlike(path, edit.file))?.find(edit);
    const file = place && pathOf(place.file);
    return place && file ? { file, line: place.line } : null;
  }

  return (clues) => {
    const place = mappedPlace(clues);
    const files = place ? [place.file] : [];
    const match = (place && branch?.find(clues, files)) ?? sides?.find(clues, files);
    // A map that holds no sources can only say where the rule is.
    if (match || !place || branch || head.has(place.file)) return match ?? null;
    return { origin: { ...place, component: componentOfFile(place.file) }, edit: JSON.stringify(place) };
  };
}
