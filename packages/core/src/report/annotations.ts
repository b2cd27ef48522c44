import type { Origin, Summary, Verdict } from '../model/summary.ts';
import { firstFew } from '../util/text.ts';
import { describeCause } from './cause-wording.ts';
import { groupDefects } from './defects.ts';
import { headline, worstFirst } from './wording.ts';

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => escapeData(text).replace(/[:,]/g, encodeURIComponent);

const LEVELS: Record<Verdict, string> = { fail: 'error', warning: 'warning', pass: 'notice' };
/** GitHub shows ten annotations of each level for a step, and the result needs one. */
const MOST_LINES = 9;

function command(verdict: Verdict, title: string, message: string, origin?: Origin): string {
  const place = origin
    ? `file=${escapeProperty(origin.file)},${origin.line === null ? '' : `line=${origin.line},`}`
    : '';
  return `::${LEVELS[verdict]} ${place}title=${escapeProperty(title)}::${escapeData(message)}\n`;
}

function onResult(summary: Summary): string[] {
  const failed = summary.gates.filter((gate) => !gate.ok);
  if (failed.length > 0) return failed.map((gate) => command('fail', `difftool ${gate.name}`, gate.message));
  const defects = groupDefects(summary).slice(0, MOST_LINES);
  const lines = [headline(summary), ...summary.problems, ...defects.map(({ description }) => description)];
  return [command(summary.passed ? 'pass' : 'fail', 'difftool', lines.join('\n'))];
}

function onLines({ causes, routes }: Summary, isWanted: (origin: Origin) => boolean): string[] {
  const located = causes.filter(({ origin }) => origin && isWanted(origin)).slice(0, MOST_LINES);
  const allDefects = groupDefects({ routes });
  return located.map((cause) => {
    const isDue = (entry: { causes: string[] }): boolean => entry.causes.includes(cause.id);
    const affected = routes.filter(({ changes, defects }) => changes.some(isDue) || defects.some(isDue));
    const broken = allDefects.filter(isDue).map(({ description }) => `${description}\n`);
    const { subject, edit } = describeCause(cause);
    const message = `${broken.join('')}${edit}\nSeen on ${firstFew(cause.routes, ', ')}.`;
    return command(
      worstFirst(affected)[0]?.verdict ?? 'pass',
      `difftool: ${subject}`,
      message,
      cause.origin ?? undefined,
    );
  });
}

/** GitHub's workflow commands: an error for each failed gate or else the counts, and each cause on its line. */
export function renderAnnotations(summary: Summary, isWanted: (origin: Origin) => boolean = () => true): string {
  // The job that merges speaks for the shards.
  return [...onResult(summary), ...(summary.shard ? [] : onLines(summary, isWanted))].join('');
}
