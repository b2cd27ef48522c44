import { difftool, page, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';

const APP = page(`<nav>Shop</nav><main id="main"></main><script type="module">
  await navigator.serviceWorker.register('/worker.js');
  if (!navigator.serviceWorker.controller) await new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
  const texts = await Promise.all(['/mocked', '/real', '/leaves', '/ads/one'].map((path) => fetch(path).then((answer) => answer.text(), () => 'refused')));
  main.textContent = texts.join(', ');
</script>`);

const worker = (price) => `
  onactivate = (event) => event.waitUntil(clients.claim());
  onfetch = (event) => event.respondWith(event.request.url.endsWith('/mocked') ? new Response('${price}') : fetch(event.request));`;

test('a service worker runs, and its requests get the header for their own origin and for no other', async () => {
  const other = await serve({
    '*': (_, response) => response.writeHead(200, { 'access-control-allow-origin': '*' }).end('elsewhere'),
  });
  const guarded = (type, body) => (request, response) =>
    request.headers['x-key'] === 'hush-hush'
      ? response.writeHead(200, { 'content-type': type }).end(body)
      : response.writeHead(401).end('shut');
  const site = (price) =>
    serve({
      '/': guarded('text/html', APP),
      '/worker.js': guarded('text/javascript', worker(price)),
      '/real': guarded('text/plain', 'open'),
      '/leaves': (_, response) => response.writeHead(302, { location: other.url }).end(),
      '/ads/one': 'advertisement',
    });
  const [base, head] = await Promise.all([site('$19'), site('$79')]);

  const { summary } = await difftool([base.url, head.url, '--header', 'x-key: hush-hush', '--block', '/ads/*']);

  expect(summary.routes[0].error).toBe(null);
  expect(summary.causes).toMatchObject([
    { from: '$19, open, elsewhere, refused', to: '$79, open, elsewhere, refused' },
  ]);
  expect(other.requests.length).toBeGreaterThan(0);
  expect(JSON.stringify(other.requests)).not.toContain('hush');
});
