import { readdirSync, readFileSync } from 'node:fs';
import { page, serve, writeFiles } from '@difftool/testkit';
import { newPull, SHA, tick } from '@difftool/testkit/github-endpoints';
import { RUN_URL } from '@difftool/testkit/github-runner';
import { toHtml } from '@difftool/testkit/markdown';
import { describe, expect, test } from 'vitest';
import { FAILING, MARKER, PASSING, sides, startJob, WHITE, withSquare, writesTo } from './support.ts';

const NEWER_SHA = 'b'.repeat(40);

describe('the comment', () => {
  test('leads with the verdict and the commit, lists routes worst first and folds the unchanged', async () => {
    const job = await startJob(
      sides({
        'a-same.png': WHITE,
        'b-small.png': withSquare(3),
        'c-warn.png': withSquare(20),
        'd-fail.png': withSquare(40),
      }),
    );
    const step = await job.run();

    const [marker, , , title, , commit] = job.comment().split('\n');
    expect(marker).toBe(MARKER);
    expect(title).toBe('## ❌ Failed: 1 failed, 1 warning, 2 passed (1 with changes)');
    expect(commit).toContain(`[\`${SHA.slice(0, 7)}\`](https://github.com/acme/shop/commit/${SHA})`);
    const [inView, folded] = job.comment().split('<details><summary>1 unchanged route');
    expect(inView.match(/^\| \S+ (?:fail|warning|pass) .*?% /gm)).toEqual([
      '| ❌ fail | `d-fail.png` | 16% ',
      '| ⚠️ warning | `c-warn.png` | 4% ',
      '| ✅ pass | `b-small.png` | 0.09% ',
    ]);
    expect(inView).not.toContain('a-same.png');
    expect(folded).toContain('a-same.png');

    expect(step.code).toBe(1);
    expect(step.outputs).toMatchObject({ verdict: 'fail', passed: 'false', 'exit-code': '1' });
    expect(step.outputs['summary-json'].startsWith(`${job.temp}/microlink-difftool/`)).toBe(true);
    expect(JSON.parse(readFileSync(step.outputs['summary-json'], 'utf8'))).toMatchObject({ warningThreshold: 0.05 });
    expect(step.jobSummary).toContain(title);
    expect(readdirSync(job.workspace)).toEqual(['base', 'head']);
  });

  test('leads with the causes, before the routes', async () => {
    const site = (colour) => page('<h1>Shop</h1><p class="btn">Buy</p>', `.btn{padding:60px;background:${colour}}`);
    const job = await startJob({ 'base/index.html': site('#0d6efd'), 'head/index.html': site('#dc3545') });
    await job.run();
    expect(job.comment()).toMatch(/\| `\S*\.btn` \| `background-color #0d6efd → #dc3545.*\n\n\| Verdict \| Route/);
  });

  test('is edited in place, among hundreds of others and past a pasted marker', async () => {
    const byStranger = (id, body) => ({ id, user: { login: 'stranger' }, body, updated_at: tick() });
    const comments = Array.from({ length: 250 }, (_, index) => byStranger(index + 1, `${MARKER}\nMine`));
    const job = await startJob(FAILING, { comments });
    await job.run();
    writeFiles(job.workspace, sides({ 'home.png': withSquare(20) }));
    const step = await job.run();

    expect(comments).toHaveLength(251);
    expect(comments.slice(0, 250).every(({ body }) => body.endsWith('Mine'))).toBe(true);
    expect(job.comment()).toContain('Passed with warnings');
    expect(step).toMatchObject({ code: 0, outputs: { verdict: 'warning', passed: 'true' } });
  });

  test.each(['github-actions[bot]', 'visual-app[bot]', 'octocat'])('written by %s is found again', async (login) => {
    const comments = ['other-app[bot]', login].map((author, index) => ({
      id: index + 1,
      user: { login: author },
      body: `${MARKER}\r\n## From an earlier tool`,
      updated_at: tick(),
    }));
    const job = await startJob(PASSING, { login, comments, token: 'the-named-token' });
    await job.run({ token: 'the-named-token', 'github-token': 'the-workflow-token' });
    expect(comments.map(({ body }) => body.includes('✅ Passed'))).toEqual([false, true]);
  });

  test('with another marker is another comment', async () => {
    const job = await startJob();
    await job.run({ 'comment-marker': 'visual-mobile' });
    await job.run({ 'comment-marker': 'visual' });
    expect(job.github.comments.map(({ body }) => body.split('\n')[0])).toEqual(['visual-mobile', 'visual']);
    expect([...job.artifacts.keys()]).toEqual(Array(2).fill(expect.stringMatching(/^difftool-marker-\w{12}$/)));
  });

  test.each([
    ['has closed', { state: 'closed' }],
    ['has moved to a newer commit', { head: { sha: NEWER_SHA, repo: { full_name: 'acme/shop' } } }],
  ])('is left alone when the pull request %s', async (reason, now) => {
    const job = await startJob(FAILING, { pulls: [newPull(now)] });
    const step = await job.run({}, { event: ['pull_request', { action: 'opened', pull_request: newPull() }] });
    expect(writesTo(job.github)).toEqual([]);
    expect(step.log).toContain(`The pull request ${reason}`);
    expect(step.code).toBe(1);
  });

  test('says that the run broke, in place of the old result', async () => {
    const job = await startJob(PASSING);
    await job.run();
    const step = await job.run({ head: 'no-such-folder' });
    expect(job.github.comments).toHaveLength(1);
    expect(job.comment()).toMatch(/Broken run[^]*no-such-folder/);
    expect(job.comment()).not.toContain('Passed');
    expect(step).toMatchObject({ code: 2, outputs: { verdict: 'fail', passed: 'false', 'exit-code': '2' } });
  });

  test('and the log keep route names as text', async () => {
    const names = [
      '@octocat #1 <img src=x>.png',
      'a|b`c[d](e).png',
      '::error::x.png',
      'y\n::stop-commands::z ##[error]w.png',
    ];
    const job = await startJob(sides(Object.fromEntries(names.map((name) => [name, withSquare(40)]))));
    const step = await job.run();

    const html = toHtml(job.comment());
    expect(html).toContain('<td><code>@octocat #1 &lt;img src=x&gt;.png</code></td>');
    expect(html).toContain('<td><code>a|b`c[d](e).png</code></td>');
    expect(html.replaceAll(/<code>.*?<\/code>/g, '')).not.toMatch(/@octocat|<img/);
    expect(step.log.match(/^\s*::.*|##\[/gm).filter((line) => !line.startsWith('::debug::'))).toEqual([
      '::error title=difftool::Failed: 4 failed',
    ]);
  });
});

