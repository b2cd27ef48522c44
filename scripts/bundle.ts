import { cp, rm } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Metafile } from 'esbuild';
import { buildWeb } from '../packages/web/build.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const WORKER = 'packages/core/src/compare/pixels/worker.ts';
const ASSETS = path.join(ROOT, 'packages/core/assets');

/** Builds a program that uses core into one flat folder, with the worker and the assets that core looks for there. */
export async function bundle(entryPoints: Record<string, string>, outdir: string): Promise<Metafile> {
  await rm(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { ...entryPoints, worker: WORKER },
    outdir,
    bundle: true,
    // Each `import()` becomes its own file, so a command loads only what it uses.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: ['playwright-core'],
    mainFields: ['module', 'main'],
    // CommonJS dependencies ask for Node's own modules with `require`.
    banner: { js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);" },
    metafile: true,
    logLevel: 'warning',
  });
  await cp(ASSETS, path.join(outdir, 'assets'), { recursive: true });
  await buildWeb(path.join(outdir, 'web'));
  return metafile;
}
