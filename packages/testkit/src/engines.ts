// Lets the capture tests run on another engine than Chromium.
import { fileURLToPath, pathToFileURL } from 'node:url';

export const WEBKIT_STAND_IN = fileURLToPath(new URL('../../../.tools/webkit-stand-in.mjs', import.meta.url));

/** Playwright's WebKit cannot be installed from a package registry, so its driver is given one of the other browsers. */
export type TestEngine = 'chromium' | 'firefox' | 'webkit on chromium' | 'webkit on firefox';

/** The one that this test project runs on. */
export const TEST_ENGINE = (process.env.DIFFTOOL_TEST_ENGINE ?? 'chromium') as TestEngine;

/** The arguments and the environment that make the CLI capture with it. */
export function engineSetup(engine: TestEngine): { args: string[]; env: Record<string, string> } {
  const [name = '', standIn] = engine.split(' on ');
  return {
    args: name === 'chromium' ? [] : ['--engine', name],
    env: standIn ? { NODE_OPTIONS: `--import=${pathToFileURL(WEBKIT_STAND_IN).href}`, WEBKIT_STAND_IN: standIn } : {},
  };
}
