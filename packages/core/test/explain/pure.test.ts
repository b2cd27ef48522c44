import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Rect, Snapshot } from '../../../injected/src/snapshot/format.ts';
import { findRuleLines, selectorKey } from '../../src/capture/browser/snapshot/rule-lines.ts';
import { noiseToIgnore } from '../../src/compare/noise.ts';
import { groupCauses, ungroupCauses } from '../../src/conclude/causes.ts';
import { differingParts } from '../../src/explain/excerpts.ts';
import { explainChanges } from '../../src/explain/index.ts';
import { stablePart } from '../../src/explain/names.ts';
import type { Finding, RouteRecord } from '../../src/model/record.ts';
import { parseSnapshot } from '../../src/model/snapshot.ts';
import { parseUnstable } from '../../src/model/unstable.ts';

const SEEDED = { seed: 7, numRuns: 300 };
const box = { x: 0, y: 0, width: 50, height: 20 };
const change = (fingerprint: string, findings: Finding[] = []) => ({
  kind: 'changed' as const,
  base: box,
  head: box,
  pixels: 9,
  fingerprint,
  findings,
});
const record = (route: string, changes: RouteRecord['changes']) => ({ route, changes }) as RouteRecord;

test('unexplained changes with the same pixels on two routes are one cause of type image', () => {
  const { routes, causes } = groupCauses([
    record('/a', [change('logo'), change('twice on one route')]),
    record('/a', [change('twice on one route')]),
    record('/b', [change('logo'), change('alone')]),
  ]);
  expect(causes).toMatchObject([{ id: 'c1', type: 'image', selector: null, routes: ['/a', '/b'] }]);
  expect(routes.map(({ changes }) => changes.map((each) => each.causes))).toEqual([[['c1'], []], [[]], [['c1'], []]]);
});

test('shards that are ungrouped and grouped together give exactly the whole run', () => {
  const finding = fc.record<Finding>({
    type: fc.constantFrom('style', 'added'),
    selector: fc.constantFrom('.a', '.b'),
    property: fc.constant('color'),
    from: fc.constantFrom('red', 'blue'),
    to: fc.constant('green'),
    rule: fc.constantFrom(
      null,
      ...['/s.css:1', '/s.css:2', '/a:3', '/b:9'].map((source) => ({ selector: '.a', source })),
    ),
    description: fc.constantFrom('40 px', '80 px'),
  });
  const changes = fc.array(fc.tuple(fc.constantFrom('x', 'y', 'z'), fc.array(finding, { maxLength: 3 })), {
    maxLength: 3,
  });
  const routes = fc.array(fc.tuple(fc.constantFrom('/a', '/b', '/c'), changes));
  fc.assert(
    fc.property(routes, fc.nat(9), (drawn, cut) => {
      const records = drawn.map(([route, list]) =>
        record(
          route,
          list.map(([print, findings]) => change(print, findings)),
        ),
      );
      const shards = [records.slice(0, cut), records.slice(cut)].map(groupCauses);
      const merged = groupCauses(shards.flatMap((shard) => ungroupCauses(shard.routes, shard.causes)));
      expect(JSON.stringify(merged)).toBe(JSON.stringify(groupCauses(records)));
    }),
    SEEDED,
  );
});

test.each([
  ['btn-primary', 'btn-primary'],
  ['card__title', 'card__title'],
  ['navBar', 'navBar'],
  ['col-md-12', 'col-md-12'],
  ['Button_primary__a1B2c', 'Button_primary'],
  ['_title_1x9zq_12', '_title'],
  ['header-3f9a1c', 'header'],
  ['css-1x2y3z', ''],
  ['sc-bdVaJa', ''],
  ['kQzXwP', ''],
  [':r1:', ''],
])('the lasting part of the name %s is "%s"', (name, stable) => {
  expect(stablePart(name)).toBe(stable);
});

test('an excerpt never holds a part of a word, which redaction would miss', () => {
  const secret = 'sk_live_'.padEnd(90, 'x');
  const [, after] = differingParts(
    `${'Word '.repeat(30)}key ${secret}1 end`,
    `${'Word '.repeat(30)}key ${secret}2 end`,
  );
  expect(after).toContain(`${secret}2`);
});

