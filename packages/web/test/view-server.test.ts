import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { difftool, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { expectSoon, RECOLOURED, startView } from './support.ts';

/** Unlike `fetch`, it sends the path and the Host header as they are written. */
const ask = (url, target, options = {}) =>
  new Promise((resolve, reject) => {
    request(url, { path: target, ...options }, (response) => {
      resolve(text(response).then((body) => ({ status: response.statusCode, headers: response.headers, body })));
    })
      .on('error', reject)
      .end();
  });

test("it serves the folder's images and nothing else", async () => {
  const top = scratchFolder({
    'outside.png': 'secret',
    'shots-old/a.png': 'secret',
    'shots/a b/50%.png': 'image',
    'shots/.env': 'secret',
    'shots/x.svg': 'secret',
  });
  const links = { 'file.png': '../outside.png', folder: '..', 'env.png': '.env', 'alias.png': 'a b/50%.png' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(top, 'shots', name));
  const { url } = await startView([path.join(top, 'shots')]);

  for (const target of ['/a%20b/50%25.png?v=1', '/alias.png']) {
    expect(await ask(url, target), target).toMatchObject({
      status: 200,
      body: 'image',
      headers: { 'content-type': 'image/png' },
    });
  }
  const refused = [
    '/../outside.png',
    '/..%2foutside.png',
    '/%2e%2e/outside.png',
    '/..%5coutside.png',
    '/..%2fshots-old/a.png',
    `/${top}/outside.png`,
    '/file.png',
    '/folder/outside.png',
    '/env.png',
    '/.env',
    '/x.svg',
    '/a%20b',
    '/%00.png',
    '/%E0%A4%A.png',
  ];
  for (const target of refused) expect((await ask(url, target)).status, target).toBe(404);
  expect((await ask(url, '/alias.png', { method: 'PUT' })).status).toBe(405);
  expect((await ask(url, '/')).body).not.toMatch(/outside\.png|file\.png/);
});

test('it refuses other Host names', async () => {
  const { url } = await startView([scratchFolder({ 'a.png': 'image' })]);
  const { port } = new URL(url);
  const statusFor = async (host, target) => (await ask(url, target, { headers: { host: `${host}:${port}` } })).status;
  expect(await statusFor('localhost', '/a.png')).toBe(200);
  for (const host of ['example.test', 'localhost.example.test', '127.0.0.1.example.test']) {
    expect([await statusFor(host, '/a.png'), await statusFor(host, '/')], host).toEqual([403, 403]);
  }
});

test('only the named origins may read, and only images', async () => {
  const folder = scratchFolder({ 'a.png': 'image', 'report.html': 'report' });
  const { url } = await startView([
    folder,
    '--allow-origin',
    'https://viewer.test/tools/',
    '--allow-origin',
    'https://b.test',
  ]);
  const from = (origin, target, method = 'GET') =>
    ask(url, target, { method, headers: { origin, 'access-control-request-private-network': 'true' } });
  const allowed = async (...args) => (await from(...args)).headers['access-control-allow-origin'];

  expect(await allowed('https://viewer.test', '/a.png')).toBe('https://viewer.test');
  expect(await allowed('https://b.test', '/a.png')).toBe('https://b.test');
  for (const origin of ['https://other.test', 'http://viewer.test', 'https://viewer.test.other.test', 'null']) {
    expect(await allowed(origin, '/a.png'), origin).toBeUndefined();
  }
  for (const target of ['/report.html', '/viewer', '/report.html?.png'])
    expect(await allowed('https://viewer.test', target), target).toBeUndefined();

  expect(await from('https://viewer.test', '/a.png', 'OPTIONS')).toMatchObject({
    status: 204,
    headers: { 'access-control-allow-origin': 'https://viewer.test', 'access-control-allow-private-network': 'true' },
  });
  const refusal = await from('https://other.test', '/a.png', 'OPTIONS');
  expect([refusal.status, refusal.headers['access-control-allow-private-network']]).toEqual([403, undefined]);
});

test('with no folder named it serves the last run, or else the viewer alone', async () => {
  const cwd = scratchFolder({ 'a.png': RECOLOURED.base, 'b.png': RECOLOURED.head });
  const alone = await startView([], { cwd });
  expect((await ask(alone.url, '/')).body).toContain('<title>difftool viewer');
  expect((await ask(alone.url, '/a.png')).status).toBe(404);

  const { out } = await difftool(['a.png', 'b.png'], { cwd });
  const { url, printed } = await startView([], { cwd });
  expect(printed).toContain(`Report: ${url}\nViewer: ${url}viewer\n`);
  writeFileSync(path.join(out, 'report.html'), "<script>alert('A stranger made this.')</script>");
  const report = await fetch(url);
  expect(await report.text()).toMatch(/<title>difftool report[^]*"head":"b.png"/);
  expect((await fetch(new URL('diff.png', report.url))).status).toBe(200);
  for (const page of ['viewer', 'viewer/'])
    expect(await (await fetch(url + page)).text()).toContain('<title>difftool viewer');
});

test.runIf(process.platform === 'linux')('--open hands the link to the desktop', async () => {
  const bin = scratchFolder({ 'xdg-open': '#!/bin/sh\necho "$1" > "$0.tmp" && mv "$0.tmp" "$0.asked"\n' });
  chmodSync(path.join(bin, 'xdg-open'), 0o755);
  const { url } = await startView(['--open'], { env: { PATH: `${bin}:${process.env.PATH}` } });
  const asked = path.join(bin, 'xdg-open.asked');
  await expectSoon(() => existsSync(asked) && readFileSync(asked, 'utf8')).toBe(`${url}\n`);
});

test('bad input exits 2 with the cause', async () => {
  const cwd = scratchFolder({ 'a.png': '' });
  const takenPort = new URL((await serve({})).url).port;
  for (const [cause, ...args] of [
    ['Cannot serve missing', 'missing'],
    ['it is not a folder', 'a.png'],
    ['from 0 to 65535', '--port', '70000'],
    [`port ${takenPort}: another program is using it`, '--port', takenPort],
    ['--allow-origin cannot be "*"', '--allow-origin', '*'],
    ['such as https://', '--allow-origin', 'viewer.test'],
  ]) {
    expect(await difftool(['view', ...args], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  }
});

test("with no folder named, it serves the config's out", async () => {
  const cwd = scratchFolder({
    'microlink-difftool.json': '{"out": "now"}',
    'now/a.png': 'new',
    'diff-output/a.png': 'old',
  });

  const { url } = await startView([], { cwd });

  expect(await ask(url, '/a.png')).toMatchObject({ body: 'new' });
});
