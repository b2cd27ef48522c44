// Most previews here serve one PNG, which needs no browser: `head: HOST/shot.png`.
import { readFileSync } from 'node:fs';
import { page, serve, writeFiles } from '@difftool/testkit';
import { SHA, tick } from '@difftool/testkit/github-endpoints';
import { startMicrolink } from '@difftool/testkit/microlink';
import { describe, expect, test } from 'vitest';
import { push, startJob, vercelDeployment, WHITE, withSquare, writesTo } from './support.ts';

const ALL_PERMISSIONS = ['pull-requests: write', 'deployments: read', 'statuses: read', 'checks: read'];

async function startPreviews(settings = {}) {
  const site = await serve({ '*': WHITE });
  const job = await startJob({ 'shot.png': WHITE }, { permissions: ALL_PERMISSIONS, ...settings });
  const inputs = { base: 'shot.png', 'allow-private-urls': 'true', 'provider-interval': '0.1' };
  return {
    ...job,
    urlOf: (name) => `${site.url}/${name}`,
    ready: (name) => ({
      state: 'success',
      environment_url: `${site.url}/${name}`,
      target_url: `${site.url}/dashboard`,
    }),
    /** The previews that were fetched. */
    fetched: () => site.requests.map(({ url }) => url.replace(/^\/|\/shot.png$/g, '')),
    run: (head, more, setup) => job.run({ ...inputs, head: `${head}/shot.png`, ...more }, setup),
  };
}

let ids = 0;
const commitStatus = (context, state, fields) => ({
  id: ++ids,
  sha: SHA,
  created_at: tick(),
  context,
  state,
  ...fields,
});

/** Calls `change` when the Action looks for the third time. */
function onThirdLook(github, endpoint, change) {
  let looks = 0;
  github.intercept = (request) => {
    if (request.endsWith(endpoint) && ++looks === 3) change();
  };
}

