// What holds with every release of Playwright.
import { cpSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { paint, writeFiles } from '@difftool/testkit';
import { addLabel, startJob } from '../../action/test/support.ts';
import { fixture, launchOptions, projectsWith } from './support.ts';

const SNAPSHOTS = 'shop.spec.ts-snapshots';
const named = (name) => `${SNAPSHOTS}/${name}-desktop-${process.platform}.png`;
const [CART, FOOTER, NAME] = ['cart', 'parts-1', 'parts/name'].map(named);

const configWith = (more) => `import { defineConfig } from '@playwright/test';
export default defineConfig({
  testDir: 'tests', workers: 2, fullyParallel: true, timeout: 100_000, expect: { timeout: 30_000 },
  reporter: [['line'], ['json', { outputFile: 'results.json' }], ['difftool/playwright/reporter']],
  use: { viewport: { width: 640, height: 480 }, launchOptions: ${launchOptions()} },
  projects: [{ name: 'desktop' }], ${more}
});`;

const statusesIn = ({ routes }) =>
  Object.fromEntries(routes.map(({ route, status, verdict }) => [route, `${status} ${verdict}`]));

/** Installs a release. Gives the way to make a project with one of the fixtures' specs. */
export function projectsWithPlaywright(version, type) {
  const newProject = projectsWith(`@playwright/test@${version}`, 'pngjs@7.0.0');
  return (spec, config = '') =>
    newProject({
      'package.json': JSON.stringify({ type }),
      'playwright.config.ts': configWith(config),
      [`tests/${spec}`]: fixture(spec),
    });
}

export function testEssentials(projectOf) {
  test('a suite is seeded, fails on a change with its defects and causes, and is approved', async () => {
    const { run, json, at, cwd, typeErrors } = projectOf('shop.spec.ts');
    expect(await typeErrors('tests/shop.spec.ts')).toEqual([]);

    // Each missing reference is written and fails, and a retry does not turn that into a pass.
    expect(await run('playwright test --retries=1')).toMatchObject({
      code: 1,
      output: expect.stringContaining('2 failed'),
    });
    expect(statusesIn(json('diff-output/summary.json'))).toEqual({
      [CART]: 'added fail',
      [FOOTER]: 'added fail',
      [NAME]: 'added fail',
    });

    const otherPlatform = CART.replace(process.platform, process.platform === 'win32' ? 'linux' : 'win32');
    writeFiles(
      cwd,
      Object.fromEntries([named('old'), otherPlatform, 'logo.png'].map((name) => [`tests/${name}`, paint(4, 4)])),
    );
    expect(await run('playwright test')).toMatchObject({
      code: 0,
      output: expect.stringContaining(`tests/${named('old')}`),
    });
    expect(json('diff-output/summary.json')).toMatchObject({
      exitCode: 0,
      counts: { pass: 3 },
      tests: { unusedReferences: [named('old')] },
    });

    const { code, output } = await run('playwright test', { EDIT: 'yes' });
    expect(code).toBe(1);
    expect(output).toMatch(/Defects\n.*\$NaN/);
    expect(output).toMatch(/Causes\n[^]*\.card +padding 16px → 24px/);
    // The footer's colour is too faint for pixelmatch to count.
    const summary = json('diff-output/summary.json');
    expect(statusesIn(summary)).toEqual({ [CART]: 'changed fail', [FOOTER]: 'changed fail', [NAME]: 'unchanged pass' });
    expect(summary).toMatchObject({ exitCode: 1, problems: [], tests: { unusedReferences: [] } });
    const { attachments } = json('results.json').suites[0].specs[0].tests[0].results[0];
    for (const ending of ['expected', 'actual', 'diff'])
      expect(existsSync(attachments.find(({ name }) => name.endsWith(`-${ending}.png`)).path)).toBe(true);

    // The Action takes a run in through `merge`.
    expect((await run('difftool merge diff-output --out merged')).code).toBe(1);
    expect(existsSync(at(`merged/${summary.routes[0].images.review}`))).toBe(true);
    expect(await run('difftool approve merged')).toMatchObject({
      code: 0,
      output: expect.stringContaining(' routes into tests.'),
    });
    expect((await run('playwright test', { EDIT: 'yes' })).code).toBe(0);
    // What was approved explains the next change.
    expect((await run('playwright test -g cart')).output).toContain('padding 24px → 16px');
    expect(json('diff-output/summary.json').tests.unusedReferences).toBeNull();
  });

  test('a page in mid-test is shot whole, and left as it was', { timeout: 300_000 }, async () => {
    const { run } = projectOf('mid-test.spec.ts');

    const { code, output } = await run('playwright test -u');

    expect(code, output).toBe(0);
    expect(output).toContain('22 passed');
  });
}

export function testConventions(projectOf, { writesWebp }) {
  test('the Action comments on a run, and the label accepts it', async () => {
    const { run, at } = projectOf('shop.spec.ts');
    await run('playwright test -u');
    await run('playwright test', { EDIT: 'yes' });
    const job = await startJob({});
    cpSync(at('diff-output'), path.join(job.workspace, 'diff-output'), { recursive: true });
    const merge = () => job.run({ base: '', head: '', merge: 'diff-output', out: 'diff-merged' });

    expect((await merge()).code).toBe(1);
    expect(job.comment()).toMatch(/2 failed[^]*NaN/);
    addLabel(job.github, 'maintainer');
    expect((await merge()).code).toBe(0);

    job.github.isPrivate = false;
    await merge();
    expect(job.comment()).toContain('These tests may have signed in');
    expect(job.comment()).not.toContain('NaN');
  });

  test('it follows the path template, the update modes and shards', async () => {
    const { run, json, at, cwd } = projectOf('shop.spec.ts', "snapshotPathTemplate: 'shots/{projectName}/{arg}{ext}'");
    const cart = () => readFileSync(at('shots/desktop/cart.png'));

    expect((await run('playwright test -g cart --update-snapshots=none')).code).toBe(1);
    expect(existsSync(at('shots'))).toBe(false);
    expect((await run('playwright test -g cart --ignore-snapshots')).code).toBe(0);
    expect(json('diff-output/summary.json').problems).toEqual([expect.stringContaining('No test compared a shot')]);
    expect((await run('playwright test -u')).code).toBe(0);
    const first = cart();
    writeFiles(cwd, { 'shots/desktop/gone.png': first, 'shots/desktop/parts-1.png': 'damaged' });

    for (const index of [1, 2]) {
      expect((await run(`playwright test --shard=${index}/2 -u`, { EDIT: 'yes' })).code).toBe(0);
      renameSync(at('diff-output'), at(`shard-${index}`));
    }
    expect(cart()).not.toEqual(first);
    expect((await run('difftool merge shard-1')).output).toContain('Shard 2/2 is missing');
    expect((await run('difftool merge shard-1 shard-2')).code).toBe(0);
    expect(json('diff-output/summary.json').tests.unusedReferences).toEqual(['shots/desktop/gone.png']);
    expect(statusesIn(json('diff-output/summary.json'))).toEqual({
      'shots/desktop/cart.png': 'changed warning',
      'shots/desktop/parts-1.png': 'added warning',
      'shots/desktop/parts/name.png': 'unchanged pass',
    });
  });

  test('a test that breaks before its shot makes a broken run', async () => {
    const { run, json, cwd } = projectOf('shop.spec.ts');
    writeFiles(cwd, {
      'tests/login.spec.ts': `import { test } from 'difftool/playwright'; test('signs in', () => { throw new Error('No.'); });`,
    });

    await run('playwright test -u -g signs|cart');

    expect(json('diff-output/summary.json')).toMatchObject({
      exitCode: 2,
      problems: [expect.stringContaining('login.spec.ts › signs in')],
    });
  });

  test('the references of toHaveScreenshot match, and a change against them fails', async () => {
    const { run, at } = projectOf('migration.spec.ts');
    const env = writesWebp ? { WEBP: 'yes' } : {};
    const files = () => readdirSync(at('tests/migration.spec.ts-snapshots'));

    expect((await run('playwright test -u', { ...env, THEIRS: 'yes' })).code).toBe(0);
    const theirs = files();
    expect(await run('playwright test', env)).toMatchObject({ code: 0 });
    expect(await run('playwright test', { ...env, EDIT: '!' })).toMatchObject({
      code: 1,
      output: expect.stringContaining('The shot differs'),
    });
    expect((await run('playwright test --update-snapshots=all', env)).code).toBe(0);
    expect(files()).toEqual(theirs);
    expect(theirs).toHaveLength(writesWebp ? 4 : 3);
  });
}
