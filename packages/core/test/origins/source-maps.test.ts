import { difftool, page, scratchFolder, serve, writeFiles } from '@difftool/testkit';
import { scratchRepository } from '@difftool/testkit/git';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';

const script = (padding) =>
  `// The shop's only component.\nfunction Card() {\n  return '<section class="card ${padding}">Plants</section>';\n}\ndocument.body.innerHTML = Card();\n`;
const UTILITIES = '.card{background:navy}.p-4{padding:16px}.p-6{padding:64px}';

/** A minified file and its map, as pages. */
function built(name, sourcefile, source, options = {}) {
  const loader = name.endsWith('.css') ? 'css' : 'js';
  const { code, map } = transformSync(source, { loader, sourcefile, minify: true, sourcemap: true, ...options });
  return { [`/assets/${name}`]: `${code}/*# sourceMappingURL=${name}.map */`, [`/assets/${name}.map`]: map };
}

const app = (padding) => ({
  '/': page('<script src="/assets/app.js"></script>', UTILITIES),
  ...built('app.js', '../../src/Card.js', script(padding)),
});

async function compare(basePages, headPages, flags = [], setup = {}) {
  const [base, head] = await Promise.all([serve(basePages), serve(headPages)]);
  return { base, head, ...(await difftool([base.url, head.url, '--no-auto-ignore', '--json', ...flags], setup)) };
}

const causesOf = ({ stdout }) => JSON.parse(stdout).causes;
const mapsAskedOf = ({ requests }) => requests.filter(({ url }) => url.endsWith('.map'));
const ON_LINE_3 = { file: 'src/Card.js', line: 3, component: 'Card' };

test("the sides' maps give the line, and each is fetched with its own side's secrets", async () => {
  const run = await compare(app('p-4'), app('p-6'), ['--head-header', 'x-key: head-only-key']);
  expect(causesOf(run)).toMatchObject([{ origin: ON_LINE_3, classes: { added: ['p-6'], removed: ['p-4'] } }]);
  expect([run.base, run.head].map((side) => mapsAskedOf(side).map(({ headers }) => headers['x-key']))).toEqual([
    [undefined],
    ['head-only-key'],
  ]);
});

test('no map is fetched when nothing changed, or when git knows the line; the id is the same either way', async () => {
  const cwd = writeFiles(scratchRepository({ 'src/Card.js': script('p-4') }), { 'src/Card.js': script('p-6') });
  const [same, inGit, byMaps] = [
    await compare(app('p-4'), app('p-4')),
    await compare(app('p-4'), app('p-6'), [], { cwd }),
    await compare(app('p-4'), app('p-6')),
  ];
  expect([same, inGit].flatMap(({ base, head }) => [base, head].flatMap(mapsAskedOf))).toEqual([]);
  expect(causesOf(inGit)).toMatchObject([{ id: causesOf(byMaps)[0].id, origin: ON_LINE_3 }]);
});

test("against saved shots, head's map alone gives the line", async () => {
  const [saved, base, head] = [scratchFolder(), await serve(app('p-4')), await serve(app('p-6'))];
  await difftool(['capture', base.url, '--out', saved]);
  expect((await difftool([saved, head.url])).stdout).toMatch(
    /Card +p-4 → p-6 +\(padding 16px → 64px\) +src\/Card\.js:3 /,
  );
});

test('a map without sources gives the line of the declaration', async () => {
  const site = (colour) => ({
    '/': page('<link rel="stylesheet" href="/assets/app.css"><h1 class="title">Plants</h1>'),
    ...built(
      'app.css',
      '../styles/title.css',
      `a {\n  color: teal;\n}\n\n.title {\n  margin: 0;\n  color: ${colour};\n}`,
      {
        sourcesContent: false,
      },
    ),
  });
  expect(causesOf(await compare(site('#00f'), site('#f00')))[0].origin).toMatchObject({
    file: 'styles/title.css',
    line: 7,
  });
});

test('maps that are damaged, missing, too large or elsewhere are ignored with a note', async () => {
  const elsewhere = await serve({ '*': '{}' });
  const maps = { a: 'a.map', b: 'b.map', c: 'c.map', d: `${elsewhere.url}/d.map` };
  const site = (padding) => ({
    '/': page(
      `<section class="card ${padding}">Plants</section>${Object.keys(maps)
        .map((name) => `<script src="/${name}.js"></script>`)
        .join('')}`,
      UTILITIES,
    ),
    ...Object.fromEntries(Object.entries(maps).map(([name, map]) => [`/${name}.js`, `;\n//# sourceMappingURL=${map}`])),
    '/a.map': '<!doctype html>',
    '/c.map': Buffer.alloc(21 * 2 ** 20, ' '),
  });
  const run = await compare(site('p-4'), site('p-6'));
  expect(JSON.parse(run.stdout)).toMatchObject({ exitCode: 1, causes: [{ origin: null }] });
  expect(JSON.parse(run.stdout).notes).toContainEqual(
    expect.stringMatching(
      /^Ignored 4 source maps: \/a\.map \(it is not a source map\), \/b\.map \(.*404\), \/c\.map \(.*20 MB\), and 1 more/,
    ),
  );
  expect(elsewhere.requests).toEqual([]);
});
