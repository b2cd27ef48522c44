import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { paint, scratchFolder } from '@difftool/testkit';

/** A 100x100 image with this many black pixels, in whole rows from the top: 100 of them are 1%. */
export const blot = (pixels: number) =>
  paint(100, 100, [
    { x: 0, y: 0, width: 100, height: Math.floor(pixels / 100), colour: [0, 0, 0] },
    { x: 0, y: Math.floor(pixels / 100), width: pixels % 100, height: 1, colour: [0, 0, 0] },
  ]);

/** A project with `old/` and `new/`, in which each named image differs by that many pixels. */
export const projectWith = (differences: Record<string, number>, more = {}) =>
  scratchFolder({
    ...Object.fromEntries(
      Object.entries(differences).flatMap(([name, pixels]) => [
        [`old/${name}`, blot(0)],
        [`new/${name}`, blot(pixels)],
      ]),
    ),
    ...more,
  });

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

export const readJson = (...segments: string[]) => JSON.parse(readFileSync(path.join(...segments), 'utf8'));

export const byRoute = (summary, field) =>
  Object.fromEntries(summary.routes.map((route) => [route.route, route[field]]));

export const answer =
  (status: number, body = '', headers = {}) =>
  (_request, response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);

export const redirect = (location: string, status = 302) => answer(status, '', { location });
