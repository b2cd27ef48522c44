import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Summary } from '@difftool/core/internal';
import { difftoolCommand, installPeer, timeCommand, type Timing } from '../support/index.ts';
import type { Sites } from './sites.ts';

const VIEWPORT = { width: 1280, height: 800 };

/** A job that flags the wrong number of routes did other work than the rest, so its time says less. */
function checkFlagged(name: string, flagged: number, sites: Sites): void {
  if (flagged !== sites.changed) console.error(`${name} flagged ${flagged} routes, but ${sites.changed} have changed.`);
}

/** With no `cache`, it is a first run: the job has an empty one. */
export async function difftoolJob(sites: Sites, browser: string, cache = 'cache'): Promise<Timing> {
  const routes = JSON.stringify(sites.routes);
  const timing = await timeCommand(
    difftoolCommand(sites.base, sites.head, '--routes', routes, '--browser', browser, '--cache-dir', cache, '--json'),
  );
  const summary = JSON.parse(timing.stdout) as Summary;
  checkFlagged('difftool', summary.routes.filter(({ status }) => status !== 'unchanged').length, sites);
  return timing;
}

/** Runs `job` with one more page edited. */
async function afterAnEdit<Result>(sites: Sites, job: () => Promise<Result>): Promise<Result> {
  sites.editOnePage(true);
  return job().finally(() => sites.editOnePage(false));
}

/** The second of two runs, between which one page is edited. */
export async function difftoolRerun(sites: Sites, browser: string): Promise<Timing> {
  const cache = mkdtempSync(path.join(tmpdir(), 'difftool-bench-'));
  try {
    await difftoolJob(sites, browser, cache);
    return await afterAnEdit(sites, () => difftoolJob(sites, browser, cache));
  } finally {
    rmSync(cache, { recursive: true, force: true });
  }
}

/** Runs a peer's two commands in a new project beside its packages, and adds up their times. `lastOnly` counts the second alone. */
async function recordThenTest(
  spec: string,
  files: Record<string, string>,
  program: string,
  runs: { args: string[]; env?: Record<string, string> }[],
  lastOnly = false,
): Promise<Timing & { stdout: string }> {
  const installed = await installPeer(spec);
  const cwd = mkdtempSync(path.join(installed, 'project-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(path.join(cwd, name), content);
    const total = { seconds: 0, cpuSeconds: 0, megabytes: 0, stdout: '' };
    for (const { args, env } of runs) {
      if (lastOnly) Object.assign(total, { seconds: 0, cpuSeconds: 0 });
      const run = await timeCommand([process.execPath, path.join(installed, 'node_modules', program), ...args], {
        cwd,
        env,
      });
      total.seconds += run.seconds;
      total.cpuSeconds += run.cpuSeconds;
      total.megabytes = Math.max(total.megabytes, run.megabytes);
      total.stdout = run.stdout;
    }
    return total;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function playwrightJob(sites: Sites, executablePath: string, testOnly = false): Promise<Timing> {
  const config = {
    workers: 2,
    fullyParallel: true,
    reporter: 'json',
    use: { viewport: VIEWPORT, launchOptions: { executablePath } },
  };
  const files = {
    'playwright.config.mjs': `export default ${JSON.stringify(config)};`,
    'pages.spec.mjs': `import { expect, test } from '@playwright/test';
      for (const route of ${JSON.stringify(sites.routes)}) {
        test(route, async ({ page }) => {
          await page.goto(process.env.SITE + route);
          await expect(page).toHaveScreenshot({ fullPage: true });
        });
      }`,
  };
  const timing = await recordThenTest(
    '@playwright/test@1.66.1',
    files,
    '@playwright/test/cli.js',
    [
      { args: ['test', '--update-snapshots'], env: { SITE: sites.base } },
      { args: ['test'], env: { SITE: sites.head } },
    ],
    testOnly,
  );
  checkFlagged(
    'Playwright Test',
    (JSON.parse(timing.stdout) as { stats: { unexpected: number } }).stats.unexpected,
    sites,
  );
  return timing;
}

async function backstopJob(sites: Sites, executablePath: string): Promise<Timing> {
  const config = {
    id: 'bench',
    viewports: [{ label: 'desktop', ...VIEWPORT }],
    scenarios: sites.routes.map((route, index) => ({
      label: `route-${index}`,
      referenceUrl: sites.base + route,
      url: sites.head + route,
    })),
    paths: {},
    engine: 'puppeteer',
    // What `backstop init` writes, less opening the report in a window.
    engineOptions: { executablePath, headless: 'shell', args: ['--no-sandbox', '--disable-background-networking'] },
    asyncCaptureLimit: 5,
    asyncCompareLimit: 50,
    report: ['browser'],
    openReport: false,
  };
  const timing = await recordThenTest(
    'backstopjs@6.3.25',
    { 'backstop.json': JSON.stringify(config) },
    'backstopjs/cli/index.js',
    [{ args: ['reference'] }, { args: ['test'] }],
  );
  checkFlagged('BackstopJS', Number(/(\d+) Failed/.exec(timing.stdout)?.[1]), sites);
  return timing;
}

/** Its test run alone, against references that it has, with the same page edited. */
export const playwrightRerun = (sites: Sites, browser: string): Promise<Timing> =>
  afterAnEdit(sites, () => playwrightJob(sites, browser, true));

export const PEERS = {
  playwright: { name: 'Playwright Test', job: playwrightJob },
  backstop: { name: 'BackstopJS', job: backstopJob },
};
