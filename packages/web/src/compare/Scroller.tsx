import type { ComponentChildren, VNode } from 'preact';
import { useDragToScroll } from './use-drag.ts';
import { GUTTER, type Viewport } from './use-viewport.ts';

const WHEEL_ZOOM_PER_PIXEL = 0.004;

/**
 * Scrolls natively from top to bottom. Sideways the panes stay where they are, and their pictures follow the scroll
 * position through `--pan`: two scrollers that copy each other would be a frame apart.
 */
export function Scroller({ viewport, children }: { viewport: Viewport; children: ComponentChildren }): VNode {
  const { scroller, width, overflow, zoom } = viewport;
  const dragging = useDragToScroll(scroller);

  function zoomByWheel(event: WheelEvent): void {
    // A pinch on a trackpad arrives as a wheel event with Control held.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    viewport.zoomBy(Math.exp(-event.deltaY * WHEEL_ZOOM_PER_PIXEL), { x: event.clientX, y: event.clientY });
  }

  return (
    <div
      ref={scroller}
      class={zoom > 1 ? 'scroller magnified' : 'scroller'}
      role="group"
      aria-label="Pictures"
      tabIndex={0}
      onScroll={viewport.onScroll}
      onWheel={zoomByWheel}
    >
      <div style={{ width: `${width + overflow}px` }}>
        <div
          class="panes"
          style={{ width: `${width}px`, '--gutter': `${GUTTER}px`, '--pane-width': `${viewport.paneWidth}px` }}
          {...dragging}
        >
          {children}
        </div>
      </div>
    </div>
  );
}
