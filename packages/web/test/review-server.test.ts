import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { blot, difftool, page, projectWith, REPOSITORY, scratchFolder, serve, writeFiles } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { contentsOf, startView } from './support.ts';

/** Starts `view`, and speaks to it as its page does. */
async function reviewIn(cwd, ...args) {
  const { url } = await startView(args, { cwd });
  const html = await (await fetch(url)).text();
  const { served, routes } = JSON.parse(/<script id="data"[^>]*>(.*?)<\/script>/.exec(html)[1]);
  async function send(marks, headers = {}) {
    const response = await fetch(`${url}review`, {
      method: 'POST',
      headers: { origin: url.slice(0, -1), 'x-difftool-token': served.token, ...headers },
      body: JSON.stringify({ run: served.run, marks }),
    });
    return response.ok ? response.json() : `${response.status} ${await response.text()}`;
  }
  const marking = (decision, name) =>
    Object.fromEntries(
      routes
        .filter(({ route }) => !name || route === name)
        .flatMap(({ items }) => items.map(({ key }) => [key, decision])),
    );
  return { url, send, marking };
}

async function changedImages(more = {}) {
  const cwd = projectWith({ 'a.png': 500, 'b.png': 900 }, more);
  const rerun = () => difftool(['--baseline', 'old', 'new'], { cwd });
  await rerun();
  return { cwd, rerun, baseline: () => contentsOf(path.join(cwd, 'old')) };
}

test('only the page that was served can write', async () => {
  const { cwd, baseline } = await changedImages();
  const before = baseline();
  const { url, send, marking } = await reviewIn(cwd, '--allow-origin', 'https://viewer.test');
  for (const headers of [
    { origin: 'https://viewer.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'x-difftool-token': '' },
    { 'x-difftool-token': 'guessed' },
  ])
    expect(await send(marking('accepted'), headers), JSON.stringify(headers)).toMatch(/^403 /);
  expect((await fetch(`${url}review`, { method: 'OPTIONS', headers: { origin: 'https://viewer.test' } })).status).toBe(
    403,
  );
  expect((await fetch(url)).headers.get('x-frame-options')).toBe('DENY');
  expect(await send({ '../x': 'accepted' })).toMatch(/^409 Cannot read the request/);
  expect(baseline()).toEqual(before);
  expect((await send(marking('accepted'))).written).toHaveLength(2);
});

test('a run that was replaced, and a reference that has changed, are refused with no decision kept', async () => {
  const { cwd, rerun, baseline } = await changedImages();
  const stale = await reviewIn(cwd);
  writeFiles(cwd, { 'new/a.png': blot(700) });
  await rerun();
  const fresh = await reviewIn(cwd);
  await fresh.send({});
  writeFiles(cwd, { 'old/b.png': blot(1) });
  const before = baseline();

  expect(await stale.send(stale.marking('accepted', 'a.png'))).toMatch(/^409 Another run has replaced this one/);
  expect(await fresh.send(fresh.marking('accepted'))).toMatch(/^409 The baseline old has changed since the run/);
  expect(await fresh.send({})).toEqual({
    marks: {},
    written: [],
    baseline: 'old',
    problem: expect.stringContaining('has changed'),
  });
  expect(baseline()).toEqual(before);
});

test('changed, added and removed images are written, and another `view` can put all back', async () => {
  const { cwd, baseline } = await changedImages({ 'old/gone.png': blot(300) });
  writeFiles(cwd, { 'new/c.png': blot(200) });
  await difftool(['--baseline', 'old', 'new'], { cwd, env: { CI: 'true' } });
  const before = baseline();
  const first = await reviewIn(cwd);
  await first.send(first.marking('accepted'));
  expect(baseline()).toEqual(contentsOf(path.join(cwd, 'new')));

  const second = await reviewIn(cwd);
  expect((await second.send({})).written).toHaveLength(4);
  expect((await second.send(second.marking('rejected'))).written).toEqual([]);
  expect(baseline()).toEqual(before);
});

test('saved shots are written as `approve` writes them, and undoing restores every byte', async () => {
  const pages = { '/': page('<h1>Shop</h1><p>$19</p>'), '/a': page('<h1>About</h1>') };
  const args = [
    '--baseline',
    'shots',
    (await serve(pages)).url,
    '--routes',
    '/\n/a',
    '--viewport',
    '320x200',
    '--no-auto-ignore',
  ];
  const { cwd } = await difftool(args);
  const shots = () => contentsOf(path.join(cwd, 'shots'));
  const before = shots();
  pages['/'] = page('<h1>Shop</h1><p>$91</p>');
  await difftool(args, { cwd });

  const { send, marking } = await reviewIn(cwd);
  await send(marking('accepted'));
  const accepted = shots();
  await send(marking(null));
  expect(shots()).toEqual(before);
  await difftool(['approve'], { cwd });
  expect(shots()).toEqual(accepted);
  expect(accepted).not.toEqual(before);
});

test('a run with --base keeps its decisions and writes nothing, unless `view` is given a baseline', async () => {
  const cwd = projectWith({ 'a.png': 500 });
  await difftool(['old', 'new'], { cwd });
  const reference = () => readFileSync(path.join(cwd, 'old/a.png'));
  const { send, marking } = await reviewIn(cwd);
  expect(await send(marking('accepted'))).toEqual({
    marks: marking('accepted'),
    written: [],
    baseline: null,
    problem: null,
  });
  expect(reference()).toEqual(blot(0));
  await (await reviewIn(cwd, '--baseline', 'old')).send(marking('accepted'));
  expect(reference()).toEqual(blot(500));
});

test('a review that an earlier release left still holds its decisions, and can be undone', async () => {
  // `view` makes the page anew, so the fixture goes without it.
  const cwd = scratchFolder({ 'run/report.html': '' });
  cpSync(path.join(REPOSITORY, 'packages/core/test/fixtures/after-1.0'), cwd, { recursive: true });
  const { send, marking } = await reviewIn(cwd, 'run');

  expect(await send({})).toMatchObject({ marks: marking('accepted'), written: [expect.any(String)] });
  await send(marking(null));

  expect(contentsOf(path.join(cwd, 'after'))).toEqual(contentsOf(path.join(cwd, 'before')));
});
