import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { difftool, page as html, pixelAt, readPng, REPOSITORY, serve } from '@difftool/testkit';
import { accessibilityFindings } from '@difftool/testkit/viewing';
import { expect, test } from 'vitest';
import { cause, names, siteReport } from './report-support.ts';
import { expectColour, expectSoon, PHONE, RED, textOf, usePages } from './support.ts';

const open = usePages();
const phoneOf = (width, height) => ({ ...PHONE, viewport: { width, height } });
const reportIn = (out) => pathToFileURL(path.join(out, 'report.html')).href;

/** Whether a click on the middle of the selected change would reach it. */
const isInSight = (page) => () =>
  page
    .locator('.region[aria-pressed=true]')
    .last()
    .evaluate((region) => {
      const { x, y, width, height } = region.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === region;
    });

test('a bar across the page is read at full size on a laptop and a phone, and nothing covers it', async () => {
  const sides = ['base', 'head'].map((side) => path.join(REPOSITORY, 'examples/shop', side));
  const { out } = await difftool([...sides, '--routes', '/']);
  for (const options of [{ viewport: { width: 1366, height: 768 } }, phoneOf(375, 553)]) {
    const page = await open(reportIn(out), options);
    await page.keyboard.press('n');
    await expectSoon(textOf(page, '.inspector')).toEqual([
      expect.stringMatching(/Before\s+Not there[^]*After[^]*promo/),
    ]);
    const after = page.getByRole('group', { name: 'After' });
    expect((await after.locator('.layer').boundingBox()).width).toBeGreaterThanOrEqual(1280 * 0.8);
    // The bar is yellow and its text is dark.
    const darkPixels = async () => {
      const { data } = readPng(await page.screenshot({ clip: { ...(await after.boundingBox()), height: 30 } }));
      return data.filter((value, at) => at % 4 === 0 && value < 110).length;
    };
    await expectSoon(darkPixels).toBeGreaterThan(400);
    await expectSoon(isInSight(page)).toBe(true);
    await page.keyboard.press('n');
    await expectSoon(isInSight(page)).toBe(true);
  }
});

test('the selected change stays in view while zooming, and the whole view outlasts a route and a reload', async () => {
  const page = await open(`${(await siteReport()).url}#route=pricing-375x667&change=2&mode=slider`);
  for (let step = 0; step < 5; step++) await page.keyboard.press('+');
  await expectSoon(textOf(page, '.zoom')).toEqual(['566%']);
  await page.getByRole('slider').fill('20');
  await expectSoon(isInSight(page)).toBe(true);
  await page.keyboard.press('j');
  await expectSoon(textOf(page, 'h1, .zoom')).toEqual(['/docs', '566%']);

  await page.locator('.scroller').evaluate((scroller) => scroller.scrollTo(600, 400));
  await expectSoon(() => page.url()).toContain('at=');
  const before = await page.locator('.sheet').boundingBox();
  await page.reload();
  expect(await page.getByRole('slider').inputValue()).toBe('20');
  const { x, y } = await page.locator('.sheet').boundingBox();
  expect(Math.hypot(x - before.x, y - before.y)).toBeLessThan(6);
});

test('a route whose head is broken opens on head', async () => {
  const base = await serve({ '/': html('<h1>Shop</h1>') });
  const head = await serve({
    '/': (_request, response) =>
      response.writeHead(500, { 'content-type': 'text/html' }).end(html('<h1>Oops</h1>', 'html{background:#c80000}')),
  });
  const page = await open(reportIn((await difftool([base.url, head.url, '--viewport', '400x300'])).out));
  await page.keyboard.press('n');
  await expectColour(page, { x: 300, y: 200 }, RED);
  expect(await textOf(page, '.position')()).toEqual(['Not compared']);
});

test('a decision covers the change, shot, state, route or variant that is chosen, and nothing from a shot with no change', async () => {
  const { url } = await siteReport((site) => site.routes.push({ ...site.routes[3], part: 'menu', outDir: 'menu' }));
  const page = await open(`${url}#route=about-1280x800`);
  await page.getByRole('heading', { name: '/about' }).waitFor();
  expect(await page.getByRole('button', { name: /^Accept/ }).count()).toBe(0);

  await page.goto(`${url}#route=pricing-375x667&change=1`);
  for (const [subject, left] of [
    ['.btn in 3 shots', 5],
    ['this change alone', 5],
    ['all of this shot', 4],
    ['/pricing as loaded in 2 shots', 3],
    ['/pricing in 3 shots', 2],
    ['375x667 light en-US in 2 shots', 3],
  ]) {
    await page.getByRole('button', { name: `Accept ${subject}` }).click();
    await expectSoon(textOf(page, '.news, .left')).toEqual([`Accepted ${subject}`, `${left} of 5 shots left`]);
    await page.keyboard.press('u');
    await expectSoon(() => page.url()).toContain('route=pricing-375x667&change=1');
    await page.getByText('1 of 9', { exact: true }).waitFor();
    await page.keyboard.press('s');
  }
});

test('a variant that is filtered out alone is named, and its tag opens it', async () => {
  const page = await open((await siteReport()).url);
  await page.getByRole('button', { name: 'Changed 4' }).click();
  await expectSoon(names(page)).toEqual(['/pricing', '/docs', '/new']);
  await page.getByRole('searchbox').fill('mobile');
  await expectSoon(textOf(page, '.variant-tags a')).toEqual(['375x667']);
  await page.getByRole('searchbox').fill('');
  await page.getByRole('link', { name: '1280x800' }).click();
  await expectSoon(() => page.url()).toContain('route=pricing-1280x800');
});

