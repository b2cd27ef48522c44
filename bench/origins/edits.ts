// One-line edits of the kinds that people make to an app's sources, drawn by a seed.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Dice } from '../explain/edit.ts';

export interface SourceEdit {
  kind: string;
  file: string;
  /** The line that was changed or added, or that follows the one that was removed. */
  line: number;
  /** For the list of misses. */
  summary: string;
  content: string;
}

/** The lines that take a line's place; nothing if the edit does not apply to it. */
type Rewrite = (line: string, dice: Dice) => string[] | undefined;

const COLOURS = ['#dc2626', '#0f766e', '#b45309', '#4338ca', '#be185d'];
const WORDS = ['weekend', 'alpine', 'shared', 'winter', 'local'];
const TEXT_SIZES = ['text-xs', 'text-base', 'text-xl', 'text-2xl'];
const DECLARATION = /^\s+[a-z-]+: [^;]+;$/;

/** Replaces one of the pattern's matches in a line. */
const replacing =
  (pattern: RegExp, replace: (match: string, dice: Dice) => string | undefined, only = /./): Rewrite =>
  (line, dice) => {
    const match = only.test(line) ? dice.pick([...line.matchAll(pattern)]) : undefined;
    const replacement = match && replace(match[0], dice);
    if (!match || replacement === undefined || replacement === match[0]) return undefined;
    return [line.slice(0, match.index) + replacement + line.slice(match.index + match[0].length)];
  };

const swapping = (swaps: Record<string, string>): Rewrite =>
  replacing(new RegExp(Object.keys(swaps).join('|').replace(/[().]/g, '\\$&'), 'g'), (match) => swaps[match]);

const grown = (number: string, dice: Dice): string => String(Number(number) + (dice.pick([2, 4, 6, 8]) ?? 0));
const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? '';

const KINDS: Record<string, Rewrite> = {
  length: replacing(/\d+(?=px)/g, grown, /^\s*[$\w-]+: /),
  colour: replacing(/#[\da-f]{3,6}\b/g, (_, dice) => dice.pick(COLOURS)),
  'theme or prop number': replacing(/(?<=(borderRadius: |mb: |rows=\{|width="))\d+/g, grown),
  keyword: swapping({
    'text-align: center': 'text-align: left',
    'text-align: left': 'text-align: right',
    'var(--muted)': 'var(--text)',
    'font-weight: 700': 'font-weight: 400',
    'text-decoration: none': 'text-decoration: underline',
    "textTransform: 'none'": "textTransform: 'uppercase'",
    'object-fit: cover': 'object-fit: contain',
    'background: var(--surface)': 'background: var(--page)',
  }),
  'declaration added': (line, dice) => {
    const added = dice.pick(['letter-spacing: 1px;', 'outline: 2px solid #be185d;', 'font-style: italic;']);
    return DECLARATION.test(line) ? [indentOf(line) + added, line] : undefined;
  },
  'declaration removed': (line) => (DECLARATION.test(line) ? [] : undefined),
  'class swapped': replacing(
    /(?<=[" ])((?:[mp][trblxy]?|gap)-\d+|text-(?:sm|lg)|(?:text|bg|border)-slate-\d+|bg-white)(?=[" ])/g,
    (name, dice) => {
      if (/^text-(sm|lg)/.test(name)) return dice.pick(TEXT_SIZES);
      if (/slate|white/.test(name)) return name.replace(/-.*/, `-${dice.pick(['rose', 'amber', 'teal'])}-500`);
      return name.replace(/\d+/, (number) => grown(number, dice));
    },
    /className="/,
  ),
  'class added': replacing(
    /(?<=className=")/g,
    (_, dice) => `${dice.pick(['italic', 'uppercase', 'shadow-lg', 'tracking-widest'])} `,
  ),
  'class removed': replacing(/(?<=className="[^"]*) [\w-]+(?=[" ])/g, () => ''),
  prop: swapping({
    'variant="contained"': 'variant="outlined"',
    'size="small"': 'size="medium"',
    'color="secondary"': 'color="error"',
    '<AppButton>': '<AppButton quiet>',
    '<AppButton quiet>': '<AppButton>',
    '<Button>S': '<Button plain>S',
    'styles.length': 'styles.photo',
  }),
  text: replacing(
    /(?<=(?:>|(?:label|title)="|(?:name|title|item|blurb|note|summary): ')[A-Z][\w ,]* )[a-z]{3,}/g,
    (_, dice) => dice.pick(WORDS),
  ),
  'number in data': replacing(/(?<=(price|total|km|places|fee|minutes): )\d+/g, grown),
  image: swapping({ 'ridge.svg': 'dunes.svg', 'forest.svg': 'ridge.svg', 'dunes.svg': 'forest.svg' }),
  'element added': (line, dice) =>
    /^\s+<(h1|p)[ >]/.test(line)
      ? [`${indentOf(line)}<p>Ask about our ${dice.pick(WORDS)} offers.</p>`, line]
      : undefined,
  'element removed': (line) =>
    /^\s+(<(p|li|span|small|h2|label|\w*Button|\w*Link|Badge)[ >].*<\/\2>|\{ .*: .* \},)$/.test(line) ? [] : undefined,
};

/** Draws edits without end: each kind in turn, at a random line that it applies to. */
export function* drawEdits(folder: string, dice: Dice): Generator<SourceEdit, never> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(jsx?|vue|s?css)$/.test(file) && !file.includes('config'))
    .sort()
    .map((file) => ({ file, lines: readFileSync(path.join(folder, file), 'utf8').split('\n') }));
  for (;;) {
    const kinds = Object.entries(KINDS).map(([kind, rewrite]) => ({ kind, rewrite, order: dice.roll() }));
    for (const { kind, rewrite } of kinds.sort((a, b) => a.order - b.order)) {
      const edits = files.flatMap(({ file, lines }) =>
        lines.flatMap((line, at): SourceEdit[] => {
          const replacement = rewrite(line, dice);
          if (!replacement) return [];
          const summary = `${line.trim()} ⇒ ${replacement[0]?.trim() ?? '(removed)'}`;
          return [{ kind, file, line: at + 1, summary, content: lines.toSpliced(at, 1, ...replacement).join('\n') }];
        }),
      );
      const edit = dice.pick(edits);
      if (edit) yield edit;
    }
  }
}
