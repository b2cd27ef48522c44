import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chromiumErrors } from '../../src/capture/browser/engines/chromium/errors.ts';
import { Traffic } from '../../src/capture/browser/traffic.ts';

const TIMEOUT = 30_000;
const PATIENCE = 5000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A page that has its document, and sends the events that Playwright would. */
function loadedPage() {
  const frame = {};
  const page = Object.assign(new EventEmitter(), { mainFrame: () => frame });
  const traffic = new Traffic(page, TIMEOUT, chromiumErrors);

  function ask(type, address, redirectedFrom = null) {
    const url = () => new URL(address, 'https://shop.test').href;
    let failure = null;
    const request = {
      url,
      method: () => 'GET',
      resourceType: () => type,
      isNavigationRequest: () => type === 'document',
      frame: () => frame,
      redirectedFrom: () => redirectedFrom,
      failure: () => failure,
    };
    page.emit('request', request);
    const begin = (status = 200, headers = {}) =>
      page.emit('response', { url, request: () => request, status: () => status, headers: () => headers });
    const end = (...response) => (begin(...response), page.emit('requestfinished', request));
    const commit = () => type === 'document' && page.emit('framenavigated', frame);
    const answer = (...response) => (end(...response), commit());
    const fail = (code) => ((failure = { errorText: `net::${code}` }), page.emit('requestfailed', request));
    return { request, begin, end, commit, answer, fail };
  }

  /** How long it takes from now until the traffic is quiet. */
  async function waited(most = 60_000) {
    const start = performance.now();
    const end = traffic.quiet(start + most).then(() => performance.now());
    await vi.runAllTimersAsync();
    return (await end) - start;
  }

  ask('document', '/').answer();
  return { traffic, ask, waited };
}

test.each([
  ['script', '/app.js', TIMEOUT],
  ['stylesheet', '/app.css', TIMEOUT],
  ['script', 'https://cdn.test/widget.js', PATIENCE * 1.5],
  ['image', '/photo.png', PATIENCE * 1.5],
  ['fetch', '/api', PATIENCE],
  ['media', '/film.webm', 0],
  ['eventsource', '/events', 0],
  ['image', 'data:image/png,', 0],
])('a %s at %s that never comes is awaited for %i ms', async (type, address, expected) => {
  const { ask, waited } = loadedPage();
  ask(type, address);
  expect(await waited()).toBe(expected);
});

test('the wait ends with the last answer, or at the deadline', async () => {
  const { ask, waited } = loadedPage();
  setTimeout(ask('fetch', '/a').answer, 100);
  setTimeout(ask('fetch', '/b').answer, 700);
  expect(await waited()).toBe(700);
  ask('script', '/app.js');
  expect(await waited(250)).toBe(250);
});

test('a fetch that turns out to be a stream is awaited for a second', async () => {
  const { ask, waited } = loadedPage();
  ask('fetch', '/feed').begin(200, { 'content-type': 'text/event-stream' });
  expect(await waited()).toBe(1000);
});

test('polling is no longer awaited once it has used up its patience, but other data still is', async () => {
  const { ask, waited } = loadedPage();
  for (let round = 0; round < 12; round++) {
    ask('fetch', `/poll?round=${round}`).answer();
    vi.advanceTimersByTime(1000);
  }
  ask('fetch', '/poll?round=last');
  expect(await waited()).toBe(0);
  ask('fetch', '/prices');
  expect(await waited()).toBe(PATIENCE);
});

test("failures are sorted into the page's own code, data and the rest, and named without their queries", () => {
  const { ask, traffic } = loadedPage();
  ask('script', '/app.js?token=secret').answer(404);
  ask('stylesheet', '/lost.css').answer(200, { 'content-type': 'text/html' });
  ask('script', 'https://cdn.test/widget.js').fail('ERR_CONNECTION_RESET');
  ask('fetch', '/me?token=secret').answer(401);
  ask('image', '/favicon.ico').answer(404);
  ask('script', '/called-off.js').fail('ERR_ABORTED');

  expect(traffic.failedAssets()).toEqual([
    { path: '/app.js', reason: 'HTTP 404' },
    { path: '/lost.css', reason: 'answered with HTML', isStylesheet: true },
  ]);
  expect(traffic.failedData()).toEqual(['/me (HTTP 401)']);
  expect(traffic.notes()).toEqual(['Did not load: script https://cdn.test/widget.js (ERR_CONNECTION_RESET).']);
});

test('a new document forgets what the last one asked for, and a redirect is not one', async () => {
  const { ask, traffic, waited } = loadedPage();
  ask('script', '/app.js').answer(404);
  ask('script', '/slow.js');
  const first = ask('document', '/next');
  first.answer(302, { location: '/last' });
  expect(traffic.document.url()).toBe('https://shop.test/');
  ask('document', '/last', first.request).answer();

  expect([traffic.documents, traffic.document.url(), traffic.failedAssets()]).toEqual([
    2,
    'https://shop.test/last',
    [],
  ]);
  expect(await waited()).toBe(0);
});

test('a document that cannot be reached is remembered, and one that is called off is not', () => {
  const { ask, traffic } = loadedPage();
  ask('document', '/download').fail('ERR_ABORTED');
  expect(traffic.documentFailure).toBeNull();
  ask('document', '/next').fail('ERR_CONNECTION_REFUSED');
  expect(traffic.documentFailure).toBe('net::ERR_CONNECTION_REFUSED');
});

test('a document that has come is awaited until it has taken the place of the last one', async () => {
  const { ask, waited } = loadedPage();
  const next = ask('document', '/next');
  next.end();
  setTimeout(next.commit, 300);
  expect(await waited()).toBe(300);
});

test('a document that breaks off once the next has come is no failure, but the one after that still can be', () => {
  const { ask, traffic } = loadedPage();
  const left = ask('document', '/old');
  left.begin();
  ask('document', '/new').answer();
  left.fail('ERR_CONNECTION_RESET');
  expect(traffic.documentFailure).toBeNull();
  ask('document', '/last').fail('ERR_CONNECTION_RESET');
  expect(traffic.documentFailure).toBe('net::ERR_CONNECTION_RESET');
});
