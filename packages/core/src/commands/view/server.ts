import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { codeOf, messageOf, UserError } from '../../util/errors.ts';
import { isFile, resolveInside } from '../../util/files/paths.ts';
import { reasonOf } from '../../util/files/read.ts';
import { sendFile } from '../../util/http/send-file.ts';
import type { Options } from '../../options/schema.ts';
import { RUN_FILES } from '../../store/output/names.ts';
import { relativeAddress, webPage } from '../../report/web-page.ts';
import { isImage, listImages } from './images.ts';
import { ServedRun } from './served-run.ts';

export interface ViewOptions {
  /** A real, absolute path. Null serves the viewer alone. */
  folder: string | null;
  /** 0 takes a free one. */
  port: number;
  /** The origins whose pages may read the images. */
  allowedOrigins: string[];
  /** Says where accepted shots go. */
  approving: Options;
}

/** What the served viewer offers to pick from. */
export interface ViewerData {
  images: { name: string; address: string }[];
}

const [REPORT, REVIEW] = [`/${RUN_FILES.report}`, '/review'];
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const holds = (folder: string | null, name: string): boolean => folder !== null && isFile(path.join(folder, name));
const hasReport = (folder: string | null): boolean => holds(folder, REPORT);

export async function serveView(options: ViewOptions): Promise<{ url: string; server: Server; hasReport: boolean }> {
  const { folder } = options;
  // A report with no summary is served as it is. Its script is unknown, so that server never writes.
  const isLoneReport = hasReport(folder) && !holds(folder, RUN_FILES.summary);
  const run = folder && !isLoneReport ? new ServedRun(folder, options.approving) : null;
  const server = createServer((request, response) => {
    answer(request, response, options, run).catch((error: unknown) =>
      refuse(response, error instanceof UserError ? 409 : 500, messageOf(error)),
    );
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
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server, hasReport: hasReport(folder) };
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  options: ViewOptions,
  run: ServedRun | null,
): Promise<void> {
  // A site can point its own name at 127.0.0.1, and would then be of the same origin as these files.
  if (!LOOPBACK_HOST.test(request.headers.host ?? '')) return refuse(response, 403, 'Use 127.0.0.1 or localhost.');
  const url = URL.parse(`http://127.0.0.1${request.url}`);
  if (!url) return refuse(response, 400, 'That is not a path.');
  response.setHeader('Cache-Control', 'no-store');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  // Without this, any site could put the images in an <img> and learn their names and sizes.
  response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
  // Another site could otherwise frame the report, and have its buttons pressed unseen.
  response.setHeader('X-Frame-Options', 'DENY');

  const { origin = '' } = request.headers;
  const isShared = isImage(url.pathname) && options.allowedOrigins.includes(origin);
  if (isShared) response.setHeader('Access-Control-Allow-Origin', origin);
  if (request.method === 'OPTIONS') return answerPreflight(response, isShared);
  if (request.method === 'POST' && url.pathname === REVIEW) return answerReview(request, response, run);
  if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405, 'The files are read-only.');

  const { folder } = options;
  if (url.pathname === '/' && !url.search && hasReport(folder)) return redirect(response, REPORT);
  // The viewer's addresses are relative to the folder.
  if (url.pathname === '/viewer/') return redirect(response, `/viewer${url.search}`);
  if (url.pathname === '/' || url.pathname === '/viewer') return sendViewer(response, folder);
  if (url.pathname === REPORT && run && hasReport(folder)) return sendPage(response, await run.report());
  return sendIfServed(request, response, folder, url.pathname, run === null);
}

async function answerReview(request: IncomingMessage, response: ServerResponse, run: ServedRun | null): Promise<void> {
  if (!run?.isFromReport(request))
    return refuse(response, 403, 'Only the report that this server made can decide. Reload the page.');
  const state = await run.answer(request);
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(state));
}

const redirect = (response: ServerResponse, address: string): void =>
  void response.writeHead(302, { Location: address }).end();

const sendPage = (response: ServerResponse, page: string): void =>
  void response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);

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
  sendPage(response, await webPage('viewer/index.html', data));
}

/** Only the report and images are served, so that `difftool view .` shows no source code and no .env. */
function sendIfServed(
  request: IncomingMessage,
  response: ServerResponse,
  folder: string | null,
  pathname: string,
  isReportServed: boolean,
): void {
  const file = folder && resolveInside(folder, unescape(pathname));
  if (!file || !isFile(file) || !(isImage(file) || (isReportServed && file === path.join(folder, REPORT)))) {
    return refuse(response, 404, 'The folder has no such image or report.');
  }
  sendFile(path.basename(file), request, response, { root: path.dirname(file) });
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}
