import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Environment } from '../../../util/environment.ts';

const MANIFEST = 'playwright-core/package.json';

/** Each version drives only its own builds. */
export const playwrightVersion = (): string =>
  (createRequire(import.meta.url)(MANIFEST) as { version: string }).version;

/** Has Playwright fetch one of its builds into its cache. Gives the reason, if it named one, why that failed. */
export async function download(
  build: 'chromium-headless-shell' | 'firefox' | 'webkit',
  env: Environment,
  onNotice: (message: string) => void,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const playwright = path.dirname(createRequire(import.meta.url).resolve(MANIFEST));
  const installer = spawn(process.execPath, [path.join(playwright, 'cli.js'), 'install', build], {
    // Without this, Playwright removes the browsers that it takes for unused.
    env: { ...env, PLAYWRIGHT_SKIP_BROWSER_GC: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
  });
  let failure: string | undefined;
  for (const input of [installer.stdout, installer.stderr]) {
    createInterface({ input }).on('line', (coloured) => {
      const line = stripVTControlCharacters(coloured);
      const progress = /\d+% of [\d.]+ \w+/.exec(line);
      if (progress) onNotice(`Fetching the browser: ${progress[0]}`);
      failure ??= /Error: (.+?)(?: body '|\.?$)/.exec(line)?.[1];
    });
  }
  await once(installer, 'close');
  return failure;
}
