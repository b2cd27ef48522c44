import path from 'node:path';
import { difftool, page, scratchFolder, writeFiles } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { byRoute } from '../support.ts';

const fontConfig = (rgba, hinting) => `<fontconfig><include>/etc/fonts/fonts.conf</include><match target="font">
  <edit name="rgba" mode="assign"><const>${rgba}</const></edit>
  <edit name="hintstyle" mode="assign"><const>${hinting}</const></edit></match></fontconfig>`;

const WORDS = 'The quick brown fox <a href="#">jumps over</a> the lazy dog, and <b>goes on</b> to the next field. ';
const shop = ({ price = '$19', css = '' } = {}) =>
  page(
    `<h1>Shop</h1><p class="price">${price}</p><hr><ul><li>Ferns<li>Moss</ul><button>Buy</button>${`<p class="body">${WORDS}</p>`.repeat(8)}`,
    css,
  );

test('under other font settings, text that is the same is left out, and real changes to text are not', async () => {
  const edits = {
    price: { price: '$79' },
    colour: { css: '.body{color:#06c}' },
    weight: { css: '.body{font-weight:700}' },
    pushed: { css: 'hr{margin-bottom:40px}' },
  };
  const cwd = scratchFolder({
    'saved.conf': fontConfig('none', 'hintslight'),
    'other.conf': fontConfig('bgr', 'hintfull'),
    ...Object.fromEntries(['index', ...Object.keys(edits)].map((name) => [`dist/${name}.html`, shop()])),
  });
  const run = (fonts) =>
    difftool(['--baseline', 'shots', 'dist', '--viewport', '800x600'], {
      cwd,
      env: { FONTCONFIG_FILE: path.join(cwd, fonts) },
    });
  await run('saved.conf');
  writeFiles(cwd, Object.fromEntries(Object.entries(edits).map(([name, edit]) => [`dist/${name}.html`, shop(edit)])));

  const { summary } = await run('other.conf');

  expect(summary.drift.map(({ field }) => field)).toEqual(['fonts']);
  expect(summary.routes[0]).toMatchObject({ status: 'unchanged', notes: [expect.stringContaining('other fonts')] });
  expect(summary.causes.map(({ routes, type }) => `${routes} ${type}`).toSorted()).toEqual([
    '/colour style',
    '/price text',
    '/pushed style',
    '/weight style',
  ]);
  expect(byRoute(summary, 'changes')['/price']).toHaveLength(1);
});
