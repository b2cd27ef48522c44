// Finds the one edited line that accounts for a cause.
import type { ChangedFile } from '../../model/changed-file.ts';
import type { Clues } from '../../model/clues.ts';
import type { Origin } from '../../model/summary.ts';
import { stemOf } from '../names.ts';
import { componentAt } from './component.ts';
import { type EditedLine, editedLinesOf, textOf } from './edited-lines.ts';
import { classScorer } from './score-classes.ts';
import { addressScorer, attributeScorer, presenceScorer, textScorer } from './score-content.ts';
import { styleScorer } from './score-style.ts';

export interface Match {
  origin: Origin;
  /** Names the edit in a way that lines added above it do not change. */
  edit: string;
}

export interface Matcher {
  /** Null unless one line fits better than all the others. `files` are those that the cause is known to involve. */
  find(clues: Clues, files?: string[]): Match | null;
}

const PICTURE = /\.(png|jpe?g|gif|webp|avif|svg|ico|mp4|webm)$/i;
const KNOWN_FILE_BONUS = 3;
/** Of lines against causes: some seconds of work, which only a huge diff with very many causes asks for. */
const MOST_CHECKS = 10_000_000;

/** Whether two paths could name one file, when one of them starts further up. */
export function endAlike(a: string, b: string): boolean {
  const [one = '', other = ''] = [a, b].map((file) => `/${file.replace(/^\/+/, '')}`);
  return one.endsWith(other) || other.endsWith(one);
}

function scorerFor({ edit, element }: Clues, isWholeSource: boolean): (line: EditedLine) => number {
  switch (edit.kind) {
    case 'style':
      return styleScorer(edit, isWholeSource);
    case 'classes':
      return classScorer(edit, element);
    case 'text':
      return textScorer(edit.from, edit.to, isWholeSource);
    case 'image':
      return addressScorer(edit.from, edit.to);
    case 'attribute':
      return attributeScorer(edit.name, edit.from, edit.to);
    case 'added':
    case 'removed':
      return presenceScorer(edit.kind === 'added', element);
  }
}

/** `isWholeSource`: the files are not what changed but all of head's sources, since base's are not to be had. */
export function matcherFor(changed: ChangedFile[], isWholeSource = false): Matcher {
  const lines = editedLinesOf(changed);

  function matchOf(line: EditedLine): Match {
    const text = textOf(line).trim();
    const twins = lines.filter((other) => other.file === line.file && textOf(other).trim() === text);
    const origin = { file: line.file, line: line.line, component: componentAt(line) };
    return { origin, edit: JSON.stringify([line.file, text, twins.indexOf(line)]) };
  }

  function replacedPicture(address: string): Match | null {
    const named = changed.filter(({ file }) => PICTURE.test(file) && stemOf(file) === stemOf(address));
    const [only, rival] = named.length > 1 ? named.filter(({ file }) => endAlike(file, address)) : named;
    if (!only || rival || isWholeSource) return null;
    const line = lines.find(({ file }) => file === only.file)?.line ?? null;
    return { origin: { file: only.file, line, component: null }, edit: only.file };
  }

  let checksLeft = MOST_CHECKS;

  function find(clues: Clues, files: string[] = []): Match | null {
    if ((checksLeft -= lines.length) < 0) return null;
    const { edit, element } = clues;
    if (edit.kind === 'image' && stemOf(edit.from) === stemOf(edit.to)) return replacedPicture(edit.to);
    const score = scorerFor(clues, isWholeSource);
    const known = [...files, edit.kind === 'style' ? edit.file : null, element.component?.file].filter(Boolean);
    let [best, highest]: [EditedLine[], number] = [[], 0];
    for (const line of lines) {
      const own = score(line);
      if (own === 0) continue;
      const isInKnownFile = known.some((file) => endAlike(line.file, file ?? ''));
      const isInComponent =
        !element.component?.file && !!element.component?.name && componentAt(line) === element.component.name;
      const total = own + (isInKnownFile || isInComponent ? KNOWN_FILE_BONUS : 0);
      if (total > highest) [best, highest] = [[line], total];
      else if (total === highest) best.push(line);
    }
    return best[0] && best.length === 1 ? matchOf(best[0]) : null;
  }

  return { find };
}
