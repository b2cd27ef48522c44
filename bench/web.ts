// The report's and the viewer's targets, in a real browser: `pnpm build && node bench/web.ts [size] [routes] [tall]`.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { difftool, startDifftool, writeFiles } from '@difftool/testkit';
import { type Colour, paint, type Patch } from '@difftool/testkit/images';
import { colourOnScreen, launchViewingBrowser } from '@difftool/testkit/viewing';
import { cachedFolder, printTable, ROOT, type Row } from './support/index.ts';

type Page = Parameters<typeof colourOnScreen>[0];

const VIEWER = path.join(ROOT, 'dist/web/viewer/index.html');
const WIDTH = 1280;
const TALL = 75_000;
const ROUTES = 1000;
/** Longer than this without an answer is a freeze. It is the bound that Core Web Vitals calls good for an interaction. */
const FREEZE_MS = 200;
const BUTTONS: Record<'base' | 'head', Colour> = { base: [0, 0, 200], head: [200, 0, 0] };

const browser = await launchViewingBrowser();
const newPage = (): Promise<Page> => browser.newPage({ viewport: { width: 1440, height: 900 } });

const rows: Row[] = [];

function report(work: string, value: number, unit: string, atMost?: number): void {
  rows.push({ work, ours: `${value.toFixed(0)} ${unit}`, value: Math.round(value), unit: ` ${unit}`, atMost });
}

/** Lines of word-like marks, with a button near the top and another near the bottom. */
function screenshot(height: number, button: Colour): Buffer {
  const patches: Patch[] = [];
  let seed = 1;
  const random = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  for (let y = 200; y < height - 200; y += 24) {
    for (let x = 100; x < WIDTH - 120; x += 4 + random(6)) {
      const grey = random(120);
      patches.push({ x, y: y + random(4), width: 1 + random(3), height: 6 + random(6), colour: [grey, grey, grey] });
    }
  }
  for (const y of [60, height - 140]) patches.push({ x: 100, y, width: 300, height: 80, colour: button });
  return paint(WIDTH, height, patches);
}

/** Runs the CLI on `count` changed pairs, and gives the folder that has them and the run's output. */
async function run(count: number, height: number): Promise<string> {
  const cwd = await cachedFolder(`web-${count}x${height}`, (folder) => {
    for (const [side, colour] of Object.entries(BUTTONS)) {
      const png = screenshot(height, colour);
      for (let index = 0; index < count; index++) writeFiles(folder, { [`${side}/page-${index}.png`]: png });
    }
  });
  const { summary } = await difftool(['base', 'head'], { cwd });
  if (summary.routes.filter(({ status }) => status === 'changed').length !== count)
    throw new Error('The run went wrong.');
  return cwd;
}

const reportIn = (cwd: string): string => pathToFileURL(path.join(cwd, 'diff-output/report.html')).href;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function size(): void {
  for (const file of ['report.html', 'viewer/index.html']) {
    report(`${file}, gzipped`, gzipSync(readFileSync(path.join(ROOT, 'dist/web', file))).length / 1000, 'KB', 100);
  }
}

async function routes(): Promise<void> {
  const url = reportIn(await run(ROUTES, 1600));
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    const page = await newPage();
    const time = await timed(async () => {
      await page.goto(url, { waitUntil: 'commit' });
      await page.getByRole('searchbox').fill(`page-${ROUTES - 1}`);
      await page.waitForFunction(() => document.querySelectorAll('.route-card').length === 1);
    });
    times.push(time);
    await page.close();
  }
  report(`${ROUTES} routes: opened and a search answered, slowest of 5`, Math.max(...times), 'ms', 1000);
}

/** Waits until the bottom button has this colour on the screen, so that decoding and painting are timed too. */
async function untilShown(page: Page, colour: number[], y: number): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (Date.now() < deadline) {
    const seen = await colourOnScreen(page, { x: 150, y, width: WIDTH });
    if (seen.every((value, channel) => Math.abs(value - (colour[channel] ?? 0)) < 4)) return;
  }
  throw new Error(`The screen never showed ${colour.join()}.`);
}

const HIGHLIGHTED = [182, 0, 134];
const SHOWN_IN_MODE = {
  Split: BUTTONS.base,
  Fade: [100, 0, 100],
  Slider: BUTTONS.base,
  Subtract: [200, 0, 200],
  Highlight: HIGHLIGHTED,
};

async function exercise(name: string, open: (page: Page) => Promise<unknown>): Promise<void> {
  const page = await newPage();
  await page.addInitScript(`
    window.longestTask = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((task) => (longestTask = Math.max(longestTask, task.duration))))
      .observe({ type: 'longtask' });`);
  report(
    `${name}: opened, pixels on screen`,
    await timed(() => open(page).then(() => untilShown(page, HIGHLIGHTED, 100))),
    'ms',
  );

  const longestFrame = await page.evaluate<number>(`(async () => {
    const scroller = document.querySelector('.scroller');
    let longest = 0;
    for (let frame = 0, last = performance.now(); frame < 120; frame++) {
      scroller.scrollTop += 100;
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    scroller.scrollTop = scroller.scrollHeight;
    return longest;
  })()`);
  report(`${name}: longest frame in 12,000 px of scrolling`, longestFrame, 'ms', FREEZE_MS);
  report(
    `${name}: jump to the end, pixels on screen`,
    await timed(() => untilShown(page, HIGHLIGHTED, TALL - 100)),
    'ms',
  );

  const switches: number[] = [];
  for (const [mode, colour] of Object.entries(SHOWN_IN_MODE)) {
    const time = await timed(async () => {
      await page.getByRole('button', { name: mode, exact: true }).click();
      await untilShown(page, colour, TALL - 100);
    });
    switches.push(time);
  }
  report(`${name}: slowest mode switch, pixels on screen`, Math.max(...switches), 'ms');
  report(`${name}: longest task (0 is under 50)`, await page.evaluate<number>('longestTask'), 'ms', FREEZE_MS);
  await page.close();
}

async function tall(): Promise<void> {
  const cwd = await run(1, TALL);
  await exercise('Tall viewer', async (page) => {
    await page.goto(pathToFileURL(VIEWER).href);
    for (const side of ['base', 'head']) {
      await page.locator(`[data-side=${side}] [type=file]`).setInputFiles(path.join(cwd, side, 'page-0.png'));
    }
  });
  await exercise('Tall report from disk', (page) => page.goto(`${reportIn(cwd)}#route=page-0.png`));
  const { child } = startDifftool(['view'], { cwd });
  try {
    const address = /http:\S+/.exec(String(await once(child.stdout!, 'data')))?.[0];
    await exercise('Tall report served', (page) => page.goto(`${address}#route=page-0.png`));
  } finally {
    child.kill();
  }
}

const asked = process.argv.slice(2);
try {
  for (const [name, measure] of Object.entries({ size, routes, tall })) {
    if (asked.length === 0 || asked.includes(name)) await measure();
  }
  printTable(rows);
} finally {
  await browser.close();
}
