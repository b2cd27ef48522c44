import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Summary } from '@difftool/core/internal';
import { difftoolCommand, installPeer, timeCommand, type Timing } from '../support/index.ts';
import type { Sites } from './sites.ts';

const VIEWPORT = { width: 1280, height: 800 };

/** A job that flags the wrong number of routes did other work than the rest, so its time says less. */
function checkFlagged(name: string, flagged: number, sites: Sites): void {
  if (flagged !== sites.changed) console.error(`${name} flagged ${flagged} routes, but ${sites.changed} have changed.`);
}

export async function difftoolJob(sites: Sites, browser: string): Promise<Timing> {
  const command = difftoolCommand(
    sites.base,
    sites.head,
    '--routes',
    JSON.stringify(sites.routes),
    '--browser',
    browser,
    '--json',
  );
  const timing = await timeCommand(command);
  const { routes } = JSON.parse(timing.stdout) as Summary;
  checkFlagged('difftool', routes.filter(({ status }) => status !== 'unchanged').length, sites);
  return timing;
}

/** Runs a peer's two commands in a new project beside its packages, and adds up their times. */
async function recordThenTest(
  spec: string,
  files: Record<string, string>,
  program: string,
  runs: { args: string[]; env?: Record<string, string> }[],
): Promise<Timing & { stdout: string }> {
  const installed = await installPeer(spec);
  const cwd = mkdtempSync(path.join(installed, 'project-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(path.join(cwd, name), content);
    const total = { seconds: 0, cpuSeconds: 0, megabytes: 0, stdout: '' };
    for (const { args, env } of runs) {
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

async function playwrightJob(sites: Sites, executablePath: string): Promise<Timing> {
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
  const timing = await recordThenTest('@playwright/test@1.65.2', files, '@playwright/test/cli.js', [
    { args: ['test', '--update-snapshots'], env: { SITE: sites.base } },
    { args: ['test'], env: { SITE: sites.head } },
  ]);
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

export const PEERS = {
  playwright: { name: 'Playwright Test', job: playwrightJob },
  backstop: { name: 'BackstopJS', job: backstopJob },
};
