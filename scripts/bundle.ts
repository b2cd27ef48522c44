import { createHash } from 'node:crypto';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { buildInjected } from '../packages/injected/build.ts';
import { buildWeb } from '../packages/web/build.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const WORKER = 'packages/core/src/compare/pixels/worker.ts';
const FONT = path.join(ROOT, 'packages/diff/src/node/review/font.png');
const CODECS = [
  '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  '@jsquash/webp/codec/dec/webp_dec.wasm',
  '@jsquash/webp/codec/enc/webp_enc.wasm',
];
const requireInCore = createRequire(path.join(ROOT, 'packages/core/package.json'));

export const FOR_NODE = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  // GitHub runs an action on Node 24, whatever the job has.
  target: 'node24',
  external: ['playwright-core'],
  mainFields: ['module', 'main'],
  metafile: true,
  logLevel: 'warning',
  // It is about the package.json of a dependency, which users cannot mend.
  logOverride: { 'package.json': 'silent' },
  // Each `import()` becomes its own file, so a command loads only what it uses.
  splitting: true,
  format: 'esm',
  // CommonJS dependencies ask for Node's own modules with `require`.
  banner: { js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);" },
} satisfies BuildOptions;

/** An `import` of one of Node's modules runs all its getters, and so loads much that is never used, such as `fetch`. */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?[a-z_/\d]+$/ }, ({ path: name }) =>
      isBuiltin(name) ? { path: name, namespace: 'builtin' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path: name }) => ({
      contents: `module.exports = process.getBuiltinModule('${name}');`,
    }));
  },
};

/** Builds a program that uses core into one flat folder, with the worker and the other files that it looks for there. */
export async function bundle(entryPoints: Record<string, string>, outdir: string): Promise<Metafile> {
  await rm(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: { ...entryPoints, worker: WORKER },
    outdir,
    plugins: [lazyBuiltins],
  });
  await cp(FONT, path.join(outdir, 'font.png'));
  for (const codec of CODECS) await cp(requireInCore.resolve(codec), path.join(outdir, path.basename(codec)));
  await buildInjected(path.join(outdir, 'injected'));
  // A shot is reused only by the code that took it.
  const code = (await readdir(outdir, { recursive: true })).filter((name) => /\.(js|txt)$/.test(name)).toSorted();
  const contents = await Promise.all(code.map((name) => readFile(path.join(outdir, name))));
  await writeFile(path.join(outdir, 'build-id'), createHash('sha256').update(Buffer.concat(contents)).digest('hex'));
  await buildWeb(path.join(outdir, 'web'));
  return metafile;
}
