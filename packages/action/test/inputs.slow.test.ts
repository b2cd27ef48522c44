import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { difftool, scratchFolder, serve } from '@difftool/testkit';
import { scratchRepository } from '@difftool/testkit/git';
import { newPull, SHA } from '@difftool/testkit/github-endpoints';
import { MERGE_SHA } from '@difftool/testkit/github-runner';
import { describe, expect, test } from 'vitest';
import { FAILING, PASSING, startJob, WHITE, withSquare, writesTo } from './support.ts';

const summaryOf = (step) => JSON.parse(readFileSync(step.outputs['summary-json'], 'utf8'));

describe('events', () => {
  const fork = () => newPull({ head: { sha: SHA, repo: { full_name: 'stranger/shop' } } });
  const unrelated = (number) => newPull({ number, head: { sha: 'e'.repeat(40), repo: { full_name: 'acme/shop' } } });

  test.each([
    ['pull_request_target', { action: 'opened', pull_request: fork() }, {}],
    ['workflow_run', { workflow_run: { head_sha: SHA, pull_requests: [unrelated(3), fork()] } }, {}],
    ['workflow_run', { workflow_run: { head_sha: SHA, pull_requests: [] } }, {}],
    ['workflow_dispatch', {}, { 'pr-number': '7', sha: SHA }],
    ['workflow_dispatch', {}, { 'pr-number': '7' }],
    ['repository_dispatch', {}, { sha: SHA }],
  ])('%s comments on the pull request at its head commit (%#)', async (name, payload, inputs) => {
    const job = await startJob(PASSING, { pulls: [fork(), unrelated(3)] });
    await job.run(inputs, { event: [name, payload] });
    expect(job.comment()).toContain(`/commit/${SHA}`);
  });

  test.each([
    ['workflow_dispatch', {}, { 'pr-number': '7', sha: 'refs/pull/7/head' }],
    ['workflow_dispatch', {}, { 'pr-number': 'seven', sha: SHA }],
    ['workflow_run', { workflow_run: { head_sha: SHA } }, { sha: 'main' }],
  ])('%s with one bad input says so in place of the old result (%#)', async (name, payload, inputs) => {
    const job = await startJob(PASSING);
    await job.run();
    expect((await job.run(inputs, { event: [name, payload] })).code).toBe(2);
    expect(job.comment()).toMatch(/Broken run[^]*Cannot read the input/);
  });

  test('a pr-number whose commit cannot be looked up says so in place of the old result', async () => {
    const job = await startJob(PASSING);
    await job.run();
    job.github.intercept = (request) => (request === 'GET /pulls/7' ? { status: 403, body: {} } : undefined);
    await job.run({ 'pr-number': '7' }, { event: ['workflow_dispatch', {}] });
    expect(job.comment()).toContain('Broken run');
  });

  test.each([{ 'pr-number': '7' }, {}])('sha may be the merge commit, beside %o', async (inputs) => {
    const job = await startJob(FAILING, { pulls: [newPull({ merge_commit_sha: MERGE_SHA })] });
    await job.run({ ...inputs, sha: MERGE_SHA }, { event: ['workflow_dispatch', {}] });
    expect(job.comment()).toContain('Failed');
  });

  test('any other sha leaves the comment alone, with a warning that names both commits', async () => {
    const job = await startJob(PASSING);
    const step = await job.run({ 'pr-number': '7', sha: 'e'.repeat(40) }, { event: ['workflow_dispatch', {}] });
    expect(writesTo(job.github)).toEqual([]);
    expect(step.annotations[0]).toMatch(/^warning: .*left alone.*eeeeeee.*a1b2c3d/);
  });

  test.each(['push', 'schedule'])('%s writes the job summary only', async (name) => {
    const job = await startJob();
    const step = await job.run({}, { event: [name, {}] });
    expect(job.github.requests).toEqual([]);
    expect(step.jobSummary).toMatch(new RegExp(`Failed: 1 failed[^]*${MERGE_SHA}[^]*artifacts/1`));
    expect(step.code).toBe(1);
  });

  test('a cancelled job leaves the comment as it was', async () => {
    const job = await startJob();
    const onStart = (child) => {
      job.github.intercept = () => {
        if (!child.killed) child.kill('SIGINT');
      };
    };
    const step = await job.run({ head: 'vercel' }, { onStart });
    expect(step).toMatchObject({ code: 2, annotations: [expect.stringContaining('cancelled')] });
    expect(writesTo(job.github)).toEqual([]);
  });
});

