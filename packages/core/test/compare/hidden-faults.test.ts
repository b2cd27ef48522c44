// Faults that leave the pixels alike: what a step, a mask or a lapsed sign-in would cover up.
import { expect, test } from 'vitest';
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';
import { answer, byRoute, redirect } from '../support.ts';

const SIGN_IN = page('<form><input name="user"><input type="password"><button>Sign in</button></form>');

async function compare(base, head, routes, flags: string[] = [], setup = {}) {
  const sides = await Promise.all([serve(base), serve(head)]);
  return difftool([...sides.map((side) => side.url), '--routes', JSON.stringify(routes), ...flags], setup);
}

test('a step that ends on an error page is an error, unless that is expected', async () => {
  const form = (action: string) => page(`<form action="${action}"><button>Order</button></form>`);
  const pages = {
    '/': form('/500'),
    '/bare': form('/empty'),
    '/refused': form('/422'),
    '/500': answer(500, page('Sorry')),
    '/empty': answer(500),
    '/422': answer(422, page('Give a name')),
  };
  const steps = [{ click: 'button' }];

  const { summary } = await compare(pages, pages, [
    { path: '/', steps },
    { path: '/bare', steps },
    { path: '/refused', steps, status: 422 },
  ]);

  const failure = { code: 'http-status', message: expect.stringContaining('HTTP 500') };
  expect(summary.routes).toMatchObject([{ error: failure }, { error: failure }, { verdict: 'pass' }]);
});

test('fill picks an option of a list', async () => {
  const list = (dear: string) => ({
    '/': page(`<select onchange="out.textContent = value"><option>-<option value="${dear}">Large</select><p id="out">`),
  });

  const { summary } = await compare(list('$19'), list('$79'), [
    { path: '/', steps: [{ fill: 'select', value: 'Large' }] },
  ]);

  expect(summary.causes).toContainEqual(expect.objectContaining({ from: '$19', to: '$79' }));
});

test('a mask that has grown over the page is a warning, and one that was always large is not', async () => {
  const ad = (size: string) =>
    page(`<h1>Shop</h1><div class="ad" style="position:absolute;top:0;left:0;${size}">Ad</div>`);
  const [small, large] = [ad('width:300px;height:50px'), ad('width:100%;height:700px')];

  const { summary } = await compare(
    { '/grown': small, '/map': large },
    { '/grown': large, '/map': large },
    ['/grown', '/map'],
    ['--mask', '.ad'],
  );

  expect(byRoute(summary, 'verdict')).toEqual({ '/grown': 'warning', '/map': 'pass' });
});

test('a sign-in that has lapsed is found by a crawl, and in place of a page', async () => {
  const pages = {
    '/': page('<a href="/account">Account</a> <a href="/orders">Orders</a> <a href="/password">Password</a>'),
    '/account': redirect('/login'),
    '/orders': SIGN_IN,
    '/password': page('<form>Old <input type="password"> New <input type="password"></form>'),
    '/login': SIGN_IN,
  };

  const member = await compare(pages, pages, ['/'], ['--crawl', '--cookie', 'session=expired-1']);
  const guest = await compare(pages, pages, ['/'], ['--crawl']);

  const others = { '/': 'pass', '/login': 'pass', '/password': 'pass' };
  expect(byRoute(member.summary, 'verdict')).toEqual({ ...others, '/account': 'fail', '/orders': 'warning' });
  expect(byRoute(guest.summary, 'verdict')).toEqual({ ...others, '/orders': 'pass' });
  expect(guest.summary.notes).toEqual([expect.stringMatching(/need a sign-in: \/account/)]);
});

test('a storage state for another host is pointed out', async () => {
  const state = JSON.stringify({ cookies: [{ name: 'id', value: '1', domain: '.shop.test' }] });
  const pages = { '/': page('Shop') };

  const run = await compare(pages, pages, ['/'], ['--storage-state', 's.json'], {
    cwd: scratchFolder({ 's.json': state }),
  });

  expect(run.stderr).toContain("The storage state holds nothing for head's host");
});

test('a page that echoes what it was sent gives no secret away', async () => {
  const echo = (request, response) => {
    const { authorization, cookie, 'x-key': key } = request.headers;
    const values = [authorization, ...(cookie ?? '').split(/; |=/)].map((value) => `<p>${value}</p>`);
    const form = '<input id="password" type="password" oninput="typed.textContent = value"><p id="typed">';
    answer(200, page(`<a href="/next?page=2&key=${key}">Next</a>${values.join('')}${form}`))(request, response);
  };
  const plain = page('<a href="/next?page=2">Next</a><input id="password" type="password"><p id="typed">');
  const [base, head] = await Promise.all([serve({ '*': plain }), serve({ '*': echo })]);
  const cwd = scratchFolder({
    's.json': JSON.stringify({ cookies: [{ name: 'id', value: 'hush-in-the-state', domain: '127.0.0.1' }] }),
  });
  const routes = JSON.stringify([{ path: '/', steps: [{ fill: '#password', value: 'hush-typed' }] }]);
  const run = (side: string, ...flags: string[]) =>
    difftool([base.url, side, '--routes', routes, '--json', ...flags], { cwd });

  const outputs = [
    await run(head.url, '--head-storage-state', 's.json', '--head-header', 'x-key: hush-header', '--crawl'),
    await run(head.url.replace('//', '//ann:hush-basic@'), '--head-header', 'Cookie: a=hush-one; b=hush-two'),
  ].map(({ stdout, stderr }) => stdout + stderr);

  for (const output of outputs) {
    expect(output).toContain('***');
    expect(output).not.toMatch(new RegExp(`hush|${btoa('ann:hush-basic').slice(0, 12)}`));
  }
  expect(base.requests.map(({ url }) => url)).toContain('/next?page=2');
  expect(base.requests.map(({ url }) => url).join()).not.toContain('hush');
});
