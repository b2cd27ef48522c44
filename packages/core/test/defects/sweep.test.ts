import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';

const plans = (css: string) =>
  page(
    '<h1>Plans</h1><div class="card"><p>Extra orders cost two dollars each</p></div><form><input aria-label="Email"><button>Join</button></form>',
    `.card{background:#dde}${css}`,
  );
const CUT = 'p{width:150px;overflow:hidden;white-space:nowrap}';

test('--sweep gives the widths of each new defect and a shot there, also from shards', async () => {
  const old = `@media(max-width:500px){${CUT}}`;
  const base = await serve({ '*': plans(old) });
  const head = await serve({
    '/tablet': plans(`${old}@media(min-width:700px) and (max-width:739px){${CUT}}`),
    '/wide': plans(`${old}.card{min-width:555px}`),
    '/sound': plans(`${old}@media(max-width:900px){.card{padding:8px}}`),
    '/button': plans(`${old}@media(min-width:1100px){button{display:none}}`),
  });
  const cwd = scratchFolder();
  const args = [
    base.url,
    head.url,
    '--routes',
    '["/tablet","/wide","/sound","/button"]',
    '--no-auto-ignore',
    '--sweep',
  ];
  for (const shard of [1, 2]) await difftool([...args, '--shard', `${shard}/2`, '--out', `shards/${shard}`], { cwd });
  const { code, stdout, summary, out } = await difftool(['merge', 'shards'], { cwd });

  expect(code).toBe(1);
  expect(
    summary.routes.map(({ route, viewport, verdict, defects }) => [
      route,
      viewport,
      verdict,
      ...defects.map(({ kind, widths }) => [kind, widths]),
    ]),
  ).toEqual([
    ['/tablet', '1280x800', 'pass'],
    ['/tablet', '700x800', 'fail', ['clipped', { from: 700, to: 739 }]],
    ['/wide', '1280x800', 'pass'],
    ['/wide', '320x800', 'fail', ['overflow', { from: 320, to: 552 }]],
    ['/sound', '1280x800', 'pass'],
    ['/button', '1280x800', 'fail', ['lost-control', { from: 1100, to: 1440 }]],
  ]);
  expect(stdout).toContain('"Extra orders cost two…" is now cut off from 700 to 739 px');
  expect(readFileSync(path.join(out, summary.routes[1].images.head!)).readUInt32BE(16)).toBe(700);
  expect(existsSync(path.join(out, summary.routes[3].images.review!))).toBe(true);
});

test('--sweep is refused where a side cannot be resized', async () => {
  const site = await serve({ '/': plans('') });
  const { code, stderr } = await difftool(['--baseline', 'saved', '--head', site.url, '--sweep']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('cannot do with saved shots')]);
});