describe('the config file', () => {
  test.each([
    ['pull_request', {}, 0.5],
    ['pull_request', { 'warning-threshold': '1%' }, 0.01],
    ['pull_request_target', {}, 0.05],
    ['workflow_run', {}, 0.05],
    ['pull_request_target', { config: 'microlink-difftool.json' }, 0.5],
  ])('under %s with %o leaves the limit at %s', async (name, inputs, limit) => {
    const job = await startJob({ ...PASSING, 'microlink-difftool.json': '{"warningThreshold": 0.5}' });
    expect(summaryOf(await job.run(inputs, { event: [name, {}] })).warningThreshold).toBe(limit);
  });

  test("cannot read the step's tokens", async () => {
    const job = await startJob({
      ...PASSING,
      'microlink-difftool.json': '{"header": "x-a: ${ACTIONS_RUNTIME_TOKEN}"}',
    });
    expect((await job.run()).annotations).toEqual([expect.stringContaining('ACTIONS_RUNTIME_TOKEN is not set')]);
  });
});

const KEY = '"accessKeyId": "id", "secretAccessKey": "hunter2-hunter2"';

test.each([
  [{ 's3-config': `{${KEY}, bucket: "b"}` }, /s3-config.*not valid JSON at line 1/],
  [{ 's3-config': `{${KEY}, "region": "us-east-1"}` }, /s3-config lacks "bucket"/],
  [{ routes: '["/a", ' }, /the input routes/],
  [{ mql: '{"headers": {"x-key": "hunter2-hunter2"},}' }, /the input mql/],
  [{ 'presigned-ttl-seconds': '604801', 's3-config': '{}' }, /presigned-ttl-seconds[^]*604800/],
  [{ 'approve-label': 'ok', 'publish-private': 'yes' }, /publish-private[^]*true or false/],
  [{ 'upstash-blob-token': 'hunter2-hunter2' }, /upstash-blob-token[^]*s3-config.*no bucket/],
  [{ 'vercel-blob-token': 'hunter2-hunter2' }, /vercel-blob-token[^]*s3-config.*no bucket/],
  [{ 'head-storage-state': '{"cookies": [{"value": "hunter2-hunter2"}]}' }, /head-storage-state takes the path/],
  [{ config: '{"cookie": "sid=hunter2-hunter2"}' }, /config takes the path/],
  [{ sha: 'main' }, /the input sha/],
  [{ 'pr-number': 'seven' }, /the input pr-number/],
  [{ 'fail-on-regression': 'true' }, /fail-on-regression needs the input previous/],
])('%o fails before any capture, names the field and prints no secret', async (inputs, message) => {
  const site = await serve({});
  const job = await startJob({});
  const step = await job.run({ base: site.url, head: site.url, ...inputs });
  expect(step).toMatchObject({ code: 2, annotations: [expect.stringMatching(message)] });
  expect(job.comment()).toContain('Broken run');
  expect(step.log + step.jobSummary + job.comment()).not.toContain('hunter2');
  expect(site.requests).toEqual([]);
});

