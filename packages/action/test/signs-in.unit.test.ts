import { resolveOptions } from '@difftool/core/internal';
import { scratchFolder } from '@difftool/testkit';
import { routeResult, summaryWith } from '@difftool/testkit/summaries';
import { expect, test } from 'vitest';
import { signsIn, withoutPageText } from '../src/privacy.ts';

test.each([
  [{}, false],
  [{ header: 'Accept-Language: de', head: 'https://a.test/?lang=de' }, false],
  [{ mql: { headers: { 'x-vercel-protection-bypass': 'x' } } }, false],
  [{ mql: { headers: { authorization: 'x' } } }, true],
  [{ headHeader: 'x-vercel-protection-bypass: x' }, false],
  [{ headHeader: ['x-vercel-protection-bypass: x', 'x-member: 1'] }, true],
  [{ headHeader: 'x-vercel-protection-bypass: x', baseHeader: 'x-vercel-protection-bypass: x' }, true],
  [{ header: 'x-vercel-protection-bypass: x' }, true],
  [{ baseCookie: 'sid=1' }, true],
  [{ headStorageState: 'state.json' }, true],
  [{ login: { path: '/login', steps: [] } }, true],
  [{ base: 'https://user:password@a.test' }, true],
  [{ head: 'https://a.test/?access_token=x' }, true],
  [{ routes: ['/search?keyword=tea&author=maya', '/design?page=2'] }, false],
  [{ routes: [{ path: '/', steps: [{ fill: '#shipping', value: 'Oslo' }, { click: '#password-help' }] }] }, false],
  [{ routes: [{ path: '/', steps: [{ fill: 'input[type=password]', value: 'x' }] }] }, true],
  [{ routes: ['/', '/inbox?page=2&token=x'] }, true],
  [{ routes: ['/callback#access_token=x'] }, true],
  [{ routes: [{ path: '/', headPath: '/?apiKey=x' }] }, true],
])('%j signs in: %s', async (given, expected) => {
  const cwd = scratchFolder({ 'state.json': '{"cookies": []}' });
  expect(signsIn(await resolveOptions(given, { cwd, env: {} }))).toBe(expected);
});

test('a defect that is withheld keeps its kind, and none of the page', () => {
  const defect = { kind: 'clipped', selector: '#ann', description: '"Ann Smith" is now cut off', causes: ['c1'] };
  const { routes } = withoutPageText(summaryWith([routeResult({ baseUrl: '/', headUrl: '/', defects: [defect] })]));
  expect(routes[0].defects).toMatchObject([{ kind: 'clipped', causes: [] }]);
  expect(JSON.stringify(routes)).not.toMatch(/ann/i);
});
