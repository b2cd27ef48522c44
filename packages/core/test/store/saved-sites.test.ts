import { cpSync, existsSync, readFileSync, renameSync, rmSync, watch } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { difftool, page, scratchFolder, serve, startDifftool, writeFiles } from '@difftool/testkit';
import { answer, blot, byRoute, filesIn, readJson, stateOf } from '../support.ts';

const RELEASE_1_0 = path.join(import.meta.dirname, '../fixtures/release-1.0');
const SMALL = ['--viewport', '320x200'];
const price = (text: string) => page(`<h1>Shop</h1><p class="price">${text}</p>`);

test('saved shots are a side: their routes, variants, masks and clock are repeated, and their noise is known', async () => {
  let visits = 0;
  const pages = {
    '/': price('$19'),
    '/clock': page('<p><script>document.write(new Date().toISOString().slice(0, 16))</script>'),
    '/noisy': (_request, response) =>
      answer(200, page(`<h1>Shop</h1><p id="visits">${1000 + visits++}</p>`))(_request, response),
    '/masked': page('<h1>Shop</h1><p class="private">Ann Lovelace</p>'),
  };
  const site = await serve(pages);
  const routes = Object.keys(pages).join('\n');
  const saved = await difftool([
    'capture',
    site.url,
    '--routes',
    routes,
    ...SMALL,
    '--color-scheme',
    'dark',
    '--mask',
    '.private',
    '--now',
    '2020-02-02',
    '--out',
    'taken',
  ]);
  expect([saved.code, saved.stdout]).toEqual([0, expect.stringContaining('Saved 4 shots in taken.')]);
  expect(readJson(saved.out, 'manifest.json')).toMatchObject({
    version: 1,
    environment: { browser: expect.stringMatching(/\d+\.\d+/), os: process.platform, architecture: process.arch },
  });
  renameSync(saved.out, path.join(saved.cwd, 'moved'));
  Object.assign(pages, { '/': price('$79'), '/masked': page('<h1>Shop</h1><p class="private">Bob</p>') });

  const { summary } = await difftool(['moved', site.url], { cwd: saved.cwd });

  expect(byRoute(summary, 'status')).toEqual({
    '/': 'changed',
    '/clock': 'unchanged',
    '/noisy': 'unchanged',
    '/masked': 'unchanged',
  });
  expect(summary.routes[2]).toMatchObject({
    viewport: '320x200',
    colorScheme: 'dark',
    ignored: [{ reason: 'unstable', selector: expect.stringContaining('#visits') }],
  });
  expect(summary).toMatchObject({ drift: [], causes: [{ type: 'text', from: '$19', to: '$79' }] });
});

test('capturing again rewrites nothing that is unchanged, and a failure is saved as an error', async () => {
  const pages = { '/': price('$19'), '/a': price('$20') };
  const site = await serve(pages);
  const args = ['capture', site.url, '--routes', '/\n/a', ...SMALL, '--out', 'shots'];
  const { cwd, out } = await difftool(args);
  const before = stateOf(out);

  await difftool(args, { cwd });
  expect(stateOf(out)).toEqual(before);

  cpSync(out, path.join(cwd, 'earlier'), { recursive: true });
  Object.assign(pages, { '/a': answer(500, price('Oops')) });
  const failed = await difftool(args, { cwd });
  expect([failed.code, failed.stderr, filesIn(out)]).toEqual([
    1,
    expect.stringContaining('HTTP 500'),
    Object.keys(before),
  ]);
  const compared = await difftool(['earlier', 'shots'], { cwd });
  expect([compared.code, byRoute(compared.summary, 'status')]).toEqual([1, { '/': 'unchanged', '/a': 'error' }]);
});

