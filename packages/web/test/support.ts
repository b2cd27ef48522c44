import { hash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { paint, startDifftool } from '@difftool/testkit';
import { colourOnScreen, launchViewingBrowser } from '@difftool/testkit/viewing';
import { afterAll, expect, onTestFinished } from 'vitest';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Firefox reports these as it does a script's errors. */
const FAILED_LOAD = /Same Origin Policy|Cross-Origin-Resource-Policy|Image corrupt/;
/** Playwright adds this style for each screenshot. Firefox blocks it, and names it by its hash. */
const SCREENSHOT_STYLE = hash('sha256', 'body {}', 'base64');

/** Gives a file of tests one browser. Any script error or blocked inline code fails the test. */
export function usePages(browserFlags = []) {
  let browser;
  afterAll(async () => (await browser)?.close());
  return async (url, options = {}) => {
    browser ??= launchViewingBrowser(browserFlags);
    const context = await (await browser).newContext({ viewport: { width: 1600, height: 900 }, ...options });
    const page = await context.newPage();
    const errors = [];
    page.on(
      'pageerror',
      ({ message }) => FAILED_LOAD.test(message) || message.includes(SCREENSHOT_STYLE) || errors.push(message),
    );
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** Runs `difftool view` until the test ends. */
export async function startView(args = [], setup = {}) {
  const { child, result } = startDifftool(['view', ...args], setup);
  onTestFinished(async () => {
    child.kill();
    await result;
  });
  const failure = result.then(({ stderr }) => [`It ended: ${stderr}`]);
  const printed = String((await Promise.race([once(child.stdout, 'data'), failure]))[0]);
  expect(printed).toMatch(/http:\/\/127\.0\.0\.1:\d+\//);
  return { url: /http:\S+?\d\//.exec(printed)[0], printed };
}

export const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), 'base64')]));

export const expectSoon = (read) => expect.poll(read, { timeout: 20_000, interval: 30 });

export const textOf = (page, selector) => () => page.locator(selector).allInnerTexts();

export const BLUE = [0, 0, 200];
export const RED = [200, 0, 0];
export const GREEN = [0, 160, 0];
export const WHITE = [255, 255, 255];
export const BLACK = [0, 0, 0];

const boxes = (colour) => [
  { x: 40, y: 40, width: 60, height: 60, colour },
  { x: 300, y: 40, width: 60, height: 60, colour },
  { x: 170, y: 200, width: 60, height: 60, colour: GREEN },
];

/** Two boxes turn from blue to red, one each side of the middle; a green one stays. 6% of the pixels change. */
export const RECOLOURED = { base: paint(400, 300, boxes(BLUE)), head: paint(400, 300, boxes(RED)) };

// Every row is unlike every other, so there is one way to line them up.
const rows = (from, to, down) =>
  Array.from({ length: to - from }, (_, index) => from + index).flatMap((row) => [
    { x: (row * 37) % 150, y: row + down, width: 20 + Math.floor(row / 3), height: 1, colour: BLACK },
    ...(row >= 200 && row < 230 ? [{ x: 320, y: row + down, width: 60, height: 1, colour: GREEN }] : []),
  ]);

/** Head has a red banner of 40 rows at y 100, which pushes a green box from y 200 to y 240. */
export const SHIFTED = {
  base: paint(400, 300, rows(0, 300, 0)),
  head: paint(400, 340, [
    ...rows(0, 100, 0),
    { x: 0, y: 100, width: 400, height: 40, colour: RED },
    ...rows(100, 300, 40),
  ]),
};

export async function expectColour(page, at, colour, tolerance = 2) {
  const isNear = (seen) => seen.every((value, channel) => Math.abs(value - colour[channel]) <= tolerance);
  const read = async () => {
    const seen = await colourOnScreen(page, { width: 400, ...at });
    return isNear(seen) ? colour : seen;
  };
  await expectSoon(read).toEqual(colour);
}