test('twelve prices are one cause, which is stepped through to an end, and the lists are as they were left', async () => {
  const { url } = await siteReport((site) => {
    const prices = Array.from({ length: 12 }, (_, at) => ({
      ...cause(`p${at}`, 'td.price', `"$${at}" → "$9"`, ['/p0', '/p1']),
      type: 'text',
    }));
    const others = Array.from({ length: 14 }, (_, at) => cause(`s${at}`, `.s${at}`, 'color red → blue', ['/p0']));
    site.causes = [...others, ...prices];
    const changesOf = (causes) => causes.map(({ id }) => ({ ...site.routes[1].changes[0], causes: [id] }));
    site.routes = [site.causes, prices].map((causes, at) => ({
      ...site.routes[1],
      route: `/p${at}`,
      outDir: `p${at}`,
      changes: changesOf(causes),
    }));
  });
  const page = await open(url, { viewport: { width: 1366, height: 700 } });
  expect(await page.locator('.route-card').last().innerText()).toContain('td.price ×12');
  await page.getByRole('button', { name: 'Show more (9)' }).click();
  await page.locator('.cause', { hasText: 'td.price ×12' }).click();
  const scrolled = () => page.locator('main').evaluate((main) => main.scrollTop);
  const top = await scrolled();

  await page.keyboard.press('n');
  await expectSoon(textOf(page, '.position')).toEqual(['1 of 24']);
  expect((await page.locator('.changes [aria-pressed=true]').boundingBox()).y).toBeLessThan(650);
  for (let at = 2; at <= 24; at++) {
    await page.keyboard.press('n');
    await page.getByText(`${at} of 24`).waitFor();
  }
  expect(await textOf(page, '.position, [aria-current=page] b')()).toEqual(['/p1', '24 of 24, the last']);
  expect(await page.getByRole('button', { name: 'Next change' }).isDisabled()).toBe(true);

  await page.getByRole('link', { name: 'Back to the overview' }).click();
  await expectSoon(() => page.locator('.cause').count()).toBe(15);
  expect([top > 0, await scrolled()]).toEqual([true, top]);
});

test('a defect leads the overview once, with its picture and its cause, and opens close up', async () => {
  const sentence = 'The button "Buy" is cut off';
  const { url } = await siteReport((site) => {
    Object.assign(site.causes[0], {
      origin: { file: 'src/Buy.jsx', line: 7, component: 'Buy' },
      classes: { added: ['w-8'], removed: ['w-24'] },
    });
    for (const route of [site.routes[1], site.routes[3]])
      route.defects = [
        {
          kind: 'clipped',
          selector: '.btn',
          description: sentence,
          box: { x: 300, y: 40, width: 60, height: 60 },
          causes: ['c1'],
        },
      ];
  });
  const page = await open(url);
  expect(await textOf(page, '.defect-row')()).toEqual([
    expect.stringMatching(/is cut off\s+Buy\s+w-24 → w-8[^]*src\/Buy.jsx:7\s+On \/pricing/),
  ]);
  const { x, y } = await page.locator('.defect-picture i').boundingBox();
  const shown = async () =>
    pixelAt(readPng(await page.screenshot({ clip: { x: x + 30, y: y + 30, width: 1, height: 1 } })), 0, 0);
  await expectSoon(shown).toEqual(RED);
  expect(await accessibilityFindings(page)).toEqual([]);

  await page.locator('.defect-row').click();
  await expectSoon(textOf(page, '.inspector')).toEqual([expect.stringMatching(/Before[^]*After[^]*is cut off/)]);
  await page.keyboard.press('x');
  await page.getByRole('link', { name: 'Back to the overview' }).click();
  await expectSoon(textOf(page, 'pre')).toEqual([
    expect.stringContaining(`(src/Buy.jsx:7)\n  It breaks: ${sentence}\n  on /pricing`),
  ]);
});

test('at 360 px every control can be tapped, and none runs into another', async () => {
  const { url } = await siteReport((site) => (site.routes[3].route = '/a/route/with/a/very/long/name/indeed'));
  const page = await open(`${url}#route=pricing-375x667`, phoneOf(360, 740));
  const boxes = await page
    .locator(':is(.route-title, .toolbar, .review-bar) :is(button, a, select, .badge):visible')
    .evaluateAll((controls) =>
      controls.map((control) => ({ isBadge: control.matches('.badge'), ...control.getBoundingClientRect().toJSON() })),
    );
  expect(boxes.length).toBeGreaterThan(15);
  expect(boxes.filter(({ isBadge, height, right }) => (!isBadge && height < 40) || right > 360)).toEqual([]);
  const overlap = (a, b) =>
    a !== b && a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((box) => boxes.some((other) => overlap(box, other)))).toEqual([]);
});

test('a slight change has one outline: the ring in highlight, and a line elsewhere', async () => {
  const { url } = await siteReport((site) => (site.routes[3].changes[0].pixels = 50));
  const page = await open(`${url}#route=pricing-375x667`);
  const lines = () =>
    page
      .locator('.region')
      .evaluateAll((regions) => regions.map((region) => getComputedStyle(region, '::after').borderStyle));
  await expectSoon(lines).toEqual(['none', 'solid']);
  await page.keyboard.press('4');
  await expectSoon(lines).toEqual(['solid', 'solid']);
});
