import { paint, serve } from '@difftool/testkit';
import { type MicrolinkSetup, startMicrolink } from '@difftool/testkit/microlink';
import { describe, expect, test } from 'vitest';
import { endpointOf } from '../../src/capture/microlink/client.ts';
import { createMicrolinkProvider } from '../../src/capture/microlink/index.ts';
import type { ShotRequest } from '../../src/capture/provider.ts';
import { plainViewport } from '../../src/model/variant.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { microlinkOnlyOptions, needsBrowser } from '../../src/plan/microlink-support.ts';

const image = paint(8, 8, [{ x: 0, y: 0, width: 4, height: 4, colour: [0, 0, 0] }]);
const PAGE = 'http://127.0.0.1:9/a?b=1&c=2';

const optionsFrom = (input: object, env = {}) => resolveOptions(input, { env, findConfig: false });

async function captureAt(endpoint: string, input: { mql?: object; [name: string]: unknown } = {}) {
  const options = await optionsFrom({ ...input, mql: { waitForTimeout: 0, endpoint, ...input.mql } });
  const provider = createMicrolinkProvider(options, {
    targets: {},
    now: 0,
    onNotice() {},
    signal: new AbortController().signal,
  });
  const chosen = { viewport: false, colorScheme: false, locale: false };
  const variant = { viewport: plainViewport(1280, 800), colorScheme: 'light', locale: 'en-US', chosen } as const;
  return (request: Partial<ShotRequest> = {}) =>
    provider.capture({
      side: 'head',
      url: PAGE,
      variant,
      steps: [],
      mask: [],
      hide: [],
      element: null,
      story: false,
      fresh: false,
      ...request,
    });
}

async function start(setup: MicrolinkSetup, input = {}) {
  const api = await startMicrolink({ image, ...setup });
  return { ...api, capture: await captureAt(api.url, input) };
}

describe('a request', () => {
  test('asks for a fresh full page with its status, and for no viewport or colour scheme', async () => {
    const { capture, calls } = await start({}, { mql: { waitForTimeout: null } });
    expect(await capture()).toMatchObject({ png: image, page: { status: 200, finalUrl: PAGE, blank: false } });
    expect(Object.fromEntries(calls[0].query)).toEqual({
      url: PAGE,
      waitForTimeout: '3000',
      force: 'true',
      'screenshot.fullPage': 'true',
      'screenshot.type': 'png',
      'styles.0': expect.stringContaining('vercel-live-feedback'),
    });
  });

  test('carries --mql with dotted names, and secrets only in headers to the API', async () => {
    const mql = {
      apiKey: 'the-key',
      screenshotAttempts: 2,
      meta: false,
      full_page: false,
      screenshot: { omitBackground: true, quality: null },
      viewport: { width: 1440 },
      styles: 'a{}',
      scripts: ['one()', 'two()'],
      waitUntil: ['load', 'networkidle0'],
      headers: { 'X-Pass': 'open sesame' },
    };
    const { capture, calls, cdn } = await start(
      { key: 'the-key' },
      { mql, timeout: 20, keepOverlays: true, concurrency: 1 },
    );
    await capture({ hide: ['.ad'] });
    expect(Object.fromEntries(calls[0].query)).toEqual({
      url: PAGE,
      force: 'true',
      timeout: '20000',
      adblock: 'false',
      waitForTimeout: '0',
      'screenshot.fullPage': 'false',
      'screenshot.type': 'png',
      'screenshot.omitBackground': 'true',
      'viewport.width': '1440',
      'styles.0': 'a{}',
      'styles.1': expect.stringContaining('.ad{display:none!important}'),
      'scripts.0': 'one()',
      'scripts.1': 'two()',
      'waitUntil.0': 'load',
      'waitUntil.1': 'networkidle0',
    });
    expect(calls[0].headers).toMatchObject({ 'x-api-key': 'the-key', 'x-api-header-x-pass': 'open sesame' });
    expect(JSON.stringify(cdn.requests)).not.toMatch(/the-key|sesame/);
  });

  test.each([
    [{}, 'https://api.microlink.io/'],
    [{ MICROLINK_API_KEY: 'k' }, 'https://pro.microlink.io/'],
    [{ MICROLINK_API_KEY: 'k', MICROLINK_ENDPOINT: 'https://proxy.test/v1' }, 'https://proxy.test/v1'],
  ])('with %j goes to %s', async (env, endpoint) => expect(endpointOf(await optionsFrom({}, env)).href).toBe(endpoint));

  test.each([{ type: 'jpeg' }, { screenshot: { type: 'jpeg' } }, { url: PAGE }, { embed: 'screenshot.url' }])(
    'is never sent with %j',
    (mql) => expect(start({}, { mql })).rejects.toMatchObject({ name: 'UserError' }),
  );

  test.each([{ timeout: 5 }, { element: 'main' }])('is never sent with %j as a flag and in --mql', (both) =>
    expect(start({}, { ...both, mql: both })).rejects.toThrow('Keep one of the two'),
  );

  test('does not take the key along a redirect', async () => {
    const other = await serve({});
    const api = await serve({ '/': (_, response) => response.writeHead(307, { location: other.url }).end() });
    await expect((await captureAt(api.url, { mql: { apiKey: 'the-key' } }))()).rejects.toThrow('HTTP 307');
    expect(other.requests).toEqual([]);
  });
});

