// Loaded ahead of the CLI. When that starts Playwright's WebKit, it gets Chromium or Firefox, with none of our flags.
import { createRequire } from 'node:module';
import type * as Playwright from 'playwright-core';
import { findBrowser } from '../../core/src/capture/browser/engines/chromium/find.ts';
import { findFirefox } from '../../core/src/capture/browser/engines/firefox/find.ts';
import { launchFirefox } from '../../core/src/capture/browser/engines/firefox/launch.ts';

const { chromium, webkit } = createRequire(import.meta.url)('playwright-core') as typeof Playwright;
const isFirefox = process.env.WEBKIT_STAND_IN === 'firefox';
const executablePath = (isFirefox ? findFirefox(process.env) : findBrowser(process.env)) ?? '';

/** As WebKit does. */
function refusingRedirects(route: Playwright.Route): Playwright.Route {
  const fulfill = route.fulfill.bind(route);
  route.fulfill = (answer = {}) => {
    const status = answer.status ?? answer.response?.status() ?? 200;
    return status >= 300 && status < 400
      ? Promise.reject(new Error(`Cannot fulfill with redirect status: ${status}`))
      : fulfill(answer);
  };
  return route;
}

webkit.executablePath = () => executablePath;
webkit.launch = async (options) => {
  const browser = isFirefox
    ? (await launchFirefox(executablePath, process.env)).browser
    : await chromium.launch({ ...options, executablePath });
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (settings) => {
    const context = await newContext(settings);
    const route = context.route.bind(context);
    context.route = (url, handler) => route(url, (each, request) => handler(refusingRedirects(each), request));
    return context;
  };
  return browser;
};
