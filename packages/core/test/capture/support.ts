import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { difftool, pixelAt, readPng, scratchFolder, serve } from '@difftool/testkit';
import { onTestFinished } from 'vitest';

export const RED = [255, 0, 0];
export const LIME = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const WHITE = [255, 255, 255];
export const GREY = [128, 128, 128];

export const VIDEO = readFileSync(new URL('fixtures/red-then-blue.webm', import.meta.url));
export const isReddish = ([red, green, blue]) => red > 200 && green < 60 && blue < 60;

export const block = (colour, height = 100, attributes = '') =>
  `<div ${attributes} style="height:${height}px;background:${colour}">.</div>`;

export const svg = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><rect width="200" height="100" fill="${colour}"/></svg>`;

export const after =
  (milliseconds, body, type = 'text/plain') =>
  (_, response) =>
    setTimeout(
      () => response.writeHead(200, { 'content-type': type }).end(body),
      typeof milliseconds === 'function' ? milliseconds() : milliseconds,
    );

export const never = () => {};

export const repeated = (route, times) => Array.from({ length: times }, (_, index) => `${route}?run=${index}`);

/** Runs the CLI on two servers with a config file. Noise is not ignored, so that a page has to be still by itself. */
export async function compareServers(base, head, config, setup = {}) {
  const cwd = scratchFolder({ 'config.json': JSON.stringify({ noAutoIgnore: true, ...config }), ...setup.files });
  const run = await difftool([base, head, '--config', 'config.json'], { cwd, env: setup.env });
  const route = (name, viewport) =>
    run.summary.routes.find((entry) => entry.route === name && (!viewport || entry.viewport === viewport));
  const image = (name, side = 'head', viewport) => {
    const png = readPng(path.join(run.out, route(name, viewport).outDir, `${side}.png`));
    return { width: png.width, height: png.height, at: (x, y) => pixelAt(png, x, y < 0 ? png.height + y : y) };
  };
  return Object.assign(run, { route, image, notes: (name) => route(name).notes.join('\n') });
}

/** `pagesFor` is given the colour that tells the sides apart: lime on base, red on head. */
export async function compareSites(pagesFor, config = {}, setup = {}) {
  const [base, head] = [await serve(pagesFor('lime')), await serve(pagesFor('red'))];
  const routes = Object.keys(pagesFor('lime')).filter((name) => !/[._*]/.test(name));
  return Object.assign(await compareServers(base.url, head.url, { routes, ...config }, setup), { base, head });
}

export const notPassing = (run) =>
  run.summary.routes
    .filter(({ status }) => status !== 'unchanged')
    .map(({ route, status, error }) => `${route}: ${error?.message ?? status}`);

/** Keeps a core busy until the test ends. */
export function occupyCore() {
  const busy = spawn(process.execPath, ['-e', 'for (;;);']);
  onTestFinished(() => void busy.kill());
}

export function descendantsOf(pid) {
  const rows = execFileSync('ps', ['-eww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' }).trim().split('\n');
  const all = rows
    .map((row) => /(\d+) +(\d+) +(\S+) +(.*)/.exec(row))
    .map(([, id, parent, state, command]) => ({ id: +id, parent: +parent, state, command }));
  const found = all.filter(({ parent }) => parent === pid);
  for (const { id } of found) found.push(...all.filter(({ parent }) => parent === id));
  return found;
}

export const CRASH_VICTIMS = [
  ['page', ({ command }) => command.includes('--type=renderer')],
  ['browser', ({ command }) => !command.includes('--type=')],
];

/** Through `kill`, which goes on when one of the processes has ended meanwhile. */
export const crash = (pid, isVictim) =>
  spawnSync('kill', [
    '-KILL',
    ...descendantsOf(pid)
      .filter(isVictim)
      .map(({ id }) => String(id)),
  ]);
