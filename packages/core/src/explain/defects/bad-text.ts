// `undefined`, `NaN` and the like, where a visitor reads them.
import { union } from '@difftool/diff';
import { opening } from '../excerpts.ts';
import { subtreeOf } from '../tree.ts';
import { isMistake, type Leftover, leftoversIn } from './leftovers.ts';
import { quoted } from './naming.ts';
import { blockOf, closest, type Page, type Part, seenBoxes } from './parts.ts';
import { showsMarks } from './picture.ts';
import type { Sides, Suspect } from './sides.ts';

const CODE_TAG = /^(pre|code|kbd|samp|tt|var|xmp)$/;
const CODE_CLASS = /(^|\s)(hljs|shiki|token|sig|cm-editor|CodeMirror|monaco-editor|ace_editor|language-\w+)(\s|$)/;
const CONTEXT = 20;

const isCode = (part: Part): boolean =>
  !!closest(part, ({ data }) => CODE_TAG.test(data.tag) || data.role === 'code' || CODE_CLASS.test(data.classes ?? ''));

/** A field may hold a template, or hint at one, for a visitor to edit. */
const isTemplateInField = (part: Part, { token }: Leftover): boolean =>
  /[{%]/.test(token) && !!closest(part, ({ control }) => control === 'field');

/** The whole line that a run of text is in, and where in it the run starts. */
function inContext(part: Part, { parts }: Page): { text: string; start: number } {
  const block = blockOf(part);
  const runs = Array.from(subtreeOf(block.node), (node) => parts[node.index]).filter(
    (run): run is Part => !!run?.data.text && run.isDrawn && blockOf(run) === block,
  );
  const joined = (some: Part[]): string => some.map(({ data }) => `${data.text} `).join('');
  return { text: joined(runs).trimEnd(), start: joined(runs.slice(0, Math.max(0, runs.indexOf(part)))).length };
}

function excerptOf(text: string, { token, at }: Leftover): string {
  const start = at <= CONTEXT ? 0 : text.lastIndexOf(' ', at - CONTEXT / 2) + 1;
  const end = text.indexOf(' ', at + token.length + CONTEXT / 2);
  return `"${start > 0 ? '…' : ''}${opening(text.slice(start, end < 0 ? undefined : end))}${end < 0 ? '' : '…'}"`;
}

export function findBadText(sides: Sides): Suspect[] {
  const { base, head } = sides;
  const withLeftovers = (page: Page): Part[] => page.texts.filter(({ data }) => leftoversIn(data.text!).length > 0);
  const suspects = withLeftovers(head);
  const known = new Set(base && suspects.length > 0 ? withLeftovers(base).map(({ data }) => data.text) : []);

  return suspects.flatMap((subject): Suspect[] => {
    const text = subject.data.text!;
    const boxes = seenBoxes(subject, head);
    if (boxes.length === 0 || isCode(subject)) return [];
    const twin = sides.twinOf(subject);
    const before = twin?.isDrawn ? (twin.data.text ?? null) : null;
    // Text that has only moved is no news, but one more price that reads as another did is.
    if (known.has(text) && !(before && /\d/.test(before))) return [];
    const had = new Set(leftoversIn(before ?? '').map(({ token }) => token));
    const line = inContext(subject, head);
    const lineBefore = before === null ? null : inContext(twin!, base!).text;
    const leftover = leftoversIn(text).find(
      (found) =>
        !had.has(found.token) &&
        !isTemplateInField(subject, found) &&
        isMistake({ ...found, at: line.start + found.at }, line.text, lineBefore),
    );
    if (!leftover) return [];
    const isWhole = before !== null && Math.max(before.length, text.length) <= 2 * CONTEXT && !before.includes('\n');
    const sentence = isWhole
      ? `${quoted(before)} now reads "${opening(text)}"`
      : `The page shows ${excerptOf(text, leftover)}`;
    const confirm: Suspect['confirm'] = (pictures) =>
      boxes.some((box) => showsMarks(pictures.head, box)) ? sentence : null;
    return [{ kind: 'bad-text', subject, box: boxes.reduce((a, b) => union(a, b)), confirm }];
  });
}
