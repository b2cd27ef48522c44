import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { page, readJson, scratchFolder, serve } from '@difftool/testkit';
import { startArtifactService } from '@difftool/testkit/github-artifacts';
import { expect, onTestFinished, test } from 'vitest';
import { startJob } from './support.ts';

/** Each run is a job on a new machine: only the cache service outlives it. */
async function startJobs() {
  const [job, service] = await Promise.all([startJob({}), startArtifactService()]);
  onTestFinished(() => service.close());
  const [base, head] = await Promise.all([1, 2].map(() => serve({ '/': page('<h1>The shop is open</h1>') })));
  const home = scratchFolder();
  async function run(inputs = {}, setup = {}) {
    rmSync(path.join(job.temp, 'microlink-difftool'), { recursive: true, force: true });
    const env = { ...service.env, DIFFTOOL_NO_CACHE: '', XDG_CACHE_HOME: home };
    const { outputs } = await job.run({ base: base.url, head: head.url, ...inputs }, { ...setup, env });
    return readJson(outputs['summary-json']).routes[0].reused;
  }
  return { ...job, run, home, caches: service.caches };
}

test('a later job has the shots of an earlier one, but a job that may be for a fork neither reads nor writes them', async () => {
  const { run, github, caches, home } = await startJobs();
  const fork = { ...github.pulls[0], head: { ...github.pulls[0].head, repo: { full_name: 'stranger/shop' } } };

  expect(await run()).toEqual(['head']);
  expect(await run()).toEqual(['base', 'head']);
  expect(caches).toHaveLength(1);

  for (const event of [
    ['pull_request', { action: 'opened', pull_request: fork }],
    ['pull_request_target', { action: 'opened', pull_request: github.pulls[0] }],
    ['workflow_dispatch', {}],
  ])
    expect(await run({ 'pr-number': String(fork.number) }, { event })).toEqual(['head']);
  expect(caches).toHaveLength(1);
  expect(readdirSync(home)).not.toContain('difftool');
});

test('nothing of a job that signs in is kept', async () => {
  const { run, caches } = await startJobs();

  await run({ header: 'Authorization: Bearer a-long-secret', 'publish-private': 'true' });

  expect(caches).toEqual([]);
});
