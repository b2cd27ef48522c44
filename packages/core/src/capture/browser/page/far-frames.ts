import type { Box } from '../../../summary.ts';
import type { Dom } from './dom.ts';
import type { Painted } from './painted.ts';
import type { Scrolling } from './scrolling.ts';
import type { Unfolder } from './unfold.ts';

/** The browser paints a frame of another origin only while some of it is on the screen. */
export interface FarFrames {
  /** The boxes of such frames off the screen. */
  farFrames(): Box[];
  /** Scrolls to one, unnoticed by the page and with nothing pinned in front of it. */
  goToFrame(box: Box): void;
  /** Lays a picture of the frame over it, and goes back. */
  coverFrame(box: Box, base64: string): Promise<void>;
}

export function installFarFrames(parts: {
  dom: Dom;
  painted: Painted;
  scrolling: Scrolling;
  unfolder: Unfolder;
}): FarFrames {
  const { dom, painted, scrolling, unfolder } = parts;
  let home = { left: 0, top: 0 };
  let fades: Animation[] = [];

  const isForeign = (frame: HTMLIFrameElement): boolean =>
    !frame.contentDocument || (frame.contentWindow?.length ?? 0) > 0;

  return {
    farFrames: () =>
      (dom.all('iframe') as HTMLIFrameElement[])
        .filter((frame) => isForeign(frame) && dom.isShown(frame) && dom.screenShare(frame) === 0)
        .flatMap((frame) => painted.visibleBox(frame) ?? [])
        .filter(({ width, height }) => width > 2 && height > 2)
        .map((box) => dom.inWholePixels(box)),
    goToFrame(box) {
      home = { left: scrollX, top: scrollY };
      scrolling.goUnnoticed({ left: box.x, top: box.y });
      const { fixed, sticky } = unfolder.lastSurvey();
      fades = [...fixed, ...sticky]
        .filter((element) => !element.querySelector('iframe') && !(Number(getComputedStyle(element).zIndex) < 0))
        .map((element) => element.animate({ opacity: [0, 0] }, { duration: Infinity }));
    },
    async coverFrame(box, base64) {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
      canvas.getContext('2d')?.drawImage(picture, 0, 0);
      dom.layOver(box, canvas);
      for (const fade of fades) fade.cancel();
      scrolling.goUnnoticed(home);
    },
  };
}
