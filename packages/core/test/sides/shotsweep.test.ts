import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { blot, byRoute } from '../support.ts';

const entry = (url: string, file: string, more = {}) => ({
  url,
  mode: 'full',
  viewport: '1440x900',
  file,
  sizeBytes: 1,
  timestamp: '2026-03-02T09:15:04.120Z',
  ...more,
});
const failure = (url: string) => ({ url, mode: 'full', viewport: '1440x900', error: 'navigation timed out' });
const record = (browserVersion: string, artifacts = []) =>
  JSON.stringify({
    recordVersion: 1,
    tool: { version: '1.3.0' },
    browser: { browserVersion },
    runtime: { platform: 'linux' },
    artifacts,
  });

test('runs against two origins pair by route, also when copied or written on Windows', async () => {
  const cwd = scratchFolder({
    // Copied from screenshots/, which now holds the newer capture.
    'baseline/manifest.json': `\ufeff${JSON.stringify([
      entry('https://shop.test/', 'screenshots\\shop.test\\home\\full.png'),
      entry('https://shop.test/cart', 'C:\\ci\\screenshots\\shop.test\\cart\\full.png'),
      entry('https://shop.test/', 'screenshots/shop.test/home/element-10x10.png', {
        mode: 'element',
        selector: '.card',
      }),
    ])}`,
    'baseline/shop.test/home/full.png': blot(0),
    'baseline/shop.test/home/element-10x10.png': blot(0),
    'baseline/shop.test/cart/full.png': blot(0),
    'baseline/run-record.json': record('145.0'),
    'screenshots/manifest.json': JSON.stringify([
      entry('http://localhost:3000', 'screenshots/shop.test/home/full.png'),
      entry('http://localhost:3000/cart', 'screenshots/shop.test/home/full.png'),
      failure('http://localhost:3000/cart'),
      entry('http://localhost:3000/', 'screenshots/x/element-12x10.png', { mode: 'element', selector: '.card' }),
    ]),
    'screenshots/shop.test/home/full.png': blot(500),
    'screenshots/x/element-12x10.png': blot(100),
    'screenshots/run-record.json': record('146.0'),
  });

  const { summary, code } = await difftool(['baseline', 'screenshots/manifest.json'], { cwd });

  expect(summary.routes).toMatchObject([
    { route: '/', viewport: '1440x900', diffPixels: 500 },
    {
      route: '/cart',
      status: 'error',
      error: { side: 'head', message: expect.stringContaining('navigation timed out') },
    },
    { route: '/', part: '.card', diffPixels: 100 },
  ]);
  expect([code, summary.drift]).toEqual([2, [{ field: 'browser', base: 'Chromium 145.0', head: 'Chromium 146.0' }]]);
});

test('hosts count when a manifest has several, and a recorded hash is checked', async () => {
  const manifest = JSON.stringify([
    entry('https://a.test/', 'a.png'),
    entry('https://b.test/', 'b.png'),
    entry('https://c.test/', '../outside.png'),
    entry('https://d.test/', 'd.png'),
  ]);
  const sha256 = createHash('sha256').update(blot(0)).digest('hex');
  const cwd = scratchFolder({
    ...Object.fromEntries(
      ['old', 'new'].flatMap((side) => [
        [`${side}/manifest.json`, manifest],
        ...['a', 'b', 'd'].map((name) => [`${side}/${name}.png`, blot(0)]),
      ]),
    ),
    'new/b.png': blot(100),
    'new/d.png': blot(100),
    'new/run-record.json': record('145.0', [{ file: 'd.png', sha256 }]),
    'outside.png': blot(0),
  });

  const { summary } = await difftool(['old', 'new'], { cwd });

  expect(summary.routes.map(({ part, status }) => `${part} ${status}`)).toEqual([
    'a.test unchanged',
    'b.test changed',
    'c.test error',
    'd.test error',
  ]);
});

test("against a live site, ShotSweep's routes and viewports are captured", async () => {
  const site = await serve({ '/docs/a': page('<h1>Shop</h1>') });
  const { out } = await difftool([site.url, site.url, '--routes', '/docs/a', '--viewport', '390x300']);
  const cwd = scratchFolder({
    'saved/manifest.json': JSON.stringify([entry('https://shop.test/docs/a', 'a.png', { viewport: '390x300' })]),
    'saved/a.png': readFileSync(path.join(out, 'head.png')),
  });

  const { summary } = await difftool(['saved', `${site.url}/docs`], { cwd });

  expect(byRoute(summary, 'status')).toEqual({ '/docs/a': 'unchanged' });
});
