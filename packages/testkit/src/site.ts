import type { RequestListener } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { listen, type LoopbackServer } from './server.ts';

export type TestSite = LoopbackServer;

/** Bodies or handlers by path. `*` answers every other path, which is otherwise a 404. */
export type Pages = Record<string, string | Uint8Array | RequestListener>;

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.xml': 'application/xml',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
};

export const page = (body: string, css = ''): string =>
  `<!doctype html><meta charset="utf-8"><style>body{margin:0;font:16px/1.5 sans-serif}${css}</style><body>${body}</body>`;

async function untilTestEnds(handler: RequestListener): Promise<TestSite> {
  const site = await listen(handler);
  onTestFinished(() => site.close());
  return site;
}

/** A site that lives as long as the running test. */
export function serve(pages: Pages): Promise<TestSite> {
  return untilTestEnds((request, response) => {
    const pathname = decodeURIComponent((request.url ?? '/').replace(/\?.*/, ''));
    const answer = pages[pathname] ?? pages['*'];
    if (typeof answer === 'function') return answer(request, response);
    const contentType = CONTENT_TYPES[path.extname(pathname)] ?? 'text/html; charset=utf-8';
    response.writeHead(answer === undefined ? 404 : 200, { 'content-type': contentType });
    response.end(answer ?? page('<h1>Not found</h1>'));
  });
}

export const serveFolder = (folder: string): Promise<TestSite> => untilTestEnds(sirv(folder, { dev: true }));
