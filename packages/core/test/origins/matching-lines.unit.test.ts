import { structuredPatch } from 'diff';
import { expect, test } from 'vitest';
import { matcherFor } from '../../src/explain/origin/match.ts';
import { wholeFile } from '../../src/origins/git-changes.ts';

/** Each file is written once, with `«old|new»` for what changed. */
const changed = (files) =>
  Object.entries(files).map(([file, text]) => {
    const [before, after] = ['$1', '$2'].map((side) => `${text.replace(/«([^|]*)\|([^»]*)»/g, side)}\n`);
    if (before === after) return wholeFile(file, text);
    return { file, isNew: false, hunks: structuredPatch(file, file, before, after, '', '', { context: 40 }).hunks };
  });

const element = (more = {}) => ({ tag: 'div', classes: [], text: '', image: null, component: null, ...more });
const style = (property, from, to, more = {}) => ({
  edit: {
    kind: 'style',
    property,
    written: [from, to],
    computed: [from ?? '', to ?? ''],
    declared: [from !== null, to !== null],
    selector: null,
    file: null,
    line: null,
    ...more,
  },
  element: element(),
});
const classes = (removed, added, others, more = {}) => ({
  edit: { kind: 'classes', added, removed },
  element: element({ classes: [...removed, ...added, ...others], ...more }),
});
const text = (from, to) => ({ edit: { kind: 'text', from, to }, element: element({ text: to }) });
const presence = (kind, more) => ({ edit: { kind }, element: element(more) });

function placeOf(clues, files, isWholeSource = false) {
  const origin = matcherFor(changed(files), isWholeSource).find(clues)?.origin;
  return origin ? [`${origin.file}:${origin.line}`, origin.component].filter(Boolean).join(' ') : null;
}

const PADDING = style('padding-top', '16px', '24px', { selector: '.card[data-v-1a2b3c4d]' });
const BLUE_TO_RED = style('background-color', 'rgb(25, 118, 210)', 'rgb(255, 0, 0)');
const CARD = 'export function Card() {\n  return (\n    <div className="rounded border «p-4|p-6»">';

