// Vitest and Jest, each run for real on the same tests.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { paint, pixelAt, readPng, writeFiles } from '@difftool/testkit';
import { launchOptions, projectsWith } from './support.ts';

const newProject = projectsWith(
  'vitest@5.1.2',
  '@vitest/browser-playwright@5.1.2',
  'playwright@1.66.1',
  'jest@30.5.2',
  'jest-environment-jsdom@30',
  '@types/jest@30',
);

const chart = (colour) => paint(100, 100, [{ x: 10, y: 10, width: 10, height: 10, colour }]);
const [BLUE, RED] = [chart([0, 0, 255]), chart([255, 0, 0])];

const TESTS = `
test('chart', async () => {
  await expect(readFileSync('chart.png')).toMatchShot('chart');
});
test('within a threshold, as WebP, with the timers stopped', async () => {
  runner.useFakeTimers();
  await expect(readFileSync('chart.png')).toMatchShot('loose/chart.webp', { threshold: '1%' });
  runner.useRealTimers();
});
test('pixels', async () => {
  const pixel = (red) => ({ width: 1, height: 1, data: new Uint8ClampedArray([red, 0, 0, 255]) });
  await expect(pixel(0)).toMatchShot('pixel');
  await expect(pixel(255)).not.toMatchShot('pixel');
  await expect(pixel(255)).toMatchShot('pixel', { ignore: [{ x: 0, y: 0, width: 1, height: 1 }] });
});
test('wrong arguments', async () => {
  const image = readFileSync('chart.png');
  const failureOf = (work) => work.then(() => 'none', (error) => error.message);
  expect(await failureOf(expect('chart.png').toMatchShot('a'))).toMatch("expected an image, and got 'chart.png'");
  expect(await failureOf(expect(image.subarray(0, 50)).toMatchShot('a'))).toMatch('The PNG file is damaged');
  expect(await failureOf(expect(image).toMatchShot())).toMatch("expected the shot's name, and got undefined");
  expect(await failureOf(expect(image).toMatchShot('../a'))).toMatch("expected the shot's name");
  expect(await failureOf(expect(image).toMatchShot('a', { mask: [] }))).toMatch('has no option "mask"');
});`;

const TYPED = `
export async function typed() {
  await expect(new Uint8Array()).toMatchShot('a', { threshold: '1%' });
  // @ts-expect-error
  await expect(new Uint8Array()).toMatchShot('a', { treshold: 1 });
}`;

const RUNNERS = {
  vitest: {
    command: 'vitest run',
    inCi: 'vitest run',
    files: {
      'package.json': '{ "type": "module" }',
      'chart.test.js': `import { readFileSync } from 'node:fs'; import { expect, test, vi as runner } from 'vitest'; import 'difftool/vitest';${TESTS}`,
      'typed-0.ts': `import { expect } from 'vitest'; import 'difftool/vitest';${TYPED}`,
    },
  },
  jest: {
    command: 'jest --env=jsdom',
    inCi: 'jest --ci',
    files: {
      'package.json': '{ "jest": { "setupFilesAfterEnv": ["difftool/jest"] } }',
      'chart.test.js': `const { readFileSync } = require('node:fs'); const runner = jest;${TESTS}`,
      'typed-0.ts': `import { expect } from '@jest/globals'; import 'difftool/jest';${TYPED}`,
      'typed-1.ts': `/// <reference types="jest" />\nimport 'difftool/jest';${TYPED}`,
    },
  },
};

describe.each(Object.entries(RUNNERS))('%s', (_name, { command, inCi, files }) => {
  test('writes a missing reference but not in CI, fails on a change, and replaces it with -u', async () => {
    const { run, at, cwd } = newProject({ ...files, 'chart.png': BLUE });
    const shot = (name) => at(`__shots__/chart.test.js/${name}`);

    expect(await run(inCi, { CI: 'true' })).toMatchObject({
      code: 1,
      output: expect.stringContaining('in CI none is written'),
    });
    expect(existsSync(shot('chart.png'))).toBe(false);
    expect(await run(command)).toMatchObject({ code: 0, output: expect.stringMatching(/3 (snapshots )?written/) });
    expect(readFileSync(shot('chart.png'))).toEqual(BLUE);
    expect(readFileSync(shot('loose/chart.webp'), 'latin1')).toMatch(/^RIFF/);

    writeFiles(cwd, { 'chart.png': RED });
    const { code, output } = await run(command);
    expect(code).toBe(1);
    expect(output).toContain('10x10 px changed at x 10, y 10');
    expect(output).toContain('1 failed');
    expect(pixelAt(readPng(shot('__failures__/chart-diff.png')), 15, 15)).toEqual([0xd6, 0, 0x7a]);
    expect(readFileSync(shot('chart.png'))).toEqual(BLUE);

    expect(await run(`${inCi.replace(' --ci', '')} -u`)).toMatchObject({
      code: 0,
      output: expect.stringMatching(/1 (snapshot )?updated/),
    });
    expect(readFileSync(shot('chart.png'))).toEqual(RED);
    expect(existsSync(shot('__failures__/chart-diff.png'))).toBe(false);
  });

  test('has types', async () => {
    const { typeErrors } = newProject(files);

    for (const name of Object.keys(files).filter((file) => file.startsWith('typed')))
      expect(await typeErrors(name)).toEqual([]);
  });
});

test("the comparator works in Vitest's browser mode", async () => {
  const { run, cwd, at, typeErrors } = newProject({
    'package.json': '{ "type": "module" }',
    'vitest.config.ts': `import { playwright } from '@vitest/browser-playwright';
      import { comparator } from 'difftool/vitest/comparator';
      import { defineConfig } from 'vitest/config';
      export default defineConfig({ test: { testTimeout: 60_000, browser: {
        enabled: true, headless: true, screenshotFailures: false, instances: [{ browser: 'chromium' }],
        provider: playwright({ launchOptions: ${launchOptions()} }),
        expect: { toMatchScreenshot: { comparators: { difftool: comparator }, comparatorName: 'difftool', timeout: 30_000 } },
      } } });`,
    'size.js': 'export default 40;',
    'box.test.js': `import { expect, test } from 'vitest'; import size from './size.js';
      test('box', async () => {
        document.body.innerHTML = '<div style="width:50px;background:blue;height:' + size + 'px"></div>';
        await expect(document.querySelector('div')).toMatchScreenshot('box');
      });`,
  });
  expect(await typeErrors('vitest.config.ts')).toEqual([]);
  await run('vitest run -u');
  expect(await run('vitest run')).toMatchObject({ code: 0 });

  writeFiles(cwd, { 'size.js': 'export default 80;' });
  const { code, output } = await run('vitest run');

  expect(code).toBe(1);
  expect(output).toMatch(/The shot differs from its reference: .*px taller/);
  const diff = readPng(/Diff image:\s+(\S+\.png)/.exec(output)[1].replace(/^(?!\/)/, at('./')));
  expect(new Set(diff.data).size).toBeGreaterThan(2);
});
