// A cause in the words that every output uses. All are plain text: each output escapes them.
import { onlyIn } from '../model/engines.ts';
import type { Cause, Origin } from '../model/summary.ts';
import { groupBy } from '../util/group-by.ts';
import { countOf } from '../util/text.ts';

export interface CauseWords {
  /** The component, or else the element and the number of other kinds. */
  subject: string;
  /** Such as `p-4 → p-6  (padding 16px → 24px)`. */
  edit: string;
  /** The line in the user's sources, or else in the style sheet as it is served. Empty when neither is known. */
  source: string;
  /** The route, or how many. */
  where: string;
}

const MOST_CLASSES = 3;
const MOST_OF_A_KIND = 2;

const describeOrigin = ({ file, line }: Origin): string => (line === null ? file : `${file}:${line}`);

export function describeClasses({ added = [], removed = [] }: Partial<Cause['classes']> = {}): string {
  const list = (names: string[], mark = ''): string =>
    [...names.slice(0, MOST_CLASSES).map((name) => mark + name), ...(names.length > MOST_CLASSES ? ['…'] : [])].join(
      ' ',
    );
  return added.length > 0 && removed.length > 0
    ? `${list(removed)} → ${list(added)}`
    : list(added, '+') + list(removed, '−');
}

export function describeCause(cause: Cause): CauseWords {
  const { selector, description, classes, origin, rule, effects = [], routes, engines } = cause;
  const others = new Set(effects.map((effect) => effect.selector)).size - 1;
  const reclassed = describeClasses(classes);
  // A rule that a script made has its page for a source, and a class's rule is not what was edited.
  const sheet = rule && !reclassed && /:\d+$|\.(?!html?$)\w+$/.test(rule.source) ? rule.source : '';
  return {
    subject: origin?.component ?? `${selector ?? '(pixels)'}${others > 0 ? ` +${others}` : ''}`,
    edit: (reclassed ? `${reclassed}  (${description})` : description) + onlyIn(engines),
    source: origin ? describeOrigin(origin) : sheet,
    where: routes.length === 1 ? (routes[0] ?? '') : countOf(routes.length, 'route'),
  };
}

export function causeInALine(cause: Cause): string {
  const { subject, edit, source } = describeCause(cause);
  return `${subject} ${edit}${source && ` (${source})`}`;
}

/** Causes that read alike share a row. With `isBrief`, so do many of a kind, such as the rows that a table lost. */
export function causeRows(causes: Cause[], { isBrief = false } = {}): (CauseWords & { cause: Cause; times: number })[] {
  const kindOf = (cause: Cause): string =>
    JSON.stringify([cause.type, cause.selector, cause.origin?.file, cause.routes]);
  const kinds = groupBy(isBrief ? causes : [], (cause) => (cause.type === 'style' ? [] : [kindOf(cause)]));
  const rows = groupBy(causes, (cause) => {
    const isOneOfMany = (kinds.get(kindOf(cause))?.length ?? 0) > MOST_OF_A_KIND;
    return [isOneOfMany ? kindOf(cause) : JSON.stringify([describeCause(cause), cause.routes])];
  });
  return [...rows.values()].flatMap(([cause, ...others]) => {
    if (!cause) return [];
    const [words, times] = [describeCause(cause), others.length + 1];
    const areEqual = others.every(({ description }) => description === cause.description);
    const more = areEqual ? ` (${times} times)` : ` (and ${others.length} like it)`;
    return { ...words, edit: times > 1 ? words.edit + more : words.edit, cause, times };
  });
}
