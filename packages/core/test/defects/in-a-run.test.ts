import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { sha256 } from '../../src/util/files/hash.ts';
import { byRoute, readJson } from '../support.ts';

const shop = (price: string, css = '') => page(`<h1>Shop</h1><p>Boots, <b>${price}</b> a pair</p>`, css);
const sentences = ({ routes }) =>
  Object.fromEntries(routes.map(({ route, defects }) => [route, defects.map(({ description }) => description)]));
const NAN = '"$40" now reads "$NaN"';

test('a defect fails its route below the threshold, and leads every output once', async () => {
  const base = await serve({ '/a': shop('$40'), '/b': shop('$40'), '/allowed': shop('$40'), '/price': shop('$40') });
  const head = await serve({
    '/a': shop('$NaN'),
    '/b': shop('$NaN'),
    '/allowed': shop('$NaN'),
    '/price': shop('$46'),
    '/new': shop('[object Object]'),
  });
  const routes = JSON.stringify(['/a', '/b', { path: '/allowed', allow: ['bad-text'] }, '/price', '/new']);
  const args = [base.url, head.url, '--routes', routes, '--threshold', '1%'];
  const { code, stdout, summary, cwd } = await difftool([...args, '--md', 'r.md', '--junit', 'r.xml', '--github']);

  expect(code).toBe(1);
  expect(byRoute(summary, 'verdict')).toEqual({
    '/a': 'fail',
    '/b': 'fail',
    '/allowed': 'pass',
    '/price': 'pass',
    '/new': 'warning',
  });
  expect(sentences(summary)).toEqual({
    '/a': [NAN],
    '/b': [NAN],
    '/allowed': [],
    '/price': [],
    '/new': ['The page shows "[object Object]"'],
  });
  const [{ defects, changes }] = summary.routes;
  expect(defects[0].causes).toEqual(changes[0].causes.slice(0, 1));
  expect(stdout).toMatch(
    /^Defects\n {2}✗ "\$40" now reads "\$NaN" {2}2 routes\n {4}b "\$40" → "\$NaN".* → diff-output\/a\/review.png\n/,
  );
  expect(stdout).toMatch(/::error title=difftool::Failed.*%0A"\$40" now reads/);
  const markdown = readFileSync(path.join(cwd, 'r.md'), 'utf8');
  expect(markdown).toMatch(/^## .*\n\n\| Defect \| Cause \| Where \|/);
  expect(markdown.match(/now reads/g)).toHaveLength(1);
  expect(readFileSync(path.join(cwd, 'r.xml'), 'utf8')).toContain(
    '<failure message="&quot;$40&quot; now reads &quot;$NaN&quot;.',
  );

  const one = [base.url, head.url, '--routes', '/a', '--threshold', '1%', '--defects'];
  const [warned, off] = [await difftool([...one, 'warning']), await difftool([...one, 'off'])];
  expect([warned.code, warned.summary.verdict, sentences(warned.summary)]).toEqual([0, 'warning', { '/a': [NAN] }]);
  expect([off.code, off.summary.verdict, sentences(off.summary)]).toEqual([0, 'pass', { '/a': [] }]);
  const [withCallout, without] = [warned, off].map(({ out }) => readFileSync(path.join(out, 'review.png')));
  expect(withCallout.equals(without)).toBe(false);
});

test('a defect is approved as any change is, and a baseline of version 1.0 gives the kinds that it can', async () => {
  const pages = { '/': shop('$40') };
  const site = await serve(pages);
  const cwd = scratchFolder();
  await difftool(['capture', site.url, '--out', 'saved', '--no-auto-ignore'], { cwd });
  const manifest = readJson(cwd, 'saved/manifest.json');
  const file = path.join(cwd, 'saved', manifest.shots[0].snapshot.file);
  const old = JSON.stringify(JSON.parse(gunzipSync(readFileSync(file)).toString()), (key, value) =>
    key === 'page' || key === 'lines' ? undefined : value,
  );
  writeFileSync(file, gzipSync(old));
  manifest.shots[0].snapshot.sha256 = sha256(readFileSync(file));
  writeFileSync(path.join(cwd, 'saved/manifest.json'), JSON.stringify(manifest));

  pages['/'] = shop('$NaN', 'h1{color:#f4f4f4}p{width:120px;overflow:hidden;white-space:nowrap}');
  const run = () => difftool(['--baseline', 'saved', '--head', site.url, '--no-auto-ignore'], { cwd });
  const [route] = (await run()).summary.routes;
  expect(route.defects.map(({ kind }) => kind)).toEqual(['bad-text', 'contrast']);
  expect(route.notes).toEqual([expect.stringContaining('The snapshot of base is from version 1.0')]);
  await difftool(['approve'], { cwd });
  expect((await run()).code).toBe(0);
});

test('what differs from load to load gives no defect by chance, and hides none', async () => {
  let loads = 0;
  const live =
    (write: (load: number) => string, css = '') =>
    (_request, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(
          page(
            `<h1>News</h1><p>${write(++loads)}</p>`,
            `p{width:200px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis}${css}`,
          ),
        );
  const clock = (load: number) => `Updated at 10:${10 + load}`;
  const word = (load: number) => String.fromCharCode(97 + (load % 26)).repeat(5);
  const base = await serve({
    '/longer': live((load) => `${word(load)} ${word(load + 9)}`),
    '/invalid': live(clock),
    '/faint': live(clock),
  });
  const head = await serve({
    '/longer': live((load) => `${word(load)} ${word(load + 9).repeat(12)}`),
    '/invalid': live(() => 'Updated at Invalid Date'),
    '/faint': live(clock, 'p{color:#eee}'),
  });
  const { summary } = await difftool([base.url, head.url, '--routes', '["/longer","/invalid","/faint"]']);
  expect(summary.routes.map(({ defects }) => defects.map(({ kind }) => kind))).toEqual([
    [],
    ['bad-text'],
    ['contrast'],
  ]);
});
