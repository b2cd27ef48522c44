import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream';
import { isFile, isInside, resolveInside } from '../util/files/paths.ts';
import { sendFile } from '../util/http/send-file.ts';

export interface SiteSetup {
  /** A real path. */
  root: string;
  /** A folder inside the root that is no part of the site. */
  hidden: string | null;
  /** The path that the site is served under, without a trailing slash. */
  mount: string;
  spa: boolean;
}

/** Serves a built site on loopback as static hosts do. */
export async function serveSite(site: SiteSetup): Promise<{ origin: string; close(): Promise<void> }> {
  const server = createServer((request, response) => answer(site, request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function answer(site: SiteSetup, request: IncomingMessage, response: ServerResponse): void {
  const url = URL.parse(`http://host${request.url}`);
  const pathname = unescape(url?.pathname ?? '');
  // Another host name means that a page elsewhere has pointed its DNS at this port.
  const isOurs = /^127\.0\.0\.1:\d+$/.test(request.headers.host ?? '') && `${pathname}/`.startsWith(`${site.mount}/`);
  if (!url || !isOurs) return notFound(null, response);

  const route = pathname.slice(site.mount.length);
  const file = route.endsWith('/')
    ? find(site, `${route}index.html`)
    : (find(site, route) ?? find(site, `${route}.html`));
  if (file) return sendSiteFile(file, request, response);
  if (find(site, `${route}/index.html`)) {
    // The page's relative links count on the slash.
    response.writeHead(302, { location: `./${path.posix.basename(url.pathname)}/${url.search}` }).end();
    return;
  }
  // A missing script or image must stay missing, also in a single-page app.
  const shell = site.spa && request.headers.accept?.includes('text/html') ? find(site, 'index.html') : null;
  if (shell) sendSiteFile(shell, request, response);
  else notFound(find(site, '404.html'), response);
}

/** The path under the name that was asked for, which decides the content type. */
function find(site: SiteSetup, relative: string): string | null {
  const real = resolveInside(site.root, relative);
  return real && isFile(real) && !(site.hidden && isInside(site.hidden, real)) ? path.join(site.root, relative) : null;
}

function sendSiteFile(file: string, request: IncomingMessage, response: ServerResponse): void {
  if (path.extname(file) === '') response.setHeader('content-type', 'text/html; charset=utf-8');
  // The files do not change during a run, so the browser may keep them from page to page.
  sendFile(file, request, response, { maxAge: '1h' });
}

function notFound(page: string | null, response: ServerResponse): void {
  response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
  if (page) pipeline(createReadStream(page), response, () => undefined);
  else response.end('<!doctype html><title>Not found</title><h1>Not found</h1>');
}
