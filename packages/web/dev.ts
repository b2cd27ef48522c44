// `pnpm dev`: serves the viewer, built afresh for each load.
import { createServer } from 'node:http';
import { viewerPage } from './build.ts';

const port = Number(process.env.PORT ?? 3000);

createServer((request, response) => {
  if (!/^\/(\?|$)/.test(request.url ?? '')) return void response.writeHead(404).end();
  viewerPage().then(
    (page) => response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(page),
    (error: unknown) => response.writeHead(500, { 'Content-Type': 'text/plain' }).end(String(error)),
  );
}).listen(port, '127.0.0.1', () => console.log(`Viewer: http://localhost:${port}/`));
