import type { RequestListener } from 'node:http';
import { paint, serve } from '@difftool/testkit';
import { describe, expect, test } from 'vitest';
import { isPublicAddress } from '../../src/util/public-address.ts';
import { fetchRemoteImage } from '../../src/sides/download-image.ts';

describe('the address rule', () => {
  test.each(
    `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 100.127.255.255 127.0.0.1 127.255.0.1 169.254.0.1 172.16.0.1 172.31.255.255
    192.0.0.8 192.0.2.1 192.168.1.1 198.18.0.1 198.19.255.255 203.0.113.9 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 fc00::1 fdff::1 fe80::1 fe80::1%eth0 febf::1 fec0::1 ff02::1 2001:db8::1 2001::1 100::1
    ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::7f00:1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::1
    localhost 0x7f.1 2130706433 1.2.3`.split(/\s+/),
  )('refuses %s', (address) => expect(isPublicAddress(address)).toBe(false));

  test.each(
    `1.1.1.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 198.20.0.0 223.255.255.255
    2606:4700::1111 2a00:1450::1 ::ffff:8.8.8.8 64:ff9b::808:808`.split(/\s+/),
  )('allows %s', (address) => expect(isPublicAddress(address)).toBe(true));
});

describe('the fetcher', () => {
  const image = paint(4, 4);
  const redirect =
    (location: string): RequestListener =>
    (_, response) =>
      response.writeHead(302, { location }).end();
  const fetchImage = (url: string, setup = {}) =>
    fetchRemoteImage(new URL(url), 'base', { isAllowed: () => true, signal: new AbortController().signal, ...setup });

  test('follows redirects, and keeps the password from another origin', async () => {
    const cdn = await serve({ '/b.png': image });
    const site = await serve({ '/a.png': redirect(`${cdn.url}/b.png`) });
    expect(await fetchImage(`${site.url.replace('//', '//me:hunter2@')}/a.png?sig=1`)).toEqual(image);
    expect(site.requests).toMatchObject([
      { url: '/a.png?sig=1', headers: { authorization: `Basic ${btoa('me:hunter2')}` } },
    ]);
    expect(cdn.requests[0].headers).not.toHaveProperty('authorization');
  });

  test.each(['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'])('does not connect to %s', async (host) => {
    const site = await serve({ '/a.png': image });
    const url = `${site.url.replace('127.0.0.1', host)}/a.png`;
    await expect(fetchImage(url, { isAllowed: isPublicAddress })).rejects.toThrow('--allow-private-urls');
    expect(site.requests).toEqual([]);
  });

  test.each(['127.0.0.1', 'localhost'])('asks the rule again after a redirect to %s', async (host) => {
    const inner = await serve({ '/b.png': image });
    const outer = await serve({ '/a.png': redirect(`${inner.url.replace('127.0.0.1', host)}/b.png`) });
    const isAllowed = () => outer.requests.length === 0;
    await expect(fetchImage(`${outer.url}/a.png`, { isAllowed })).rejects.toThrow('not a public address');
    expect([outer.requests.length, inner.requests.length]).toEqual([1, 0]);
  });

  const endless: RequestListener = (_, response) => {
    const megabyte = Buffer.alloc(2 ** 20);
    response.on('drain', () => response.write(megabyte)).write(megabyte);
  };
  const cutOff: RequestListener = (_, response) =>
    response.writeHead(200, { 'content-length': 999 }).write(image, () => response.destroy());

  test.each<[string, RequestListener, string, RegExp, object?]>([
    ['an error status', (_, response) => response.writeHead(403).end(), 'unreadable', /HTTP 403/],
    ['a redirect loop', redirect('/a.png?sig=SECRET'), 'unreachable', /more than 10 times/],
    ['a redirect to another scheme', redirect('data:image/png,?sig=SECRET'), 'unreachable', /not http or https/],
    [
      'a declared size past the limit',
      (_, response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('x'),
      'unreadable',
      /100 MB/,
    ],
    ['an endless body', endless, 'unreadable', /100 MB/],
    ['a body that is cut off', cutOff, 'unreachable', /was cut/],
    ['no answer', () => undefined, 'timeout', /within 0.2 s/, { seconds: 0.2 }],
    ['a body that stalls', (_, response) => response.write('x'), 'timeout', /within 0.2 s/, { seconds: 0.2 }],
  ])('%s is an error without the query', async (_, handler, code, message, setup = {}) => {
    const site = await serve({ '/a.png': handler });
    const error = await fetchImage(`${site.url}/a.png?sig=SECRET`, setup).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'ShotError', side: 'base', code, message: expect.stringMatching(message) });
    expect(error.message).not.toContain('SECRET');
  });

  test('stops when the run is stopped', async () => {
    const stop = new AbortController();
    const site = await serve({ '/a.png': () => stop.abort(new Error('Stopped')) });
    await expect(fetchImage(`${site.url}/a.png`, { signal: stop.signal })).rejects.toThrow('Stopped');
  });
});