export const pickMode = (page, name) => page.getByRole('button', { name, exact: true }).click();

export const LEFT_BOX = { x: 70, y: 70 };
const RIGHT_BOX = { x: 330, y: 70 };
const SAME_BOX = { x: 190, y: 230 };
const MAGENTA = [0xd6, 0, 0x7a];

/** Drives all five modes on `RECOLOURED`, and checks what reaches the screen. */
export async function expectEveryMode(page) {
  await page.getByRole('button', { name: 'Highlight', pressed: true }).waitFor();
  await expectColour(page, LEFT_BOX, [182, 0, 134]);
  await page.getByRole('slider').fill('100');
  await expectColour(page, LEFT_BOX, MAGENTA);
  await expectColour(page, { x: 200, y: 150 }, WHITE);
  await page.getByRole('slider').fill('0');
  await expectColour(page, LEFT_BOX, BLUE);

  await pickMode(page, 'Split');
  await expectColour(page, { ...LEFT_BOX, pane: 0 }, BLUE);
  await expectColour(page, { ...LEFT_BOX, pane: 1 }, RED);

  await pickMode(page, 'Slider');
  await expectColour(page, LEFT_BOX, BLUE);
  await expectColour(page, RIGHT_BOX, RED);
  const sheet = await page.locator('.sheet').boundingBox();
  await page.mouse.move(sheet.x + sheet.width / 2, sheet.y + 150);
  await page.mouse.down();
  await page.mouse.move(sheet.x + 10, sheet.y + 150);
  await page.mouse.up();
  await expectColour(page, LEFT_BOX, RED);

  await pickMode(page, 'Fade');
  await expectColour(page, LEFT_BOX, [100, 0, 100]);
  await page.getByRole('slider').fill('75');
  await expectColour(page, LEFT_BOX, [150, 0, 50]);
  await expectColour(page, SAME_BOX, GREEN);

  await pickMode(page, 'Subtract');
  await expectColour(page, LEFT_BOX, [200, 0, 200]);
  await expectColour(page, SAME_BOX, BLACK);
  await page.getByRole('slider').fill('4');
  await expectColour(page, LEFT_BOX, [255, 0, 255]);
}

/** On `SHIFTED`: the green box is level on both sides until lining up is switched off. */
export async function expectLinedUp(page) {
  const box = { x: 350, y: 255 };
  await pickMode(page, 'Split');
  await expectColour(page, { ...box, pane: 0 }, GREEN);
  await expectColour(page, { ...box, pane: 1 }, GREEN);
  await expectColour(page, { x: 350, y: 120, pane: 1 }, RED);
  await pickMode(page, 'Subtract');
  await expectColour(page, box, BLACK);
  await expectColour(page, { x: 350, y: 215 }, BLACK);

  await pickMode(page, 'Split');
  await page.keyboard.press('a');
  await expectColour(page, { x: 350, y: 215, pane: 0 }, GREEN);
  await expectColour(page, { x: 350, y: 215, pane: 1 }, WHITE);
  await expectColour(page, { ...box, pane: 1 }, GREEN);
}

const tall = (colour) => paint(40, 75_000, [{ x: 5, y: 74_900, width: 30, height: 50, colour }]);
export const tallPair = () => ({ base: tall(BLUE), head: tall(RED) });

export async function expectLastRows(page) {
  const box = { x: 20, y: 74_925, width: 40 };
  await page.getByRole('slider').fill('100');
  await page.keyboard.press('n');
  await expectColour(page, box, MAGENTA);
  await expectColour(page, { ...box, y: 74_850 }, WHITE);
  await pickMode(page, 'Split');
  await expectColour(page, { ...box, pane: 0 }, BLUE);
  await expectColour(page, { ...box, pane: 1 }, RED);
  await pickMode(page, 'Subtract');
  await expectColour(page, box, [200, 0, 200]);
}

export const MARKUP = '</script><!--<img src=x onerror="document.title=1"><b id="injected">$&\'</b>';
