import { change, routeResult } from '@difftool/testkit/summaries';
import { expect, test } from 'vitest';
import { search } from '../src/report/search.ts';

const causes = new Map([
  ['a', { selector: 'td.price', description: '"$38" → "$83"' }],
  ['b', { selector: '.button', description: 'color red → blue', rule: { source: 'shop.css:3' } }],
]);
const routes = [
  routeResult({ route: '/plants', changes: [{ ...change('1'), causes: ['a'] }] }),
  routeResult({
    route: '/cart',
    viewport: '390x844@3',
    status: 'size-changed',
    changes: [{ ...change('2'), causes: ['b'] }],
  }),
  routeResult({ route: '/about', status: 'unchanged', verdict: 'pass', changes: [] }),
  routeResult({ route: 'logo.png', viewport: null, status: 'removed', changes: [] }),
].map((route) => ({ defects: [], ...route }));

test.each([
  ['changed', '/plants /cart logo.png'],
  ['unchanged', '/about'],
  ['mobile', '/cart'],
  ['desktop fail', '/plants'],
  ['PRICE', '/plants'],
  ['.button', '/cart'],
  ['shop.css', '/cart'],
  ['removed', 'logo.png'],
  ['price mobile', ''],
])('"%s" finds %s', (words, found) => {
  expect(
    search(routes, words, causes)
      .map(({ route }) => route)
      .join(' '),
  ).toBe(found);
});
