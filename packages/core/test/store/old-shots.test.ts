import { difftool, page, readJson, scratchFolder, serve, writeFiles } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { answer, byRoute } from '../support.ts';

const DAY = 86_400_000;
const SMALL = ['--viewport', '320x200'];

const ago = (date) =>
  `<h1><script>document.write(Math.round((Date.now() - ${date}) / ${DAY}) + ' days ago')</script></h1>`;

test('shots saved nine days ago still match, whether a page goes by its server or by its own clock', async () => {
  const then = Date.now() - 9 * DAY;
  const server = { now: then, age: 2 };
  const dated =
    (age) =>
    (...exchange) =>
      answer(200, page(ago(server.now - age() * DAY)))(...exchange);
  const site = await serve({
    '/orders': dated(() => 2),
    '/changed': dated(() => server.age),
    '/fixed': page(ago(then - DAY)),
    '/today': page('<h1><script>document.write(new Date().toDateString())</script></h1>'),
    '/new': dated(() => 2),
  });
  const args = ['--baseline', 'shots', site.url, ...SMALL, '--routes', '/orders\n/changed\n/fixed\n/today'];
  const { cwd } = await difftool([...args, '--now', new Date(then).toISOString()]);
  Object.assign(server, { now: Date.now(), age: 5 });

  const { summary } = await difftool([...args, '--routes', '/new'], { cwd });

  expect(byRoute(summary, 'status')).toEqual({
    '/orders': 'unchanged',
    '/changed': 'changed',
    '/fixed': 'unchanged',
    '/today': 'unchanged',
    '/new': 'added',
  });
  expect(summary.routes[0].notes).toEqual([expect.stringContaining('clock')]);

  // Three more days pass for the new shot, which was taken with the old clock.
  const manifest = readJson(cwd, 'shots/manifest.json');
  manifest.conditions.now = new Date(then - 3 * DAY).toISOString();
  writeFiles(cwd, { 'shots/manifest.json': JSON.stringify(manifest) });
  const later = await difftool(['shots', site.url, '--routes', '/new'], { cwd });
  expect(byRoute(later.summary, 'status')).toEqual({ '/new': 'unchanged' });
});

test('a capture of some routes or variants keeps the other shots, and one of a whole build drops the pages that are gone', async () => {
  const cwd = scratchFolder({
    'dist/index.html': page('Home'),
    'dist/a.html': page('A'),
    'next/index.html': page('Home'),
  });
  const capture = async (...args) => {
    await difftool(['capture', ...args, '--out', 'ref', '--no-auto-ignore'], { cwd });
    return readJson(cwd, 'ref/manifest.json').shots.map(({ route, variant }) => `${route} ${variant.viewport.width}`);
  };
  await capture('dist', ...SMALL);

  expect(await capture('dist', '--routes', '/a', '--viewport', '400x200')).toEqual(['/ 320', '/a 320', '/a 400']);
  expect(await capture('next', '--viewport', '400x200')).toEqual(['/ 320', '/ 400']);
});
