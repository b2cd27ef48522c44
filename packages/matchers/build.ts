import { build, type Metafile } from 'esbuild';
import { FOR_NODE } from '../../scripts/bundle.ts';

const entry = (name: string): string => `packages/matchers/src/${name}.ts`;

/** Builds the matchers into the folder that holds the library, whose files they use. The runners stay outside. */
export async function buildMatchers(outdir: string): Promise<Metafile[]> {
  const shared = { ...FOR_NODE, outdir, external: ['playwright-core', 'vitest', '@playwright/test', '@jest/globals'] };
  const bundles = await Promise.all([
    build({ ...shared, entryPoints: ['playwright', 'playwright-reporter', 'vitest', 'vitest-comparator'].map(entry) }),
    // Jest loads modules by itself, and has neither `import` nor `import()` unless Node is started with a flag.
    build({
      ...shared,
      entryPoints: [entry('jest')],
      format: 'cjs',
      splitting: false,
      outExtension: { '.js': '.cjs' },
      define: { 'import.meta.url': '__bundleUrl' },
      // Jest's jsdom environment takes these globals of Node's away, or replaces them.
      banner: {
        js: `'use strict';const{URL}=require('node:url'),{TextDecoder,TextEncoder}=require('node:util'),__bundleUrl=require('node:url').pathToFileURL(__filename).href;`,
      },
    }),
  ]);
  return bundles.map(({ metafile }) => metafile);
}
