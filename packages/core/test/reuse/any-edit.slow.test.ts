import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { page, scratchFolder, serve } from '@difftool/testkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBrowser } from '../../src/internal.ts';
import { INPUTS, serveEditable } from './any-edit.ts';
import { resultOf, reusedIn, withOneCache } from './support.ts';

const ROUTES = ['/a/', '/b/', '/c/', '/d/', '/e/'];

test.each(['a live base', 'a baseline'])(
  'through a history of edits, each run against %s finds what --no-cache finds',
  async (kind) => {
    const edits = { base: {}, head: {} };
    const [base, head] = [await serveEditable(edits.base), await serveEditable(edits.head)];
    const [run, saved] = [withOneCache(), scratchFolder()];
    const shots = ['--routes', JSON.stringify(ROUTES), '--viewport', '640x480'];
    if (kind === 'a baseline') await run(['capture', base.url, '--out', saved, ...shots]);
    const args = [kind === 'a baseline' ? saved : base.url, head.url, ...shots];
    const edit = fc.record({
      sides: fc.constantFrom(['base'], ['head'], ['base', 'head']),
      input: fc.constantFrom(...INPUTS, undefined),
      route: fc.constantFrom(...ROUTES),
    });

    for (const step of await fc.sample(fc.array(edit, { minLength: 2, maxLength: 4 }), { seed: 11, numRuns: 5 })) {
      for (const { sides, input, route } of step) for (const side of sides) edits[side][route] = input;
      const [cached, plain] = [await run(args), await run([...args, '--no-cache'])];
      expect(resultOf(cached)).toEqual(resultOf(plain));
      expect(Object.values(reusedIn(cached)).join('')).not.toBe('');
    }
  },
);

test('no shot is reused under another setting, browser or set of fonts', async () => {
  const html = page(
    `<h1>Hello</h1><h2>Today</h2><p></p><script>
      document.querySelector('p').append([navigator.language, new Date(0).getHours(), new Date().getFullYear(), document.cookie])
    </script>`,
    '@media (prefers-color-scheme: dark) { body { background: grey } } h2 { font-family: "Only Here", sans-serif }',
  );
  const site = await serve({ '/': html });
  const run = withOneCache();
  const browser = path.join(scratchFolder(), 'browser');
  const tinted = `#!/bin/sh\nexec "${findBrowser(process.env)}" "$@" --blink-settings=minimumFontSize=30\n`;
  writeFileSync(browser, tinted, { mode: 0o755 });
  const alias =
    '<alias binding="same"><family>Only Here</family><prefer><family>Liberation Mono</family></prefer></alias>';
  const fonts = scratchFolder({ 'fontconfig/fonts.conf': `<fontconfig>${alias}</fontconfig>` });
  const before = resultOf(await run([site.url, site.url]));

  for (const [args, env] of [
    [['--viewport', '600x400']],
    [['--color-scheme', 'dark']],
    [['--locale', 'de-DE']],
    [['--timezone', 'Asia/Tokyo']],
    [['--now', '2001-02-03']],
    [['--cookie', 'theme=dark']],
    [['--mask', 'h1']],
    [['--hide', 'h1']],
    [['--element', 'h1']],
    [['--mql', '{"styles":["h1{color:red}"]}']],
    [['--browser', browser]],
    [[], { XDG_CONFIG_HOME: fonts }],
  ]) {
    const cached = resultOf(await run([site.url, site.url, ...args], { env }));
    expect(cached.routes[0].images.base, args.join(' ')).not.toBe(before.routes[0].images.base);
    expect(cached).toEqual(resultOf(await run([site.url, site.url, ...args, '--no-cache'], { env })));
  }
  expect(reusedIn(await run([site.url, site.url]))).toEqual({ '/': 'base head' });
});
