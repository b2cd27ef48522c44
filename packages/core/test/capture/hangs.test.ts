import { page } from '@difftool/testkit';
import { block, compareSites, LIME, never, notPassing } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const running = (script) => page(`${block('lime')}<script>${script}</script>`);

test('open requests, beacons and dialogs end in a shot and a note', async () => {
  const run = await compareSites(
    () => ({
      '/_events': (_, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders(),
      '/_never': never,
      '/_beacon': (_, response) => response.writeHead(204).end(),
      '/_private': (_, response) => response.writeHead(200, { 'cache-control': 'no-store' }).end('{}'),
      '/unanswered': running(`fetch('/_never?token=1')`),
      '/unanswered-beacons': running(`setInterval(() => fetch('/_never?' + Date.now()), 1000)`),
      '/events': running(`new EventSource('/_events')`),
      '/beacons': running(
        `setInterval(() => { navigator.sendBeacon('/_beacon'); fetch('/_beacon?' + Date.now()) }, 200)`,
      ),
      '/unread': running(`fetch('/_private')`),
      '/dialogs': running(`alert('a'); confirm('b'); prompt('c'); onbeforeunload = () => 'Stay'`),
      '/reloading': running(`setTimeout(() => location.reload(), 1000)`),
    }),
    { timeout: 20 },
  );
  expect(notPassing(run)).toEqual([]);
  expect(run.notes('/unanswered')).toBe('Still open when the shot was taken: /_never.');
  expect(run.notes('/unanswered-beacons')).toBe('Still open when the shot was taken: /_never.');
  expect(run.notes('/events')).toBe('Still open when the shot was taken: /_events.');
  expect(run.notes('/beacons')).not.toContain('still changing');
  expect(run.notes('/unread')).toBe('');
  expect(run.route('/dialogs').notes).toEqual(
    ['alert', 'confirm', 'prompt'].map((kind) => `Dismissed the page's ${kind} dialog.`),
  );
  expect(run.notes('/reloading')).toContain('still changing');
});

test('a page that never gets ready fails at the deadline, and the next one still runs', async () => {
  const run = await compareSites(
    (colour) => ({
      '/never.js': never,
      '/busy': running(colour === 'red' ? 'for (;;);' : ''),
      '/silent': colour === 'red' ? never : running(''),
      '/stuck': page(`${block('lime')}${colour === 'red' ? '<script src="/never.js"></script>' : ''}`),
      '/normal': running(''),
    }),
    { timeout: 8 },
  );
  expect(run.code).toBe(2);
  const timeout = (cause) => ({
    side: 'head',
    code: 'timeout',
    message: expect.stringContaining(`within 8 s: ${cause}`),
  });
  expect(run.summary.routes.map(({ error }) => error)).toEqual([
    timeout('a script keeps it busy'),
    timeout('the server did not answer'),
    timeout('it was still waiting for /never.js'),
    null,
  ]);
  expect(run.image('/normal').at(100, 50)).toEqual(LIME);
});

test('an answer with nothing to show still has its status', async () => {
  const bare = (status, headers) => (_, response) => response.writeHead(status, headers).end();
  const run = await compareSites((colour) => ({
    '/500': bare(500),
    '/204': bare(204),
    '/401': bare(401, { 'www-authenticate': 'Basic realm="staff"' }),
    '/empty': '',
    '/gradient': page('<div id="root"></div>', 'html{height:100%;background:linear-gradient(red,blue)}'),
    '/veiled': page('Text<div style="position:fixed;inset:0;background:white"></div>'),
    '/loop': bare(302, { location: '/loop' }),
    '/download': bare(200, { 'content-disposition': 'attachment', 'content-type': 'application/zip' }),
    '/sent-on': running(`location.replace('/500')`),
    '/lost.css': colour === 'red' ? bare(404) : 'p{}',
    '/fallback.css': bare(200, { 'content-type': colour === 'red' ? 'text/html' : 'text/css' }),
    '/fallback': page('<link rel="stylesheet" href="/fallback.css">Text'),
    '/unstyled': page('<link rel="stylesheet" href="/lost.css?v=1">Text'),
  }));
  expect(Object.fromEntries(run.summary.routes.map(({ route, error }) => [route, error?.code]))).toEqual({
    '/500': 'http-status',
    '/204': 'blank-page',
    '/401': 'login-wall',
    '/empty': 'blank-page',
    '/gradient': 'blank-page',
    '/veiled': 'blank-page',
    '/loop': 'unreachable',
    '/download': 'capture-failed',
    '/sent-on': 'http-status',
    '/fallback': 'broken-asset',
    '/unstyled': 'broken-asset',
  });
  expect(run.route('/204').error.message).toContain('HTTP 204');
  expect(run.route('/loop').error.message).toContain('redirects in a loop');
  expect(run.route('/unstyled').error.message).toContain('/lost.css (HTTP 404)');
});

test('a page that replaces the global Map is an error that says so', async () => {
  const run = await compareSites(() => ({ '/': page('<h1>Our shops</h1><script>function Map() {}</script>') }));
  expect([run.code, notPassing(run)]).toEqual([2, [expect.stringContaining('replaces the global Map')]]);
});
