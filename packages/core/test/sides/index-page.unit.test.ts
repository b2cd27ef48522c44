import { expect, test } from 'vitest';
import { scratchFolder } from '@difftool/testkit/files';
import { isSinglePageApp, mountOf } from '../../src/sides/index-page.ts';

const SCRIPT = '<script type="module" src="/assets/app.js"></script>';
const SHELL = `<title>Shop</title>${SCRIPT}<noscript><h1>Turn on scripts</h1></noscript><div id="root">Loading…</div>`;

test.each([
  ['an empty shell', { 'index.html': SHELL }, true],
  [
    'a shell with a copy for the host and a plain page',
    { 'index.html': SHELL, '404.html': SHELL, 'terms.html': '<h1>Terms</h1>' },
    true,
  ],
  ['a page with content and a script', { 'index.html': `${SCRIPT}<h1>Shop</h1>` }, false],
  ['an empty page with no script', { 'index.html': '<link rel="stylesheet" href="a.css"><div></div>' }, false],
  ['a shell for each page', { 'index.html': SHELL, 'admin/index.html': SHELL }, false],
])('%s', (_, files, isApp) => {
  expect(isSinglePageApp(scratchFolder(files), Object.keys(files))).toBe(isApp);
});

test.each([
  ['/assets/app.js', ''],
  ['./assets/app.js', ''],
  ['/shop/v2/assets/app.js?v=1', '/shop/v2'],
  ['/shop/assets/missing.js', ''],
  ['//cdn.example.com/assets/app.js', ''],
])('a site that asks for its script as %s was built for "%s"', (address, mount) => {
  expect(mountOf(scratchFolder({ 'index.html': `<script src="${address}"></script>`, 'assets/app.js': '' }))).toBe(
    mount,
  );
});
