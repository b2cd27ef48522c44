// From the hunks of a diff to single lines, each with what it gained and lost.
import { diffArrays } from 'diff';
import type { ChangedFile } from '../../model/changed-file.ts';
import { shareIn, type Tokenizer, without, wordsIn } from './tokens.ts';

export interface Delta {
  gained: Set<string>;
  lost: Set<string>;
}

/** Lines that were removed and added in one place. */
export interface Block {
  lines: EditedLine[];
  delta(tokenize: Tokenizer): Delta;
}

export interface EditedLine {
  file: string;
  /** On head. A line that was removed has the number of the one that followed it. */
  line: number;
  /** Null for a line that was added. */
  before: string | null;
  /** Null for a line that was removed. */
  after: string | null;
  /** Nothing of its file is known from before. */
  isInNewFile: boolean;
  block: Block;
  /** Head's lines above it as far as the diff shows them, the nearest first. */
  above(): string[];
  below(count: number): string[];
  delta(tokenize: Tokenizer): Delta;
}

/** A longer line was written by a build. */
const LONGEST_LINE = 2000;
const COMMENT = /^\s*(\/\/.*|\/\*(?!.*\*\/.).*|<!--(?!.*-->.).*)$/;
const MOST_UNPAIRED = 100;
const MOST_ABOVE = 200;

/** These repeat what the page shows, but never reach it. */
const NEVER_SHOWN =
  /(^|\/)(tests?|__tests__|__snapshots__|e2e|cypress|node_modules|\.changeset|\.github)\/|\.(test|spec|cy)\.\w+$|\.(snap|map|lock|log)$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|summary\.json|history\.json|CHANGELOG\.md)$/;

function deltaBetween(before: string, after: string): (tokenize: Tokenizer) => Delta {
  const known = new Map<Tokenizer, Delta>();
  return (tokenize) => {
    if (!known.has(tokenize)) {
      const [old, current] = [tokenize(before), tokenize(after)];
      known.set(tokenize, { gained: new Set(without(current, old)), lost: new Set(without(old, current)) });
    }
    return known.get(tokenize) as Delta;
  };
}

/** Of a line with no counterpart, only what its whole block gained or lost counts: the rest was wrapped anew. */
function deltaWithin(block: Block, before: string | null, after: string | null): (tokenize: Tokenizer) => Delta {
  const known = new Map<Tokenizer, Delta>();
  return (tokenize) => {
    if (!known.has(tokenize)) {
      const { gained, lost } = block.delta(tokenize);
      const own = (text: string, all: Set<string>): Set<string> =>
        new Set(tokenize(text).filter((one) => all.has(one)));
      const ownGained = own(after ?? '', gained);
      known.set(tokenize, { gained: ownGained, lost: ownGained.size > 0 ? lost : own(before ?? '', lost) });
    }
    return known.get(tokenize) as Delta;
  };
}

function pairLines(removed: string[], added: string[]): [before: string | null, after: string | null][] {
  if (removed.length === added.length) return added.map((after, at) => [removed[at] ?? '', after]);
  const areAlike = (before: string, after: string): boolean => {
    const [old, current] = [wordsIn(before), wordsIn(after)];
    return Math.min(shareIn(old, new Set(current)), shareIn(current, new Set(old))) >= 0.5;
  };
  const runs = diffArrays(removed, added, { comparator: areAlike, maxEditLength: MOST_UNPAIRED }) ?? [
    { count: removed.length, removed: true, added: false },
    { count: added.length, removed: false, added: true },
  ];
  const [old, current] = [removed.values(), added.values()];
  return runs.flatMap((run) =>
    Array.from({ length: run.count }, (): [string | null, string | null] => [
      run.added ? null : (old.next().value ?? ''),
      run.removed ? null : (current.next().value ?? ''),
    ]),
  );
}

function linesOfHunk(file: string, { newStart, lines }: ChangedFile['hunks'][number], isNew: boolean): EditedLine[] {
  const head: string[] = [];
  const edited: EditedLine[] = [];
  let [removed, added]: [string[], string[]] = [[], []];

  function endBlock(): void {
    if (removed.length + added.length === 0) return;
    const block: Block = { lines: [], delta: deltaBetween(removed.join('\n'), added.join('\n')) };
    for (const [before, after] of pairLines(removed, added)) {
      const at = head.length;
      if (after !== null) head.push(after);
      if (Math.max(before?.length ?? 0, after?.length ?? 0) > LONGEST_LINE || COMMENT.test(after ?? before ?? ''))
        continue;
      const line: EditedLine = {
        file,
        line: newStart + at,
        before,
        after,
        isInNewFile: isNew,
        block,
        above: () => head.slice(Math.max(0, at - MOST_ABOVE), at).reverse(),
        below: (count) => head.slice(at + 1, at + 1 + count),
        delta: before !== null && after !== null ? deltaBetween(before, after) : deltaWithin(block, before, after),
      };
      block.lines.push(line);
      edited.push(line);
    }
    [removed, added] = [[], []];
  }

  for (const line of lines) {
    const text = line.slice(1, LONGEST_LINE + 2).trimEnd();
    if (line.startsWith('-')) removed.push(text);
    else if (line.startsWith('+')) added.push(text);
    else if (!line.startsWith('\\')) {
      endBlock();
      head.push(text);
    }
  }
  endBlock();
  return edited;
}

export const editedLinesOf = (files: ChangedFile[]): EditedLine[] =>
  files
    .filter(({ file }) => !NEVER_SHOWN.test(file))
    .flatMap(({ file, hunks, isNew }) => hunks.flatMap((hunk) => linesOfHunk(file, hunk, isNew)));

/** The line as it is now, or as it was if it has gone. */
export const textOf = ({ before, after }: EditedLine): string => after ?? before ?? '';
