import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';

/** A press that travels further is a drag, and no click. */
const CLICK_SLACK = 4;

interface DragHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onClickCapture: (event: MouseEvent) => void;
}

/** Lets a mouse drag a scroller's content, as a finger does natively. */
export function useDragToScroll(scroller: RefObject<HTMLElement | null>): DragHandlers {
  const lastPointer = useRef<PointerEvent | null>(null);
  const pressedAt = useRef({ x: 0, y: 0 });
  return {
    onPointerDown(event) {
      pressedAt.current = event;
      lastPointer.current = event.pointerType === 'mouse' ? event : null;
    },
    onPointerMove(event) {
      const last = lastPointer.current;
      lastPointer.current = last && event.buttons === 1 ? event : null;
      if (last && lastPointer.current)
        scroller.current?.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
    },
    onClickCapture(event) {
      const travel = Math.hypot(event.x - pressedAt.current.x, event.y - pressedAt.current.y);
      if (lastPointer.current && travel > CLICK_SLACK) event.stopPropagation();
    },
  };
}