test.each([
  ['a site', { 'shots/index.html': 'x' }, /already holds index\.html/],
  ["another program's manifest", { 'shots/manifest.json': '{"name":"app"}' }, /another program's/],
])('capture does not write over %s', async (_name, files, message) => {
  const run = await difftool(['capture', 'localhost:1', '--out', 'shots'], { cwd: scratchFolder(files) });

  expect([run.code, run.stderr, filesIn(run.out).length]).toEqual([2, expect.stringMatching(message), 1]);
});

test('a built site seeds a baseline, and approve brings it up to date', async () => {
  const cwd = scratchFolder({
    'dist/index.html': price('$19'),
    'dist/same.html': price('$1'),
    'dist/gone.html': price('$2'),
  });
  const check = (env = {}) => difftool(['--baseline', 'refs', 'dist', ...SMALL], { cwd, env });
  const seeded = await check();
  expect([seeded.code, seeded.summary.counts]).toEqual([0, { pass: 0, warning: 3, fail: 0 }]);
  const same = () => Object.entries(stateOf(path.join(cwd, 'refs'))).filter(([name]) => name.startsWith('same'));
  const before = same();

  rmSync(path.join(cwd, 'dist/gone.html'));
  writeFiles(cwd, { 'dist/index.html': price('$79'), 'dist/fresh.html': price('$3') });
  const changed = await check({ CI: 'true' });
  expect(byRoute(changed.summary, 'status')).toEqual({
    '/': 'changed',
    '/same': 'unchanged',
    '/gone': 'removed',
    '/fresh': 'added',
  });

  expect((await difftool(['approve'], { cwd })).stdout).toContain('Approved 3 routes into refs.');
  expect(filesIn(path.join(cwd, 'refs')).filter((name) => name.endsWith('.png'))).toEqual(
    ['fresh', 'root', 'same'].map((name) => `${name}-320x200-light-en-us.png`),
  );
  expect([(await check({ CI: 'true' })).summary.counts, same()]).toEqual([{ pass: 3, warning: 0, fail: 0 }, before]);
});

function savedRuns(edit = (manifest: string) => manifest) {
  const cwd = scratchFolder();
  cpSync(RELEASE_1_0, cwd, { recursive: true });
  return writeFiles(cwd, { 'after/manifest.json': edit(readFileSync(path.join(cwd, 'after/manifest.json'), 'utf8')) });
}

test('the shots that release 1.0 saved still open, with their snapshots and their noise', async () => {
  const { summary } = await difftool(['before/manifest.json', 'after'], {
    cwd: savedRuns((manifest) => `\ufeff${manifest.replaceAll('\n', '\r\n')}`),
  });

  expect(byRoute(summary, 'status')).toEqual({ '/': 'changed', '/noisy': 'unchanged' });
  expect(summary.causes).toMatchObject([
    { type: 'style', selector: expect.stringContaining('.price'), property: 'color', rule: { source: '/site.css:2' } },
  ]);
  expect(summary.routes[1].ignored).toMatchObject([{ reason: 'unstable' }]);
});

test('a run that release 1.0 wrote can still be approved', async () => {
  const cwd = savedRuns();

  await difftool(['approve', 'run'], { cwd });

  expect(byRoute((await difftool(['before', 'after'], { cwd })).summary, 'status')).toMatchObject({ '/': 'unchanged' });
});

test.each([
  ['missing', (file) => rmSync(file), /no such file/],
  ['altered', (file) => writeFiles(path.dirname(file), { [path.basename(file)]: blot(0) }), /was altered/],
  [
    'a Git LFS pointer',
    (file) => writeFiles(path.dirname(file), { [path.basename(file)]: 'version https://git-lfs.github.com/spec/v1\n' }),
    /Git LFS pointer/,
  ],
])('a listed file that is %s is an error, not removed', async (_name, damage, message) => {
  const cwd = savedRuns();
  damage(path.join(cwd, 'after', readJson(cwd, 'after/manifest.json').shots[0].image.file));

  const { code, summary } = await difftool(['before', 'after'], { cwd });

  expect([code, summary.routes[0]]).toMatchObject([
    2,
    { status: 'error', error: { side: 'head', message: expect.stringMatching(message) } },
  ]);
});

test.each([
  ['from a later release', (manifest) => manifest.replace('"version": 1', '"version": 2'), /a later release/],
  ['cut short', (manifest) => manifest.slice(0, 200), /manifest of after.*not valid JSON/],
])('a manifest that is %s exits 2', async (_name, edit, message) => {
  const run = await difftool(['before', 'after'], { cwd: savedRuns(edit) });

  expect([run.code, run.stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('differing environments are said beside the verdict, and do not change it', async () => {
  const run = await difftool(['before', 'after', '--routes', '/noisy'], {
    cwd: savedRuns((manifest) => manifest.replace('"os": "linux"', '"os": "darwin"')),
  });

  expect(run.summary).toMatchObject({ verdict: 'pass', drift: [{ field: 'os', base: 'linux', head: 'darwin' }] });
  expect(run.stdout).toMatch(/Passed.*\ndrift: os differs: linux on base, darwin on head/);
});

test('killed in the middle of approve, a baseline with a manifest is wholly the new one', async () => {
  const cwd = savedRuns();
  for (const side of ['before', 'after']) {
    const manifest = readJson(cwd, side, 'manifest.json');
    const [shot] = manifest.shots;
    const copies = Array.from({ length: 150 }, (_, index) => ({
      ...shot,
      route: `/${index}`,
      snapshot: null,
      image: { ...shot.image, file: `${index}.png` },
    }));
    for (const { image } of copies) cpSync(path.join(cwd, side, shot.image.file), path.join(cwd, side, image.file));
    writeFiles(cwd, { [`${side}/manifest.json`]: JSON.stringify({ ...manifest, shots: copies }) });
  }
  await difftool(['--baseline', 'before', 'after'], { cwd });

  const { child, result } = startDifftool(['approve'], { cwd });
  const watcher = watch(path.join(cwd, 'before'), (_event, name) => name === 'manifest.json' && child.kill('SIGKILL'));
  await result;
  watcher.close();

  expect(child.signalCode).toBe('SIGKILL');
  const statuses = async () =>
    new Set(
      (await difftool(['before', 'after', '--out', 'check'], { cwd })).summary.routes.map((route) => route.status),
    );
  expect(await statuses()).toEqual(new Set(['unchanged']));
  expect((await difftool(['approve'], { cwd })).code).toBe(0);
  expect([await statuses(), existsSync(path.join(cwd, 'before/.difftool-staging'))]).toEqual([
    new Set(['unchanged']),
    false,
  ]);
});

test("the secrets in a captured site's address are not saved, though its page shows them", async () => {
  const site = await serve({ '/': page('<p>Signed in with hush-hush-key</p>') });

  const { code, out } = await difftool(['capture', `${site.url}/?key=hush-hush-key`, '--out', 'shots', ...SMALL]);

  const snapshot = gunzipSync(readFileSync(path.join(out, readJson(out, 'manifest.json').shots[0].snapshot.file)));
  expect([code, snapshot.toString()]).toEqual([0, expect.stringContaining('Signed in with ***')]);
});

test('a capture that fails drops none of the shots that the folder holds', async () => {
  const cwd = scratchFolder({ 'dist/index.html': price('$19') });
  cpSync(path.join(RELEASE_1_0, 'before'), path.join(cwd, 'shots'), { recursive: true });

  const { code, out } = await difftool(['capture', 'dist', '--routes', '/typo', '--out', 'shots', ...SMALL], { cwd });

  expect([code, filesIn(out)]).toEqual([1, filesIn(path.join(RELEASE_1_0, 'before'))]);
});

test("a file is checked even when the other side's has the same recorded hash", async () => {
  const cwd = savedRuns();
  cpSync(path.join(cwd, 'before'), path.join(cwd, 'copy'), { recursive: true });
  writeFiles(path.join(cwd, 'copy'), { [readJson(cwd, 'copy/manifest.json').shots[0].image.file]: blot(0) });

  const { summary } = await difftool(['before', 'copy'], { cwd });

  expect(byRoute(summary, 'status')).toEqual({ '/': 'error', '/noisy': 'unchanged' });
});

test('what the saved shots hide is said, and an empty list shows it again', async () => {
  const cwd = scratchFolder({ 'dist/index.html': price('$19') });
  const run = (...flags: string[]) => difftool(['--baseline', 'shots', 'dist', ...SMALL, ...flags], { cwd });
  await run('--hide', '.price');

  const inherited = await run('--md', '-');
  expect(inherited.summary).toMatchObject({
    hidden: ['.price'],
    notes: [expect.stringContaining('As in the saved shots, --hide is .price.')],
  });
  expect(inherited.stdout).toContain('Hid `.price`.');
  expect((await run('--hide', '')).summary).toMatchObject({ notes: [], routes: [{ status: 'changed' }] });
});
