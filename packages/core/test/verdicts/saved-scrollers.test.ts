import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { difftool, page, scratchFolder } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { panel, prose } from './cases.ts';

const site = (isChanged) =>
  page(`${prose(4)}<div style="height:120px;overflow:auto">${prose(9)}${panel(isChanged)}</div>`);

test('a baseline keeps what scrollers hide, and a change there can be approved', async () => {
  const cwd = scratchFolder({ 'site/index.html': site(false) });
  const check = async () =>
    (await difftool(['site', '--baseline', 'baseline', '--out', 'out'], { cwd })).summary.routes[0];
  await check();
  expect(existsSync(path.join(cwd, 'baseline/manifest.json'))).toBe(true);
  expect(await check()).toMatchObject({ status: 'unchanged', verdict: 'pass' });

  writeFileSync(path.join(cwd, 'site/index.html'), site(true));
  const changed = await check();
  expect(changed.verdict).toBe('fail');
  const heightOf = (file) => readFileSync(path.join(cwd, 'out', file)).readUInt32BE(20);
  expect(heightOf(changed.images.head)).toBeGreaterThan(800 + 300);

  expect((await difftool(['approve', 'out'], { cwd })).code).toBe(0);
  expect(await check()).toMatchObject({ status: 'unchanged', verdict: 'pass' });
});
