// Two small sites that differ in one colour, and a run of the CLI on them.
import { spawn } from 'node:child_process';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import type { RouteResult, SideName } from '../../core/src/index.ts';
import { type CliResult, type CliSetup, difftool } from './cli.ts';
import { scratchFolder } from './files.ts';
import { pixelAt, readPng } from './images.ts';
import { type Pages, serve, type TestSite } from './site.ts';

export const RED = [255, 0, 0];
export const LIME = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const WHITE = [255, 255, 255];
export const GREY = [128, 128, 128];

export const block = (colour: string, height = 100, attributes = ''): string =>
  `<div ${attributes} style="height:${height}px;background:${colour}">.</div>`;

export const svg = (colour: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><rect width="200" height="100" fill="${colour}"/></svg>`;

export const after =
  (milliseconds: number | (() => number), body: string | Uint8Array, type = 'text/plain'): RequestListener =>
  (_, response) =>
    setTimeout(
      () => response.writeHead(200, { 'content-type': type }).end(body),
      typeof milliseconds === 'function' ? milliseconds() : milliseconds,
    );

export const never = (): void => {};

export const repeated = (route: string, times: number): string[] =>
  Array.from({ length: times }, (_, index) => `${route}?run=${index}`);

interface Setup extends Omit<CliSetup, 'cwd'> {
  files?: Record<string, string | Uint8Array>;
}

interface SiteRun extends CliResult {
  route(name: string, viewport?: string): RouteResult | undefined;
  /** A negative `y` counts from the bottom. */
  image(
    name: string,
    side?: SideName,
    viewport?: string,
  ): { width: number; height: number; at(x: number, y: number): number[] };
  notes(name: string): string;
}

/** Runs the CLI on two servers with a config file. Noise is not ignored, so that a page has to be still by itself. */
export async function compareServers(base: string, head: string, config: object, setup: Setup = {}): Promise<SiteRun> {
  const cwd = scratchFolder({ 'config.json': JSON.stringify({ noAutoIgnore: true, ...config }), ...setup.files });
  const run = await difftool([base, head, '--config', 'config.json'], { ...setup, cwd });
  const route: SiteRun['route'] = (name, viewport) =>
    run.summary.routes.find((entry) => entry.route === name && (!viewport || entry.viewport === viewport));
  const image: SiteRun['image'] = (name, side = 'head', viewport) => {
    const png = readPng(path.join(run.out, route(name, viewport)!.outDir!, `${side}.png`));
    return { width: png.width, height: png.height, at: (x, y) => pixelAt(png, x, y < 0 ? png.height + y : y) };
  };
  return Object.assign(run, { route, image, notes: (name: string) => route(name)!.notes.join('\n') });
}

/** `pagesFor` is given the colour that tells the sides apart: lime on base, red on head. */
export async function compareSites(
  pagesFor: (colour: string) => Pages,
  config: object = {},
  setup: Setup = {},
): Promise<SiteRun & Record<SideName, TestSite>> {
  const [base, head] = [await serve(pagesFor('lime')), await serve(pagesFor('red'))];
  const routes = Object.keys(pagesFor('lime')).filter((name) => !/[._*]/.test(name));
  return Object.assign(await compareServers(base.url, head.url, { routes, ...config }, setup), { base, head });
}

export const notPassing = (run: CliResult): string[] =>
  run.summary.routes
    .filter(({ status }) => status !== 'unchanged')
    .map(({ route, status, error }) => `${route}: ${error?.message ?? status}`);

/** Keeps a core busy until the test ends. */
export function occupyCore(): void {
  const busy = spawn(process.execPath, ['-e', 'for (;;);']);
  onTestFinished(() => void busy.kill());
}