describe('a failure', () => {
  test.each([
    [408, 'EBRWSRTIMEOUT'],
    [500, 'EFATAL'],
    [502, undefined],
    [429, 'ECONCURRENCY'],
  ])('%i %s is tried again', async (status, code) => {
    const { capture, calls } = await start({ failures: [{ status, code }] });
    expect((await capture()).png).toEqual(image);
    expect(calls.map((call) => call.status)).toEqual([status, 200]);
  });

  test('that lasts ends after three tries', async () => {
    const { capture, calls } = await start({ failures: Array(9).fill({ status: 408, code: 'ETIMEOUT' }) });
    await expect(capture()).rejects.toMatchObject({
      side: 'head',
      code: 'timeout',
      message: expect.stringContaining('ETIMEOUT'),
    });
    expect(calls).toHaveLength(3);
  });

  test.each([
    [400, 'EINVALQUERY'],
    [403, 'EFORBIDDENURL'],
    [403, 'EINTEGRATION'],
    [500, 'EPROXYNEEDED'],
    [500, 'EMAXREDIRECTS'],
  ])('%i %s ends this shot at once, and not the next', async (status, code) => {
    const { capture, calls } = await start(
      { key: 'the-key', failures: [{ status, code }] },
      { mql: { apiKey: 'the-key' } },
    );
    await expect(capture()).rejects.toMatchObject({ code: 'capture-failed', message: expect.stringContaining(code) });
    await capture();
    expect(calls).toHaveLength(2);
  });

  const SPENT =
    'The Microlink quota of 1 requests is used up. It resets at 2030-01-01 00:00 UTC. --provider browser needs none.';

  test.each<[string, MicrolinkSetup, string | null, number, string]>([
    ['a spent keyless quota', { quota: 1 }, null, 2, SPENT],
    ["a key's spent quota", { quota: 1, key: 'the-key' }, 'the-key', 2, SPENT],
    ['a wrong key', { key: 'the-key' }, 'another', 1, 'refused the API key'],
    ['a bare 403 to a key', { key: 'the-key', failures: [{ status: 403 }] }, 'the-key', 1, 'refused the API key'],
    ['a key on the keyless host', {}, 'the-key', 1, 'only with pro.microlink.io'],
  ])('after %s nothing more is sent', async (_, setup, apiKey, sent, message) => {
    const { capture, calls } = await start(setup, { concurrency: 1, mql: { apiKey } });
    const results = await Promise.allSettled([capture(), capture(), capture(), capture()]);
    expect(results.at(-1)).toMatchObject({ reason: { message: expect.stringContaining(message) } });
    expect(calls).toHaveLength(sent);
  });

  test('for too many at once lowers the number at once', async () => {
    const { capture, calls } = await start(
      { key: 'the-key', atOnce: 2 },
      { mql: { apiKey: 'the-key', waitForTimeout: 200 } },
    );
    await Promise.all(Array.from({ length: 16 }, () => capture()));
    const refused = calls.filter(({ status }) => status === 429).length;
    // Only among the first eight, which go out together.
    expect(refused).toBeGreaterThan(0);
    expect(refused).toBeLessThanOrEqual(6);
  });

  test("quotes Microlink's reason without the page's query", async () => {
    const { capture } = await start({});
    await expect(capture({ url: 'http://shop.invalid/a?token=SECRET' })).rejects.toThrow(
      'EFORBIDDENURL: The URL `http://shop.invalid/a` is not allowed)',
    );
  });

  test('of the download costs no second shot, and WebP is not taken for PNG', async () => {
    const { capture, calls, cdn } = await start({ image: Buffer.from('RIFF....WEBPVP8 ') });
    await expect(capture()).rejects.toThrow('is not a PNG');
    expect([calls.length, cdn.requests.length]).toEqual([1, 3]);
  });

  test('to connect names the API, not the page', async () => {
    const api = await serve({});
    await api.close();
    await expect((await captureAt(api.url))()).rejects.toThrow(
      /Cannot reach Microlink at 127.0.0.1:\d+: the connection was refused/,
    );
  });
});

