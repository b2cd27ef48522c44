// Reads what an edited line declares, and for which selector. A diff shows fragments of CSS, Sass, templates and
// scripts, which no parser takes.
import { PROPERTIES } from '@difftool/injected';
import { memoize } from '../../util/memoize.ts';
import { type EditedLine, textOf } from './edited-lines.ts';
import { without } from './tokens.ts';

const KEY = /(?<![\w$@-])([$@]?[\w-]+)["']?\s*(?::(?![:/])|=(?![=>]))/g;
const STYLE_SHEET = /\.(css|s[ac]ss|less|styl|pcss)$/;
const WITH_STYLES = /\.(vue|svelte|astro|html?)$/;
const LOGICAL = /^(inline|block|start|end|webkit|)$/;
const FIRST_WORDS = new Set([...PROPERTIES.keys(), 'gap', 'inset', 'place'].map((name) => name.split('-')[0]));
/** Shorthands whose longhands are named otherwise. */
const ALSO_SETS: Record<string, RegExp> = {
  gap: /-gap$/,
  inset: /^(top|right|bottom|left)$/,
  font: /^line-height$/,
  'white-space': /^text-wrap/,
  'place-items': /^(align|justify)-items$/,
  'place-content': /^(align|justify)-content$/,
};

const kebab = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, '-$&').toLowerCase();

function entriesIn(text: string): string[] {
  const keys = [...text.matchAll(KEY)];
  return keys.map(({ 1: key, index }, at) => {
    const entry = text.slice(index, keys[at + 1]?.index).replace(/[;{}].*|[,\s]+$/, '');
    return `${key} ${entry}`;
  });
}

/** The properties, variables or keys whose values the line changed. */
export const editedKeys = memoize(readEditedKeys);

function readEditedKeys(line: EditedLine): string[] {
  const [old, current] = [entriesIn(line.before ?? ''), entriesIn(line.after ?? '')];
  const edited = [...without(current, old), ...without(old, current)];
  // A value may go on over several lines, or hold braces.
  const open = [textOf(line), ...line.above().slice(0, 4)].map(entriesIn).find((entries) => entries.length > 0);
  return (edited.length > 0 ? edited : (open?.slice(-1) ?? [])).map((entry) => entry.split(' ')[0] ?? '');
}

/** Whether a declaration of `key` sets the longhand or custom property. */
export function sets(key: string, property: string): boolean {
  if (key.startsWith('--') || property.startsWith('--')) return key === property;
  const name = kebab(key);
  const [words = [], wanted = []] = [name, property].map((one) => one.split('-').filter((word) => !LOGICAL.test(word)));
  return (words[0] === wanted[0] && words.every((word) => wanted.includes(word))) || !!ALSO_SETS[name]?.test(property);
}

export const holdsRules = ({ file }: EditedLine): boolean => STYLE_SHEET.test(file) || WITH_STYLES.test(file);

const isCss = (line: EditedLine): boolean => holdsRules(line) || /^\s*[a-z-]+: [^'"]*;$/.test(textOf(line));

/** Whether the key is a CSS property, as opposed to a name that any property may take its value from. */
export const isProperty = (key: string, line: EditedLine): boolean => isCss(line) && FIRST_WORDS.has(key.split('-')[0]);

/** What stands before each brace that is open at the line, the innermost first, and how many lines up it starts. */
function openBlocks(line: EditedLine): { prelude: string; up: number }[] {
  const own = textOf(line);
  const lines = [own.slice(0, own.lastIndexOf('{') + 1), ...line.above()];
  const blocks: { prelude: string; up: number }[] = [];
  let closed = 0;
  for (const [up, text] of lines.entries()) {
    for (const { 0: brace, index } of [...text.matchAll(/[{}]/g)].reverse()) {
      if (brace === '}') closed++;
      else if (closed > 0) closed--;
      else {
        const block = { prelude: text.slice(0, index).replace(/.*([{};]|<style.*?>)/, ''), up };
        while (lines[block.up + 1]?.endsWith(',') || (!block.prelude.trim() && block.up + 1 < lines.length))
          block.prelude = `${lines[++block.up]} ${block.prelude}`;
        blocks.push(block);
      }
    }
  }
  return blocks;
}

/** Whether the line lies in the rule that a page knows by this selector, and where that starts. Null if it cannot be told. */
export function ruleAround(line: EditedLine, selector: string): { agrees: boolean; line: number } | null {
  if (!holdsRules(line)) return null;
  const blocks = openBlocks(line);
  const rules = blocks.filter(({ prelude }) => !/^\s*@/.test(prelude));
  const isReused = blocks.some(({ prelude }) => /^\s*(@mixin|@utility|%|[.#][\w-]+\()/.test(prelude));
  if (!rules[0] || isReused || rules.some(({ prelude }) => /=>|\bfunction\b|\s=\s|#\{|@\{/.test(prelude))) return null;
  const shown = selector.replaceAll('\\', '');
  // Builds put a hash before or after a class, and Sass joins `&-part` to its parent.
  const isShown = (name: string): boolean =>
    new RegExp(`${/^[-_]/.test(name) ? '' : '(?<![a-z\\d])'}${name}(?![a-z\\d])`, 'i').test(shown);
  const namesOf = (member: string): string[] => member.replace(/:+(?!root)[\w-]+|\[.*?\]/g, '').match(/[\w-]+/g) ?? [];
  const agrees = rules.every(({ prelude }) => prelude.split(',').some((member) => namesOf(member).every(isShown)));
  return { agrees, line: line.line - rules[0].up };
}
