import type { Browser } from 'playwright-core';
import { sha256 } from '../../util/files/hash.ts';

const FAMILIES = ['serif', 'sans-serif', 'monospace', 'system-ui', 'Arial', 'Helvetica', 'Georgia', 'Verdana'];
const SAMPLE = FAMILIES.map(
  (family) =>
    `<div style="font:13px ${family}">Sphinx <b>of black</b> <i>quartz</i>, <big>judge 19 € Жä 語 🙂</big></div>`,
).join('');

/** Names how this browser draws text, by a picture of some: that covers the installed fonts, hinting and subpixel order. */
export async function describeFonts(browser: Browser): Promise<string> {
  const page = await browser.newPage({ viewport: { width: 400, height: 240 } });
  try {
    await page.setContent(SAMPLE);
    return `text sample ${sha256(await page.screenshot()).slice(0, 8)}`;
  } finally {
    await page.close();
  }
}
