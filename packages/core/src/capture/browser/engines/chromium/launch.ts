import type { Browser } from 'playwright-core';
import type { Environment } from '../../../../util/environment.ts';
import { messageOf, UserError } from '../../../../util/errors.ts';
import type { LaunchSettings } from '../../../settings.ts';
import { firstLineOf } from '../../failures.ts';
import { loadPlaywright } from '../../playwright.ts';
import { didNotStart, launchOptions } from '../launching.ts';
import { findNamedBrowser } from '../programs.ts';
import { findBrowsers } from './find.ts';
import { installAdvice, installBrowser } from './install.ts';
import { launchLikeTheShell } from './profile.ts';

const BLINK_SETTINGS = [
  // A mouse, as Playwright sets it: this flag replaces its own.
  'primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
  // Animated images stay on their first frame, wherever they come from and however they are used.
  'imageAnimationPolicy=2',
  'lazyLoadEnabled=false',
  // The whole page is painted, so a screenshot needs no resizing, which pages would notice.
  'mainFrameClipsContent=false',
];

/** This list replaces Playwright's. */
const DISABLED_FEATURES = [
  // A new frame for each document makes every load slower.
  'RenderDocument',
  'PaintHolding',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'IsolateSandboxedIframes',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  // Each of these calls its maker.
  'AimEnabled',
  'AutofillServerCommunication',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'Translate',
  'msForceBrowserSignIn',
];

const ENABLED_FEATURES = ['CDPScreenshotNewSurface', 'SkipListAccountsWithoutGaiaCookies'];

const FLAGS = [
  `--blink-settings=${BLINK_SETTINGS.join(',')}`,
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  // Frames stay in their page's process, where one connection can hold them still and see their requests.
  '--disable-site-isolation-trials',
  '--disable-gpu',
  '--disable-quic',
  '--allow-insecure-localhost',
  // Each of these makes pixels depend on what was drawn before, or on when.
  '--disable-partial-raster',
  '--disable-checker-imaging',
  '--disable-smooth-scrolling',
];

/** Whether `--browser` names a running browser, which has none of the flags above. */
export const isAddress = (browser: string | undefined): browser is `${string}://${string}` =>
  /^(https?|wss?):\/\//i.test(browser ?? '');

function flagsFor(options: LaunchSettings): string[] {
  const hasCookies = options.cookie.length + options.baseCookie.length + options.headCookie.length > 0;
  // Cookies ignore ports unless told otherwise, and those of --cookie are for one origin.
  const features = [...ENABLED_FEATURES, ...(hasCookies ? ['EnablePortBoundCookies'] : [])];
  return [...FLAGS, `--enable-features=${features.join(',')}`];
}

/** Starts the browser, or connects to the one that `--browser` gives the address of. */
export async function launchChromium(
  options: LaunchSettings,
  onNotice: (message: string) => void,
  signal: AbortSignal,
): Promise<Browser> {
  if (isAddress(options.browser)) return connect(options.browser, options.timeout);
  const found = options.browser ? [namedProgram(options.browser, options)] : findBrowsers(options.env);
  const programs = found.length > 0 ? found : [await installBrowser(options.env, onNotice, signal)];
  const { chromium } = await loadPlaywright();
  let firstFailure: UserError | undefined;
  // Ubuntu grants a sandbox by the program's path, so it may deny one to Playwright's shell and not to Chrome.
  for (const executablePath of programs) {
    signal.throwIfAborted();
    try {
      const browser = await launchLikeTheShell(chromium, {
        ...launchOptions(options.env),
        executablePath,
        args: flagsFor(options),
        chromiumSandbox: wantsSandbox(options.env),
      });
      if (firstFailure) onNotice(`Using ${executablePath}. ${firstLineOf(firstFailure)}`);
      return browser;
    } catch (cause) {
      firstFailure ??= explainLaunchFailure(executablePath, cause);
    }
  }
  throw firstFailure;
}

// Chromium does not start as root with its sandbox on.
const wantsSandbox = (env: Environment): boolean =>
  process.getuid?.() !== 0 && !/^(1|true)$/i.test(env.DIFFTOOL_NO_SANDBOX ?? '');

function namedProgram(name: string, { cwd, env }: LaunchSettings): string {
  const program = findNamedBrowser(name, cwd, env);
  if (program) return program;
  throw new UserError(
    `The browser "${name}" is not a program that can be run.`,
    'Give --browser or DIFFTOOL_BROWSER the path of a Chromium, Chrome or Edge, or the address of a running one.',
  );
}

async function connect(address: string, timeoutSeconds: number): Promise<Browser> {
  const { chromium } = await loadPlaywright();
  try {
    return await chromium.connectOverCDP(address, { timeout: timeoutSeconds * 1000 });
  } catch (cause) {
    throw new UserError(
      `Cannot connect to the browser at ${URL.parse(address)?.origin ?? 'that address'}: ${firstLineOf(cause)}`,
      'Start it with --remote-debugging-port, and give its address, such as http://localhost:9222.',
      { cause },
    );
  }
}

function explainLaunchFailure(program: string, cause: unknown): UserError {
  const log = messageOf(cause);
  if (/sandboxing failed|No usable sandbox|SUID sandbox|Failed to move to new namespace/i.test(log)) {
    return new UserError(
      `This system does not let ${program} set up its sandbox.`,
      'On Ubuntu, allow it first, in CI as a step of its own: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0\n' +
        'In a container, or for pages that you trust, set DIFFTOOL_NO_SANDBOX=1.',
      { cause },
    );
  }
  return didNotStart(program, cause, installAdvice());
}
