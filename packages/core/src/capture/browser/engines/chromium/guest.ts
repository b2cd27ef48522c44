// What Chromium offers for a page that is someone else's. Nothing here changes the page, or how it is emulated.
import type { CDPSession, Page } from 'playwright-core';
import type { PageReader } from '../engine.ts';
import { openReader } from './reader.ts';

const sessions = new WeakMap<Page, Promise<CDPSession>>();

/** It lasts as long as the page. */
function sessionOf(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? page.context().newCDPSession(page);
  sessions.set(page, session);
  return session;
}

export const isChromium = (page: Page): boolean => page.context().browser()?.browserType().name() === 'chromium';

/** Twice as quick as Playwright's. It cannot take a clip: that would end the emulation that Playwright has set. */
export async function quickShotOfScreen(page: Page): Promise<Uint8Array> {
  const { data } = await (await sessionOf(page)).send('Page.captureScreenshot', { optimizeForSpeed: true });
  return Buffer.from(data, 'base64');
}

export const openGuestReader = async (page: Page): Promise<PageReader> => openReader(await sessionOf(page));
