import type { ResizablePage } from '../../model/resizable-page.ts';
import type { ShotRequest } from '../provider.ts';
import { breakpointsIn } from './breakpoints.ts';
import type { PageLoad } from './load/page-load.ts';
import { settle } from './rest/settle.ts';
import { pageReading, snapshotOf } from './snapshot/index.ts';

/** Of the page's own time, for scripts that wait until resizing has ended. */
const REACTION_TIME = 500;
const EVERYTHING = { x: 0, y: 0, width: 1e6, height: 1e6 };

/** Lends a page that is loaded. The tab has its viewport back afterwards. */
export async function whileResizable<Result>(
  load: PageLoad,
  { variant: { viewport }, mask }: ShotRequest,
  side: URL,
  use: (page: ResizablePage) => Promise<Result>,
): Promise<Result> {
  const { driver } = load.tab;
  const setup = { scale: viewport.scale, area: EVERYTHING, mask: { selectors: mask, boxes: [] }, side };
  const read = pageReading(await load.inTime(driver.openReader()), setup);
  let shown = { width: viewport.width, page: await load.inTime(read()) };
  const result = await use({
    breakpoints: shown.page.mediaQueries.flatMap(breakpointsIn),
    async snapshotAt(width) {
      if (width !== shown.width) {
        await load.inTime(driver.emulate({ ...viewport, width }).then(() => settle(load, REACTION_TIME)));
        shown = { width, page: await load.inTime(read()) };
      }
      return snapshotOf(shown.page, [], setup);
    },
  });
  await load.inTime(driver.emulate(viewport));
  return result;
}
