import { randomInt } from 'node:crypto';
import { difftool, page, type Pages, serve } from '@difftool/testkit';
import { expect, test } from 'vitest';

const HTML = { 'content-type': 'text/html' };

const site: Pages = {
  '/clock': (_request, response) => {
    const stamp = `${new Date().toISOString()} (${'i'.repeat(randomInt(1, 12))})`;
    response
      .writeHead(200, HTML)
      .end(page(`<h1>Status</h1><table border><tr><td id="time">${stamp}<td>Up<tr><td>Disk<td>Fine</table>`));
  },
  '/hero': (request, response) => {
    const hero = /hero=(\w+)/.exec(request.headers.cookie ?? '')?.[1] ?? (randomInt(2) ? 'teal' : 'gold');
    response.writeHead(200, { ...HTML, 'set-cookie': `hero=${hero}` });
    response.end(page(`<div style="height:300px;background:${hero}">${hero}</div><p>Text</p>`));
  },
};

test('a server-written time and a pinned random hero give no difference in 20 runs', async () => {
  const [base, head] = await Promise.all([serve(site), serve(site)]);
  const args = [base.url, head.url, '--routes', '["/clock","/hero"]', '--cookie', 'hero=teal', '--threshold', '0'];
  for (let run = 0; run < 20; run++) {
    const [clock, hero] = (await difftool(args)).summary.routes;
    expect(clock).toMatchObject({ verdict: 'pass', changes: [] });
    expect(clock!.ignored[0]).toMatchObject({ reason: 'unstable', selector: '#time' });
    expect(hero).toMatchObject({ status: 'unchanged', ignored: [] });
  }
});
