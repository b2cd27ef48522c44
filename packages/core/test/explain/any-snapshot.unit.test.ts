import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { noiseToIgnore } from '../../src/compare/noise.ts';
import { createExplainer } from '../../src/explain/index.ts';
import { parseSnapshot } from '../../src/model/snapshot.ts';
import { parseUnstable } from '../../src/model/unstable.ts';
import { change } from './changes.ts';

const SEEDED = { seed: 7, numRuns: 300 };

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

test('any snapshot that is accepted can be explained, and against itself has no cause but a picture', async () => {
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
  await fc.assert(
    fc.property(snapshot, snapshot, (base, head) => {
      expect(createExplainer(base, head).explain(pixels.changes, noiseToIgnore(unstable, base, head))).toHaveLength(2);
      expect(
        createExplainer(base, base)
          .explain(pixels.changes, [])
          .flat()
          .filter(({ type }) => type !== 'image'),
      ).toEqual([]);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