describe("the CLI's options", () => {
  test('gates and reports work', async () => {
    const job = await startJob(FAILING);
    const gates = { 'max-diff': '50', 'max-changes': '0', 'fail-on': 'added\nremoved' };
    const step = await job.run({
      ...gates,
      junit: 'reports/junit.xml',
      md: 'reports/a.md',
      zip: 'reports/a.zip',
      text: '-',
    });
    expect(job.comment().match(/^- \S+ `[\w-]+`:/gm)).toEqual([
      '- ok `max-diff`:',
      '- **FAIL** `max-changes`:',
      '- ok `fail-on`:',
    ]);
    expect(step.annotations).toEqual(['error: 1 route not unchanged, limit 0']);
    expect(
      ['junit.xml', 'a.md', 'a.zip'].filter((name) => !existsSync(path.join(job.workspace, 'reports', name))),
    ).toEqual([]);
    expect(step.log).toMatch(/^FAIL +max-changes/m);
  });

  const skipped = { deployment: { sha: SHA }, deployment_status: { state: 'success', description: 'Skipped' } };

  test.each([
    ['a result', { github: 'false' }, undefined, 0],
    ['a broken run', { github: 'false', head: 'missing' }, undefined, 1],
    ['a bad input', { github: 'false', routes: '[' }, undefined, 1],
    ['a broken run, by the config', { config: 'quiet.json', head: 'missing' }, undefined, 1],
    ['a skipped build', { github: 'false' }, ['deployment_status', skipped], 0],
  ])('github: false writes no job summary for %s', async (_, inputs, event, errors) => {
    const job = await startJob({ ...FAILING, 'quiet.json': '{"github": false}' });
    const step = await job.run(inputs, { event });
    expect(step.jobSummary).toBe('');
    expect(step.annotations).toEqual(Array(errors).fill(expect.stringMatching(/^error/)));
    expect(job.github.comments).toHaveLength(1);
  });

  test('link-base gives the comment its links and pictures', async () => {
    const job = await startJob(FAILING);
    const { images } = summaryOf(await job.run({ 'link-base': 'https://ci.example.test/9' })).routes[1];
    expect(job.comment()).toContain(`(https://ci.example.test/9/${images.review})`);
  });

  test('a git ref is a side', async () => {
    const workspace = scratchRepository({ 'base/home.png': WHITE });
    const job = await startJob({});
    const head = scratchFolder({ 'home.png': withSquare(40) });
    const step = await job.run({ base: 'git:HEAD:base', head }, { workspace });
    expect(summaryOf(step).routes).toMatchObject([{ route: 'home.png', diffPixels: 1600 }]);
  });

  test('a baseline that was never committed fails, and a change is approved from the artifact', async () => {
    const job = await startJob(FAILING);
    const missing = await job.run({ base: '', baseline: 'nowhere' });
    expect(missing.outputs.verdict).toBe('fail');
    expect(existsSync(path.join(job.workspace, 'nowhere'))).toBe(false);

    job.artifacts.clear();
    expect((await job.run({ base: '', baseline: 'base' })).code).toBe(1);
    const approved = await difftool(['approve', scratchFolder(job.artifacts.get('difftool'))], { cwd: job.workspace });
    expect(approved.code, approved.stderr).toBe(0);
    expect((await job.run({ base: '', baseline: 'base' })).code).toBe(0);
  });

  test('a shard that signs in is refused in a public repository', async () => {
    const job = await startJob(FAILING, { isPrivate: false });
    const step = await job.run({ shard: '1/2', cookie: 'sid=0123456789' });
    expect(step).toMatchObject({ code: 2, annotations: [expect.stringContaining('publish-private')] });
    expect([job.artifacts.size, job.comment()]).toEqual([0, undefined]);
  });

  test('merge needs none of the secrets that a shared config asks for', async () => {
    const job = await startJob({ ...FAILING, 'microlink-difftool.json': '{"cookie": "sid=${SESSION}"}' });
    await job.run({ shard: '1/1', out: 'part' }, { env: { SESSION: 'session-0123456789' } });
    expect(await job.run({ base: '', head: '', merge: 'part' })).toMatchObject({ code: 1 });
    expect(job.comment()).toContain('Failed: 1 failed');
  });

  test("merge warns of each limit that is not the shards'", async () => {
    const job = await startJob(PASSING);
    await job.run({ shard: '1/1', out: 'part', threshold: '0.002' });
    const warnings = async (inputs) =>
      (await job.run({ base: '', head: '', merge: 'part', ...inputs })).annotations.filter((line) =>
        line.startsWith('warning'),
      );
    expect(await warnings({ threshold: '0', 'warning-threshold': '0.5%', 'pixel-threshold': '0.3' })).toEqual([
      expect.stringMatching(/input threshold \(0\).*shards used 0.002/),
      expect.stringMatching(/warning-threshold \(0.005\).*shards used 0.05/),
      expect.stringMatching(/pixel-threshold \(0.3\).*shards used 0.1/),
    ]);
    expect(await warnings({ 'warning-threshold': '5%' })).toEqual([]);
  });

  test('merge takes folders one a line, and refuses a regression gate with no history', async () => {
    const job = await startJob(FAILING);
    for (const index of [1, 2])
      await job.run({ shard: `${index}/2`, out: `part-${index}`, 'fail-on-regression': 'true' });
    const merge = { base: '', head: '', merge: 'part-2\npart-1' };
    expect((await job.run(merge)).annotations).toEqual([expect.stringContaining('needs the input previous')]);
    expect(summaryOf(await job.run({ ...merge, previous: 'history.json' })).routes).toHaveLength(2);
  });
});
