export interface Viewport {
  width: number;
  height: number;
  /** Device pixels per CSS pixel. */
  scale: number;
  isMobile: boolean;
  hasTouch: boolean;
  /** Null leaves the browser's own. */
  userAgent: string | null;
}

export type ColorScheme = 'light' | 'dark' | 'no-preference';

/** The conditions that a page is shown under. */
export interface Variant {
  viewport: Viewport;
  colorScheme: ColorScheme;
  locale: string;
  /** What the user chose with a flag or for the route. Microlink is sent nothing else. */
  chosen: { viewport: boolean; colorScheme: boolean; locale: boolean };
}

export const viewportLabel = ({ width, height, scale }: Viewport): string =>
  `${width}x${height}${scale === 1 ? '' : `@${scale}`}`;
