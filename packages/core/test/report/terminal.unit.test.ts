import { change, routeResult, summaryWith } from '@difftool/testkit/summaries';
import { expect, test } from 'vitest';
import { renderText } from '../../src/report/text.ts';

const cause = {
  id: 'c00000001',
  type: 'style',
  selector: 'main section',
  description: 'padding 16px → 24px',
  rule: { selector: '.p-6', source: '/assets/index-BFy8.css:1' },
  classes: { added: ['p-6'], removed: ['p-4'] },
  origin: { file: 'src/components/Card.jsx', line: 3, component: 'Card' },
  routes: ['/0', '/1', '/2', '/3', '/4', '/5'],
};
const changes = [20, 90, 160].map((y) => ({ ...change('f', 'changed', y), causes: [cause.id] }));
const VARIANTS = ['1280x800', '375x667'].flatMap((viewport) =>
  ['light', 'dark'].map((colorScheme) => ({ viewport, colorScheme })),
);
const shots = cause.routes.flatMap((route) => VARIANTS.map((variant) => routeResult({ route, ...variant, changes })));
const unchanged = { status: 'unchanged', verdict: 'pass', diffRatio: 0, changes: [] };
const linesOf = (routes, setup = {}) =>
  renderText(summaryWith(routes, { causes: [cause] }), { out: 'out', ...setup }).split('\n');

test('23 changed shots fit on one screen, under their cause and with no coordinates', () => {
  const lines = linesOf([...shots.slice(0, 23), { ...shots[23], ...unchanged }]);
  expect(lines.slice(0, 2)).toEqual([
    'Causes',
    '  · Card  p-4 → p-6  (padding 16px → 24px)  src/components/Card.jsx:3  6 routes  c00000001',
  ]);
  expect(lines).toContainEqual(
    expect.stringMatching(/^✗ fail +\/5 \(1280x800, light\) \+2 +25% +3 changes +→ out\/root\/review\.png$/),
  );
  expect(lines.length).toBeLessThanOrEqual(24);
  expect(lines.join()).not.toContain(' at x ');
});

test('--verbose lists each shot, and where each change lies', () => {
  const lines = linesOf(shots, { verbose: true });
  expect(lines.filter((line) => line.startsWith('✗ fail'))).toHaveLength(24);
  expect(lines.filter((line) => line.endsWith('30x40 px changed at x 10, y 160'))).toHaveLength(24);
});

test("a shot's error and its notes are not lost when a route's shots share a line", () => {
  const error = { side: 'head', code: 'timeout', message: 'It took too long.' };
  const odd = [
    { ...shots[1], status: 'error', error, changes: [] },
    { ...shots[2], notes: ['A font did not load.'] },
  ];
  const text = linesOf(shots.toSpliced(1, 2, ...odd)).join('\n');
  expect(text).toMatch(/\/0 \(1280x800, dark\) +– +error.*\n +· It took too long\./);
  expect(text).toContain('· A font did not load.');
});

test('a defect on one route is placed by what all its shots have in common', () => {
  const defects = [{ kind: 'bad-text', selector: 'b', description: '"$9" now reads "$NaN"', causes: [] }];
  const placeWhen = (isBroken) => {
    const routes = VARIANTS.map((variant) =>
      routeResult({ route: '/plans', part: 'yearly', ...variant, ...(isBroken(variant) && { defects }) }),
    );
    return linesOf(routes)[1].split('  ').at(-1);
  };
  expect(placeWhen(() => true)).toBe('/plans (yearly)');
  expect(placeWhen(({ colorScheme }) => colorScheme === 'dark')).toBe('/plans (yearly, dark)');
  expect(placeWhen((variant) => variant === VARIANTS[2])).toBe('/plans (yearly, 375x667, light)');
});
