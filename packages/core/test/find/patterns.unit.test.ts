import { expect, test } from 'vitest';
import { patternOf, samplePatterns } from '../../src/plan/find/patterns.ts';

test.each([
  ['/customers/17', '/customers/N'],
  ['/customers/17/orders/4/', '/customers/N/orders/N'],
  ['/invoices/INV-1042', '/invoices/N'],
  ['/u/3f2b8c1e-9d4a-4b6f-8e2d-1a2b3c4d5e6f/edit', '/u/N/edit'],
  ['/customers/cus_N3fFr2FeUf7NV6Hi', '/customers/N'],
  ['/item.php?id=9&tab=a', '/item.php?id=N&tab=a'],
  ['/news/2027-01-04.html', '/news/N.html'],
  ['/#/orders/3', '/#/orders/N'],
  ['/docs/getting-started', null],
  ['/docs/iso-8601', null],
  ['/api/v2', null],
  ['/whatsnew/3.11.html', null],
  ['/api/WebGL2RenderingContext', null],
  ['/decade/facade', null],
])('the pattern of %s is %s', (route, pattern) => {
  expect(patternOf(route)).toBe(pattern);
});

const listed = (names, listedOn = ['base', 'head']) => names.map((name) => ({ name, story: false, listedOn }));
const namesIn = ({ routes }) => routes.map(({ name }) => name).toSorted();

test('the lowest ids are kept, in whatever order they were found, and a note says so', () => {
  const names = ['/c/10', '/c/2', '/c/new', '/c/31', '/c/1', '/c/9', '/o/1'];
  const sample = samplePatterns(listed(names), ['/c/77'], 3);

  expect(namesIn(sample)).toEqual(['/c/1', '/c/2', '/c/9', '/c/new', '/o/1']);
  expect(namesIn(samplePatterns(listed(names.toReversed()), [], 3))).toEqual(namesIn(sample));
  expect(sample.notes).toEqual(['Took 3 of 6 routes like /c/N. Raise --max-per-pattern for more.']);
});

test('a page that one side lacks is not sampled away', () => {
  const routes = [
    ...listed(['/c/1', '/c/2', '/c/3', '/c/4']),
    ...listed(['/c/50'], ['base']),
    ...listed(['/c/60'], ['head']),
  ];
  expect(namesIn(samplePatterns(routes, [], 3))).toEqual(['/c/1', '/c/2', '/c/3', '/c/50', '/c/60']);
});
