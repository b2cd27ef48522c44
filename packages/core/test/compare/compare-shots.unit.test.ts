import { comparePngs } from '@difftool/diff/node';
import { paint } from '@difftool/testkit/images';
import { expect, test, vi } from 'vitest';
import { comparePages } from '../../src/compare/scrolled-content.ts';

const CLOCK = { x: 10, y: 10, width: 40, height: 10 };
const PRICE = { x: 10, y: 150, width: 40, height: 10 };
const CLOCK_VARIES = { node: 2, varies: ['text'], otherSize: [40, 10], steadyText: [], steadyChildren: [] };
const INKS = { a: [0, 0, 0], b: [255, 0, 0] };

/** A page with two texts. Each is painted as a block, in the colour of its last letter. */
function shotOf(clock, price, more = {}) {
  const texts = [
    { id: 'clock', text: clock, at: CLOCK },
    { id: 'price', text: price, at: PRICE },
  ];
  const nodes = [
    { parent: -1, tag: 'html', style: 0, box: [0, 0, 200, 200] },
    { parent: 0, tag: 'body', style: 0, box: [0, 0, 200, 200] },
    ...texts.map(({ id, text, at }) => ({ parent: 1, tag: 'p', id, style: 0, box: Object.values(at), text })),
  ];
  const snapshot = { version: 1, scale: 1, height: 200, nodes, styles: [{ rules: [], values: {} }], rules: [] };
  const png = paint(
    200,
    200,
    texts.map(({ text, at }) => ({ ...at, colour: INKS[text.at(-1)] })),
  );
  return {
    png,
    page: null,
    covered: [],
    notes: [],
    snapshot: vi.fn<() => Promise<unknown>>(async () => snapshot),
    release: vi.fn<() => void>(),
    ...more,
  };
}

async function compare(base, head, { unstable = [], secrets = [], fontsDiffer = false } = {}) {
  const findUnstable = vi.fn<() => Promise<unknown>>(async () => unstable);
  const settings = { pixelThreshold: 0.1, align: true, threshold: 0.001, draw: 'never', fontsDiffer };
  const measured = await comparePages(base, head, { ...settings, secrets, comparePixels: comparePngs, findUnstable });
  return { ...measured, findUnstable };
}

test('equal shots need no snapshot and no second load, and are released', async () => {
  const shots = [shotOf('a', 'a'), shotOf('a', 'a')];
  const { pixels, findUnstable } = await compare(...shots);
  expect(pixels.diffPixels).toBe(0);
  expect(findUnstable).not.toHaveBeenCalled();
  for (const shot of shots) {
    expect(shot.snapshot).not.toHaveBeenCalled();
    expect(shot.release).toHaveBeenCalled();
  }
});

test('noise is left out, and the change beside it is counted and explained', async () => {
  const { pixels, ignored, findings } = await compare(shotOf('a', 'a'), shotOf('b', 'b'), { unstable: [CLOCK_VARIES] });
  expect(ignored).toMatchObject([{ reason: 'unstable', selector: expect.stringContaining('#clock') }]);
  expect(pixels).toMatchObject({ diffPixels: 400, changes: [{ head: PRICE }] });
  expect(findings).toMatchObject([[{ type: 'text', selector: expect.stringContaining('#price') }]]);
});

test.each([
  ['mask', 0],
  ['overlay', 400],
])('under a %s, %i changed pixels count', async (reason, expected) => {
  const covered = [{ reason, selector: '#clock', box: CLOCK }];
  const { pixels, ignored } = await compare(shotOf('a', 'a', { covered }), shotOf('b', 'a', { covered }));
  expect(pixels.diffPixels).toBe(expected);
  expect(ignored).toEqual([{ reason, selector: '#clock', base: CLOCK, head: CLOCK }]);
});

test('without a snapshot, every pixel counts and nothing is explained', async () => {
  const head = shotOf('b', 'b', { snapshot: async () => null });
  const measured = await compare(shotOf('a', 'a'), head, { unstable: [CLOCK_VARIES] });
  expect(measured).toMatchObject({ pixels: { diffPixels: 800 }, ignored: [], findings: [] });
});

test('no cause quotes a secret', async () => {
  const { findings } = await compare(shotOf('a', 'a'), shotOf('a', 'key sk_4f9a2c71 b'), { secrets: ['sk_4f9a2c71'] });
  expect(JSON.stringify(findings)).toContain('key ***');
  expect(JSON.stringify(findings)).not.toContain('4f9a');
});

test('text in other fonts stays left out when a scroller of the page has changed', async () => {
  const scrolled = (price) => {
    const { png, snapshot } = shotOf('a', price);
    return { hash: price, read: async () => ({ png, parts: [], covered: [], snapshot: await snapshot() }) };
  };
  const base = shotOf('a', 'a', { scrolled: scrolled('a') });
  const head = shotOf('a', 'a', { scrolled: scrolled('b'), png: shotOf('b', 'b').png });

  const { pixels } = await compare(base, head, { fontsDiffer: true });

  expect(pixels).toMatchObject({ diffPixels: 400, changes: [{ head: { ...PRICE, y: 200 + PRICE.y } }] });
});