test('the status stays unknown when neither Microlink nor the page tells it', async () => {
  const site = await serve({ '/': (request) => request.socket.destroy() });
  const { capture } = await start({ targetFields: 'none' });
  expect((await capture({ url: `${site.url}/` })).page).toMatchObject({ status: null, finalUrl: `${site.url}/` });
});

test.each([
  ['their starts', ['/', '/auth'], '/login'],
  ['their ends', ['/auth', '/login'], '/'],
  ['their ends, and no address', ['/auth', '/login'], null],
])('redirects listed by %s tell where a page ended that cannot be asked', async (_, hops, reported) => {
  const site = await serve({ '/': (request) => request.socket.destroy(), '/shot.png': image });
  const data = { url: reported && site.url + reported, screenshot: { url: `${site.url}/shot.png` } };
  const redirects = hops.map((hop) => ({ statusCode: 302, url: site.url + hop }));
  const api = await serve({ '/': JSON.stringify({ status: 'success', statusCode: 200, redirects, data }) });
  const { page } = await (await captureAt(api.url))({ url: `${site.url}/` });
  expect(page).toMatchObject({ finalUrl: `${site.url}/login`, signInForm: true });
});

test('asking the page directly sends --mql headers to its origin alone', async () => {
  const other = await serve({ '/': 'Moved' });
  const site = await serve({ '/': (_, response) => response.writeHead(302, { location: other.url }).end() });
  const { capture } = await start({ targetFields: 'none' }, { mql: { headers: { 'x-pass': 'sesame' } } });
  expect((await capture({ url: `${site.url}/` })).page).toMatchObject({ status: 200, finalUrl: `${other.url}/` });
  expect([site, other].map(({ requests }) => requests[0].headers['x-pass'])).toEqual(['sesame', undefined]);
});

test.each<[object, string[]]>([
  [{ mask: '.a', hide: '.b', element: 'main', viewport: 'mobile', crawl: false, mql: { headers: { a: 'b' } } }, []],
  [
    { headHeader: 'a: b', cookie: 'a=b', sitemap: true, locale: 'de' },
    ['--head-header', '--cookie', '--sitemap', '--locale'],
  ],
  [{ head: 'https://me:pw@shop.test', base: 'https://shop.test/@me' }, ['the password in --head']],
  [{ login: { path: '/in', steps: [] }, routes: [{ path: '/', steps: [{ click: 'a' }] }] }, ['"login"', '"steps"']],
])('%j needs the browser for %j', async (input, reasons) => {
  const options = await optionsFrom(input);
  expect(needsBrowser(options, options.routes)).toEqual(reasons);
});

test('a key in the environment is not among the options that only Microlink knows', async () => {
  const { mql } = await optionsFrom(
    { mql: { adblock: false, device: 'iPhone X', ttl: '1d' } },
    { MICROLINK_API_KEY: 'k' },
  );
  expect(microlinkOnlyOptions(mql)).toEqual(['adblock', 'ttl']);
});
