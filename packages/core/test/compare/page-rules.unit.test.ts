import { describe, expect, test } from 'vitest';
import { comparabilityOf, faultOf } from '../../src/compare/page-rules.ts';
import { ShotError } from '../../src/model/shot-error.ts';

const ORIGINS = { base: 'https://shop.test', head: 'https://preview.test' };

/** A side that was asked for `path`. It is sound unless `seen` or `more` say otherwise. */
function sideOf(side, seen = {}, { path = '/a', ...more } = {}) {
  const url = ORIGINS[side] + path;
  const sound = { finalUrl: url, redirectedTo: null, status: 200, blank: false, signInForm: false };
  const visit = { ...sound, failedAssets: [], unmatchedSelectors: [], ...seen };
  return { side, url, live: true, shot: {}, visit, failure: null, ...more };
}

const NO_FILE = { live: false, shot: null, visit: null };
const timedOut = (side) => ({ shot: null, visit: null, failure: new ShotError(side, 'timeout', 'Too slow.') });
const sentTo = (path, origin = ORIGINS.head) => ({ finalUrl: origin + path, redirectedTo: path });
const lost = (...paths) => ({ failedAssets: paths.map((path) => ({ path, reason: 'HTTP 404' })) });

function judge(base, head, { status = null, unlistedOn = null } = {}) {
  const sides = { base: sideOf('base', ...base), head: sideOf('head', ...head) };
  return comparabilityOf(sides, { settings: { status }, unlistedOn });
}

const inShort = ({ kind, error }) => (error ? `${error.side} ${error.code}` : kind);

describe('one side', () => {
  test.each([
    ['a sound page', {}, null, undefined],
    ['a status that is not known', { status: null }, null, undefined],
    ['a 500', { status: 500 }, null, 'http-status'],
    ['a 404 that is expected', { status: 404, blank: true }, 404, undefined],
    ['a 500 where a 404 is expected', { status: 500 }, 404, 'http-status'],
    ['a 401', { status: 401 }, null, 'login-wall'],
    ['a 403', { status: 403 }, null, 'login-wall'],
    ['an empty page', { blank: true }, null, 'blank-page'],
    ['an empty page whose 200 is expected', { blank: true }, 200, 'blank-page'],
    ['a redirect to another page', sentTo('/b'), null, undefined],
    ['a redirect to a sign-in path', sentTo('/login'), null, 'login-wall'],
    ['a redirect to a sign-in form', { ...sentTo('/b'), signInForm: true }, null, 'login-wall'],
    ['a redirect to a sign-in path that is expected', sentTo('/login'), 302, undefined],
    ['a sign-in form in place', { signInForm: true }, null, undefined],
    [
      'a sign-in form at the same path of another host',
      { finalUrl: 'https://sso.test/a', signInForm: true },
      null,
      'login-wall',
    ],
    ['a sign-in form under www', { finalUrl: 'https://www.preview.test/a', signInForm: true }, null, undefined],
  ])('%s', (_, seen, expected, code) => {
    expect(faultOf(sideOf('head', seen), expected)?.code).toBe(code);
  });

  test('whoever asks for /login may be sent to the sign-in page of the site, but not to another host', () => {
    const faultAt = (origin) => faultOf(sideOf('head', sentTo('/auth/signin', origin), { path: '/login' }), null);
    expect([faultAt(ORIGINS.head), faultAt('https://sso.test')]).toMatchObject([null, { code: 'login-wall' }]);
  });

  test('an empty page is blamed on what failed in it', () => {
    expect(faultOf(sideOf('head', { blank: true, ...lost('/app.js') }), null).message).toContain('/app.js (HTTP 404)');
  });
});

describe('a pair', () => {
  const NOT_FOUND = [{ status: 404 }];

  test.each([
    ['both are sound', [], [], 'comparable'],
    ['base answers 404', NOT_FOUND, [], 'added'],
    ['base answers 410', [{ status: 410 }], [], 'added'],
    ['base has no file', [{}, NO_FILE], [], 'added'],
    ['head has no file', [], [{}, NO_FILE], 'removed'],
    ['head was saved as a 404', [], [{ status: 404 }, { live: false }], 'removed'],
    ['head answers 404 for a route that was asked for', [], NOT_FOUND, 'head http-status'],
    ['both answer 404', NOT_FOUND, NOT_FOUND, 'head http-status'],
    ['base answers 500', [{ status: 500 }], [], 'base http-status'],
    ['base is broken and head has no file', [{ status: 500 }], [{}, NO_FILE], 'base http-status'],
    ['neither has a file', [{}, NO_FILE], [{}, NO_FILE], 'head unreadable'],
    ['head alone loses a script', [lost('/old.js')], [lost('/old.js', '/app.js')], 'head broken-asset'],
    ['both lose the same script', [lost('/app.js')], [lost('/app.js')], 'comparable'],
    ['head loses a script, and nothing is known of base', [{}, { visit: null }], [lost('/app.js')], 'comparable'],
    ['head redirects to base', [], [{ finalUrl: `${ORIGINS.base}/a` }], 'head same-page'],
    ['base redirects to head', [{ finalUrl: `${ORIGINS.head}/a/` }], [], 'base same-page'],
    [
      'both redirect to a third site',
      [sentTo('/x', 'https://c.test')],
      [sentTo('/x', 'https://c.test')],
      'head same-page',
    ],
    ['each redirects within itself', [sentTo('/b', ORIGINS.base)], [sentTo('/b')], 'comparable'],
    [
      'one address is compared with itself',
      [],
      [{ finalUrl: `${ORIGINS.base}/a` }, { url: `${ORIGINS.base}/a` }],
      'comparable',
    ],
    [
      'head redirects to the spelling under which base was saved',
      [{}, { live: false }],
      [{ finalUrl: `${ORIGINS.base}/a` }, { url: 'http://www.shop.test/a' }],
      'comparable',
    ],
  ])('%s', (_, base, head, expected) => {
    expect(inShort(judge(base, head))).toBe(expected);
  });

  test('a 404 on head is a removed page only when head no longer lists it', () => {
    expect(judge([], NOT_FOUND, { unlistedOn: 'head' }).kind).toBe('removed');
    expect(judge([], NOT_FOUND, { unlistedOn: 'base' }).kind).toBe('error');
  });

  test('a side that could not be captured outweighs one that is seen to be broken, and both are named', () => {
    const result = judge([{}, timedOut('base')], [{ status: 500 }]);
    expect(inShort(result)).toBe('base timeout');
    expect(result.error.message).toMatch(/^base https:\/\/shop.test\/a: Too slow.\nhead .*HTTP 500/);
  });
});

test.each([
  ['https://shop-abc.vercel.app/a', { status: 401 }, true],
  ['https://preview.test/a', sentTo('/sso-api', 'https://vercel.com'), true],
  ['https://shop-abc.vercel.app/a', sentTo('/login', 'https://shop-abc.vercel.app'), false],
  ['https://preview.test/a', { status: 401 }, false],
])("the wall at %s with %j is Vercel's: %s", (url, seen, isVercels) => {
  const { code, message } = faultOf(sideOf('head', { finalUrl: url, ...seen }, { url }), null);
  expect([code, message.includes("--head-header 'x-vercel-protection-bypass")]).toEqual(['login-wall', isVercels]);
});
