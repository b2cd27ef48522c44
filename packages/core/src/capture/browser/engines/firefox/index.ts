// Only this folder speaks WebDriver BiDi.
import { UserError } from '../../../../util/errors.ts';
import type { LaunchSettings } from '../../../settings.ts';
import { isLocalHttps } from '../certificates.ts';
import type { Engine } from '../engine.ts';
import { launchPlaywrightBuild } from '../plain/launch.ts';
import { findNamedBrowser } from '../programs.ts';
import { firefoxErrors } from './errors.ts';
import { findFirefox } from './find.ts';
import { launchFirefox } from './launch.ts';
import { STILL } from './preferences.ts';
import { FirefoxTab } from './tab.ts';

/** Null stands for Playwright's build. */
function programFor({ cwd, env }: LaunchSettings): string | null {
  const name = env.DIFFTOOL_FIREFOX?.trim();
  if (!name) return findFirefox(env);
  if (name === 'playwright') return null;
  const program = findNamedBrowser(name, cwd, env);
  if (program) return program;
  throw new UserError(
    `The browser "${name}" is not a program that can be run.`,
    'Give DIFFTOOL_FIREFOX the path of a Firefox, or "playwright" for Playwright\'s build.',
  );
}

export const firefox: Engine = {
  checkViewport({ width, height, isMobile }, settings) {
    if (!isMobile || programFor(settings) !== null) return;
    throw new UserError(
      "Playwright's Firefox cannot lay a page out as a phone or a tablet does.",
      `Give the viewport as a size, such as ${width}x${height}, or install Firefox itself.`,
    );
  },
  async launch(settings, onNotice, signal) {
    const program = programFor(settings);
    if (program === null) {
      const build = { name: 'firefox', errors: firefoxErrors, firefoxUserPrefs: STILL } as const;
      return launchPlaywrightBuild(build, settings, onNotice, signal);
    }
    const { browser, controls } = await launchFirefox(program, settings.env);
    return {
      browser,
      name: `Firefox ${browser.version()}`,
      kind: 'full browser',
      contextOptions: (_, { origin }) => ({ viewport: null, ignoreHTTPSErrors: isLocalHttps(origin) }),
      drive: (page, side) => FirefoxTab.drive(page, side, controls),
    };
  },
};
