import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sirv from 'sirv';
import { prepared } from '../real-sites.ts';
import { listen, type LoopbackServer } from '../server.ts';
import { type AppName, APPS } from './apps.ts';
import { type AppCopy, copyApp, digestOf } from './copy.ts';

const DEV_SERVER_START_MS = 120_000;

/** For any process that builds or serves one of the apps. */
export const APP_ENVIRONMENT = { NODE_ENV: undefined, NEXT_TELEMETRY_DISABLED: '1' };

const toolOf = (app: AppCopy): string => path.join(app.folder, 'node_modules', APPS[app.name].tool);

/** Makes a production build, and returns its folder. */
export function buildApp(app: AppCopy, { sourceMaps = false } = {}): string {
  execFileSync(process.execPath, [toolOf(app), ...APPS[app.name].buildArguments(sourceMaps)], {
    cwd: app.folder,
    env: { ...process.env, ...APP_ENVIRONMENT, SOURCE_MAPS: String(sourceMaps) },
    stdio: 'pipe',
  });
  return path.join(app.folder, APPS[app.name].dist);
}

/** The production build of the app as it is written, made once on a machine. Treat the folder as read-only. */
export const builtApp = (name: AppName, { sourceMaps = false } = {}): string =>
  prepared(`app-${name}-${sourceMaps ? 'mapped' : 'built'}-${digestOf(name)}`, (scratch) =>
    buildApp(copyApp(name, scratch), { sourceMaps }),
  );

/** Serves a build as its host would. The caller closes it. */
export const serveBuild = (name: AppName, dist: string): Promise<LoopbackServer> =>
  listen(sirv(dist, { dev: true, single: APPS[name].singlePage }));

/** Resolves when every route has answered once. The caller closes it. */
export async function startDevServer(app: AppCopy): Promise<Pick<LoopbackServer, 'url' | 'close'>> {
  const free = await listen(() => {});
  await free.close();
  const { url } = free;
  const child = spawn(process.execPath, [toolOf(app), ...APPS[app.name].devArguments(Number(new URL(url).port))], {
    cwd: app.folder,
    env: { ...process.env, ...APP_ENVIRONMENT },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => (output += chunk.toString()));
  const exited = once(child, 'exit');
  const close = async (): Promise<void> => {
    child.kill();
    await exited;
  };

  const signal = AbortSignal.timeout(DEV_SERVER_START_MS);
  for (const route of APPS[app.name].routes) {
    while (
      !(await fetch(url + route, { signal }).then(
        (response) => response.arrayBuffer(),
        () => null,
      ))
    ) {
      if (signal.aborted || child.exitCode !== null) {
        await close();
        throw new Error(`The dev server of ${app.name} did not start. It said:\n${output}`);
      }
      await sleep(100);
    }
  }
  return { url, close };
}