describe('Vercel', () => {
  test("a workflow for microlinkhq/difftool finds a protected preview with upstream's permissions", async () => {
    const BYPASS = 'bypass-secret-0123';
    const base = await serve({ '*': page('<h1>Shop</h1>') });
    const head = await serve({
      '*': ({ headers }, response) =>
        response
          .writeHead(headers['x-vercel-protection-bypass'] === BYPASS ? 200 : 401, { 'content-type': 'text/html' })
          .end(page('<h1>Shop</h1>')),
    });
    const deployments = [vercelDeployment(1, SHA, 'Preview', { state: 'success', environment_url: head.url })];
    const job = await startJob({}, { deployments, isPrivate: false });
    const step = await job.run({
      base: base.url,
      head: 'vercel',
      routes: '- "/"\n- /pricing',
      mql: '{"viewport":{"width":800}}',
      'head-header': `x-vercel-protection-bypass: ${BYPASS}`,
    });

    expect(step.outputs).toMatchObject({ verdict: 'pass', passed: 'true' });
    expect(JSON.parse(readFileSync(step.outputs['summary-json'], 'utf8')).routes[1].headUrl).toBe(
      `${head.url}/pricing`,
    );
    expect(head.requests[0].headers['x-vercel-skip-toolbar']).toBe('1');
    expect(JSON.stringify(base.requests) + step.log + job.comment()).not.toContain(BYPASS);
    expect(step.masks).toContain(BYPASS);
    expect([...job.artifacts.keys()], 'published, as base is public').toEqual(['difftool']);
  });

  test("Microlink gets the preview, the key and upstream's headers, and nothing else shows them", async () => {
    const [key, bypass] = ['microlink-key-0123', 'bypass-secret-0123'];
    const [api, site] = await Promise.all([startMicrolink({ key, image: withSquare(40) }), serve({})]);
    const status = { state: 'success', environment_url: `${site.url}/preview` };
    const job = await startJob({}, { isPrivate: false, deployments: [vercelDeployment(1, SHA, 'Preview', status)] });
    const mql = JSON.stringify({ waitForTimeout: 0, headers: { 'x-vercel-protection-bypass': bypass } });
    const step = await job.run(
      { base: site.url, head: 'vercel', provider: 'microlink', 'microlink-api-key': key, mql },
      { env: { MICROLINK_ENDPOINT: api.url } },
    );

    expect(step.outputs.verdict).toBe('pass');
    const { headers } = api.calls.find(({ query }) => query.get('url').includes('/preview'));
    expect(Object.entries(headers).filter(([name]) => name.startsWith('x-api-header-'))).toEqual([
      ['x-api-header-x-vercel-protection-bypass', bypass],
    ]);
    const uploaded = Buffer.concat(Object.values(job.artifacts.get('difftool'))).toString();
    expect(step.log + job.comment() + uploaded).not.toMatch(/microlink-key|bypass-secret/);
  });

  test('waits for the newest deployment of this commit', async () => {
    const job = await startPreviews();
    const failed = vercelDeployment(1, SHA, 'Preview', { state: 'failure' });
    const building = vercelDeployment(2, SHA, 'Preview', { state: 'queued' });
    job.github.deployments.push(
      failed,
      building,
      vercelDeployment(3, 'b'.repeat(40), 'Preview', job.ready('other-commit')),
      vercelDeployment(4, SHA, 'Production', job.ready('production')),
      { ...vercelDeployment(5, SHA, 'Preview', job.ready('stranger')), creator: { login: 'stranger' } },
    );
    onThirdLook(job.github, '/deployments', () =>
      building.statuses.push({ id: 2, created_at: tick(), ...job.ready('new') }),
    );
    expect((await job.run('vercel')).code).toBe(0);
    expect(job.fetched()).toEqual(['new']);
  });

  test.each([
    ['web', 'docs'],
    ['docs', 'web'],
  ])('with %s and %s built, lists them or takes the one named', async (...projects) => {
    const job = await startPreviews();
    job.github.deployments.push(
      ...projects.map((name, index) => vercelDeployment(index + 1, SHA, `Preview – ${name}`, job.ready(name))),
    );
    const undecided = await job.run('vercel');
    expect(undecided).toMatchObject({ code: 2, annotations: [expect.stringMatching(/docs, web\.\n.*vercel:docs/)] });
    expect((await job.run('vercel:web')).code).toBe(0);
    expect(job.fetched()).toEqual(['web']);
  });

  test("waits for the project with the repository's name, though another is built first", async () => {
    const job = await startPreviews({ permissions: ['pull-requests: write', 'deployments: read'] });
    const deploy = (id, name) =>
      job.github.deployments.push(vercelDeployment(id, SHA, `Preview – ${name}`, job.ready(name)));
    deploy(1, 'docs');
    expect((await job.run('vercel', { 'provider-timeout': '0.3' })).code, 'alone in the end').toBe(0);
    onThirdLook(job.github, '/deployments', () => deploy(2, 'shop'));
    await job.run('vercel');
    expect(job.fetched()).toEqual(['docs', 'shop']);
  });

  test.each([
    ['one whose name only holds it is ready', ['shop-docs'], undefined],
    ['that one and another are ready', ['shop-docs', 'blog'], undefined],
    ['all the others were skipped', ['docs', 'blog'], 'Skipped'],
  ])("waits for the repository's name when %s", async (_, early, description) => {
    const job = await startPreviews({ permissions: ['pull-requests: write', 'deployments: read'] });
    const deploy = (name, fields) =>
      job.github.deployments.push(vercelDeployment(++ids, SHA, `Preview – ${name}`, { ...job.ready(name), ...fields }));
    for (const name of early) deploy(name, { description });
    expect((await job.run('vercel', { 'provider-timeout': '0.3' })).code, 'no other comes').toBe(0);
    onThirdLook(job.github, '/deployments', () => deploy('shop'));
    await job.run('vercel');
    expect(job.fetched()).toEqual(description ? ['shop'] : ['shop-docs', 'shop']);
  });

  test('with no deployment, takes the address from its comment once that is about this commit', async () => {
    const job = await startPreviews();
    const comment = (id, login, inspectorUrl, name) => {
      const projects = [{ name: 'shop', inspectorUrl, previewUrl: job.urlOf(name), nextCommitStatus: 'DEPLOYED' }];
      const body = `[vc]: #aGFzaA=:${Buffer.from(JSON.stringify({ projects })).toString('base64')}\nThe latest updates`;
      return { id, user: { login }, body, updated_at: tick() };
    };
    job.github.statuses.push(commitStatus('Vercel', 'success', { target_url: job.urlOf('build-2') }));
    job.github.comments.push(
      comment(1, 'vercel[bot]', job.urlOf('build-1'), 'old'),
      comment(2, 'stranger', job.urlOf('build-2'), 'forged'),
    );
    onThirdLook(
      job.github,
      '/comments',
      () => (job.github.comments[0] = comment(1, 'vercel[bot]', job.urlOf('build-2'), 'new')),
    );
    await job.run('vercel');
    expect(job.fetched()).toEqual(['new']);
  });

  test('a skipped build ends green, and says that nothing was compared', async () => {
    const statuses = [commitStatus('Vercel', 'success', { description: 'Canceled by Ignored Build Step' })];
    const job = await startPreviews({ statuses });
    const step = await job.run('vercel');
    expect(step).toMatchObject({ code: 0, outputs: { verdict: 'skipped', passed: 'true', 'summary-json': '' } });
    expect(job.comment()).toMatch(/Nothing was compared[^]*Ignored Build Step/);
  });

  test('a description that only mentions skipping is compared', async () => {
    const job = await startPreviews();
    const status = { ...job.ready('cart'), description: 'Skipped and cancelled items show in the cart' };
    job.github.deployments.push(vercelDeployment(1, SHA, 'Preview', status));
    expect((await job.run('vercel')).outputs.verdict).toBe('pass');
    expect(job.fetched()).toEqual(['cart']);
  });

  test.each([
    ['vercel', 'Production', 'Preview'],
    ['vercel', 'Production – shop', 'Preview'],
    ['vercel:web', 'Production – web', 'Preview – web'],
    ['vercel:web', 'Preview', 'Preview – web'],
  ])('%s does not take %s while %s may still come', async (head, other, preview) => {
    const job = await startPreviews();
    const deploy = (id, environment, name) =>
      job.github.deployments.push(vercelDeployment(id, SHA, environment, job.ready(name)));
    deploy(1, other, 'other');
    onThirdLook(job.github, '/deployments', () => deploy(2, preview, 'preview'));
    await job.run(head);
    expect(job.fetched()).toEqual(['preview']);
  });

  test('a status with no name is not a project beside a named deployment', async () => {
    const job = await startPreviews({ statuses: [commitStatus('Vercel', 'success')] });
    job.github.deployments.push(vercelDeployment(1, SHA, 'Preview – web', job.ready('web')));
    await job.run('vercel');
    expect(job.fetched()).toEqual(['web']);
  });

  test.each(['vercel?', 'vercel:shop?'])('the query after %s is sent, and kept secret', async (head) => {
    const SECRET = 'bypass-0123456789';
    const site = await serve({ '*': WHITE });
    const status = { state: 'success', environment_url: `${site.url}/shot.png` };
    const job = await startJob({}, { deployments: [vercelDeployment(1, SHA, 'Preview – shop', status)] });
    const step = await job.run({
      base: status.environment_url,
      head: `${head}bypass=${SECRET}`,
      'allow-private-urls': 'true',
    });
    expect(site.requests.map(({ url }) => url)).toContain(`/shot.png?bypass=${SECRET}`);
    expect(step.masks).toContain(SECRET);
    expect(step.log + job.comment()).not.toContain(SECRET);
  });

  test('a channel that answers 404 is passed over', async () => {
    const job = await startPreviews();
    job.github.deployments.push(vercelDeployment(1, SHA, 'Preview', job.ready('shop')));
    job.github.intercept = (request) => (request.startsWith('GET /commits') ? { status: 404, body: {} } : undefined);
    expect((await job.run('vercel')).outputs.verdict).toBe('pass');
  });

  test('an address that is not on the web is refused', async () => {
    const deployments = [vercelDeployment(1, SHA, 'Preview', { state: 'success', environment_url: 'shots:.' })];
    const step = await (await startPreviews({ deployments })).run('vercel');
    expect(step).toMatchObject({ code: 2, annotations: [expect.stringContaining('gives no preview address')] });
  });
});

