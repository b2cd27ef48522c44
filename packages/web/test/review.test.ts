import { execSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  blot,
  difftool,
  page as html,
  projectWith,
  readJson,
  scratchFolder,
  serve,
  writeFiles,
} from '@difftool/testkit';
import { accessibilityFindings } from '@difftool/testkit/viewing';
import { expect, test } from 'vitest';
import { contentsOf, expectSoon, PHONE, startView, textOf, usePages } from './support.ts';

const open = usePages();

const shop = ({ button = 'navy', price = '$38' }) => {
  const css = `.button{width:120px;background:${button};color:#fff}.price{margin-top:60px}`;
  const plain = html('<h1>Shop</h1><p class="button">Buy</p>', css);
  return {
    '/': plain,
    '/about': plain,
    '/plants': html(`<h1>Shop</h1><p class="button">Buy</p><p class="price">${price}</p>`, css),
  };
};

/** A button has changed on three routes, and a price on one of them. */
async function changedShop() {
  const [pages, cwd] = [shop({}), scratchFolder()];
  const { url } = await serve(pages);
  const run = (edits) => {
    Object.assign(pages, shop(edits));
    return difftool(
      [
        '--baseline',
        'shots',
        url,
        '--routes',
        Object.keys(pages).join('\n'),
        '--viewport',
        '320x240',
        '--no-auto-ignore',
      ],
      { cwd },
    );
  };
  await run({});
  const hashes = () => readJson(path.join(cwd, 'shots'), 'manifest.json').shots.map(({ image }) => image.sha256);
  const first = hashes();
  const { out } = await run({ button: 'green', price: '$83' });
  return { cwd, out, run, rewritten: () => Object.keys(pages).filter((_, at) => hashes()[at] !== first[at]) };
}

const panel = (page) => async () => (await textOf(page, '.review-panel')()).join();

test('under `view`, keys accept and reject causes, the baseline follows, and decisions outlast a rerun', async () => {
  const { cwd, run, rewritten } = await changedShop();
  const page = await open((await startView([], { cwd })).url);
  await expectSoon(panel(page)).toMatch(/3 shots to review[^]*written to shots/);

  await page.keyboard.press('r');
  await page.getByRole('button', { name: 'Accept .button in 3 shots' }).waitFor();
  await page.keyboard.press('y');
  await expectSoon(rewritten).toEqual(['/', '/about']);
  await expectSoon(textOf(page, '.inspector')).toEqual([expect.stringContaining('"$38" → "$83"')]);
  await page.keyboard.press('u');
  await expectSoon(rewritten).toEqual([]);
  await page.keyboard.press('y');
  await page.getByText('1 of 3 shots left').waitFor();
  await page.getByRole('button', { name: /^Reject \S*price in 1 shot/ }).waitFor();
  await page.keyboard.press('x');

  const finished =
    /Review finished\s+2 accepted, 1 rejected. 2 shots written[^]*Rejected changes:\n- \S*price "\$38" → "\$83".*\n  on \/plants/;
  await expectSoon(panel(page)).toMatch(finished);
  await page.reload();
  await expectSoon(panel(page)).toMatch(finished);
  expect(await accessibilityFindings(page)).toEqual([]);

  // The price is mended, so all that is left of that shot was accepted before.
  await run({ button: 'green' });
  await page.getByRole('button', { name: /^Accept \S*price/ }).click();
  await expectSoon(textOf(page, '[role=alert]')).toEqual([
    expect.stringContaining('Another run has replaced this one'),
  ]);
  expect(rewritten()).toEqual(['/', '/about']);
  await page.reload();
  await page.getByRole('button', { name: 'Write the 1 shot accepted earlier' }).click();
  await expectSoon(rewritten).toEqual(['/', '/about', '/plants']);
  expect((await run({ button: 'green' })).summary.routes.map(({ status }) => status)).toEqual(
    Array(3).fill('unchanged'),
  );
});

test('from disk, on a phone, the marks give one command that runs as pasted, and only on that run', async () => {
  const { cwd, out, run, rewritten } = await changedShop();
  const page = await open(pathToFileURL(path.join(out, 'report.html')).href, PHONE);
  await page.getByRole('button', { name: /^Reject \S*price/ }).click();
  for (const route of ['/about', '/plants'])
    await page.getByRole('button', { name: `Accept ${route} in 1 shot` }).click();
  await page.reload();
  await expectSoon(panel(page)).toMatch(/1 shot left\s+1 accepted, 1 rejected/);
  const command = await page.locator('.approve code').first().textContent();
  const paste = () => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

  expect(paste()).toContain('Approved 1 route');
  expect(rewritten()).toEqual(['/about']);
  await run({ button: 'red' });
  expect(paste).toThrow('not the run that was reviewed');
  await page.reload();
  await expectSoon(panel(page)).toMatch(/3 shots to review/);
});

test('a page on another local port cannot write, even with the token', async () => {
  const cwd = projectWith({ 'a.png': 500 });
  await difftool(['--baseline', 'old', 'new'], { cwd });
  const { url } = await startView([], { cwd });
  const page = await open(url);
  const { served, routes } = JSON.parse(await page.locator('#data').textContent());
  const body = JSON.stringify({ run: served.run, marks: { [routes[0].items[0].key]: 'accepted' } });
  await page.goto((await serve({ '/': html('<h1>Elsewhere</h1>') })).url);
  for (const mode of ['cors', 'no-cors']) {
    const init = { method: 'POST', mode, body, headers: { 'x-difftool-token': served.token } };
    await page.evaluate(([address, request]) => fetch(address, request).then(Boolean, Boolean), [`${url}review`, init]);
  }
  expect(Object.values(contentsOf(path.join(cwd, 'old')))).toEqual([blot(0).toString('base64')]);
});

test('"Accept all" leaves removed shots to be accepted one by one', async () => {
  const cwd = projectWith({ 'a.png': 500, 'b.png': 500 });
  writeFiles(cwd, { 'old/gone.png': blot(100) });
  await difftool(['--baseline', 'old', 'new'], { cwd });
  const page = await open((await startView([], { cwd })).url);
  await page.getByRole('button', { name: 'Accept all' }).click();
  await expectSoon(panel(page)).toMatch(/1 shot left[^]*2 shots written/);
  expect(Object.keys(contentsOf(path.join(cwd, 'old')))).toContain('gone.png');
});
