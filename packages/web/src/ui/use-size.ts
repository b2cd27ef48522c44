import type { Size } from '@difftool/core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** An element's size inside its borders and scrollbars. It is zero in the first render. */
export function useInnerSize(element: RefObject<HTMLElement | null>): Size {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const update = (): void => {
      setWidth(element.current?.clientWidth ?? 0);
      setHeight(element.current?.clientHeight ?? 0);
    };
    const observer = new ResizeObserver(update);
    if (element.current) observer.observe(element.current);
    update();
    return () => observer.disconnect();
  }, [element]);
  return { width, height };
}
