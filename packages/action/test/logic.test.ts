import { resolveOptions } from '@difftool/core/internal';
import { scratchFolder } from '@difftool/testkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accepts } from '../src/comment/approval.ts';
import { digestsOf } from '../src/comment/digests.ts';
import { readMemory, writeMemory } from '../src/comment/memory.ts';
import { secondsToWait } from '../src/github/retry.ts';
import { signsIn } from '../src/privacy.ts';
import { Bucket } from '../src/publish/bucket.ts';
import { parseS3Config } from '../src/publish/s3-config.ts';
import { change, routeResult, summaryWith } from './summaries.ts';

describe('s3-config', () => {
  const parse = (fields, seconds) =>
    parseS3Config(JSON.stringify({ accessKeyId: 'id', secretAccessKey: 'key', bucket: 'shots', ...fields }), seconds);

  // Presigning is offline: no store is asked.
  test.each([
    [{ region: 'eu-west-1' }, 'https://shots.s3.eu-west-1.amazonaws.com/p/a.png', 'eu-west-1'],
    [
      { endpoint: 'https://abc.r2.cloudflarestorage.com' },
      'https://shots.abc.r2.cloudflarestorage.com/p/a.png',
      'auto',
    ],
    [
      { endpoint: 's3.us-west-004.backblazeb2.com' },
      'https://shots.s3.us-west-004.backblazeb2.com/p/a.png',
      'us-west-004',
    ],
    [{ endpoint: 'http://localhost:9000', region: '' }, 'http://localhost:9000/shots/p/a.png', 'auto'],
    [{ endpoint: 'https://minio.test', forcePathStyle: true }, 'https://minio.test/shots/p/a.png', 'auto'],
  ])('%o gives links to %s', async (fields, address, region) => {
    const link = new URL(await new Bucket(parse({ ...fields, sessionToken: 'st' }), 'p/').link('a.png', new Date()));
    expect(link.origin + link.pathname).toBe(address);
    expect(Object.fromEntries(link.searchParams)).toMatchObject({
      'X-Amz-Credential': expect.stringContaining(`/${region}/s3/`),
      'X-Amz-Expires': '86400',
      'X-Amz-Security-Token': 'st',
    });
  });

  test("the input's lifetime wins over the config's", () => {
    expect(parse({ region: 'r', presignedTtlSeconds: 60 }, 120).linkSeconds).toBe(120);
  });

  test.each([
    [{}, '"region" or "endpoint"'],
    [{ region: 'auto' }, '"region" or "endpoint"'],
    [{ region: 'r', secretAccessKey: '' }, 'lacks "secretAccessKey"'],
    [{ endpoint: 'ftp://a.test' }, '"endpoint"'],
    [{ region: 'r', bucket: 's3://shots' }, '"bucket"'],
    [{ region: 'r', presignedTtlSeconds: 604_801 }, '"presignedTtlSeconds"'],
  ])('%o is refused', (fields, message) => {
    expect(() => parse(fields)).toThrow(message);
  });
});

test.each([
  [
    'retry-after',
    403,
    { 'retry-after': '7', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1090' },
    '',
    'POST',
    1,
    7,
  ],
  ['a quota that is used up', 429, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1090' }, '', 'GET', 1, 90],
  ['a secondary limit', 403, { 'x-ratelimit-remaining': '900' }, 'a secondary rate limit', 'POST', 1, 60],
  ['a secondary limit again', 403, {}, 'a secondary rate limit', 'POST', 3, 240],
  ['a missing permission', 403, { 'x-ratelimit-remaining': '900' }, 'Resource not accessible', 'GET', 1, null],
  ['a fault on a read', 502, {}, '', 'GET', 1, 1],
  ['a fault that lasts', 502, {}, '', 'GET', 3, null],
  ['a fault on a new comment', 502, {}, '', 'POST', 1, null],
])('%s sets the wait', (_, status, headers, message, method, attempt, seconds) => {
  expect(secondsToWait({ status, headers, message }, method, attempt, 1_000_000)).toBe(seconds);
});

describe('an approval', () => {
  const run = (...changes) => summaryWith([routeResult({ changes })]);
  const approvalOf = (summary) => ({ by: 'maya', at: '', digests: digestsOf(summary) });
  const [a, b] = [change('a'), change('b')];

  test.each([
    ['the same changes, further down', run(change('b', 'changed', 500), a), true],
    ['fewer changes', run(b), true],
    ['one of them twice', run(a, a, b), false],
    ['them on another route', summaryWith([routeResult({ route: '/x', changes: [a] })]), false],
    ['them in another variant', summaryWith([routeResult({ colorScheme: 'dark', changes: [a] })]), false],
    [
      'a removed page beside them',
      summaryWith([...run(a).routes, routeResult({ route: '/x', status: 'removed', changes: [] })]),
      false,
    ],
    [
      'a broken page beside them',
      summaryWith([...run(a).routes, routeResult({ route: '/x', status: 'error' })]),
      false,
    ],
    ['a gate with nothing to measure', { ...run(a), gates: [{ ok: false, value: null }] }, false],
  ])('of two changes, and %s', (_, later, expected) => {
    expect(accepts(approvalOf(run(a, b)), later)).toBe(expected);
  });

  test.each([600, 1200, 20_000])('of %s routes is small, and still sees one new change', (count) => {
    const routes = Array.from({ length: count }, (_, index) => routeResult({ route: `/${index}`, changes: [a, b] }));
    const approval = approvalOf(summaryWith(routes));
    expect(writeMemory({ shown: approval.digests, approval }).length).toBeLessThan(20_000);
    expect(accepts(approval, summaryWith(routes))).toBe(true);
    expect(accepts(approval, summaryWith(routes.with(5, { ...routes[5], changes: [a, change('c')] })))).toBe(false);
  });

  test('is read back from the comment, and from nowhere else in it', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom('-', '>', '"', '\\', 'a', ' ', '\n') }), (text) => {
        const memory = {
          shown: digestsOf(run(a, b)),
          lackedLabel: true,
          approval: { ...approvalOf(run(a)), by: text },
        };
        expect(readMemory(`\r\n${writeMemory(memory)}\n${text}`)).toEqual(memory);
        expect(readMemory(`\n## Old ${text}${writeMemory(memory)}`)).toEqual({
          shown: [],
          lackedLabel: false,
          approval: null,
        });
      }),
      { seed: 6 },
    );
  });
});

test.each([
  [{}, false],
  [{ header: 'Accept-Language: de', head: 'https://a.test/?lang=de' }, false],
  [{ mql: { headers: { 'x-vercel-protection-bypass': 'x' } } }, false],
  [{ mql: { headers: { authorization: 'x' } } }, true],
  [{ headHeader: 'x-vercel-protection-bypass: x' }, true],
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
