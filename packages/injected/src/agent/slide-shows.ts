import * as journal from './journal.ts';

/**
 * Stops Swiper's autoplay. It sets one timeout at a time, which the clock cannot tell from a loading screen's until it
 * has fired.
 */
export function stopSlideShows(): void {
  interface Host extends Element {
    swiper?: { autoplay?: { running?: boolean; stop?: () => void; start?: () => void } };
  }
  const HOSTS = '.swiper-initialized, .swiper-container-initialized, swiper-container';
  for (const { swiper } of document.querySelectorAll<Host>(HOSTS)) {
    try {
      const { autoplay } = swiper ?? {};
      if (!autoplay?.running) continue;
      autoplay.stop?.();
      journal.onUndo(() => autoplay.start?.());
    } catch (error) {
      // The page's own listeners run in that call.
      reportError(error);
    }
  }
}
