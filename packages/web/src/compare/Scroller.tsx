import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { GUTTER, type Viewport } from './use-viewport.ts';

/** A press that travels further is a drag, and selects no region. */
const CLICK_SLACK = 4;
const WHEEL_ZOOM_PER_PIXEL = 0.004;

/**
 * Scrolls natively from top to bottom. Sideways the panes stay where they are, and their pictures follow the scroll
 * position through `--pan`: two scrollers that copy each other would be a frame apart.
 */
export function Scroller({ viewport, children }: { viewport: Viewport; children: ComponentChildren }): VNode {
  const { scroller, width, overflow, zoom } = viewport;
  const lastPointer = useRef<PointerEvent | null>(null);
  const pressedAt = useRef({ x: 0, y: 0 });

  function zoomByWheel(event: WheelEvent): void {
    // A pinch on a trackpad arrives as a wheel event with Control held.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    viewport.zoomBy(Math.exp(-event.deltaY * WHEEL_ZOOM_PER_PIXEL), { x: event.clientX, y: event.clientY });
  }

  function press(event: PointerEvent): void {
    pressedAt.current = event;
    // A finger scrolls natively.
    lastPointer.current = event.pointerType === 'mouse' ? event : null;
  }

  function dropClickAfterDrag(event: MouseEvent): void {
    const travel = Math.hypot(event.x - pressedAt.current.x, event.y - pressedAt.current.y);
    if (lastPointer.current && travel > CLICK_SLACK) event.stopPropagation();
  }

  function drag(event: PointerEvent): void {
    const last = lastPointer.current;
    lastPointer.current = last && event.buttons === 1 ? event : null;
    if (last && lastPointer.current)
      scroller.current?.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
  }

  return (
    <div
      ref={scroller}
      class={zoom > 1 ? 'scroller magnified' : 'scroller'}
      role="group"
      aria-label="Pictures"
      tabIndex={0}
      onScroll={viewport.pan}
      onWheel={zoomByWheel}
    >
      <div style={{ width: `${width + overflow}px` }}>
        <div
          class="panes"
          style={{ width: `${width}px`, '--gutter': `${GUTTER}px`, '--pane-width': `${viewport.paneWidth}px` }}
          onPointerDown={press}
          onClickCapture={dropClickAfterDrag}
          onPointerMove={drag}
        >
          {children}
        </div>
      </div>
    </div>
  );
}
