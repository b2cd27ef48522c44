// The workflows in the docs are linted, and the two recipes are run with the inputs that the docs give.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { page, REPOSITORY, scratchFolder, serve, writeFiles } from '@difftool/testkit';
import { condaTool } from '@difftool/testkit/conda-tool';
import { SHA, tick } from '@difftool/testkit/github-endpoints';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { actionYml } from '../metadata.ts';
import { inputFields } from '../src/inputs.ts';
import { OUTPUTS } from '../src/outcome.ts';
import { addLabel, startJob, vercelDeployment } from './support.ts';

const USES = 'OWNER/difftool@v1';
const read = (file) => readFileSync(path.join(REPOSITORY, file), 'utf8');
const docs = read('docs/github-action.md');
const workflows = [...docs.matchAll(/```yaml\n(name: [^]*?)```/g)].map(([, source]) => source);
const actionlint = condaTool('actionlint', 'actionlint');

test('action.yml is in step with the schemas, and has no default but the token', async () => {
  await expect(actionYml()).toMatchFileSnapshot(path.join(REPOSITORY, 'action.yml'));
  const { inputs, runs } = parse(actionYml());
  expect(Object.keys(inputs).filter((name) => 'default' in inputs[name])).toEqual(['github-token']);
  expect(runs).toEqual({ using: 'node24', main: 'packages/action/bin/action.js' });
});

test("the docs list the Action's own inputs and its outputs", () => {
  const inTables = docs.match(/^\| `.*?\|/gm).join();
  expect(
    [...Object.keys(inputFields), ...Object.keys(OUTPUTS)].filter((name) => !inTables.includes(`\`${name}\``)),
  ).toEqual([]);
});

test.skipIf(!actionlint)("actionlint passes on the docs' workflows and on ours", () => {
  // As a local action, its inputs are checked against action.yml too.
  const lint = (sources) => {
    const files = sources.map((source, index) => [`.github/workflows/${index}.yml`, source.replaceAll(USES, './')]);
    const action = { '.git/HEAD': '', 'action.yml': read('action.yml'), 'packages/action/bin/action.js': '' };
    return spawnSync(actionlint, { cwd: scratchFolder({ ...action, ...Object.fromEntries(files) }), encoding: 'utf8' });
  };
  expect(workflows).toHaveLength(7);
  expect(lint([...workflows, read('.github/workflows/ci.yml')])).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(lint([workflows.find((source) => source.includes('routes:')).replace('routes:', 'routs:')]).stdout).toContain(
    'input "routs" is not defined',
  );
});

const recipe = (name) => workflows.map((source) => parse(source)).find((workflow) => workflow.name === name);
const permissionsOf = ({ permissions }) => Object.entries(permissions).map((entry) => entry.join(': '));

/** The inputs of a job's difftool step. `values` stand in for expressions and addresses. */
function inputsOf({ steps }, values) {
  const written = Object.entries(steps.find(({ uses }) => uses === USES).with);
  const fill = (value) =>
    values[value] ?? String(value).replaceAll(/\$\{\{ (.+?) \}\}/g, (_, name) => values[name] ?? '');
  return { base: '', head: '', ...Object.fromEntries(written.map(([name, value]) => [name, fill(value)])) };
}

/** Each page has a bar of the height that `heights` gives at the time. */
function startSite(heights) {
  const urls = Object.keys(heights).map((route) => `<url><loc>https://example.test${route}</loc></url>`);
  return serve({
    '/robots.txt': '',
    '/sitemap.xml': `<urlset>${urls.join('')}</urlset>`,
    '*': ({ url }, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(page('<h1>Shop</h1><div class="bar"></div>', `.bar{background:teal;height:${heights[url]}px}`)),
  });
}

test('the matrix recipe gives one comment, equal to that of a whole run', async () => {
  const workflow = recipe('Sharded visual check');
  const { shard, merge } = workflow.jobs;
  const base = await startSite({ '/': 10, '/a': 10, '/b': 10, '/c': 10 });
  const head = await startSite({ '/': 10, '/a': 200, '/b': 200, '/c': 10 });
  const deployments = [vercelDeployment(1, SHA, 'Preview', { state: 'success', environment_url: head.url })];
  const job = await startJob({}, { deployments, permissions: permissionsOf(workflow) });
  const values = { 'https://example.com': base.url };
  const download = merge.steps[0].with;

  for (const index of shard.strategy.matrix.index) {
    expect(job.comment(), 'a shard posts no comment').toBeUndefined();
    await job.run(inputsOf(shard, { ...values, 'matrix.index': index }));
    for (const [name, files] of job.artifacts) {
      if (name.startsWith(download.pattern.replace('*', '')))
        writeFiles(path.join(job.workspace, download.path, name), files);
    }
    if (index !== 2) continue;
    const early = await job.run(inputsOf(merge, values));
    expect(early).toMatchObject({ code: 2, annotations: [expect.stringContaining('3/3 is missing')] });
    job.github.comments.length = 0;
  }
  expect([...job.artifacts.keys()]).toEqual([1, 2, 3].map((index) => `difftool-shard-${index}-of-3`));

  expect((await job.run(inputsOf(merge, values))).code).toBe(1);
  const merged = job.comment();
  expect(merged).toMatch(/2 failed, 2 passed[^]*\.bar.*2 routes/);
  await job.run({ ...inputsOf(shard, values), shard: '' });
  const withoutArtifact = (comment) => comment.replace(/^The images and the full report.*$/m, '');
  expect(withoutArtifact(merged)).toBe(withoutArtifact(job.comment()));
  expect(job.github.comments).toHaveLength(1);

  expect((await job.run(inputsOf(merge, values), { event: addLabel(job.github, 'maya') })).code).toBe(0);
});

test('the matrix recipe ends green when the build was skipped', async () => {
  const workflow = recipe('Sharded visual check');
  const skipped = { id: 1, sha: SHA, created_at: tick(), context: 'Vercel', state: 'success', description: 'Skipped' };
  const job = await startJob({}, { statuses: [skipped], permissions: permissionsOf(workflow) });
  expect((await job.run(inputsOf(workflow.jobs.merge, {}))).outputs.verdict).toBe('skipped');
});

test('the drift watch passes on its first night, and fails for as long as the drift is worse', async () => {
  const workflow = recipe('Drift watch');
  const staging = { '/': 100 };
  const [base, head] = await Promise.all([startSite({ '/': 10 }), startSite(staging)]);
  const inputs = inputsOf(workflow.jobs.drift, {
    'https://example.com': base.url,
    'https://staging.example.com': head.url,
  });
  const cached = workflow.jobs.drift.steps[0].with.path;
  const job = await startJob({}, { permissions: permissionsOf(workflow) });
  let cache = {};

  async function night() {
    const workspace = scratchFolder(cache);
    const step = await job.run(inputs, { workspace, event: ['schedule', {}] });
    // actions/cache saves only after a job that succeeded.
    if (step.code === 0) cache = { [cached]: readFileSync(path.join(workspace, cached)) };
    return step;
  }

  expect(await night()).toMatchObject({ code: 0, jobSummary: expect.stringContaining('No history yet') });
  expect((await night()).code).toBe(0);
  staging['/'] = 300;
  const worse = await night();
  expect(worse).toMatchObject({ code: 1, jobSummary: expect.stringMatching(/^> \*\*REGRESSION\*\*/) });
  expect((await night()).code).toBe(1);
});
