import { expect, onTestFinished, test } from 'vitest';
import { APPS, buildApp, copyApp, editApp, serveBuild } from '@difftool/testkit/apps/index';
import { commit, git } from '@difftool/testkit/git';
import { launchOptions, projectsWith } from './support.ts';

const newProject = projectsWith('@playwright/test@1.66.1');

const SPEC = `import { expect, test } from 'difftool/playwright';
for (const route of ${JSON.stringify(APPS.react.routes)})
  test(route, async ({ page }) => {
    await page.goto(process.env.SITE + route);
    await expect.soft(page).toMatchShot();
    const before = await page.content();
    await expect.soft(page.locator('nav').first()).toMatchShot();
    await expect.soft(page).toMatchShot();
    expect(await page.content()).toBe(before);
  });`;

const config = () => `export default {
  testDir: 'e2e', workers: 2, fullyParallel: true, timeout: 100_000, expect: { timeout: 30_000 },
  reporter: [['dot'], ['difftool/playwright/reporter']], use: { launchOptions: ${launchOptions()} },
  projects: [{ name: 'desktop' }, { name: 'phone', use: { viewport: { width: 390, height: 800 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true } }],
};`;

test('a React app matches itself, and an edit is taken to its line', async () => {
  const { cwd, run, json } = newProject({ 'app/e2e/app.spec.js': SPEC, 'app/playwright.config.js': config() });
  const app = copyApp('react', `${cwd}/app`);
  // The runner and difftool are installed above the app.
  const runTests = async (flags) => {
    const site = await serveBuild('react', buildApp(app));
    onTestFinished(() => site.close());
    return run(`playwright test -c app ${flags}`, { SITE: site.url });
  };

  expect(await runTests('-u')).toMatchObject({ code: 0 });
  const again = await runTests('--repeat-each=2');
  expect(again.code, again.output).toBe(0);

  git(app.folder, 'init', '--quiet', '--initial-branch', 'main');
  commit(app.folder, { '.gitignore': 'node_modules\ndist\ndiff-output\ntest-results\n' });
  editApp(app, { 'src/components/Card.jsx': ['p-4', 'p-6'] });
  const { code, output } = await runTests('--project=desktop');

  expect(code).toBe(1);
  expect(output).toContain('p-4 → p-6');
  expect(json('app/diff-output/summary.json').causes[0].origin).toMatchObject({ file: 'src/components/Card.jsx' });
});
