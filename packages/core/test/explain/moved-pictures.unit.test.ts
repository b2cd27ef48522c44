import type { Rect, Snapshot } from '@difftool/injected';
import { expect, test } from 'vitest';
import { createExplainer } from '../../src/explain/index.ts';
import { box, change } from './changes.ts';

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
  expect(createExplainer(snapshot(0), snapshot(36)).explain(changes, [])).toMatchObject([[{ type }]]);
});
