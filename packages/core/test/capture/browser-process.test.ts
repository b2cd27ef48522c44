import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { findBrowser } from '@difftool/core/internal';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { block, compareSites, LIME, RED } from '@difftool/testkit/site-pairs';
import { expect, onTestFinished, test, vi } from 'vitest';

const BROWSER = process.env.DIFFTOOL_BROWSER ?? findBrowser(process.env);

function program(script, name = 'browser') {
  const file = path.join(scratchFolder({ [name]: `#!/bin/sh\n${script}\n` }), name);
  chmodSync(file, 0o755);
  return file;
}

test("the browser's environment holds no tokens", async () => {
  const log = path.join(scratchFolder(), 'environment');
  const browser = program(`env > "${log}"; exec "${BROWSER}" "$@"`);
  const run = await compareSites(
    () => ({ '/': 'Text' }),
    {},
    { env: { DIFFTOOL_BROWSER: browser, NPM_TOKEN: 'dummy-token' } },
  );
  expect(run.code).toBe(0);
  expect(readFileSync(log, 'utf8')).toContain('PATH=');
  expect(readFileSync(log, 'utf8')).not.toContain('dummy-token');
});

test('--browser may be the address of a running browser, which is left running', async () => {
  const flags = [
    '--headless',
    '--disable-gpu',
    '--disable-background-networking',
    '--disable-component-update',
    '--remote-debugging-port=0',
  ];
  const running = spawn(
    BROWSER,
    [...flags, `--user-data-dir=${scratchFolder()}`, ...(process.getuid() === 0 ? ['--no-sandbox'] : [])],
    { detached: true },
  );
  onTestFinished(async () => {
    process.kill(-running.pid, 'SIGKILL');
    await once(running, 'close');
  });
  let log = '';
  running.stderr.on('data', (chunk) => (log += chunk));
  await vi.waitFor(() => expect(log).toMatch(/ws:\S+\n/), { timeout: 60_000 });
  const browser = `http://${/ws:\/\/([^/]+)/.exec(log)[1]}`;
  const narrow = '@media (min-width:600px){#wide{width:100%!important}}#wide{width:0;transition:9s}';
  const run = await compareSites(
    (colour) => ({ '/': page(`${block('lime', 3000, 'id=wide')}${block(colour)}`, narrow) }),
    {},
    { env: { DIFFTOOL_BROWSER: browser } },
  );
  const image = run.image('/');
  expect([image.width, image.height, image.at(1200, 50), image.at(100, -1)]).toEqual([1280, 3100, LIME, RED]);
  expect((await fetch(`${browser}/json/version`)).status).toBe(200);
});

test.each([
  ['is not there', () => '/nowhere/chromium', 'The browser "/nowhere/chromium" is not a program'],
  [
    'lacks a library',
    () => program('echo "libnss3.so: cannot open shared object file" >&2; exit 127'),
    'did not start: libnss3.so',
  ],
  [
    'is refused its sandbox',
    () => program('echo "FATAL: No usable sandbox!" >&2; exit 1'),
    'set DIFFTOOL_NO_SANDBOX=1',
  ],
  ['is a web server', async () => (await serve({})).url, 'Cannot connect to the browser at http://127.0.0.1:'],
])('a browser that %s ends the run with the remedy', async (_, browser, message) => {
  const site = await serve({ '/': 'Text' });
  const run = await difftool([site.url, site.url, '--browser', await browser()]);
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test('when the first browser is refused its sandbox, the next is used and named', async () => {
  const refused = program('echo "FATAL: No usable sandbox!" >&2; exit 1', 'chromium-headless-shell');
  const next = program(`exec "${BROWSER}" "$@"`, 'chromium-headless-shell');
  const PATH = [path.dirname(refused), path.dirname(next), process.env.PATH].join(path.delimiter);
  const run = await compareSites(() => ({ '/': 'Text' }), {}, { env: { PATH, DIFFTOOL_BROWSER: '' } });
  expect([run.code, run.stderr]).toEqual([
    0,
    expect.stringContaining(`Using ${next}. This system does not let ${refused}`),
  ]);
});

test('a temporary folder that cannot be written to is named, and no browser is blamed', async () => {
  const TMPDIR = path.join(scratchFolder({ file: '' }), 'file');
  const run = await compareSites(() => ({ '/': 'Text' }), {}, { env: { TMPDIR } });
  expect([run.code, run.stderr]).toEqual([2, expect.stringMatching(/cannot make one in .*file: .*\nSet TMPDIR/)]);
  expect(run.stderr).not.toContain('Install');
});
