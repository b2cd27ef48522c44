// The browser paints a frame of another origin only while some of it is on the screen.
import { type Box, inWholePixels } from '@difftool/diff';
import * as dom from './dom.ts';
import { maskTest } from './masks.ts';
import * as painted from './painted.ts';
import * as scrolling from './scrolling.ts';
import * as unfolder from './unfolder.ts';

let home = { left: 0, top: 0 };
let fades: Animation[] = [];

const isForeign = (frame: HTMLIFrameElement): boolean =>
  !frame.contentDocument || (frame.contentWindow?.length ?? 0) > 0;

/** The boxes of such frames off the screen. */
export const farFrames = (mask: string[]): Box[] =>
  (dom.all('iframe') as HTMLIFrameElement[])
    .filter((frame) => isForeign(frame) && dom.isShown(frame) && dom.screenShare(frame) === 0 && !maskTest(mask)(frame))
    .flatMap((frame) => painted.visibleBox(frame) ?? [])
    .filter(({ width, height }) => width > 2 && height > 2)
    .map((box) => inWholePixels(box));

/** Scrolls to one, unnoticed by the page and with nothing pinned in front of it. */
export function goToFrame(box: Box): void {
  home = { left: scrollX, top: scrollY };
  scrolling.goUnnoticed({ left: box.x, top: box.y });
  const { fixed, sticky } = unfolder.lastSurvey();
  fades = [...fixed, ...sticky]
    .filter((element) => !element.querySelector('iframe') && !(Number(getComputedStyle(element).zIndex) < 0))
    .map((element) => element.animate({ opacity: [0, 0] }, { duration: Infinity }));
}

/** Lays a picture of the frame over it, and goes back. */
export async function coverFrame(box: Box, base64: string): Promise<void> {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  dom.layOver(box, canvas);
  for (const fade of fades) fade.cancel();
  scrolling.goUnnoticed(home);
}