test("Netlify: waits for the site's latest status, since its address is a dashboard until then", async () => {
  const job = await startPreviews();
  const report = (site, state, name) =>
    job.github.statuses.push(commitStatus(`netlify/${site}/deploy-preview`, state, { target_url: job.urlOf(name) }));
  report('shop', 'failure', 'dashboard');
  report('shop', 'pending', 'dashboard');
  for (let others = 0; others < 120; others++) report('blog', 'success', 'blog');
  onThirdLook(job.github, '/statuses', () => report('shop', 'success', 'preview'));
  await job.run('netlify:shop');
  expect(job.fetched()).toEqual(['preview']);
});

const checkRun = (name, summary, fields) => ({
  id: ++ids,
  sha: SHA,
  name,
  app: { slug: 'cloudflare-workers-and-pages' },
  status: 'completed',
  conclusion: 'success',
  details_url: 'https://dash.example.test/?to=/123/pages/view/site/456',
  output: { title: 'Deployed', summary },
  ...fields,
});

test("Cloudflare: takes this commit's address, not the branch's, for Pages and Workers", async () => {
  const job = await startPreviews();
  const row = (label, name) =>
    `<tr><td><strong>${label}:</strong></td><td>\n<a href='${job.urlOf(name)}'>x</a>\n</td></tr>`;
  job.github.checkRuns.push(
    checkRun('Cloudflare Pages', `<table>${row('Branch Preview URL', 'branch')}${row('Preview URL', 'pages')}</table>`),
    checkRun('Workers Builds: api', `Preview Alias URL: ${job.urlOf('alias')}\nPreview URL: ${job.urlOf('worker')}\n`),
    checkRun('Cloudflare Pages', row('Preview URL', 'forged'), { app: { slug: 'github-actions' } }),
  );
  await job.run('cloudflare:site');
  await job.run('cloudflare:api');
  expect(job.fetched()).toEqual(['pages', 'worker']);
});

