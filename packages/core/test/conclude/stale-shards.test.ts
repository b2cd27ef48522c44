// Outside CI, a shard that an earlier run left must not be merged with this run's.
import { blot, difftool, page, projectWith, scratchFolder, serve, writeFiles } from '@difftool/testkit';
import { scratchRepository } from '@difftool/testkit/git';
import { expect, test } from 'vitest';

/** Runs the second shard, then `between`, then the first, and merges them. */
async function merged(args, cwd, between, env = {}) {
  const shard = (index) => difftool([...args, '--shard', `${index}/2`, '--out', `parts/${index}`], { cwd, env });
  await shard(2);
  between();
  await shard(1);
  const { code, stderr } = await difftool(['merge', 'parts', '--out', 'merged'], { cwd });
  return code === 0 ? 'merged' : /different runs: (.*) changed/.exec(stderr)?.[1];
}

const SMALL = ['--viewport', '320x200'];

test.each([
  ['new/b.png', {}, 'head'],
  ['old/b.png', {}, 'base'],
  ['notes.md', {}, 'merged'],
  ['new/b.png', { GIT_COMMIT: 'abc' }, 'merged'],
])('shards of images with %s written between them, under %j: %s', async (file, env, expected) => {
  const cwd = projectWith({ 'a.png': 0, 'b.png': 0 });
  expect(await merged(['old', 'new'], cwd, () => writeFiles(cwd, { [file]: blot(900) }), env)).toBe(expected);
});

test('shards that each add to a baseline are of one run', async () => {
  const cwd = scratchFolder({ 'new/a.png': blot(0), 'new/b.png': blot(0), 'old/c.png': blot(0), 'new/c.png': blot(0) });
  expect(await merged(['--baseline', 'old', 'new'], cwd, () => {})).toBe('merged');
});

test('a site that was built again is noticed', async () => {
  const cwd = scratchFolder({
    'old/index.html': page('A'),
    'old/b.html': page('B'),
    'new/index.html': page('A'),
    'new/b.html': page('B'),
  });
  expect(await merged(['old', 'new', ...SMALL], cwd, () => writeFiles(cwd, { 'new/b.html': page('C') }))).toBe('head');
});

test.each([
  ['its style sheet', (pages) => (pages['/site.css'] = 'p{color:red}'), "head's /site.css"],
  ['the sources of a local server', (_, cwd) => writeFiles(cwd, { 'app.js': '2' }), "base's git work tree"],
  ['only the time and a nonce', (pages) => (pages['/a'] = pages['/a'].replace('10:15', '10:16')), 'merged'],
])('a live site in which %s changed', async (_, change, expected) => {
  const pagesOf = () => ({
    '/a': page('<link rel="stylesheet" href="/site.css"><p>A</p><!-- 10:15 -->'),
    '/b': (_request, response) =>
      response.setHeader('content-type', 'text/html').end(page(`B<!-- ${Math.random().toString(36)} -->`)),
    '/site.css': '',
  });
  const pages = pagesOf();
  const sides = [(await serve(pagesOf())).url, (await serve(pages)).url];
  const cwd = scratchRepository({ 'app.js': '1' });
  expect(await merged([...sides, '--routes', '/a\n/b', ...SMALL], cwd, () => change(pages, cwd))).toBe(expected);
});
