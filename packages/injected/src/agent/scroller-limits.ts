// Which scrollers are read, and how far.

export const LONGEST_SCROLLER = 20_000;

const THICKEST_SCROLLBAR = 17;

/** A data grid has an empty scroller, as thin as a scrollbar, to draw one. */
export const isScrollbar = (element: HTMLElement): boolean =>
  Math.min(element.offsetWidth, element.offsetHeight) <= THICKEST_SCROLLBAR &&
  !element.textContent?.trim() &&
  !element.querySelector('img, svg');
