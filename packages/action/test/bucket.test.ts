import {
  CreateBucketCommand,
  DeleteObjectCommand,
  ListObjectsV2Command,
  ListObjectVersionsCommand,
  PutBucketVersioningCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { difftool, scratchFolder, serve } from '@difftool/testkit';
import { newPull, SHA } from '@difftool/testkit/github-endpoints';
import { findMinio, startMinio } from '@difftool/testkit/minio';
import { behindProxy, startProxy } from '@difftool/testkit/proxy';
import { launchViewingBrowser } from '@difftool/testkit/viewing';
import pLimit from 'p-limit';
import { linksTo } from '@difftool/testkit/markdown';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Bucket } from '../src/publish/bucket.ts';
import { parseS3Config } from '../src/publish/s3-config.ts';
import { FAILING, sides, startJob, WHITE, withSquare } from './support.ts';

const program = findMinio();

describe.skipIf(!program)('with a real MinIO', () => {
  let minio;
  let client;
  beforeAll(async () => {
    minio = await startMinio(program);
    client = new S3Client({ endpoint: minio.config.endpoint, region: 'auto', credentials: minio.config });
  });
  afterAll(() => minio.close());

  const s3 = (fields = {}) => ({ 's3-config': JSON.stringify({ ...minio.config, ...fields }) });
  const jobForPull = (number, files, fields) => startJob(files, { pulls: [newPull({ number, ...fields })] });

  async function keysUnder(Prefix) {
    const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket: minio.config.bucket, Prefix }));
    return Contents.map(({ Key }) => Key);
  }

  test('the links and pictures work when signed, and only then', async () => {
    const job = await jobForPull(21, FAILING);
    const step = await job.run(s3({ presignedTtlSeconds: 7200 }));

    for (const markdown of [job.comment(), step.jobSummary]) {
      for (const label of ['base', 'head', 'diff', 'Base, head']) {
        const response = await fetch(linksTo(label, markdown).at(-1));
        expect([label, response.status, response.headers.get('content-type')]).toEqual([label, 200, 'image/png']);
      }
    }
    const head = new URL(linksTo('head', job.comment())[0]);
    expect(Buffer.from(await (await fetch(head)).arrayBuffer())).toEqual(FAILING['head/home.png']);
    expect((await fetch(head.origin + head.pathname)).status).toBe(403);
    expect(head.pathname.startsWith(`/screenshots/acme/shop/pr-21/${SHA}/`)).toBe(true);
    expect(head.search).not.toMatch(/checksum/i);

    const signed = Date.parse(head.searchParams.get('X-Amz-Date').replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'));
    const expiry = new Date(signed + 7_200_000).toISOString().slice(0, 16).replace('T', ' ');
    expect(head.searchParams.get('X-Amz-Expires')).toBe('7200');
    expect(job.comment()).toContain(`The links expire on ${expiry} UTC`);

    expect(step.masks).toContain(minio.config.secretAccessKey);
    expect(step.log + job.comment()).not.toContain(minio.config.secretAccessKey);
    expect(job.artifacts.size).toBe(0);
    expect(step.code).toBe(1);
  });

  test('the compare link opens its route in the uploaded report, with no other host', async () => {
    const job = await jobForPull(22, sides({ 'worst.png': withSquare(60), 'a b/日本.png': withSquare(30) }));
    const step = await job.run(s3());
    const compare = linksTo('compare', job.comment())[1];
    expect(compare.split('#')[0]).toBe(step.outputs['report-url']);

    const browser = await launchViewingBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(compare);
    const shown = () =>
      page
        .locator('main img')
        .evaluateAll((images) => images.filter((image) => image.naturalWidth).map(({ src }) => src));
    await expect.poll(shown, { timeout: 20_000 }).toContain(linksTo('base', job.comment())[1]);
    expect(await page.locator('main').innerText()).toContain('a b/日本.png');
    expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(new Set([minio.config.endpoint]));
  });

  test('400 changed routes give one comment under the limit, worst first', async () => {
    const [small, large] = [withSquare(30), withSquare(60)];
    const heads = Array.from({ length: 400 }, (_, index) => [`page-${index}.png`, index === 399 ? large : small]);
    const job = await jobForPull(23, sides(Object.fromEntries(heads)));
    const step = await job.run(s3());

    expect(job.github.comments).toHaveLength(1);
    expect(job.comment().length).toBeLessThan(65_536);
    const listed = job.comment().match(/^\| ❌ fail \| `.*?`/gm);
    expect(listed[0]).toContain('page-399.png');
    expect(listed.length).toBeGreaterThan(20);
    expect(job.comment()).toContain(
      `…and ${400 - listed.length} more changed routes. [The full report](${step.outputs['report-url']})`,
    );
    expect(job.comment().match(/^!\[/gm)).toHaveLength(3);
  });

  test('a baseline with something to approve gets the artifact too', async () => {
    const job = await jobForPull(28, FAILING);
    const inputs = { ...s3(), base: '', baseline: 'base' };
    const step = await job.run(inputs);
    expect(step.outputs['report-url']).toContain(minio.config.endpoint);
    expect(job.comment()).toMatch(/^!\[[^]*artifacts\/1.*difftool approve/m);

    const approved = await difftool(['approve', scratchFolder(job.artifacts.get('difftool'))], { cwd: job.workspace });
    expect(approved.code, approved.stderr).toBe(0);
    expect((await job.run(inputs)).code).toBe(0);
    expect(job.artifacts.size, 'nothing is left to approve').toBe(1);
  });

  test('a store that only the proxy reaches is uploaded to', async () => {
    const [job, proxy] = await Promise.all([jobForPull(30, FAILING), startProxy()]);
    const inputs = s3({ endpoint: behindProxy(minio.config.endpoint), forcePathStyle: true });
    await job.run(inputs, { env: { http_proxy: proxy.url } });
    expect(await keysUnder('acme/shop/pr-30/')).toContainEqual(expect.stringMatching(/report\.html$/));
  });

  test('another marker has its own files', async () => {
    const job = await jobForPull(24, { ...FAILING, 'other/home.png': withSquare(50), 'other/about.png': WHITE });
    await job.run(s3());
    await job.run({ ...s3(), head: 'other', 'comment-marker': '<!-- other -->' });
    const [first, second] = job.github.comments.map(({ body }) => linksTo('head', body)[0]);
    expect(second).toContain(`/pr-24/${SHA}/`);
    expect(Buffer.from(await (await fetch(first)).arrayBuffer())).toEqual(FAILING['head/home.png']);
    expect(Buffer.from(await (await fetch(second)).arrayBuffer())).toEqual(withSquare(50));
  });

  test('a closed pull request deletes its own objects, past 1,000, without capturing or waiting', async () => {
    const others = ['acme/shop/pr-10/a.png', 'acme/shop-two/pr-1/a.png', 'acme/shop/pr-1.png'];
    const own = Array.from({ length: 1010 }, (_, index) => `acme/shop/pr-1/${index % 3}/${index}.png`);
    await pLimit(16).map([...others, ...own], (Key) =>
      client.send(new PutObjectCommand({ Bucket: minio.config.bucket, Key, Body: 'x' })),
    );
    const site = await serve({});
    const job = await jobForPull(1, {}, { state: 'closed' });
    const step = await job.run(
      { ...s3(), base: site.url, head: 'vercel', 'pr-number': '10' },
      { event: ['pull_request', { action: 'closed', pull_request: job.github.pulls[0] }] },
    );

    expect(step).toMatchObject({ code: 0, log: expect.stringContaining('1010') });
    expect(await keysUnder('acme/shop/pr-1/')).toEqual([]);
    expect((await Promise.all(others.map(keysUnder))).flat()).toEqual(others);
    expect([...site.requests, ...job.github.requests].map(({ url }) => url)).toEqual([
      '/api/v3/repos/acme/shop/pulls/1',
    ]);
  });

  test('on a store that only hides what is deleted, every version goes, past 1,000', async () => {
    const where = { Bucket: 'versioned' };
    await client.send(new CreateBucketCommand(where));
    await client.send(new PutBucketVersioningCommand({ ...where, VersioningConfiguration: { Status: 'Enabled' } }));
    const keys = ['pr-10/a.png', ...Array.from({ length: 1010 }, (_, index) => `pr-1/${index % 505}.png`)];
    await pLimit(16).map(keys, (Key) => client.send(new PutObjectCommand({ ...where, Key, Body: 'x' })));
    await client.send(new DeleteObjectCommand({ ...where, Key: 'pr-1/0.png' }));

    const config = parseS3Config(s3({ bucket: where.Bucket })['s3-config']);
    await new Bucket({ ...config, keepsVersions: true }, 'pr-1/').clear();
    const { Versions = [], DeleteMarkers = [] } = await client.send(new ListObjectVersionsCommand(where));
    expect([...Versions, ...DeleteMarkers].map(({ Key }) => Key)).toEqual(['pr-10/a.png']);
  });

  test('a late closed job deletes nothing unless the pull request is still closed, or it may not ask', async () => {
    const job = await jobForPull(29, FAILING);
    await job.run(s3());
    const keys = await keysUnder('acme/shop/pr-29/');
    const event = ['pull_request', { action: 'closed', pull_request: newPull({ number: 29, state: 'closed' }) }];
    expect(await job.run(s3(), { event })).toMatchObject({ code: 0, log: expect.stringContaining('open again') });
    job.github.intercept = () => ({ status: 502, body: { message: 'Bad gateway' } });
    expect((await job.run(s3(), { event })).code).toBe(2);
    expect(await keysUnder('acme/shop/pr-29/')).toEqual(keys);

    Object.assign(job.github, { intercept: undefined, permissions: [] });
    expect((await job.run(s3(), { event })).code).toBe(0);
    expect(await keysUnder('acme/shop/pr-29/')).toEqual([]);
  });

  test('nothing is left in the bucket for a pull request that closed during the run', async () => {
    const job = await jobForPull(25, FAILING, { state: 'closed' });
    await job.run(s3(), { event: ['pull_request', { action: 'opened', pull_request: newPull({ number: 25 }) }] });
    expect(await keysUnder('acme/shop/pr-25/')).toEqual([]);
    expect(job.artifacts.size).toBe(1);
  });

  test('an upload that is refused loses neither the verdict nor the comment', async () => {
    const job = await jobForPull(26, FAILING);
    const step = await job.run(s3({ secretAccessKey: 'not-the-right-secret' }));
    expect(job.comment()).toMatch(/Failed: 1 failed[^]*upload to the bucket failed: .*signature.*artifacts\/1/);
    expect(step.log + job.comment()).not.toContain('not-the-right-secret');
    expect(step).toMatchObject({ code: 1, outputs: { verdict: 'fail' } });
  });

  test('a value that is short, or part of a link, is not masked', async () => {
    const job = await jobForPull(27, FAILING);
    const header = ['x-bucket: screenshots', 'x-kind: aws4', 'x-repo: acme/shop', 'x-key: a-real-secret-value'].join(
      '\n',
    );
    const step = await job.run({ ...s3(), header });
    expect(step.masks).toEqual([job.github.token, minio.config.secretAccessKey, 'a-real-secret-value']);
  });
});

test('deleting sends an MD5 as its one checksum, and fails on a key that the store refuses inside a 200', async () => {
  const store = await serve({
    '*': ({ method }, response) =>
      response.end(
        method === 'GET'
          ? '<ListBucketResult><Contents><Key>acme/shop/pr-7/a.png</Key></Contents></ListBucketResult>'
          : '<DeleteResult><Error><Key>acme/shop/pr-7/a.png</Key><Message>Access Denied</Message></Error></DeleteResult>',
      ),
  });
  const job = await startJob(FAILING, { pulls: [newPull({ state: 'closed' })] });
  const config = { accessKeyId: 'id', secretAccessKey: 'secret', bucket: 'shots', endpoint: store.url };
  const step = await job.run(
    { 's3-config': JSON.stringify(config) },
    { event: ['pull_request_target', { action: 'closed', pull_request: newPull() }] },
  );
  expect(store.requests[1].headers['content-md5']).toMatch(/^[\w+/]{22}==$/);
  expect(Object.keys(store.requests[1].headers).filter((name) => name.includes('checksum'))).toEqual([]);
  expect(step).toMatchObject({ code: 2, annotations: [expect.stringContaining('a.png: Access Denied')] });
});

test.each([
  [503, '<html>down', /HTTP 503\.\s.*run the job again later/],
  [502, '<html><body>Bad gateway</body></html>', /HTTP 502\.\s.*run the job again later/],
  [403, 'Forbidden', /HTTP 403\.\sCheck that the key/],
  [
    404,
    '<Error><Code>NoSuchBucket</Code><Message>No such bucket</Message></Error>',
    /HTTP 404: No such bucket\.\sCheck the endpoint/,
  ],
])('a store that answers %s with %s is reported with its status and a remedy', async (status, body, message) => {
  const store = await serve({
    '*': (request, response) => request.resume().on('end', () => response.writeHead(status).end(body)),
  });
  const config = { accessKeyId: 'id', secretAccessKey: 'secret', bucket: 'shots', endpoint: store.url };
  const inputs = { 's3-config': JSON.stringify(config) };
  const job = await startJob();
  expect((await job.run(inputs)).code).toBe(1);
  expect(job.comment()).toMatch(message);

  const pull = Object.assign(job.github.pulls[0], { state: 'closed' });
  const closing = await job.run(inputs, { event: ['pull_request', { action: 'closed', pull_request: pull }] });
  expect(closing).toMatchObject({ code: 2, annotations: [expect.stringMatching(message)] });
  expect(job.comment() + closing.log).not.toMatch(/Deserialization|\$response|Unknown/);
});