describe('without a bucket', () => {
  test('the output goes up as an artifact, under a new name when its own is taken', async () => {
    const job = await startJob({ ...FAILING, 'out/private.txt': 'not from the run' });
    const step = await job.run({ out: 'out' });
    expect(step.outputs['report-url']).toBe(`${RUN_URL}/artifacts/1`);
    expect(job.comment()).toContain(`[\`difftool\`](${RUN_URL}/artifacts/1)`);
    const files = job.artifacts.get('difftool');
    const { images } = JSON.parse(Buffer.from(files['summary.json']).toString()).routes.find(({ passed }) => !passed);
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['report.html', ...Object.values(images)]));
    expect(Object.keys(files)).not.toContain('private.txt');
    expect(Buffer.from(files[images.head])).toEqual(FAILING['head/home.png']);

    await job.run();
    expect(job.comment()).toContain(`${RUN_URL}/artifacts/2`);
  });

  test.each([
    ['no artifact service', { ACTIONS_RESULTS_URL: '' }],
    ['not currently supported on GHES', { GITHUB_SERVER_URL: 'https://git.example.test' }],
  ])('the comment says "%s" and still goes out', async (reason, env) => {
    const job = await startJob();
    const step = await job.run({}, { env });
    expect(job.comment()).toMatch(new RegExp(`Failed: 1 failed[^]*could not be uploaded.*${reason}`));
    expect(step).toMatchObject({ code: 1, outputs: { 'report-url': '' } });
  });
});

