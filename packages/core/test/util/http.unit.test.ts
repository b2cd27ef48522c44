import type { RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { behindProxy, startProxy } from '@difftool/testkit/proxy';
import { listen } from '@difftool/testkit/server';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { fetchRemoteImage } from '../../src/sides/download-image.ts';
import { get } from '../../src/util/http/get.ts';
import { proxyFor } from '../../src/util/http/proxy.ts';
import { isPublicAddress } from '../../src/util/public-address.ts';

const known = vi.hoisted(() => new Map<string, string>());
vi.mock('node:dns/promises', () => ({
  lookup: async (name: string) => {
    if (!known.has(name)) throw Object.assign(new Error('not found'), { code: 'ENOTFOUND' });
    return [{ address: known.get(name), family: 4 }];
  },
}));

beforeEach(() => {
  vi.unstubAllEnvs();
  known.clear();
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
});

const hello: RequestListener = (_, response) => response.end('hello');
const read = async (url: string) => text((await get(new URL(url), () => ({}))).body);

async function site(scheme: 'http' | 'https', handler = hello) {
  const server = await listen(handler, scheme);
  onTestFinished(server.close);
  return server;
}

describe('the choice of a proxy', () => {
  test.each([
    ['https://a.test', { HTTPS_PROXY: 'http://p.test:1' }, 'http://p.test:1/'],
    ['http://a.test', { http_proxy: 'p.test:1', HTTP_PROXY: 'q.test' }, 'http://p.test:1/'],
    ['https://a.test', { http_proxy: 'p.test:1' }, undefined],
    ['https://a.test', { ALL_PROXY: 'p.test', https_proxy: 'q.test' }, 'http://p.test/'],
    ['https://a.test', { all_proxy: 'socks5://p.test', https_proxy: 'q.test' }, 'http://q.test/'],
    ...['localhost', 'app.localhost', '127.0.0.2', '[::1]'].map((host) => [
      `http://${host}`,
      { http_proxy: 'p.test' },
      undefined,
    ]),
    ['http://localhost.a.test', { http_proxy: 'p.test' }, 'http://p.test/'],
    ['http://127.0.0.1.a.test', { http_proxy: 'p.test' }, 'http://p.test/'],
  ])('%s with %o is %s', (url, env, proxy) => expect(proxyFor(new URL(url), env)?.href).toBe(proxy));

  test.each([
    ['*', 'a.test', 'nothing'],
    ['x.test, A.test', 'www.a.test', 'a.test.b.test'],
    ['.a.test', 'www.a.test', 'wwwxa.test'],
    ['*.a.test', 'www.a.test', 'b.test'],
    ['a.test:443', 'a.test', 'a.test:8443'],
    ['192.0.2.1', '192.0.2.1', '192.0.2.11'],
    ['192.0.2.0/25', '192.0.2.7', '192.0.2.200'],
    ['2001:db8::/48,2001:db8::/999', '[2001:db8::5]', '[2001:db8:1::5]'],
    ['2001:db8::5', '[2001:db8::5]', '[2001:db8::6]'],
  ])('no_proxy=%s covers %s, and not %s', (list, covered, other) => {
    const isDirect = (host) => !proxyFor(new URL(`https://${host}`), { https_proxy: 'p.test', NO_PROXY: list });
    expect([isDirect(covered), isDirect(other)]).toEqual([true, list === '*']);
  });
});

describe('the client', () => {
  test.each(['http', 'https'] as const)('makes many %s requests on one connection', async (scheme) => {
    const server = await site(scheme);
    for (let count = 0; count < 20; count++) expect(await read(server.url)).toBe('hello');
    expect(server.connections).toBe(1);
  });

  test('asks again when a kept connection turns out closed, but not when a new one is cut', async () => {
    const server = await site('http', (request, response) =>
      server.requests.length === 2 || request.url === '/cut' ? request.socket.destroy() : response.end('hello'),
    );
    expect([await read(server.url), await read(server.url)]).toEqual(['hello', 'hello']);
    await expect(read(`${server.url}/cut`)).rejects.toMatchObject({ code: 'ECONNRESET' });
    expect(server.requests).toHaveLength(5);
  });

  test('takes headers as long as a browser does', async () => {
    const server = await site('http', (_, response) => response.setHeader('link', 'x'.repeat(50_000)).end('hello'));
    expect(await read(server.url)).toBe('hello');
  });

  test.each(['localhost', 'app.localhost'])('trusts a self-signed certificate on %s, past any proxy', async (host) => {
    const [server, proxy] = await Promise.all([site('https'), startProxy()]);
    vi.stubEnv('https_proxy', proxy.url);
    expect(await read(server.url.replace('127.0.0.1', host))).toBe('hello');
    expect(proxy.asked).toEqual([]);
  });

  test('trusts none elsewhere, even after a redirect from localhost', async () => {
    const [server, proxy] = await Promise.all([site('https'), startProxy()]);
    const local = await site('https', (_, response) =>
      response.writeHead(302, { location: behindProxy(server.url) }).end(),
    );
    vi.stubEnv('https_proxy', proxy.url);
    await expect(read(local.url)).rejects.toThrow(/not trusted.*NODE_EXTRA_CA_CERTS.*through the proxy/);
    expect([proxy.asked.length, server.requests.length]).toEqual([1, 0]);
  });

  test('signs in to a proxy, and names one that refuses', async () => {
    const [server, proxy] = await Promise.all([site('http'), startProxy('me:p@ss')]);
    vi.stubEnv('http_proxy', proxy.url.replace('//', '//me:p%40ss@'));
    vi.stubEnv('https_proxy', proxy.url.replace('//', '//me:wrong@'));
    for (const path of ['/a', '/b']) expect(await read(behindProxy(server.url) + path)).toBe('hello');
    expect(server.requests.map(({ url }) => url)).toEqual(['/a', '/b']);
    await expect(read(behindProxy(server.url).replace('http', 'https'))).rejects.toThrow(
      `the proxy ${new URL(proxy.url).host} answered HTTP 407`,
    );
  });
});

test('a proxy is no way round the rule on private addresses', async () => {
  const [server, proxy] = await Promise.all([site('http'), startProxy()]);
  vi.stubEnv('http_proxy', proxy.url);
  const download = (isAllowed) =>
    fetchRemoteImage(new URL(behindProxy(server.url)), 'base', { isAllowed, signal: new AbortController().signal });

  await expect(download(isPublicAddress)).rejects.toThrow(/only the proxy knows.*--allow-private-urls/);
  expect(String(await download(() => true))).toBe('hello');
  known.set('site.test', '127.0.0.1');
  await expect(download(isPublicAddress)).rejects.toThrow('not a public address');
  expect(proxy.asked).toHaveLength(1);
});
