import type { Box } from '@difftool/core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useInnerSize } from '../ui/use-size.ts';
import { type Layout, sameRowIn } from './layout.ts';
import { type ChangeSettings, MAX_ZOOM, MIN_ZOOM, type Point, type Settings } from './settings.ts';

/** Room round the pictures and between two panes, in CSS pixels. compare.css reads it as `--gutter`. */
export const GUTTER = 12;
/** What the panes' labels take of the scroller's height, as `.pane-label` in compare.css. */
const LABEL_HEIGHT = 32;
/** What the slider of the mode covers at the scroller's foot. */
const SLIDER_HEIGHT = 44;
/** Browsers cannot lay out an element much taller than this. */
const MAX_LENGTH = 16_000_000;
const SCROLL_ENDS_AFTER_MS = 150;

export interface Viewport {
  scroller: RefObject<HTMLDivElement | null>;
  /** The scroller's inner width. */
  width: number;
  paneWidth: number;
  /** How far the pictures reach past their panes. */
  overflow: number;
  zoom: number;
  /** Keeps what is at `around` (client coordinates) in its place; without it the focus, or else the middle. */
  zoomBy: (factor: number, around?: Point) => void;
  /** From fitted to actual size, and from any other size back to fitted. */
  toggleFit: () => void;
  fit: () => void;
  onScroll: () => void;
}

interface ViewportInputs {
  layout: Layout;
  panes: number;
  /** The area to keep in view, until the user pans away. */
  focus: Box | null;
  settings: Pick<Settings, 'zoom' | 'position'>;
  onSettings: ChangeSettings;
}

/** One zoom and one scroll position for every pane, which is what keeps the sides in step. */
export function useViewport({ layout, panes, focus, settings, onSettings }: ViewportInputs): Viewport {
  const scroller = useRef<HTMLDivElement | null>(null);
  const { width, height } = useInnerSize(scroller);
  const paneWidth = Math.max(1, (width - GUTTER * (panes + 1)) / panes);
  const zoom = Math.min(settings.zoom ?? Math.min(1, paneWidth / layout.width), MAX_LENGTH / layout.height);
  /** A picture narrower than its pane is centred in it. */
  const margin = Math.max(0, (paneWidth - layout.width * zoom) / 2);

  // Read before the DOM changes: shrinking the content would clamp the scroll position.
  const before = positionOf(scroller.current);
  const shown = useRef<{ zoom: number; margin: number; layout: Layout } | null>(null);
  const anchor = useRef<Point | null>(null);
  /** Where the focus alone puts the scroller. A link need not hold that position. */
  const home = useRef<Point>({ x: 0, y: 0 });

  function reveal(box: Box): void {
    const startFor = (start: number, length: number, room: number): number =>
      start * zoom - Math.max(GUTTER / 2, (room - length * zoom) / 2);
    scroller.current?.scrollTo(
      startFor(box.x, box.width, paneWidth),
      startFor(box.y, box.height, height - LABEL_HEIGHT - SLIDER_HEIGHT),
    );
    home.current = positionOf(scroller.current);
  }

  function holdStill(previous: NonNullable<typeof shown.current>): void {
    const { x, y } = anchor.current ?? { x: 0, y: before.steadyY };
    const row = sameRowIn(layout, previous.layout, (before.y + y) / previous.zoom);
    scroller.current?.scrollTo(((before.x + x - previous.margin) / previous.zoom) * zoom + margin - x, row * zoom - y);
  }

  useLayoutEffect(() => {
    if (width === 0) return;
    const { position } = settings;
    if (focus && !position && !anchor.current) reveal(focus);
    else if (shown.current) holdStill(shown.current);
    else if (position) scroller.current?.scrollTo(position.x * zoom, position.y * zoom);
    shown.current = { zoom, margin, layout };
    anchor.current = null;
  }, [zoom, layout, width, height, focus, settings.position === null]);

  // After the scrolling above, so that the pictures never have the new zoom in the old place.
  const pan = (): void => scroller.current?.style.setProperty('--pan', `${-scroller.current.scrollLeft}px`);
  useLayoutEffect(pan);

  const scrollEnd = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  useLayoutEffect(() => () => clearTimeout(scrollEnd.current), [focus, zoom]);
  function onScroll(): void {
    pan();
    clearTimeout(scrollEnd.current);
    scrollEnd.current = setTimeout(() => {
      const { x, y } = positionOf(scroller.current);
      const usual = focus ? home.current : { x: 0, y: 0 };
      onSettings({ position: x === usual.x && y === usual.y ? null : { x: x / zoom, y: y / zoom } });
    }, SCROLL_ENDS_AFTER_MS);
  }

  function zoomBy(factor: number, around?: Point): void {
    if (!scroller.current) return;
    const { left, top } = scroller.current.getBoundingClientRect();
    const next = Number(Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, zoom * factor)).toPrecision(6));
    if (focus && !around) return onSettings({ zoom: next, position: null });
    if (next !== zoom) {
      anchor.current = around
        ? { x: (around.x - left - GUTTER) % (paneWidth + GUTTER), y: around.y - top - GUTTER }
        : { x: paneWidth / 2, y: scroller.current.scrollTop === 0 ? 0 : height / 2 };
    }
    onSettings({ zoom: next });
  }

  const fit = (): void => onSettings(focus ? { zoom: null, position: null } : { zoom: null });
  const toggleFit = (): void => (settings.zoom === null ? zoomBy(1 / zoom) : fit());
  const overflow = Math.max(0, layout.width * zoom - paneWidth);
  return { scroller, width, paneWidth, overflow, zoom, zoomBy, toggleFit, fit, onScroll };
}

/** `steadyY` is the height on screen to hold still: the top at the page's top, and the foot at its foot. */
function positionOf(scroller: HTMLElement | null): Point & { steadyY: number } {
  if (!scroller) return { x: 0, y: 0, steadyY: 0 };
  const { scrollLeft: x, scrollTop: y, scrollHeight, clientHeight } = scroller;
  return { x, y, steadyY: (y / Math.max(1, scrollHeight - clientHeight)) * clientHeight };
}
