import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { unescape } from 'node:querystring';
import send from 'send';
import { codeOf, messageOf, UserError } from '../../util/errors.ts';
import { isFile, resolveInside } from '../../util/files/paths.ts';
import { reasonOf } from '../../util/files/read.ts';
import { relativeAddress, webPage } from '../../report/web-page.ts';
import { isImage, listImages } from './images.ts';

export interface ViewOptions {
  /** A real, absolute path. Null serves the viewer alone. */
  folder: string | null;
  /** 0 takes a free one. */
  port: number;
  /** The origins whose pages may read the images. */
  allowedOrigins: string[];
}

/** What the served viewer offers to pick from. */
export interface ViewerData {
  images: { name: string; address: string }[];
}

const REPORT = '/report.html';
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

export const hasReport = (folder: string | null): boolean => folder !== null && isFile(path.join(folder, REPORT));

export async function serveView(options: ViewOptions): Promise<{ url: string; server: Server }> {
  const server = createServer((request, response) => {
    answer(request, response, options).catch((error: unknown) => refuse(response, 500, messageOf(error)));
  });
  try {
    await once(server.listen(options.port, '127.0.0.1'), 'listening');
  } catch (cause) {
    const reason = codeOf(cause) === 'EADDRINUSE' ? 'another program is using it' : reasonOf(cause);
    throw new UserError(
      `Cannot listen on port ${options.port}: ${reason}.`,
      'Choose another with --port, or leave it out to take a free one.',
      { cause },
    );
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}

async function answer(request: IncomingMessage, response: ServerResponse, options: ViewOptions): Promise<void> {
  // A site can point its own name at 127.0.0.1, and would then be of the same origin as these files.
  if (!LOOPBACK_HOST.test(request.headers.host ?? '')) return refuse(response, 403, 'Use 127.0.0.1 or localhost.');
  const url = URL.parse(`http://127.0.0.1${request.url}`);
  if (!url) return refuse(response, 400, 'That is not a path.');
  response.setHeader('Cache-Control', 'no-store');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  // Without this, any site could put the images in an <img> and learn their names and sizes.
  response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');

  const { origin = '' } = request.headers;
  const isShared = isImage(url.pathname) && options.allowedOrigins.includes(origin);
  if (isShared) response.setHeader('Access-Control-Allow-Origin', origin);
  if (request.method === 'OPTIONS') return answerPreflight(response, isShared);
  if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405, 'The files are read-only.');

  const { folder } = options;
  if (folder && url.pathname === '/' && !url.search && hasReport(folder)) {
    // The report needs its folder's name for the `approve` command.
    return void response.writeHead(302, { Location: `${REPORT}?${new URLSearchParams({ folder }).toString()}` }).end();
  }
  if (url.pathname === '/' || url.pathname === '/viewer') return sendViewer(response, folder);
  return sendFile(request, response, folder, url.pathname);
}

function answerPreflight(response: ServerResponse, isShared: boolean): void {
  if (!isShared) return refuse(response, 403, 'Other origins may read the images only when named with --allow-origin.');
  response.writeHead(204, {
    'Access-Control-Allow-Methods': 'GET, HEAD',
    'Access-Control-Allow-Private-Network': 'true',
  });
  response.end();
}

async function sendViewer(response: ServerResponse, folder: string | null): Promise<void> {
  const names = folder ? listImages(folder) : [];
  const data: ViewerData = { images: names.map((name) => ({ name, address: relativeAddress(name) })) };
  const page = await webPage('viewer/index.html', data);
  response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
}

/** Only the report and images are served, so that `difftool view .` shows no source code and no .env. */
function sendFile(request: IncomingMessage, response: ServerResponse, folder: string | null, pathname: string): void {
  const file = folder && resolveInside(folder, unescape(pathname));
  if (!file || !isFile(file) || !(isImage(file) || file === path.join(folder, REPORT))) {
    return refuse(response, 404, 'The folder has no such image or report.');
  }
  send(request, encodeURIComponent(path.basename(file)), { root: path.dirname(file), dotfiles: 'allow' }).pipe(
    response,
  );
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}
