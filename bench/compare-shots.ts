// The comparison benchmark's inputs: Playwright's full-page screenshots of the Python documentation, before and after an edit.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Edit, EDITS, withDocsScreenshots } from '@difftool/testkit/docs-shots';
import { PYTHON_DOCS_ROUTES } from '@difftool/testkit/real-sites';
import { cachedFolder } from './support/index.ts';

const MORE_PAGES = `abc atexit base64 bz2 calendar cmd colorsys csv dbm filecmp fnmatch fractions getopt gzip hmac
  linecache mimetypes pprint secrets textwrap`;

export const ROUTES = [...PYTHON_DOCS_ROUTES, ...MORE_PAGES.split(/\s+/).map((name) => `/library/${name}.html`)];

export const fileNameOf = (route: string): string => `${route.slice(1, -'.html'.length).replace('/', '-')}.png`;

/** A folder with a shot of every route. */
export const shotsOf = (edit?: Edit, routes = ROUTES, name = 'pages'): Promise<string> =>
  cachedFolder(`shots-${name}-${edit ?? 'base'}`, (folder) =>
    withDocsScreenshots(async (shoot) => {
      for (const route of routes)
        writeFileSync(path.join(folder, fileNameOf(route)), await shoot(route, edit && EDITS[edit]));
    }),
  );

/** Every fourth page has a word changed. */
export const quarterChanged = (): Promise<string> =>
  cachedFolder('shots-pages-quarter', async (folder) => {
    const [base, word] = [await shotsOf(), await shotsOf('word')];
    ROUTES.map(fileNameOf).forEach((file, index) =>
      cpSync(path.join(index % 4 ? base : word, file), path.join(folder, file)),
    );
  });

export const tenTimes = (source: string): Promise<string> =>
  cachedFolder(`${path.basename(source)}-x10`, (folder) => {
    for (let copy = 0; copy < 10; copy++) {
      mkdirSync(path.join(folder, String(copy)));
      cpSync(source, path.join(folder, String(copy)), { recursive: true });
    }
  });
