import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Browser, BrowserType, LaunchOptions } from 'playwright-core';
import { orUndefined } from '../../../../util/errors.ts';

/** A full browser refuses third-party cookies in the private windows that shots are taken in. No flag changes that. */
const PREFERENCES = { profile: { cookie_controls_mode: 0 } };

/** Starts a browser so that it treats pages as the headless shell does, which has no preferences and needs none. */
export async function launchLikeTheShell(chromium: BrowserType, options: LaunchOptions): Promise<Browser> {
  if (/headless[-_]shell/i.test(path.basename(options.executablePath ?? ''))) return chromium.launch(options);
  const profile = mkdtempSync(path.join(tmpdir(), 'difftool-profile-'));
  const remove = (): void => orUndefined(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  try {
    mkdirSync(path.join(profile, 'Default'));
    writeFileSync(path.join(profile, 'Default', 'Preferences'), JSON.stringify(PREFERENCES));
    const browser = (await chromium.launchPersistentContext(profile, options)).browser()!;
    const close = browser.close.bind(browser);
    // It writes to its profile until it has ended, which is later than its `disconnected` event unless it crashed.
    return Object.assign(browser.on('disconnected', remove), { close: () => close().finally(remove) });
  } catch (error) {
    remove();
    throw error;
  }
}
