// The parts of the Markdown report that are about the whole run. Each lists at most `most` entries and counts the rest.
import type { Origin, Summary } from '../../model/summary.ts';
import { countOf, formatRatio } from '../../util/text.ts';
import { causeRows } from '../cause-wording.ts';
import { describeDrift, describeRegression, routeLabel } from '../wording.ts';
import { bullets, code, folded, link, paragraphs, prose, table } from './inline.ts';

const MOST_CAUSES_IN_VIEW = 10;

export const andMore = (total: number, shown: number, noun: string): string =>
  total > shown ? `…and ${countOf(total - shown, `more ${noun}`)}.` : '';

function listOf<Item>(items: readonly Item[], most: number, noun: string, describe: (item: Item) => string): string {
  const rest = andMore(items.length, most, noun);
  return bullets([...items.slice(0, most).map(describe), ...(rest ? [rest] : [])]);
}

const quoted = (markdown: string): string => markdown.replaceAll(/^/gm, '> ').replaceAll(/ $/gm, '');

export function regressionBanner({ regressions }: Summary, most: number): string {
  if (regressions.length === 0) return '';
  const title = `**REGRESSION**: ${countOf(regressions.length, 'route')} got worse (prior → current, difference)`;
  const entries = listOf(regressions, most, 'route', (entry) => prose(describeRegression(entry)));
  return quoted(paragraphs(title, entries));
}

export const problemList = ({ problems }: Summary, most: number): string =>
  problems.length > 0 ? quoted(listOf(problems, most, 'problem', prose)) : '';

export const gateList = ({ gates }: Summary): string =>
  bullets(gates.map((gate) => `${gate.ok ? 'ok' : '**FAIL**'} ${code(gate.name)}: ${prose(gate.message)}`));

export function driftList({ drift }: Summary, most: number): string {
  if (drift.length === 0) return '';
  return paragraphs(
    'The two sides were captured in different environments, which can change pixels by itself:',
    listOf(drift, most, 'difference', (entry) => prose(describeDrift(entry))),
  );
}

/** The address of a line in the sources, where it has one. */
export type AddressOfOrigin = (origin: Origin) => string | null;

export function causeTable({ causes }: Summary, most: number, addressOf?: AddressOfOrigin): string {
  const all = causeRows(causes);
  const rows = all.slice(0, most).map(({ subject, edit, source, where, cause: { origin, routes } }) => {
    const address = origin && addressOf?.(origin);
    const place = address ? link(code(source), address) : source && code(source);
    return [code(subject), code(edit), place, routes.length === 1 ? code(where) : where];
  });
  const header = ['Element', 'Cause', 'Source', 'Where'];
  const tableOf = (part: string[][]): string => table(header, part);
  const further = rows.slice(MOST_CAUSES_IN_VIEW);
  return paragraphs(
    rows.length > 0 && tableOf(rows.slice(0, MOST_CAUSES_IN_VIEW)),
    further.length > 0 && folded(countOf(further.length, 'further cause'), tableOf(further)),
    andMore(all.length, most, 'cause'),
  );
}

export const runNotes = ({ notes }: Summary, most: number): string => listOf(notes, most, 'note', prose);

export function routeNotes(summary: Summary, most: number): string {
  const notes = summary.routes.flatMap((route) => route.notes.map((note) => ({ route, note })));
  if (notes.length === 0) return '';
  const entries = listOf(
    notes,
    most,
    'note',
    ({ route, note }) => `${code(routeLabel(route, summary))}: ${prose(note)}`,
  );
  return folded(`${countOf(notes.length, 'note')} on routes`, entries);
}

const PROVIDERS = { browser: 'Captured with a local browser.', microlink: 'Captured by the Microlink API.' };

export function method(summary: Summary, most: number): string {
  const { provider, threshold, warningThreshold, pixelThreshold, aligned } = summary;
  const ignored = [...(summary.hidden ?? []).map((selector) => `Hid ${code(selector)}.`), ...ignoredAreas(summary)];
  const facts = bullets([
    provider ? PROVIDERS[provider] : 'Saved images were compared: nothing was captured.',
    `A route passes up to ${formatRatio(threshold)} changed, and fails above ${formatRatio(warningThreshold)}. ` +
      `The pixel threshold is ${pixelThreshold}.`,
    aligned ? 'Content that moved was aligned before counting.' : 'Compared position for position, with no alignment.',
    ...(ignored.length === 0 ? ['Nothing was ignored.'] : []),
  ]);
  return folded(
    `How this was compared${ignored.length > 0 ? ` (${countOf(ignored.length, 'element')} ignored)` : ''}`,
    `${facts}\n${listOf(ignored, most, 'ignored element', String)}`.trimEnd(),
  );
}

const IGNORED_AS = { mask: 'masked', overlay: 'an overlay', unstable: 'unstable' };

function ignoredAreas({ routes }: Summary): string[] {
  const routesByArea = new Map<string, Set<string>>();
  for (const { route, ignored } of routes) {
    for (const { selector, reason } of ignored) {
      const area = `Ignored ${code(selector)} (${IGNORED_AS[reason]})`;
      routesByArea.set(area, (routesByArea.get(area) ?? new Set<string>()).add(route));
    }
  }
  return [...routesByArea].map(([area, where]) => `${area} on ${countOf(where.size, 'route')}.`);
}
