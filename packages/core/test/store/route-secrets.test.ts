import { readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { difftool, page, readJson, scratchFolder, serve, writeFiles } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { answer, filesIn } from '../support.ts';

const SMALL = ['--viewport', '320x200'];
const REPORTS = ['--md', 'r.md', '--junit', 'r.xml', '--text', 'r.txt'];

/** The files, by name or content, and the terminals that show the secret. */
function showing(secret, cwd, ...runs) {
  const read = (file) => {
    const bytes = readFileSync(path.join(cwd, file));
    return file.endsWith('.gz') ? gunzipSync(bytes) : bytes;
  };
  const files = filesIn(cwd).filter((file) => file.includes(secret) || read(file).includes(secret));
  return [...files, ...runs.flatMap(({ stdout, stderr }) => [stdout, stderr].filter((text) => text.includes(secret)))];
}

async function previewSite() {
  const state = { heading: 'Draft' };
  const site = await serve({
    '/': page('Home'),
    '/preview': (request, response) =>
      answer(/token=abc\d+$/.test(request.url) ? 200 : 403, page(`<h1>${state.heading}</h1>`))(request, response),
  });
  return Object.assign(state, { url: site.url });
}

test("a route's token reaches its server alone, and a new token keeps the reference", async () => {
  const [site, cwd] = [await previewSite(), scratchFolder()];
  const run = (route, env) =>
    difftool(['--baseline', 'shots', site.url, '--routes', `/\n${route}`, ...SMALL, ...REPORTS], { cwd, env });

  const first = await run('/preview?token=abc123');
  site.heading = 'Final';
  const second = await run('/preview?token=${S}', { S: 'abc456' });
  const approved = await difftool(['approve', '--routes', '/preview?token=abc456'], { cwd });

  expect(second.summary.routes[1]).toMatchObject({ route: '/preview?token=***', status: 'changed' });
  expect([approved.code, showing('abc123', cwd, first, second), showing('abc456', cwd, second, approved)]).toEqual([
    0,
    [],
    [],
  ]);

  const repeated = await difftool(['shots', site.url], { cwd });
  expect([repeated.code, repeated.stderr]).toEqual([2, expect.stringContaining('Give the route again')]);
});

test('a baseline of version 1.0 with a token is repeated and matched, and loses the token with its next shot', async () => {
  const [site, cwd] = [await previewSite(), scratchFolder()];
  await difftool(['capture', site.url, '--routes', '/preview?token=abc123', '--out', 'shots', ...SMALL], { cwd });
  const manifest = JSON.parse(JSON.stringify(readJson(cwd, 'shots/manifest.json')).replaceAll('***', 'abc123'));
  const { image } = manifest.shots[0];
  renameSync(path.join(cwd, 'shots', image.file), path.join(cwd, 'shots', (image.file = 'preview-token-abc123.png')));
  writeFiles(cwd, { 'shots/manifest.json': JSON.stringify(manifest) });

  const repeated = await difftool(['--baseline', 'shots', site.url], { cwd });
  expect([repeated.summary.routes[0].status, showing('abc123', repeated.out, repeated)]).toEqual(['unchanged', []]);

  site.heading = 'Final';
  const changed = await difftool(['--baseline', 'shots', site.url, '--routes', '/preview?token=abc123'], { cwd });
  await difftool(['approve'], { cwd });
  expect([changed.summary.routes[0].status, showing('abc123', cwd)]).toEqual(['changed', []]);
});

test('a password that a step fills in is never stored, and another value is', async () => {
  const form = '<input id="q"><input id="password" type="password"><input id="again" type="password">';
  const site = await serve({ '/': page(form) });
  const cwd = scratchFolder();
  const steps = [
    { fill: '#q', value: 'ferns' },
    { fill: '#password', value: 'hush-one' },
    { fill: '#again', value: 'hush-two' },
  ];
  const run = () =>
    difftool(['--baseline', 'shots', site.url, ...SMALL, '--routes', JSON.stringify([{ path: '/', steps }])], { cwd });

  const first = await run();
  expect(showing('hush', cwd, first)).toEqual([]);
  expect(readJson(cwd, 'shots/manifest.json').shots[0].settings.steps.map(({ value }) => value)).toEqual([
    'ferns',
    '***',
    '***',
  ]);
  expect((await run()).summary.routes).toMatchObject([{ status: 'unchanged' }]);
});

test('an ordinary cookie garbles no cause, and a secret that the page shows costs saved shots no noise', async () => {
  let [visits, colour] = [1000, 'lime'];
  const body = () => `<p class="highlight">Sale</p><p id="visits" class="for-maya4f9a">Visit ${visits++}</p>`;
  const site = await serve({
    '/': (...exchange) => answer(200, page(body(), `.highlight{background:${colour}}`))(...exchange),
  });
  const args = ['--baseline', 'shots', site.url, ...SMALL, '--cookie', 'theme=light', '--cookie', 'sid=maya4f9a'];
  const { cwd } = await difftool(args);
  colour = 'red';

  const { summary } = await difftool(args, { cwd });

  expect(summary.causes).toMatchObject([{ selector: expect.stringContaining('.highlight') }]);
  expect(summary.routes[0].ignored).toMatchObject([{ reason: 'unstable' }]);
});
