import { readFileSync } from 'node:fs';
import path from 'node:path';
import { routeFragment } from '@difftool/core/internal';
import { difftool, scratchFolder } from '@difftool/testkit';
import { findMinio, startMinio } from '@difftool/testkit/minio';
import { listen } from '@difftool/testkit/server';
import { expect, onTestFinished, test } from 'vitest';
import { parseS3Config } from '../../action/src/publish/s3-config.ts';
import { uploadRun } from '../../action/src/publish/to-bucket.ts';
import { expectEveryMode, expectSoon, RECOLOURED, startView, textOf, usePages } from './support.ts';
import { link, share, VIEWER } from './viewer-support.ts';

// The name stands for a host that is not on this machine, and leads to the test's own server.
const open = usePages(['--host-resolver-rules=MAP *.test 127.0.0.1']);
const minioProgram = findMinio();

test.skipIf(!minioProgram)(
  'a report in a private bucket shows its signed images, takes marks, and says when the links have expired',
  async () => {
    const minio = await startMinio(minioProgram);
    onTestFinished(() => minio.close());
    const cwd = scratchFolder({ 'old/a b.png': RECOLOURED.base, 'new/a b.png': RECOLOURED.head });
    const { summary, out } = await difftool(['--baseline', 'old', 'new'], { cwd });
    async function publish(linkSeconds) {
      const config = { ...parseS3Config(JSON.stringify(minio.config)), linkSeconds };
      return (await uploadRun(config, `for-${linkSeconds}/`, summary, out, new AbortController().signal)).links;
    }

    const report = (await publish(600)).get('report.html');
    const page = await open(report + routeFragment(summary.routes[0]));
    await expectEveryMode(page);
    await page.keyboard.press('y');
    await page.getByText('Review finished').waitFor();
    await page.reload();
    const [launcher, args] = (await page.locator('.approve code').first().textContent()).split(' difftool ');
    expect(launcher).toBe('npx --no-install');
    expect((await difftool(args.split(' '), { cwd })).code).toBe(0);
    expect(readFileSync(path.join(cwd, 'old/a b.png'))).toEqual(RECOLOURED.head);

    const brief = await publish(2);
    await page.goto(brief.get('report.html'));
    await expectSoon(async () => (await fetch(brief.get('diff.png'))).status).toBe(403);
    await page.keyboard.press('j');
    await expectSoon(textOf(page, '.route-notices')).toEqual([expect.stringContaining('Signed links expire')]);
  },
);

/** Serves files over https, under a certificate that it has signed itself. */
async function serveSecurely(files) {
  const server = await listen(({ url }, response) => response.end(files[url.replace(/\?.*/, '')]), 'https');
  onTestFinished(server.close);
  return server.url.replace('127.0.0.1', 'viewer.test');
}

test('a viewer on https counts its own images and those of `difftool view`, and explains why http is refused', async () => {
  const origin = await serveSecurely({
    '/': readFileSync(VIEWER),
    '/base.png': RECOLOURED.base,
    '/head.png': RECOLOURED.head,
  });
  const withHead = (head) => link(`${origin}/`, { base: '/base.png', head });
  const page = await open(withHead('/head.png'), { ignoreHTTPSErrors: true });
  await expectSoon(share(page)).toEqual(['6% changed']);

  const { url } = await startView([scratchFolder({ 'b.png': RECOLOURED.base }), '--allow-origin', origin]);
  await page.goto(withHead(`${url}b.png`));
  await expectSoon(share(page)).toEqual(['No difference']);

  await page.goto(withHead(`${url.replace('127.0.0.1', 'shop.test')}b.png`));
  await expectSoon(textOf(page, '[role=alert]')).toEqual([
    expect.stringMatching(/head image\n.*may not load an image over http/),
  ]);
});
