import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

export { blot, projectWith, readJson } from '@difftool/testkit';

export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .sort();

/** Each file's content and identity, to show that it was not even rewritten. */
export const stateOf = (folder: string) =>
  Object.fromEntries(
    filesIn(folder).map((name) => {
      const { ino, mtimeMs } = statSync(path.join(folder, name));
      return [name, `${ino} ${mtimeMs} ${readFileSync(path.join(folder, name), 'base64')}`];
    }),
  );

export const byRoute = (summary, field) =>
  Object.fromEntries(summary.routes.map((route) => [route.route, route[field]]));

export const answer =
  (status: number, body = '', headers = {}) =>
  (_request, response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);

export const redirect = (location: string, status = 302) => answer(status, '', { location });