const renderDeployment = (id, pull, ...statuses) => ({
  ...vercelDeployment(id, SHA, `fix/cart - web app PR #${pull}`, ...statuses),
  creator: { login: 'maya' },
});

test('Render: waits for success, though the address is there from the start', async () => {
  const job = await startPreviews();
  const deployment = renderDeployment(1, 7, { ...job.ready('stale'), state: 'in_progress' });
  job.github.deployments.push(deployment, renderDeployment(2, 70, job.ready('other-pull')));
  onThirdLook(job.github, '/deployments', () =>
    deployment.statuses.push({ id: 2, created_at: tick(), ...job.ready('web') }),
  );
  await job.run('render');
  expect(job.fetched()).toEqual(['web']);
});

// These leave provider-timeout at ten minutes, so waiting would time the test out.
test.each([
  ['vercel', { deployments: [vercelDeployment(1, SHA, 'Preview', { state: 'error' })] }, 'Vercel build failed'],
  ['vercel', { deployments: [vercelDeployment(1, SHA, 'Preview – web', { state: 'failure' })] }, 'of web failed'],
  ['vercel', { statuses: [commitStatus('Vercel', 'failure')] }, 'Vercel build failed'],
  ['netlify', { statuses: [commitStatus('netlify/shop/deploy-preview', 'failure')] }, 'Netlify build of shop failed'],
  ['cloudflare', { checkRuns: [checkRun('Cloudflare Pages', '', { conclusion: 'failure' })] }, 'build of site failed'],
  ['render', { deployments: [renderDeployment(1, 7, { state: 'failure' })] }, 'Render build of web app failed'],
  ['vercel', { permissions: ['pull-requests: write'] }, '"deployments: read" and "statuses: read"'],
  ['netlify', { permissions: ['pull-requests: write'] }, '"statuses: read"'],
  ['cloudflare', { permissions: ['pull-requests: write'] }, '"checks: read"'],
])('%s fails at once (%#)', async (host, settings, message) => {
  const job = await startPreviews(settings);
  expect(await job.run(host)).toMatchObject({ code: 2, annotations: [expect.stringContaining(message)] });
  expect(job.comment()).toContain('Broken run');
});

test.each([
  [
    'vercel',
    { permissions: ['pull-requests: write', 'deployments: read'] },
    /no preview .* 0.3 s.\n.*"statuses: read"/,
  ],
  ['netlify', { statuses: [commitStatus('netlify/shop/deploy-preview', 'pending')] }, /not ready after 0.3 s/],
  ['netlify:shpo', { statuses: [commitStatus('netlify/shop/deploy-preview', 'success')] }, /shpo.*\nIt has: shop/],
])('%s times out, and says what it saw', async (head, settings, message) => {
  const step = await (await startPreviews(settings)).run(head, { 'provider-timeout': '0.3' });
  expect(step).toMatchObject({ code: 2, annotations: [expect.stringMatching(message)] });
});