test.each([
  ['a utility class', classes(['p-4'], ['p-6'], ['rounded', 'border']), { 'Card.jsx': CARD }, 'Card.jsx:3 Card'],
  [
    'the same swap in two places, by the other classes',
    classes(['p-4'], ['p-6'], ['rounded', 'border']),
    { 'Hero.jsx': '<div className="flex gap-2 «p-4|p-6»">', 'ui.tsx': CARD },
    'ui.tsx:3 Card',
  ],
  [
    "the same swap in two places, by a dev server's word",
    classes(['p-4'], ['p-6'], ['rounded', 'border'], { component: { name: 'Card', file: 'src/b/Card.jsx' } }),
    { 'web/src/a/Card.jsx': CARD, 'web/src/b/Card.jsx': CARD },
    'web/src/b/Card.jsx:3 Card',
  ],
  [
    'a class with a variant, in lines that were wrapped anew',
    classes(['md:w-1/2'], ['md:w-1/3'], ['flex']),
    { 'a.jsx': '«<div id="a" className="flex md:w-1/2">|<div\n  id="a"\n  className="flex md:w-1/3"\n>»' },
    'a.jsx:3',
  ],
  [
    'a class of a module',
    classes(['solid'], ['plain'], []),
    { 'a.jsx': '<a className={styles.«solid|plain»}>' },
    'a.jsx:1',
  ],
  [
    "a library's prop",
    classes(['MuiButton-sizeSmall'], ['MuiButton-sizeLarge'], []),
    { 'a.jsx': '<Button size="«small|large»">' },
    'a.jsx:1',
  ],
  [
    'a declaration, by its rule',
    PADDING,
    { 'Card.vue': '<style>\n.hero {\n  padding: «16|24»px;\n}\n.card {\n  padding: «16|24»px;\n}' },
    'Card.vue:6 Card',
  ],
  [
    'a nested rule with a joined name',
    style('color', 'red', 'blue', { selector: '.nav__item a' }),
    { 'a.scss': '.nav {\n  &__item {\n    a { color: «red|blue»; }\n  }\n  &__logo a { color: «red|blue»; }\n}' },
    'a.scss:3',
  ],
  [
    'a declaration that was removed',
    style('row-gap', '8px', null, { selector: '.a' }),
    { 'a.css': '.a {\n«  gap: 8px;\n|»}' },
    'a.css:2',
  ],
  [
    'a declaration that a styled component gained',
    style('row-gap', null, '8px'),
    { 'a.js': 'css`\n«|  gap: 8px;\n»`' },
    'a.js:2',
  ],
  ['a prop that is a class', classes([], ['quiet'], ['button']), { 'a.vue': '<AppButton«| quiet»>' }, 'a.vue:1'],
  ['a small number in data', text('6 min', '8 min'), { 'd.js': '{ minutes: «6|8» }' }, 'd.js:1'],
  ['a text after a comment', text('Buy', 'Order'), { 'a.html': '<!-- Main --><b>«Buy|Order»</b>' }, 'a.html:1'],
  [
    'a button of one word',
    presence('removed', { tag: 'button', text: 'Discard' }),
    { 'a.jsx': 'x\n«<Button type="reset">Discard</Button>\n|»' },
    'a.jsx:2',
  ],
  [
    "the same swap in two places, by the component's name",
    classes(['p-4'], ['p-6'], ['rounded', 'border'], { component: { name: 'Tile', file: null } }),
    { 'a.jsx': CARD, 'b.jsx': CARD.replace('Card', 'Tile') },
    'b.jsx:3 Tile',
  ],
  [
    'a prop that picks one class for another',
    classes(['solid'], ['plain'], []),
    { 'a.jsx': '<Button«| plain»>' },
    'a.jsx:1',
  ],
  ['a Sass variable', PADDING, { '_t.scss': '$radius: 4px;\n$gutter: «16|24»px;' }, '_t.scss:2'],
  ['a multiple of a Sass variable', PADDING, { '_t.scss': '$unit: «4|6»px;' }, '_t.scss:1'],
  ['a utility that a rule applies', PADDING, { 'a.css': '.card {\n  @apply «p-4|p-6»;\n}' }, 'a.css:2'],
  [
    'a colour in a theme, however it is spelled',
    BLUE_TO_RED,
    { 'theme.ts': "main: '«#1976D2|hsl(0 100% 50%)»'," },
    'theme.ts:1',
  ],
  [
    'a shade of a colour in a theme',
    style('color', 'rgb(17, 82, 147)', 'rgb(178, 0, 0)'),
    { 't.js': "main: '«#1976d2|#f00»'" },
    't.js:1',
  ],
  [
    'a number in a theme',
    style('border-top-left-radius', '4px', '9px'),
    { 't.js': 'shape: { borderRadius: «4|9» },' },
    't.js:1',
  ],
  [
    'a price that the page formats',
    text('$40,000.00', '$46,000.00'),
    { 'd.json': '{ "price": «40000|46000» }' },
    'd.json:1',
  ],
  [
    'one of many prices',
    text('$12', '$15'),
    { 'd.js': '[\n{ a: «10|12» },\n{ b: «12|15» },\n{ c: «15|19» },' },
    'd.js:3',
  ],
  [
    'a sentence over two lines',
    text('Hello.', 'Hello. We now ship to every country in Europe.'),
    { 'a.html': '<p>\nHello.\n«|We now ship to\nevery country in Europe.\n»</p>' },
    'a.html:3',
  ],
  [
    'an element, at its opening tag',
    presence('added', { classes: ['promo'], text: 'Winter sale' }),
    { 'a.html': '<main>\n«|<div class="promo">\n  Winter sale\n</div>\n»</main>' },
    'a.html:2',
  ],
  [
    'a row of data that was removed',
    presence('removed', { tag: 'tr', text: 'A-2 Head torch $32' }),
    { 'd.js': "[\n['A-1', 'Tent', 9],\n«['A-2', 'Head torch', 32],\n|»]" },
    'd.js:3',
  ],
  [
    'a picture with a hashed address',
    { edit: { kind: 'image', from: '/assets/old-Bx81kQ_z.png', to: '/assets/new-C0ffEe12.png' }, element: element() },
    { 'a.js': "import hero from './«old|new».png';" },
    'a.js:1',
  ],
])('%s is found', (_, clues, files, expected) => {
  expect(placeOf(clues, files)).toBe(expected);
});

