// Only this folder speaks the Chrome DevTools Protocol.
import type { Engine } from '../engine.ts';
import { isAddress, launchChromium } from './launch.ts';
import { ServiceWorkers } from './service-workers.ts';
import { ChromiumTab } from './tab.ts';

export const chromium: Engine = {
  async launch(settings, onNotice, signal) {
    const browser = await launchChromium(settings, onNotice, signal);
    const workers = new ServiceWorkers(browser);
    const { product } = await (await browser.newBrowserCDPSession()).send('Browser.getVersion');
    return {
      kind: product.startsWith('Headless') ? 'headless shell' : 'full browser',
      browser,
      name: `Chromium ${browser.version()}`,
      contextOptions: () => ({ viewport: null }),
      // One that was started elsewhere paints only what is on the screen, unless each screenshot asks for more.
      drive: (page, { rules }) => ChromiumTab.drive(page, rules, workers, isAddress(settings.browser)),
    };
  },
};