describe('when commenting is refused', () => {
  test.each([
    [FAILING, 1, 'Failed'],
    [PASSING, 0, 'Passed'],
  ])("a fork's result is in the job summary, and the verdict decides (%#)", async (files, code, verdict) => {
    const pulls = [newPull({ head: { sha: SHA, repo: { full_name: 'stranger/shop' } } })];
    const job = await startJob(files, { pulls, permissions: ['pull-requests: read'] });
    const step = await job.run();
    expect(step.code).toBe(code);
    expect(step.jobSummary).toContain(verdict);
    expect(step.jobSummary).not.toContain('add the label');
    expect(step.annotations[0]).toMatch(/^warning: No comment was posted: .*fork.*job summary/);
  });

  test('the missing permission is named', async () => {
    const step = await (await startJob(PASSING, { permissions: [] })).run();
    expect(step.annotations[0]).toContain('"pull-requests: write"');
    expect(step.code).toBe(0);
  });
});

test('rate limits are waited out as GitHub asks', async () => {
  const job = await startJob();
  const times = [];
  let reset;
  job.github.intercept = (request) => {
    if (!request.startsWith('POST /issues')) return undefined;
    reset ??= Math.ceil(Date.now() / 1000) + 2;
    const limits = [
      { status: 429, headers: { 'retry-after': '1' } },
      { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(reset) } },
    ];
    const limit = limits[times.push(Date.now()) - 1];
    return limit && { ...limit, body: { message: 'API rate limit exceeded' } };
  };
  await job.run();
  expect(job.github.comments).toHaveLength(1);
  expect(times).toHaveLength(3);
  expect(times[1] - times[0]).toBeGreaterThan(950);
  expect(times[2]).toBeGreaterThan(reset * 1000 - 50);
});

describe('a run that signs in', () => {
  const SECRET = 'session-0123456789';

  async function signedIn(settings, inputs = {}) {
    const account = (balance) => serve({ '*': page(`<h1>Account</h1><p class="sum">${balance} in savings</p>`) });
    const [base, head] = await Promise.all([account('40,000'), account('46,000')]);
    const job = await startJob({}, settings);
    const step = await job.run({ base: base.url, head: head.url, cookie: `sid=${SECRET}`, ...inputs });
    return { job, step, published: job.comment() + step.jobSummary + step.log };
  }

  test('publishes no images and no page text from a public repository', async () => {
    const { job, step, published } = await signedIn({ isPrivate: false });
    expect(published).not.toMatch(/46,000|savings|\.sum|session-0/);
    expect(job.artifacts.size).toBe(0);
    expect(job.comment()).toMatch(/\| `\/` \| [\d.]+% \|[^]*publish-private: true/);
    expect(step.masks).toContain(SECRET);
  });

  test.each([{}, { json: 'true' }])("shows no route's secret query, with %o", async (inputs) => {
    const routes = JSON.stringify([`/a?user=maya&token=${SECRET}`, { path: '/b?page=2', headPath: '/b?key=k3y' }]);
    const { job, step, published } = await signedIn({ isPrivate: false }, { cookie: '', routes, ...inputs });
    expect(published).not.toMatch(/46,000|session-0|maya|k3y/);
    expect(job.comment()).toContain('`/a?***`');
    expect(job.comment()).toContain('`/b?page=2`');
    expect(job.artifacts.size).toBe(0);
    expect(step.masks).toContain(SECRET);
  });

  test.each([
    ['with publish-private', { isPrivate: false }, { 'publish-private': 'true' }],
    ['from a private repository', { isPrivate: true }, {}],
  ])('publishes them %s', async (_, settings, inputs) => {
    const { job, published } = await signedIn(settings, inputs);
    expect(job.comment()).toContain('46,000');
    expect(job.artifacts.size).toBe(1);
    expect(published).not.toContain(SECRET);
  });
});
