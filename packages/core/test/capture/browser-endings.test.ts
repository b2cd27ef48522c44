import { readdirSync } from 'node:fs';
import { page, scratchFolder, serve, startDifftool } from '@difftool/testkit';
import { block, never, notPassing } from '@difftool/testkit/site-pairs';
import { expect, test, vi } from 'vitest';
import { crash, CRASH_VICTIMS, descendantsOf } from './support.ts';

const isRunning = ({ id }) => descendantsOf(0).some((other) => other.id === id && !other.state.startsWith('Z'));

test.each(CRASH_VICTIMS)('a %s that crashes is started again', async (_, isVictim) => {
  // Either route may get this far before the other is asked for.
  let interrupted;
  const site = await serve({
    '/': page(`${block('lime')}<script src="/crash.js"></script>`),
    '/crash.js': (request, response) => {
      if (!interrupted) crash(child.pid, isVictim);
      interrupted ??= request.headers.referer;
      response.end();
    },
  });
  const { child, result } = startDifftool([site.url, site.url, '--routes', '["/", "/?next"]']);
  const run = await result;
  expect([run.code, notPassing(run)]).toEqual([0, []]);
  expect(site.requests.filter(({ url }) => site.url + url === interrupted).length).toBeGreaterThan(2);
});

test.each(['ends', 'is interrupted'])('a run that %s leaves no process and no temporary folder', async (how) => {
  const TMPDIR = scratchFolder();
  let processes;
  const site = await serve({
    '/': (request, response) => {
      processes ??= descendantsOf(child.pid);
      if (how === 'ends') return response.writeHead(200, { 'content-type': 'text/html' }).end('Text');
      child.kill('SIGINT');
      return never();
    },
  });
  const { child, result } = startDifftool([site.url, site.url], { env: { TMPDIR } });
  await result;
  expect(processes.length).toBeGreaterThan(1);
  await vi.waitFor(() => expect(processes.filter(isRunning)).toEqual([]), { timeout: 5000 });
  expect(readdirSync(TMPDIR).filter((name) => /playwright|chrom|firefox|difftool/i.test(name))).toEqual([]);
});
