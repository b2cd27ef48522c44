import type { Summary } from '../model/summary.ts';
import { headline } from './wording.ts';

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const command = (level: 'error' | 'notice', title: string, message: string): string =>
  `::${level} title=${escapeData(title).replace(/[:,]/g, encodeURIComponent)}::${escapeData(message)}\n`;

/** GitHub's workflow commands: an error for each failed gate, or else one line with the counts. */
export function renderAnnotations(summary: Summary): string {
  const failed = summary.gates.filter((gate) => !gate.ok);
  if (failed.length > 0) return failed.map((gate) => command('error', `difftool ${gate.name}`, gate.message)).join('');
  return command(summary.passed ? 'notice' : 'error', 'difftool', [headline(summary), ...summary.problems].join('\n'));
}
