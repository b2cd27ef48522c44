import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { page, REPOSITORY, scratchFolder, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';
import { findBrowser } from '@difftool/core/internal';
import { startJob } from './support.ts';

/** The repository as the runner downloads it: nothing installed, nothing built, and no `.git`. */
function cleanCopy() {
  const copy = scratchFolder();
  const listed = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], {
    cwd: REPOSITORY,
    encoding: 'utf8',
  });
  for (const file of listed.split('\0').filter((name) => name && existsSync(path.join(REPOSITORY, name)))) {
    cpSync(path.join(REPOSITORY, file), path.join(copy, file));
  }
  return copy;
}

/** A PATH with the shell's tools, and with no Node, npm, pnpm or corepack. */
function barePath() {
  const folder = scratchFolder();
  for (const name of readdirSync('/usr/bin').filter((tool) => !/^(node|np[mx]|pn|corepack)/.test(tool))) {
    symlinkSync(path.join('/usr/bin', name), path.join(folder, name));
  }
  return folder;
}

/** The Node that action.yml asks the runner for, which is older than the one that the package needs. */
function runnersNode() {
  const major = /using: node(\d+)/.exec(readFileSync(path.join(REPOSITORY, 'action.yml'), 'utf8'))[1];
  const prefix = path.join(REPOSITORY, `.tools/node-${major}`);
  const node = path.join(prefix, 'bin/node');
  if (!existsSync(node))
    execFileSync('micromamba', ['create', '--yes', '--prefix', prefix, '--channel', 'conda-forge', `nodejs=${major}`]);
  return node;
}

test("action.yml's main runs from a clean copy on the runner's Node, and leaves the job as it was", async () => {
  const site = (text) => page(`<h1>${text}</h1>`);
  const job = await startJob({ 'base/index.html': site('Shop'), 'head/index.html': site('Sale') });
  const action = cleanCopy();
  const jobFiles = scratchFolder();
  const env = {
    ...NETWORK,
    PATH: barePath(),
    NODE_ENV: 'production',
    GITHUB_PATH: path.join(jobFiles, 'path'),
    GITHUB_ENV: path.join(jobFiles, 'env'),
    DIFFTOOL_BROWSER: process.env.DIFFTOOL_BROWSER ?? findBrowser(process.env),
  };

  const first = await job.run({ 'warning-threshold': '0' }, { action, env, node: runnersNode() });
  expect(first.outputs['exit-code'], first.log).toBe('1');
  expect(job.comment()).toMatch(/"Shop" → "Sale"[^]*artifacts\/1/);
  expect(readdirSync(job.workspace)).toEqual(['base', 'head']);
  expect(readdirSync(jobFiles)).toEqual([]);

  const second = await job.run({ head: 'base' }, { action, env, node: runnersNode() });
  expect(second.log).not.toContain('Install difftool');
  expect(second.outputs.verdict).toBe('pass');
});

// The proxy, certificate and registry settings of this machine, as a self-hosted runner would have them.
const NETWORK = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /proxy|cert|^npm_config_registry$/i.test(name)),
);

test('a checkout that has run its own pnpm install is built, and keeps its tools', async () => {
  const [job, action] = [await startJob(), cleanCopy()];
  execFileSync('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts'], { cwd: action });
  const step = await job.run({}, { action, env: NETWORK });
  expect(step.outputs['exit-code'], step.log).toBe('1');
  expect(existsSync(path.join(action, 'node_modules/vitest/package.json'))).toBe(true);
});

test.each(['pnpm itself', 'the packages'])('a private registry that refuses %s is named as the cause', async (what) => {
  const [job, action] = [await startJob(), cleanCopy()];
  const usual = execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8' }).trim().replace(/\/$/, '');
  const registry = await serve({
    '*': ({ url }, response) =>
      what === 'the packages' && url.includes('pnpm')
        ? response.writeHead(302, { location: usual + url }).end()
        : response.writeHead(401).end('{}'),
  });
  // As actions/setup-node leaves it.
  const NPM_CONFIG_USERCONFIG = path.join(scratchFolder({ '.npmrc': `registry=${registry.url}/` }), '.npmrc');
  const step = await job.run(
    {},
    { action, env: { ...NETWORK, npm_config_registry: registry.url, NPM_CONFIG_USERCONFIG } },
  );
  expect(step.annotations, step.log).toEqual([expect.stringMatching(/answered HTTP 401.*NODE_AUTH_TOKEN/)]);
  // Which package is asked for first is a race.
  expect(registry.requests.some(({ url }) => !url.includes('pnpm'))).toBe(what === 'the packages');
});

test('a runner with no npm at all is told what to add', async () => {
  const job = await startJob();
  const node = path.join(scratchFolder(), 'bin/node');
  mkdirSync(path.dirname(node));
  copyFileSync(process.execPath, node);
  const step = await job.run({}, { action: cleanCopy(), node, env: { PATH: barePath() } });
  expect(step).toMatchObject({
    code: 2,
    outputs: { verdict: 'fail', passed: 'false' },
    annotations: [expect.stringContaining('actions/setup-node')],
  });
});
