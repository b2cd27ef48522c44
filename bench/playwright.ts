// Times a suite of 20 assertions with `toMatchShot` and with `toHaveScreenshot`, as they pass and as they fail.
// Usage: node bench/playwright.ts [docs] [app]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findBrowser } from '@difftool/core/internal';
import { APPS, builtApp, serveBuild } from '@difftool/testkit/apps/index';
import { installPacked } from '@difftool/testkit/packed';
import { pythonDocs } from '@difftool/testkit/real-sites';
import { listen, type LoopbackServer } from '@difftool/testkit/server';
import sirv from 'sirv';
import { ROUTES } from './compare-shots.ts';
import { medians, printTable, type Row, seconds, timeCommand, type Timing } from './support/index.ts';

const ASSERTIONS = Number(process.env.BENCH_ASSERTIONS ?? 20);

const SITES: Record<string, { work: string; routes: readonly string[]; serve: () => Promise<LoopbackServer> }> = {
  docs: { work: 'long documentation pages', routes: ROUTES.slice(-20), serve: () => listen(sirv(pythonDocs())) },
  app: { work: 'pages of a React app', routes: APPS.react.routes, serve: () => serveBuild('react', builtApp('react')) },
};

const SPEC = `
const { MATCHER, URLS, EDIT } = process.env;
const { test, expect } = await import(MATCHER === 'toMatchShot' ? 'difftool/playwright' : '@playwright/test');
for (const [index, url] of URLS.split(' ').entries())
  test(String(index), async ({ page }) => {
    await page.goto(url);
    if (EDIT) await page.addStyleTag({ content: 'h1 { color: #c2410c !important }' });
    await expect.soft(page)[MATCHER](MATCHER + index + '.png', { fullPage: true });
    // Playwright starts a new worker after a test that fails, which is no part of either matcher's work.
    test.fail(Boolean(EDIT));
  });`;

const project = mkdtempSync(path.join(tmpdir(), 'difftool-playwright-'));

async function rowsOf({ work, routes, serve }: (typeof SITES)[string]): Promise<Row[]> {
  const site = await serve();
  const URLS = Array.from({ length: ASSERTIONS }, (_, at) => site.url + routes[at % routes.length]).join(' ');
  const suite =
    (MATCHER: string, EDIT = '', ...flags: string[]) =>
    (): Promise<Timing> =>
      timeCommand([path.join(project, 'node_modules/.bin/playwright'), 'test', ...flags], {
        cwd: project,
        env: { MATCHER, EDIT, URLS },
        codes: [0],
      });
  const row = async (outcome: string, edit: string, atMost: number): Promise<Row> => {
    const { own, peer } = await medians({ own: suite('toMatchShot', edit), peer: suite('toHaveScreenshot', edit) }, 3);
    const times = { ours: seconds(own.seconds), against: `toHaveScreenshot ${seconds(peer.seconds)}` };
    return { work: `${ASSERTIONS} ${work}, ${outcome}`, ...times, value: own.seconds / peer.seconds, atMost };
  };
  try {
    for (const matcher of ['toMatchShot', 'toHaveScreenshot']) await suite(matcher, '', '--update-snapshots=all')();
    return [await row('passing', '', 1), await row('failing', 'yes', 0.5)];
  } finally {
    await site.close();
  }
}

try {
  installPacked(project, ['@playwright/test@1.66.1']);
  const use = { launchOptions: { executablePath: findBrowser(process.env) } };
  const config = { workers: 1, timeout: 120_000, expect: { timeout: 60_000 }, reporter: 'dot', use };
  writeFileSync(path.join(project, 'playwright.config.mjs'), `export default ${JSON.stringify(config)};`);
  writeFileSync(path.join(project, 'shots.spec.mjs'), SPEC);
  const asked = process.argv.slice(2);
  const rows: Row[] = [];
  for (const [name, site] of Object.entries(SITES))
    if (asked.length === 0 || asked.includes(name)) rows.push(...(await rowsOf(site)));
  printTable(rows);
} finally {
  rmSync(project, { recursive: true });
}
