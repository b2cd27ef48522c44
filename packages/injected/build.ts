import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

/** See src/agent/built-ins.ts. */
const WITH_BUILT_INS: BuildOptions = {
  inject: [path.join(SOURCE, 'agent/built-ins.ts')],
  define: Object.fromEntries(
    ['innerWidth', 'innerHeight', 'scrollX', 'scrollY'].map((name) => [name, `liveWindow.${name}`]),
  ),
};

/** In the middle of a test, `scrollTo` may be the page's own function already. */
const ATTACHED: BuildOptions = {
  inject: [...(WITH_BUILT_INS.inject ?? []), path.join(SOURCE, 'attached/real-time.ts')],
  define: { ...WITH_BUILT_INS.define, scrollTo: 'scrollPage' },
};

/** The text of a function that calls the `main` of a folder's main.ts with its one argument. */
async function bundle(folder: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    stdin: { contents: `import { main } from './${folder}/main.ts'; output = main(input);`, resolveDir: SOURCE },
    write: false,
    bundle: true,
    format: 'iife',
    minifyWhitespace: true,
    target: 'es2022',
    logLevel: 'warning',
  });
  return `function (input) {'use strict'; let output; ${outputFiles[0]?.text} return output;}`;
}

export const bundleAgent = (): Promise<string> => bundle('agent', WITH_BUILT_INS);

/** Writes the scripts that run in a page. */
export async function buildInjected(outdir: string): Promise<void> {
  await mkdir(outdir, { recursive: true });
  await writeFile(path.join(outdir, 'agent.txt'), await bundleAgent());
  await writeFile(path.join(outdir, 'attached.txt'), await bundle('attached', ATTACHED));
  await writeFile(path.join(outdir, 'firefox.txt'), await bundle('firefox'));
  await writeFile(path.join(outdir, 'scroll-watch.txt'), await bundle('scroll-watch'));
  await writeFile(path.join(outdir, 'snapshot.txt'), await bundle('snapshot'));
}
