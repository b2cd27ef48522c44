import { useLayoutEffect, useRef, useState } from 'react';

// Sized from its container, as chart libraries are.
export function Chart({ values }) {
  const container = useRef(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(container.current.clientWidth));
    observer.observe(container.current);
    return () => observer.disconnect();
  }, []);
  const step = width / values.length;
  return (
    <div ref={container} className="overflow-hidden">
      <div style={{ width, height: 100 }}>
        <svg width={width} height="100" role="img" aria-label="Sales by month">
          {values.map((value, index) => (
            <rect
              key={index}
              x={index * step}
              y={100 - value * 3}
              width={step * 0.8}
              height={value * 3}
              fill="#38bdf8"
            />
          ))}
        </svg>
      </div>
    </div>
  );
}
