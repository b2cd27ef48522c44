// Saves a site's pages, each as it is and with seeded edits. They are kept, so that judging again needs no browser.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { listen } from '@difftool/testkit/server';
import { build } from 'esbuild';
import sirv from 'sirv';
import { DEFECT_KINDS } from '../../packages/core/src/model/defects.ts';
import { DIST } from '../explain/cli.ts';
import { seededDice } from '../explain/edit.ts';
import { cachedFolder, timeCommand } from '../support/index.ts';
import type { Site } from './sites.ts';

export interface MadeEdit {
  route: string;
  kind: string;
  recipe: string;
  target: string;
}

export interface Batch {
  name: string;
  site: Site;
  viewport: string;
  colorScheme: string;
  seed: number;
  /** Of each kind of defect. There are as many harmless edits as breaking ones. */
  count: number;
}

export const withQuery = (route: string, query: string): string => `${route}${route.includes('?') ? '&' : '?'}${query}`;

function routesOf({ name, site: { routes }, viewport, colorScheme, seed, count }: Batch): string[] {
  const dice = seededDice(crc32([name, viewport, colorScheme, seed].join()));
  const withForms = routes.filter((route) => route.startsWith(routes.at(-1)!));
  const edits = DEFECT_KINDS.flatMap((kind) => Array.from({ length: count }, () => [kind, 'harmless']).flat());
  return [
    ...routes.flatMap((route) => [route, withQuery(route, 'edit=none')]),
    ...edits.map((edit) =>
      withQuery(
        dice.pick(edit === 'lost-control' ? withForms : routes)!,
        `edit=${edit}&seed=${Math.floor(dice.roll() * 1e9)}`,
      ),
    ),
  ];
}

/** Gives a folder of saved shots, with `edits.json` beside them. */
export function captureBatch(batch: Batch): Promise<string> {
  const { name, site, viewport, colorScheme, seed, count } = batch;
  return cachedFolder(`defects/${[name, viewport, colorScheme, seed, count].join('-')}`, async (folder) => {
    const { outputFiles } = await build({
      entryPoints: [path.join(import.meta.dirname, 'page/main.ts')],
      bundle: true,
      write: false,
    });
    const edits: MadeEdit[] = [];
    const files = sirv(site.folder(), { dev: true, single: site.singlePage });
    const server = await listen((request, response) => {
      const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
      if (pathname === '/edits.js')
        return void response.setHeader('content-type', 'text/javascript').end(outputFiles[0]!.text);
      if (pathname !== '/edit-made') return files(request, response);
      edits.push(Object.fromEntries(searchParams) as unknown as MadeEdit);
      response.end();
    });
    const config = path.join(folder, 'config.json');
    const mql = { scripts: `${server.url}/edits.js` };
    writeFileSync(config, JSON.stringify({ routes: routesOf(batch), viewport, colorScheme, mql, noAutoIgnore: true }));
    await timeCommand([
      process.execPath,
      path.join(DIST, 'cli.js'),
      'capture',
      server.url,
      '--config',
      config,
      '--out',
      path.join(folder, 'shots'),
    ]);
    await server.close();
    writeFileSync(path.join(folder, 'edits.json'), JSON.stringify(edits));
  });
}