describe('a deployment event', () => {
  const eventOf = ({ statuses, ...deployment }) => ({
    event: ['deployment_status', { deployment, deployment_status: statuses[0] }],
  });

  test('gives the address, and the pull request is found by its commit', async () => {
    const job = await startPreviews({ permissions: ['pull-requests: write'] });
    const environment_url = job.urlOf('any-host/shot.png');
    await job.run(
      '',
      { head: '' },
      eventOf(vercelDeployment(1, SHA, 'staging', { state: 'success', environment_url })),
    );
    await job.run('vercel', {}, eventOf(vercelDeployment(2, SHA, 'Preview', job.ready('vercel'))));
    expect(job.fetched()).toEqual(['any-host', 'vercel']);
    expect(job.comment()).toMatch(new RegExp(`Passed[^]*${SHA}`));
  });

  test.each([
    ['unfinished', 'Preview – web', 'in_progress'],
    ['for production', 'Production – web', 'success'],
    ['for another project', 'Preview – docs', 'failure'],
  ])('that is %s ends quietly', async (_, environment, state) => {
    const job = await startPreviews();
    const step = await job.run(
      'vercel:web',
      {},
      eventOf(vercelDeployment(1, SHA, environment, { ...job.ready('x'), state })),
    );
    expect(step).toMatchObject({ code: 0, annotations: [], jobSummary: '' });
    expect([...writesTo(job.github), ...job.fetched()]).toEqual([]);
  });

  test('that does not say whose it is gets checked', async () => {
    const job = await startPreviews();
    job.github.deployments.push(vercelDeployment(1, SHA, 'Preview', job.ready('shop')));
    const payload = { deployment: { sha: SHA, environment: 'Preview' }, deployment_status: job.ready('shop') };
    await job.run('vercel', {}, { event: ['deployment_status', payload] });
    expect(job.fetched()).toEqual(['shop']);
  });

  test('that compares nothing ends as the check of its commit did, and leaves the comment', async () => {
    const job = await startPreviews();
    const check = (base) =>
      job.run('vercel:web', { base }, eventOf(vercelDeployment(1, SHA, 'Preview – web', job.ready('web'))));
    const others = [
      ['vercel:web', 'Preview – docs', job.ready('docs')],
      ['vercel:web', 'Preview – web', { state: 'inactive' }],
      ['', 'database', { state: 'success' }],
      ['', 'database', { state: 'failure' }],
      ['', 'Preview – docs', { ...job.ready('docs'), description: 'Skipped' }],
    ];
    writeFiles(job.workspace, { 'other.png': withSquare(40) });
    for (const [base, code] of [
      ['other.png', 1],
      ['shot.png', 0],
    ]) {
      expect((await check(base)).code).toBe(code);
      const comment = job.comment();
      const steps = await Promise.all(
        others.map(([head, environment, status]) =>
          job.run('', { head }, eventOf(vercelDeployment(2, SHA, environment, status))),
        ),
      );
      expect(steps.map((step) => step.code)).toEqual(others.map(() => code));
      expect(job.comment()).toBe(comment);
    }
  });

  test("with no address is skipped, and keeps an earlier commit's result in view without its verdict", async () => {
    const job = await startJob();
    await job.run();
    const sha = push(job, {});
    const step = await job.run({ head: '' }, eventOf(vercelDeployment(1, sha, 'database', { state: 'success' })));
    expect(step).toMatchObject({ code: 0, outputs: { verdict: 'skipped' } });
    expect(job.comment()).toMatch(/has no address[^]*Failed: 1 failed/);
  });

  test('for another project checks ours when that is built, and its job has not answered yet', async () => {
    const job = await startPreviews();
    job.github.deployments.push(vercelDeployment(1, SHA, 'Preview – web', job.ready('web')));
    await job.run('vercel:web', {}, eventOf(vercelDeployment(2, SHA, 'Preview – docs', job.ready('docs'))));
    expect(job.fetched()).toEqual(['web']);
  });

  test('that failed is red', async () => {
    const job = await startPreviews();
    const step = await job.run('', { head: '' }, eventOf(vercelDeployment(1, SHA, 'Preview', { state: 'failure' })));
    expect(step).toMatchObject({ code: 2, annotations: [expect.stringContaining('The deployment failed')] });
  });
});
