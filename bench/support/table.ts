import { availableParallelism, cpus } from 'node:os';

export interface Row {
  work: string;
  /** What was measured, with its unit: `seconds(…)` or `megabytes(…)`. */
  ours: string;
  /** What it is held against, with that thing's name. */
  against?: string;
  /** The figure that the target is about; a ratio unless `unit` says otherwise. */
  value: number;
  unit?: string;
  atLeast?: number;
  atMost?: number;
}

export const seconds = (value: number): string => `${value.toFixed(value < 1 ? 3 : 2)} s`;
export const megabytes = (value: number): string => `${Math.round(value)} MB`;

function cellsOf({ work, ours, against = '', value, unit = 'x', atLeast, atMost }: Row): string[] {
  const figures = [work, ours, against, `${Number(value.toFixed(2))}${unit}`];
  if (atLeast !== undefined) return [...figures, `at least ${atLeast}${unit}`, value >= atLeast ? 'met' : 'missed'];
  if (atMost !== undefined) return [...figures, `at most ${atMost}${unit}`, value <= atMost ? 'met' : 'missed'];
  return [...figures, '', ''];
}

/** Prints a Markdown table, under a line that names the machine. */
export function printTable(rows: Row[]): void {
  const header = ['Work', 'difftool', 'Against', 'Result', 'Target', ''];
  const body = rows.map(cellsOf);
  const widths = header.map((title, column) =>
    Math.max(3, title.length, ...body.map((row) => row[column]?.length ?? 0)),
  );
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
  for (const cells of [header, widths.map((width) => '-'.repeat(width)), ...body]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
  }
}