test('rules are found on their lines, whatever comments, strings and addresses lie between them', () => {
  const filler = fc.constantFrom(
    '',
    '\n',
    '/* a{\n} */',
    '@import "x;{";',
    '@font-face{src:url(data:a;{)}',
    '.z{content:"\\"}"}\r\n',
  );
  fc.assert(
    fc.property(
      fc.array(filler),
      fc.string({ unit: fc.constantFrom(...'{};"\'/*\\\nurl(a '.split('')) }),
      (fillers, junk) => {
        const before = fillers.join('');
        const lines = findRuleLines(`${before}A>b:BEFORE,\n[x='1']{color:red}${junk}`);
        expect(lines.get(selectorKey('a > b::before, [x="1"]'))).toEqual([before.split('\n').length]);
      },
    ),
    SEEDED,
  );
});

test.each([
  null,
  'text',
  { version: 2 },
  {
    version: 1,
    scale: 1,
    height: 99,
    nodes: [{ parent: -1, tag: 'a', style: 0 }],
    styles: [{ rules: [], values: { constructor: '' } }],
    rules: [],
  },
  { version: 1, scale: 1, height: 99, nodes: [{ parent: 0, tag: 'a', style: 0 }], styles: [], rules: [] },
])('the damaged snapshot %j is refused', (value) => {
  expect(parseSnapshot(value)).toBeNull();
  expect(parseUnstable(value)).toEqual([]);
});

test('any snapshot that is accepted can be explained, and against itself has no cause but a picture', () => {
  const names = fc.constantFrom('color', 'display', 'margin-top', '--a', '--b', 'content', 'unknown');
  const values = fc.dictionary(names, fc.constantFrom('none', 'var(--a)', 'var(--b)', 'currentcolor', 'table', '1px'));
  const node = fc.record(
    {
      parent: fc.nat(),
      tag: fc.constantFrom('div', 'body', '#text', '::before', 'img', 'slot'),
      style: fc.nat(2),
      box: fc.tuple(fc.nat(40), fc.nat(40), fc.nat(60), fc.nat(60)),
      classes: fc.constantFrom('a', 'b', '"'),
      text: fc.constantFrom('x', 'y'),
      image: fc.constantFrom('#1', '/a.png'),
    },
    { requiredKeys: ['parent', 'tag', 'style'] },
  );
  const three = { minLength: 3, maxLength: 3 };
  const snapshot = fc
    .record({
      nodes: fc
        .array(node, { minLength: 1 })
        .map((nodes) => nodes.map((each, at) => ({ ...each, parent: at ? each.parent % at : -1 }))),
      styles: fc.array(fc.record({ rules: fc.array(fc.nat(2)), values }), three),
      rules: fc.array(
        fc.record({ selector: fc.constantFrom('.a', 'a + b'), source: fc.constant('/'), declarations: values }),
        three,
      ),
    })
    .map((parts) => parseSnapshot({ version: 1, scale: 1, height: 99, ...parts })!);
  const pixels = { changes: [change('x'), { ...change('y'), base: null }], bands: [] };
  const unstable = parseUnstable(
    [0, 1, 2, 99].map((at) => ({
      node: at,
      varies: ['text', 'children'],
      otherSize: [9, 9],
      steadyText: [[0, 2]],
      steadyChildren: [],
    })),
  );
  fc.assert(
    fc.property(snapshot, snapshot, (base, head) => {
      expect(explainChanges(base, head, pixels, noiseToIgnore(unstable, base, head))).toHaveLength(2);
      expect(
        explainChanges(base, base, pixels, [])
          .flat()
          .filter(({ type }) => type !== 'image'),
      ).toEqual([]);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test.each([
  [1, 'added'],
  [400, 'image'],
])('when %i pixels differ in a picture that a banner moved, the cause is of type %s', (pixels, type) => {
  const snapshot = (top: number): Snapshot => ({
    version: 1,
    scale: 1,
    height: 800,
    nodes: [
      { parent: -1, tag: 'body', style: 0, box: [0, 0, 500, 100 + top] },
      ...(top ? [{ parent: 0, tag: 'div', style: 0, box: [0, 0, 500, top] as Rect, text: 'Sale' }] : []),
      { parent: 0, tag: 'img', style: 0, box: [0, top, 100, 100], image: '/plant.svg' },
    ],
    styles: [{ rules: [], values: {} }],
    rules: [],
  });
  const changes = [{ ...change('x'), pixels, base: { ...box, y: 40 }, head: { ...box, y: 76 } }];
  expect(explainChanges(snapshot(0), snapshot(36), { changes }, [])).toMatchObject([[{ type }]]);
});
