import type { VNode } from 'preact';

const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z';
const FRAME = 'M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2Z';

const PATHS = {
  pass: `${RING}M5.4 8.2l1.8 1.8 3.4-3.8`,
  warning: 'M8 2 1.6 13.4h12.8L8 2ZM8 6.6v3M8 11.5v.01',
  fail: `${RING}M5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2`,
  info: `${RING}M8 7.5V11M8 5.2v.01`,
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.4 10.4 14 14',
  left: 'M10 3.5 5.5 8l4.5 4.5',
  right: 'M6 3.5 10.5 8 6 12.5',
  up: 'M3.5 10 8 5.5l4.5 4.5',
  down: 'M3.5 6 8 10.5 12.5 6',
  arrow: 'M3 8h10M9 4l4 4-4 4',
  swap: 'M2.5 5h11M10.5 2l3 3-3 3M13.5 11h-11M5.5 8l-3 3 3 3',
  plus: 'M8 3.5v9M3.5 8h9',
  minus: 'M3.5 8h9',
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5 6.5 12 13 4.5',
  copy: 'M7 5.5h5.5A1.5 1.5 0 0 1 14 7v5.5a1.5 1.5 0 0 1-1.5 1.5H7a1.5 1.5 0 0 1-1.5-1.5V7A1.5 1.5 0 0 1 7 5.5ZM10.5 2.5V2h-7A1.5 1.5 0 0 0 2 3.5v7h.5',
  link: 'M6 10l4-4M7 4l1-1a3.5 3.5 0 0 1 5 5l-1 1M9 12l-1 1a3.5 3.5 0 0 1-5-5l1-1',
  theme: 'M13.8 9.6A6 6 0 1 1 6.4 2.2a4.8 4.8 0 0 0 7.4 7.4Z',
  keyboard:
    'M2.5 4h11a1 1 0 0 1 1 1v6.5a1 1 0 0 1-1 1h-11a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM4.5 7h.01M8 7h.01M11.5 7h.01M5.5 9.8h5',
  image: `${FRAME}M2.5 12 6 8.5l2.5 2.5 2-2 3.3 3.3M10.3 5.5h.01`,
  outline:
    'M2 5.5V4a2 2 0 0 1 2-2h1.5M10.5 2H12a2 2 0 0 1 2 2v1.5M14 10.5V12a2 2 0 0 1-2 2h-1.5M5.5 14H4a2 2 0 0 1-2-2v-1.5',
  align: 'M1.5 8h13M8 1.5v4M6 3.7l2 2 2-2M8 14.5v-4M6 12.3l2-2 2 2',
  enlarge: 'M9.5 2.5h4v4M13.5 2.5l-4.2 4.2M6.5 13.5h-4v-4M2.5 13.5l4.2-4.2',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6h7.2a3.75 3.75 0 0 1 0 7.5H6.5',
  grip: 'M5.5 5 2.5 8l3 3M10.5 5l3 3-3 3',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name, size = 16 }: { name: IconName; size?: number }): VNode => (
  <svg width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
    <path
      d={PATHS[name]}
      fill="none"
      stroke="currentColor"
      stroke-width="1.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
);