test.each([
  ['two lines fit alike', classes(['p-4'], ['p-6'], ['rounded', 'border']), { 'a/Card.jsx': CARD, 'b/Card.jsx': CARD }],
  ["the swap is among another element's classes", classes(['p-4'], ['p-6'], ['grid']), { 'Card.jsx': CARD }],
  [
    'a new file merely uses the class',
    classes([], ['hidden'], ['menu', 'flex']),
    { 'New.jsx': '<p className="hidden">' },
  ],
  ['the values are those of another property', PADDING, { 'a.css': '.card {\n  margin: «16|24»px;\n}' }],
  ['the declaration is in another rule', PADDING, { 'a.css': '.card-title {\n}\n.hero {\n  padding: «16|24»px;\n}' }],
  ['the numbers are data', PADDING, { 'd.js': '{ price: «16|24» }' }],
  ['only the old value is the same', PADDING, { 'a.css': '.card {\n  padding: «16|20»px;\n}' }],
  ['a new file merely uses the colour', BLUE_TO_RED, { 'new.css': '.x {\n  background: red;\n}' }],
  ['the numbers of a text are those of a class', text('4 items', '6 items'), { 'Card.jsx': CARD }],
  [
    'a value changed, but the line is only new',
    style('row-gap', '8px', '12px'),
    { 'a.js': 'css`\n«|  gap: 12px;\n»`' },
  ],
  [
    "a script made the rule, and the line is a style sheet's",
    style('row-gap', null, '8px'),
    { 'a.css': '.a {\n«|  gap: 8px;\n»}' },
  ],
  ['the class is a word in code', classes([], ['row'], []), { 'a.js': 'show(«route|row.route»)' }],
  ['the number is that of a list item', text('2', '3'), { 'a.md': '«2|3». Run it.' }],
  [
    "a button's word is in a sentence",
    presence('added', { tag: 'button', text: 'Close' }),
    { 'a.js': "x\n«|warn('Close it first');\n»" },
  ],
  [
    "a button's word is another element's",
    presence('added', { tag: 'button', text: 'Total' }),
    { 'a.html': 'x\n«|<th>Total</th>\n»' },
  ],
  ['only a comment has the text', text('Buy', 'Order'), { 'a.js': '// «Buy|Order»' }],
  ['only a test has the text', text('Buy', 'Order'), { 'a.test.js': "getByText('«Buy|Order»')" }],
  ['only a minified file has it', text('Buy', 'Order'), { 'app.js': `${'x;'.repeat(2000)}"«Buy|Order»"` }],
  [
    'an element with the same class has other words',
    presence('added', { classes: ['promo'], text: 'Winter sale' }),
    { 'a.html': '<main>\n«|<div class="promo">Free shipping</div>\n»</main>' },
  ],
])('there is no origin when %s', (_, clues, files) => {
  expect(placeOf(clues, files)).toBeNull();
});

test('a line that a test repeats is still found', () => {
  expect(placeOf(text('Buy', 'Order'), { 'a.test.js': "'«Buy|Order»'", 'latest.js': "'«Buy|Order»'" })).toBe(
    'latest.js:1',
  );
});

test("with head's sources alone, a value is found where it is written once", () => {
  expect(placeOf(BLUE_TO_RED, { 'theme.js': "a: '#fff',\nmain: '#f00'," }, true)).toBe('theme.js:2');
  expect(placeOf(BLUE_TO_RED, { 'theme.js': "error: 'red',\nmain: '#f00'," }, true)).toBeNull();
});

test('a picture that was replaced is its own origin', () => {
  const clues = { edit: { kind: 'image', from: '/img/a.png', to: '/img/a.png' }, element: element() };
  const files = ['public/img/a.png', 'docs/a.png'].map((file) => ({ file, isNew: false, hunks: [] }));
  expect(matcherFor(files).find(clues)?.origin).toEqual({ file: 'public/img/a.png', line: null, component: null });
});

test('an edit keeps its name when lines are added above it, and equal lines have different names', () => {
  const nameOf = (css, selector) =>
    matcherFor(changed({ 'a.css': css })).find(style('top', '1px', '2px', { selector })).edit;
  const css = '.a {\n  top: «1|2»px;\n}\n.b {\n  top: «1|2»px;\n}';
  expect(nameOf(`«|/* New */\n»${css}`, '.a')).toBe(nameOf(css, '.a'));
  expect(nameOf(css, '.b')).not.toBe(nameOf(css, '.a'));
});
