import { openPng, readRaster } from '@difftool/diff';
import { nodePlatform } from '@difftool/diff/node';
import { paint } from '@difftool/testkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDefectsAlone, findNewDefects } from '../../src/explain/defects/index.ts';
import { createExplainer } from '../../src/explain/index.ts';
import { DEFECT_KINDS } from '../../src/model/defects.ts';
import { parseSnapshot } from '../../src/model/snapshot.ts';

const SIZE = 100;
const WHOLE = { x: 0, y: 0, width: SIZE, height: SIZE };
const rect = fc.tuple(fc.integer({ min: -20, max: 110 }), fc.integer({ min: -20, max: 110 }), fc.nat(120), fc.nat(60));
const node = fc.record(
  {
    parent: fc.nat(),
    tag: fc.constantFrom('div', 'body', '#text', '::before', 'img', 'form', 'button', 'input'),
    style: fc.nat(3),
    box: rect,
    text: fc.constantFrom('Total', '$NaN', '$40'),
    lines: fc.array(rect, { maxLength: 2 }),
    image: fc.constant('/a.png'),
    natural: fc.constantFrom('0×0', '9×9'),
  },
  { requiredKeys: ['parent', 'tag', 'style'] },
);
const values = fc.record(
  {
    display: fc.constant('block'),
    position: fc.constantFrom('absolute', 'fixed', 'relative'),
    'overflow-x': fc.constantFrom('hidden', 'auto'),
    color: fc.constantFrom('rgb(250, 250, 250)', 'nonsense'),
    'background-color': fc.constantFrom('rgb(0, 0, 0)', 'oklch(0.9 0 0)'),
    opacity: fc.constantFrom('0.5', 'x'),
  },
  { requiredKeys: [] },
);
const snapshot = fc
  .record(
    {
      nodes: fc
        .array(node, { minLength: 1 })
        .map((nodes) => nodes.map((each, at) => ({ ...each, parent: at ? each.parent % at : -1 }))),
      styles: fc.array(fc.record({ rules: fc.constant([]), values }), { minLength: 4, maxLength: 4 }),
      page: fc.record({
        left: fc.constant(0),
        width: fc.constant(80),
        scrollWidth: fc.constantFrom(80, SIZE),
        loadedFonts: fc.subarray(['Times New Roman']),
        failedFonts: fc.constant([]),
        failedBackgrounds: fc.constant([]),
      }),
    },
    { requiredKeys: ['nodes', 'styles'] },
  )
  .map((parts) => parseSnapshot({ version: 1, scale: 1, height: SIZE, rules: [], ...parts })!);

test('any pages give defects that lie in the picture, and none against themselves', async () => {
  const stripes = Array.from({ length: 20 }, (_, at) => ({ x: 5 * at, y: 0, width: 1, height: 60, colour: [0, 0, 0] }));
  const picture = await readRaster(openPng(paint(SIZE, SIZE, stripes), 'head', nodePlatform), nodePlatform);
  const search = { kinds: DEFECT_KINDS, readPictures: async () => ({ base: picture, head: picture }) };
  const changes = [{ base: WHOLE, head: WHOLE, findings: [] }];
  const between = (base, head) =>
    findNewDefects({ explainer: createExplainer(base, head), changes, noise: { boxes: [], nodes: [] } }, search);
  const seen = new Set();
  await fc.assert(
    fc.property(snapshot, snapshot, async (base, head) => {
      expect(await between(base, base)).toEqual([]);
      for (const { kind, box } of [...(await between(base, head)), ...(await findDefectsAlone(head, search))]) {
        seen.add(kind);
        expect(
          Math.min(box.x, box.y, box.width - 1, box.height - 1, SIZE - box.x - box.width, SIZE - box.y - box.height),
        ).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 15, numRuns: 400 },
  );
  expect(seen.size).toBeGreaterThan(4);
});
