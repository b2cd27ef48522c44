// The entry of the script that runs in Firefox's own window, never in a page.
import type { Box } from '@difftool/diff';
import { FIREFOX_KEY } from './format.ts';
import { gecko, type TabElement, type TabSettings } from './gecko.ts';
import { holdEach, release, watch, whenAnnounced } from './requests.ts';

/** Firefox takes its encoder's options in place of a quality. */
const QUICK_PNG = '-moz-parse-options:transparency=none;png-zlib-level=1;png-filter=sub';

const ids = new WeakMap<TabElement, string>();

function contextOf(tab: string): TabElement['browsingContext'] {
  const element = gecko.gBrowser.browsers.find((each) => ids.get(each) === tab);
  if (!element) throw new Error('The page has been closed.');
  return element.browsingContext;
}

const set = (tab: string, settings: Partial<TabSettings>): void => void Object.assign(contextOf(tab), settings);

/** Lays pages out as a phone or a tablet does. */
function makeHandheld(tab: string, hasTouch: boolean): void {
  set(tab, { inRDMPane: true });
  contextOf(tab).setRDMPaneMaxTouchPoints(Number(hasTouch));
}

/** Takes charge of the new tab whose window has been given its id as a name. It is shown although it is not in front. */
function adopt(tab: string, settings: Partial<TabSettings>): void {
  const element = gecko.gBrowser.browsers.find(({ browsingContext }) => browsingContext.name === tab);
  if (!element) throw new Error('The page has been closed.');
  ids.set(element, tab);
  element.docShellIsActive = true;
  // A screenshot is drawn anew, so nothing needs to be painted for the window.
  element.renderLayers = false;
  set(tab, settings);
}

/** Drops the tab's history, and what the origin keeps in databases, caches and service workers. */
async function forget(tab: string, origin: string): Promise<void> {
  const { Services, Ci } = gecko;
  const { originAttributes, sessionHistory } = contextOf(tab);
  if (sessionHistory.count > 1) sessionHistory.purgeHistory(sessionHistory.count - 1);
  const principal = Services.scriptSecurityManager.createContentPrincipal(Services.io.newURI(origin), originAttributes);
  const failed = await new Promise<number>((done) =>
    Services.clearData.deleteDataFromPrincipal(principal, true, Ci.nsIClearDataService.CLEAR_DOM_QUOTA, done),
  );
  if (failed) throw new Error('The storage was not cleared.');
}

/** A PNG in base64. BiDi's own command cannot reach to the left of the document. */
async function screenshot(tab: string, { x, y, width, height }: Box, scale: number): Promise<string> {
  const picture = await contextOf(tab).currentWindowGlobal.drawSnapshot(
    new DOMRect(x, y, width, height),
    scale,
    'white',
  );
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('2d', { alpha: false, willReadFrequently: true })!.drawImage(picture, 0, 0);
  picture.close();
  const address = canvas.toDataURL('image/png', QUICK_PNG as never);
  canvas.width = 0;
  return address.slice(address.indexOf(',') + 1);
}

/** The animations in an SVG image are out of a page's reach, but a user's style sheet applies there too. */
function endAnimationsInSvgFiles(): void {
  const { Cc, Ci, Services } = gecko;
  const css = 'svg:root,svg:root *{animation-duration:0s!important;animation-delay:0s!important}';
  const sheets = Cc['@mozilla.org/content/style-sheet-service;1'].getService(Ci.nsIStyleSheetService);
  sheets.loadAndRegisterSheet(Services.io.newURI(`data:text/css,${encodeURIComponent(css)}`), sheets.USER_SHEET);
}

const controls = {
  adopt,
  forget,
  holdRequests: (tab: string, patterns: string[]): void => watch(tab, contextOf(tab), patterns),
  makeHandheld,
  release,
  whenAnnounced,
  screenshot,
  set,
};

export type FirefoxControls = typeof controls;

/** `report` is given each request that waits for a ruling, as JSON. */
export function main(report: (request: string) => void): void {
  // Its tab strip and toolbars would be laid out and painted at each load.
  document.getElementById('navigator-toolbox')?.style.setProperty('display', 'none');
  endAnimationsInSvgFiles();
  holdEach(report);
  Object.assign(window, { [FIREFOX_KEY]: controls });
}
