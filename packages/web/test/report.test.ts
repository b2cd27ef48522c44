import { rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { renderHtmlReport, routeFragment } from '@difftool/core/internal';
import { difftool, readPng, scratchFolder, serve, serveFolder } from '@difftool/testkit';
import { accessibilityFindings, colourOnScreen, VIEWS_IN_FIREFOX } from '@difftool/testkit/viewing';
import { expect, test } from 'vitest';
import { names, run, siteReport } from './report-support.ts';
import {
  BLUE,
  expectSoon,
  expectColour,
  expectEveryMode,
  expectLastRows,
  expectLinedUp,
  LEFT_BOX,
  MARKUP,
  PHONE,
  pickMode,
  RED,
  tallPair,
  textOf,
  usePages,
  WHITE,
} from './support.ts';

const open = usePages();
// An emulated scale would not do: the browser then still lays the page out in whole CSS pixels.
const openOnDenseScreen = usePages(['--force-device-scale-factor=1.5', '--window-size=1600,900']);

test('from disk and offline, every mode works and shifts are lined up', async () => {
  const { linkTo } = await run();
  await expectEveryMode(await open(linkTo('recoloured'), { offline: true }));
  await expectLinedUp(await open(linkTo('shifted'), { offline: true }));
});

// Firefox places shifted pieces between pixels, which docs/report.md lists as a limit.
test.skipIf(VIEWS_IN_FIREFOX).each([
  [1, open],
  [1.5, (url) => openOnDenseScreen(url, { viewport: null })],
])('zoomed out at device scale %s, subtract is still black where shifted content agrees', async (scale, openAt) => {
  const page = await openAt(`${(await run()).linkTo('shifted')}&mode=subtract&outlines=false`);
  expect(await page.evaluate(() => devicePixelRatio)).toBe(scale);
  for (const zoom of ['71%', '50%', '35%']) {
    await page.keyboard.press('-');
    await expectSoon(textOf(page, '.zoom')).toEqual([zoom]);
    await expectColour(page, { x: 200, y: 120 }, RED);
    const { x, y, width, height } = await page.locator('.sheet').boundingBox();
    const clip = { x: x + 2, y: y + height / 2, width: width - 4, height: height / 2 - 2 };
    const { data } = readPng(await page.screenshot({ clip }));
    expect(data.filter((value, index) => index % 4 < 3 && value > 2).length, zoom).toBe(0);
  }
});

test('every mode works with signed links to an origin that sends no CORS header', async () => {
  const { summary, out, route } = await run();
  const bucket = await serveFolder(out);
  const html = await renderHtmlReport(summary, (image) => `${bucket.url}/${encodeURI(image)}?X-Amz-Signature=a&b=c`);
  await expectEveryMode(await open(`${(await serve({ '/': html })).url}/${routeFragment(route('recoloured'))}`));
  expect(bucket.requests.length).toBeGreaterThan(2);
  expect(
    bucket.requests.filter(({ url, headers }) => !url.endsWith('?X-Amz-Signature=a&b=c') || headers.referer),
  ).toEqual([]);
});

test('from disk and served, a pair taller than any canvas shows its last rows, or says why not', async () => {
  const { base, head } = tallPair();
  const { out, summary } = await difftool(['a.png', 'b.png'], { cwd: scratchFolder({ 'a.png': base, 'b.png': head }) });
  for (const folder of [pathToFileURL(out).href, (await serveFolder(out)).url]) {
    const page = await open(`${folder}/report.html${routeFragment(summary.routes[0])}`);
    await (VIEWS_IN_FIREFOX ? page.getByText('Firefox cannot show so tall an image').waitFor() : expectLastRows(page));
  }
});

test('routes with one picture, none, or missing files say so', async () => {
  const { linkTo, out, route, report } = await run();
  const page = await open(linkTo('added'));
  await expectColour(page, LEFT_BOX, RED);
  await page.goto(linkTo('removed'));
  await expectColour(page, LEFT_BOX, BLUE);
  await page.goto(linkTo('same'));
  await page.getByText('No images were kept for this route').waitFor();
  await page.goto(linkTo('broken'));
  await expectSoon(textOf(page, '[role=alert]')).toEqual([`Head has a problem\n${route('broken').error.message}`]);

  await page.goto(`${report}#route=nowhere`);
  await page.getByText('This run has no route called nowhere').waitFor();
  expect(await page.locator('h1').innerText()).toBe('Broken run');

  rmSync(path.join(out, route('recoloured').images.head));
  const incomplete = await open(linkTo('recoloured'));
  await expectSoon(textOf(incomplete, '.notice')).toEqual([
    expect.stringMatching(/image of head\n.*whole output folder/),
  ]);
  await expectColour(incomplete, LEFT_BOX, BLUE);
});

test('the overview says all about the run, and lists routes worst first under filters', async () => {
  const page = await open((await siteReport()).url);
  const text = await page.locator('main').innerText();
  const inOrder = [
    /REGRESSION/,
    /\/docs: 1% → 6% \(\+5%\)/,
    /Failed\n/,
    /linux on base, darwin on head/,
    /The sitemap was empty/,
    /Stopped at 1000/,
    /FAIL\s+max-changes\s+4 routes changed/,
    /\.btn\s+background-color\s+#0000c8\s+→\s+#c80000\s+\/site.css:12/,
    /Routes\n/,
  ];
  expect(text).toMatch(new RegExp(inOrder.map(({ source }) => source).join('[^]*')));
  expect(await names(page)()).toEqual(['/pricing', '/docs', '/new', '/about']);
  expect(await textOf(page, '.variant-tags > a')()).toEqual(['375x667', '1280x800']);
  await page.locator('.thumbnail').last().scrollIntoViewIfNeeded();
  await expectSoon(() =>
    page.locator('.thumbnail img').evaluateAll((images) => images.map((image) => image.naturalWidth)),
  ).toEqual([400, 400, 400, 400]);

  await page.getByRole('button', { name: 'Passed 2' }).click();
  await expectSoon(names(page)).toEqual(['/pricing', '/about']);
  await page.getByRole('searchbox').fill('ABO');
  await expectSoon(names(page)).toEqual(['/about']);
  await page.reload();
  await expectSoon(names(page)).toEqual(['/about']);
  await page.getByRole('button', { name: /font-size/ }).click();
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await page.getByRole('button', { name: /font-size/ }).click();
  await expectSoon(names(page)).toEqual(['/docs']);
});

test('a clicked region shows its cause or that it has none, and ignored areas are hatched', async () => {
  const { url, out } = await siteReport();
  const page = await open(`${url}#route=docs-1280x800&mode=split`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByText('The font Inter never loaded.').waitFor();
  await expectColour(page, { ...LEFT_BOX, pane: 1 }, RED);
  const stripes = new Set();
  for (let x = 50; x < 62; x += 2) stripes.add(String(await colourOnScreen(page, { x, y: 150, width: 400, pane: 1 })));
  expect(stripes.size).toBeGreaterThan(1);
  await expectColour(page, { x: 50, y: 150, pane: 0 }, WHITE);

  await page.getByRole('button', { name: 'Change 2' }).first().click();
  await expectSoon(textOf(page, '.inspector')).toEqual([expect.stringMatching(/h1\s+font-size 20px → 22px/)]);
  await page.getByRole('button', { name: 'Change 1' }).last().click();
  await expectSoon(textOf(page, '.inspector')).toEqual([expect.stringContaining('No cause was found')]);

  await page.getByRole('button', { name: 'Copy the command' }).click();
  await expectSoon(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`^npx --no-install difftool approve ${out} --shots \\w+$`),
  );
});

test('the keyboard alone reaches every change, route, variant and mode', async () => {
  const page = await open((await siteReport()).url);
  const expectAfter = async (keys, hash) => {
    for (const key of keys) await page.keyboard.press(key);
    await expectSoon(() => new URL(page.url()).hash).toBe(hash);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  await expectAfter(['n'], '#route=pricing-375x667&change=1');
  await expectAfter(['n'], '#route=pricing-375x667&change=2');
  await expectAfter(['n'], '#route=pricing-1280x800&change=1');
  await expectAfter(['p'], '#route=pricing-375x667&change=2');
  await expectAfter(['v'], '#route=pricing-1280x800');
  await expectAfter(['j'], '#route=docs-1280x800');
  await expectAfter(['n', 'n', 'n'], '#route=new-1280x800');
  await expectAfter(['k', '2'], '#route=docs-1280x800&mode=split');
  await expectAfter(['?', 'j', 'Escape'], '#route=docs-1280x800&mode=split');
  await expectAfter(['Escape'], '#mode=split');
  await expectAfter(['/', 'n', 'e', ...Array(7).fill('Tab'), 'Enter'], '#mode=split&search=ne&route=new-1280x800');
  await page.goBack();
  await expectAfter([], '#mode=split&search=ne');
});

test('a long list grows as it is scrolled, and a link reaches its end', async () => {
  const { url } = await siteReport((site) => {
    site.routes = Array.from({ length: 100 }, (_, index) => ({
      ...site.routes[0],
      route: `/p${index}`,
      outDir: `p${index}`,
    }));
  });
  const page = await open(url);
  expect((await names(page)()).length).toBeLessThan(100);
  await expectSoon(async () => {
    await page
      .locator('.route-card')
      .last()
      .evaluate((card) => card.scrollIntoView());
    return (await names(page)()).length;
  }).toBe(100);
  await page.goto(`${url}#route=p99`);
  await expectSoon(textOf(page, '[aria-current=page] b')).toEqual(['/p99']);
});

test('markup in any field stays text, and only web addresses become links', async () => {
  const { url } = await siteReport((site) => {
    Object.assign(site, { base: MARKUP, problems: [MARKUP], notes: [MARKUP], baseline: MARKUP });
    Object.assign(site.causes[0], {
      selector: MARKUP,
      description: MARKUP,
      rule: { selector: MARKUP, source: MARKUP },
    });
    Object.assign(site.routes[3], {
      route: MARKUP,
      outDir: null,
      notes: [MARKUP],
      baseUrl: 'javascript:alert(1)',
      error: { side: 'head', code: 'timeout', message: MARKUP },
    });
  });
  const page = await open(url);
  expect(await page.getByText(MARKUP, { exact: true }).count()).toBeGreaterThanOrEqual(7);
  expect(await page.locator('#injected, img[src=x]').count()).toBe(0);
  await page.locator('.route-card').first().click();
  await expectSoon(textOf(page, 'h1')).toEqual([MARKUP]);
  await page.getByText('javascript:alert(1)').waitFor();
  expect(await page.locator('#injected, img[src=x], a[href^=javascript]').count()).toBe(0);
});

test.each([
  ['light, on a desktop', { colorScheme: 'light' }],
  ['dark, on a desktop', { colorScheme: 'dark' }],
  ['on a phone', PHONE],
])('axe-core finds nothing and nothing overflows: %s', async (_name, options) => {
  const page = await open((await siteReport()).url, options);
  const expectSound = async () => {
    expect(await accessibilityFindings(page)).toEqual([]);
    const overflows = (parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className);
    expect(await page.locator('html, main, .route-body, .pictures').evaluateAll(overflows)).toEqual([]);
  };
  await expectSound();
  await page.keyboard.press('n');
  await pickMode(page, 'Slider');
  await expectSound();
});

test('the theme follows the system until it is switched, and the switch is remembered', async () => {
  const page = await open((await run()).report, { colorScheme: 'dark' });
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(await background()).toBe('rgb(14, 15, 19)');
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.reload();
  expect(await background()).toBe('rgb(247, 247, 249)');
});
