// The Markdown and wording, read back with a real GFM parser.
import * as fc from 'fast-check';
import { linksTo, toHtml } from '@difftool/testkit/markdown';
import { expect, test } from 'vitest';
import { describeRoute, formatRatio, renderMarkdown, routeLabel } from '../../src/internal.ts';
import { change, routeResult, summaryWith } from '@difftool/testkit/summaries';

/** A summary with this text wherever a user's or a page's can stand. */
const summarySaying = (text) =>
  summaryWith(
    [
      routeResult({ route: text, outDir: 'a', notes: [text], ignored: [{ reason: 'mask', selector: text }] }),
      routeResult({ route: text, status: 'error', error: { message: text } }),
      routeResult({ route: text, status: 'unchanged', verdict: 'pass' }),
    ],
    {
      base: text,
      problems: [text],
      notes: [text],
      causes: [{ selector: text, description: text, rule: { source: text }, routes: [text] }],
      drift: [{ field: text, base: text, head: text }],
      gates: [{ name: 'max-changes', ok: false, message: text }],
      regressions: [{ route: text, variants: [{ variant: text, prior: 0.01, current: 0.03 }] }],
    },
  );

test("no text changes the document's structure, or can become a mention or a link", async () => {
  const outsideCode = (text) => toHtml(renderMarkdown(summarySaying(text))).replaceAll(/<code>[^<]*<\/code>/g, '');
  const tagsOf = (html) => html.match(/<[^>]*>/g);
  const expected = tagsOf(outsideCode('plain'));
  const pieces = `\` \`\` \`\`\` | \\ \\| * ** _ ~~ # > - --- + 1. 1) = [ ] ( ) ! <b> </details> <!-- --> &amp; $ @maya #12 GH-1 :tada: www.a.test http://a.test a@b.test [a](b) [^1] x`;
  const piece = fc.constantFrom(...pieces.split(' '), ' ', ' ', '\n', '\n\n', '\r', '    ', '\u202e');
  const text = fc.array(piece, { minLength: 1, maxLength: 8 }).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(text, (written) => {
      const html = outsideCode(written);
      expect(tagsOf(html)).toEqual(expected);
      expect(html).not.toMatch(/@\w|#\d|GH-\d|:tada:|\$|\u202e/);
    }),
    { seed: 6, numRuns: 250 },
  );
});

test('the regression banner comes first, then problems, gates, drift, causes and routes', () => {
  const markdown = renderMarkdown({ ...summarySaying('x'), problems: ['A problem'], notes: ['A note'] });
  const landmarks = [
    'REGRESSION',
    '1% → 3% (+2%)',
    '## ❌ Failed',
    'A problem',
    '**FAIL**',
    'x differs',
    '| Cause |',
    '| Route |',
    'A note',
  ];
  const places = landmarks.map((landmark) => markdown.indexOf(landmark));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

test('it says what the comparison did', () => {
  const ignored = [{ reason: 'unstable', selector: '#ad' }];
  const routes = [routeResult({ ignored }), routeResult({ route: '/a', ignored })];
  const markdown = renderMarkdown(summaryWith(routes, { provider: 'microlink', aligned: false }));
  expect(markdown).toMatch(/Microlink[^]*up to 0.1%.*above 2%.*0.1[^]*no alignment[^]*`#ad` \(unstable\) on 2 routes/);
});

test.each([
  [undefined, 'root/diff.png'],
  ['../out', '../out/root/diff.png'],
  ['https://ci.test/job (1)/', 'https://ci.test/job%20%281%29/root/diff.png'],
  ['https://ci.test/raw?job=visual', 'https://ci.test/raw/root/diff.png?job=visual'],
])('under the link base %s an image is at %s', (linkBase, address) => {
  expect(linksTo('diff', renderMarkdown(summaryWith([routeResult()]), { linkBase }))).toEqual([address]);
});

test('on GitLab the report is linked where it opens, and the images where they are served', () => {
  const job = 'https://gitlab.test/acme/shop/-/jobs/12/artifacts';
  const markdown = renderMarkdown(summaryWith([routeResult()]), { linkBase: `${job}/raw/diff-output` });
  expect(linksTo('Open the full report', markdown)).toEqual([`${job}/file/diff-output/report.html`]);
  expect(linksTo('diff', markdown)[0]).toContain(`${job}/raw/diff-output/`);
});

test.each([4000, 65_000, undefined])('20,000 routes of long text fit in %s bytes', (maxBytes) => {
  const long = summarySaying('日本語'.repeat(2000));
  const many = (items) => Array.from({ length: 20_000 }, (_, index) => items[index % items.length]);
  const lists = ['routes', 'causes', 'notes', 'problems', 'drift', 'regressions'].map((name) => [
    name,
    many(long[name]),
  ]);
  const markdown = renderMarkdown({ ...long, ...Object.fromEntries(lists) }, { maxBytes });
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes ?? 2 ** 20);
  expect(markdown).toMatch(/…and \d+ more changed routes/);
});

test.each([
  [0, '0%'],
  [1 / 96_000_000, '0.000001%'],
  [0.00012, '0.012%'],
  [0.001, '0.1%'],
  [0.01274, '1.27%'],
  [0.1, '10%'],
  [0.999999, '99.99%'],
  [1, '100%'],
])('the ratio %s reads %s', (ratio, expected) => {
  expect(formatRatio(ratio)).toBe(expected);
});

test.each([
  [{}, '30x40 px changed at x 10, y 20'],
  [
    {
      status: 'size-changed',
      headSize: { width: 1280, height: 840 },
      changes: [change('a'), change('b'), change('c', 'inserted')],
    },
    '2 areas changed, 1 block inserted; 40 px taller (800 → 840)',
  ],
  [{ status: 'error', error: { message: 'Refused.\nStart it.' } }, 'Refused. Start it.'],
])('a route is described in one line (%#)', (fields, expected) => {
  expect(describeRoute(routeResult(fields))).toBe(expected);
});

test("a route's label has its part, and what differs between the variants", () => {
  const routes = [routeResult(), routeResult({ colorScheme: 'dark', part: 'section 2' })];
  expect(routes.map((route) => routeLabel(route, { routes }))).toEqual(['/ (light)', '/ (section 2, dark)']);
  expect(routeLabel(routes[0], { routes: [routes[0]] })).toBe('/');
});
