import type { Box, Size } from '@difftool/core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Room round the pictures and between two panes, in CSS pixels. compare.css reads it as `--gutter`. */
export const GUTTER = 12;

const MIN_ZOOM = 0.02;
const MAX_ZOOM = 32;
/** Browsers cannot lay out an element much taller than this. */
const MAX_LENGTH = 16_000_000;

/** The share of the scroller's height that the callout leaves clear. */
const ABOVE_CALLOUT = 0.6;

type Point = { x: number; y: number };

export interface Viewport {
  scroller: RefObject<HTMLDivElement | null>;
  /** The scroller's inner width. */
  width: number;
  paneWidth: number;
  /** How far the pictures reach past their panes. */
  overflow: number;
  zoom: number;
  /** Keeps what is at `around` (client coordinates; default: the middle) in its place. */
  zoomBy: (factor: number, around?: Point) => void;
  /** From fitted to actual size, and from any other size back to fitted. */
  toggleFit: () => void;
  fit: () => void;
  /** Scrolls an area of the content into view. */
  reveal: (box: Box) => void;
  /** Moves the pictures sideways to where the scroller is. */
  pan: () => void;
}

/** One zoom and one scroll position for every pane, which is what keeps the sides in step. */
export function useViewport(content: Size, panes: number): Viewport {
  const scroller = useRef<HTMLDivElement | null>(null);
  const width = useInnerWidth(scroller);
  const [chosenZoom, setChosenZoom] = useState<number | null>(null);
  const paneWidth = Math.max(1, (width - GUTTER * (panes + 1)) / panes);
  const zoom = Math.min(chosenZoom ?? Math.min(1, paneWidth / content.width), MAX_LENGTH / content.height);
  /** A picture narrower than its pane is centred in it. */
  const margin = Math.max(0, (paneWidth - content.width * zoom) / 2);

  // Read before the DOM changes: shrinking the content would clamp the scroll position.
  const before = positionOf(scroller.current);
  const shown = useRef({ zoom, margin });
  const anchor = useRef<Point | null>(null);
  useLayoutEffect(() => {
    const previous = shown.current;
    const scale = zoom / previous.zoom;
    const { x, y } = anchor.current ?? { x: 0, y: before.steadyY };
    scroller.current?.scrollTo((before.x + x - previous.margin) * scale + margin - x, (before.y + y) * scale - y);
    shown.current = { zoom, margin };
    anchor.current = null;
  }, [zoom]);
  // After the scrolling above, so that the pictures never have the new zoom in the old place.
  const pan = (): void => scroller.current?.style.setProperty('--pan', `${-scroller.current.scrollLeft}px`);
  useLayoutEffect(pan);

  function zoomBy(factor: number, around?: Point): void {
    if (!scroller.current) return;
    const { left, top, height } = scroller.current.getBoundingClientRect();
    anchor.current = around
      ? { x: (around.x - left - GUTTER) % (paneWidth + GUTTER), y: around.y - top - GUTTER }
      : { x: paneWidth / 2, y: scroller.current.scrollTop === 0 ? 0 : height / 2 };
    setChosenZoom(Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, zoom * factor)));
  }

  function reveal(box: Box): void {
    const startFor = (start: number, length: number, room: number): number =>
      start * zoom - Math.max(GUTTER * 4, (room - length * zoom) / 2);
    // On a narrow screen the page itself scrolls, and the list of changes is below the pictures.
    scroller.current?.scrollIntoView({ block: 'nearest' });
    scroller.current?.scrollTo(
      startFor(box.x, box.width, paneWidth),
      startFor(box.y, box.height, scroller.current.clientHeight * ABOVE_CALLOUT),
    );
  }

  const fit = (): void => setChosenZoom(null);
  const toggleFit = (): void => (chosenZoom === null ? zoomBy(1 / zoom) : fit());
  const overflow = Math.max(0, content.width * zoom - paneWidth);
  return { scroller, width, paneWidth, overflow, zoom, zoomBy, toggleFit, fit, reveal, pan };
}

/** `steadyY` is the height on screen to hold still: the top at the page's top, and the foot at its foot. */
function positionOf(scroller: HTMLElement | null): Point & { steadyY: number } {
  if (!scroller) return { x: 0, y: 0, steadyY: 0 };
  const { scrollLeft: x, scrollTop: y, scrollHeight, clientHeight } = scroller;
  return { x, y, steadyY: (y / Math.max(1, scrollHeight - clientHeight)) * clientHeight };
}

function useInnerWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const update = (): void => setWidth(Math.floor(element.current?.clientWidth ?? 0));
    const observer = new ResizeObserver(update);
    if (element.current) observer.observe(element.current);
    update();
    return () => observer.disconnect();
  }, [element]);
  return width;
}
