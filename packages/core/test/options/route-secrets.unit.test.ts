import { expect, test } from 'vitest';
import { withTokensHidden } from '../../src/model/hidden-values.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { shownRoute } from '../../src/plan/route-secrets.ts';

const ENV = { S: 'a+b&c=4f9a', ID: '7', INVITE: 'k2j4h5g6' };
const resolve = (input, context) => resolveOptions(input, { env: ENV, findConfig: false, ...context });

test.each([
  ['/preview?token=abc123', '/preview?token=abc123', '/preview?token=***'],
  ['/preview?page=2&token=${S}&a=b', '/preview?page=2&token=a%2Bb%26c=4f9a&a=b', '/preview?page=2&token=***&a=b'],
  ['/back#access_token=abc', '/back#access_token=abc', '/back#access_token=***'],
  ['/#/inbox?key=4f9a2c', '/#/inbox?key=4f9a2c', '/#/inbox?key=***'],
  ['/invite/${INVITE}', '/invite/k2j4h5g6', '/invite/${INVITE}'],
  ['/orders/${ID}', '/orders/7', '/orders/7'],
  [
    '/list?sortKey=price&share=1&author=maya99',
    '/list?sortKey=price&share=1&author=maya99',
    '/list?sortKey=price&share=1&author=maya99',
  ],
])('the route %s is loaded as %s, and called %s', async (written, loaded, shown) => {
  const options = await resolve({ routes: [written] });
  expect([options.routes[0].path, shownRoute(options.routes[0].path, options)]).toEqual([loaded, shown]);
});

test('a variable that is not set is named, except to a command that visits no site', async () => {
  const input = { routes: ['/a?token=${UNSET}'] };
  await expect(resolve(input)).rejects.toThrow('UNSET is not set');
  expect((await resolve(input, { signsIn: false })).routes).toEqual([{ path: '/a?token=${UNSET}' }]);
});

test.each([
  [{ cookie: 'theme=light' }, []],
  [{ cookie: 'theme=high-contrast' }, []],
  [{ cookie: 'layout=compact' }, []],
  [{ header: 'Accept-Language: de-DE' }, []],
  [{ head: 'https://shop.test/?view=print' }, []],
  [{ routes: ['/list?sortKey=price'] }, []],
  [{ cookie: 'session=light' }, ['light']],
  [{ cookie: 'x=4f9a2c71' }, ['4f9a2c71']],
  [{ cookie: 'theme=${INVITE}' }, ['k2j4h5g6']],
  [{ cookie: 'mode=4f9a2c71' }, ['4f9a2c71']],
  [{ header: 'Cookie: theme=light; sid=opens' }, ['theme=light; sid=opens', 'opens']],
  [{ routes: [{ path: '/', steps: [{ fill: '#code', value: '${INVITE}' }] }] }, ['k2j4h5g6']],
])('the secrets of %j are %j', async (input, expected) => {
  expect((await resolve(input)).secrets).toEqual(expected);
});

test('saved routes that differ in their tokens alone all stay', () => {
  const shots = ['/a?token=2b', '/a?token=1a', '/a'].map((route) => ({ route, url: route, variant: null }));
  expect(withTokensHidden(shots).map(({ route, part }) => [route, part])).toEqual([
    ['/a?token=***', 'state 2'],
    ['/a?token=***', undefined],
    ['/a', undefined],
  ]);
});
