import type { Locator } from '@playwright/test';
import type { PixelOptions } from '../options.ts';

/** Locators, or CSS selectors. */
type Targets = Locator | string | (Locator | string)[];

export interface PageShotOptions extends PixelOptions {
  /** Painted over, and left out of the comparison. */
  mask?: Targets;
  /** Taken out of the page for the shot. */
  hide?: Targets;
  /** Kinds of defect that do not fail a shot which is within its `threshold`. */
  allow?: ('overflow' | 'clipped' | 'overlap' | 'contrast' | 'missing-asset' | 'bad-text' | 'lost-control')[];
  /** False shoots only the screen of a page. Default: true. */
  fullPage?: boolean;
  /** Whether a pixel of the shot is one of CSS or one of the device. Default: `css`. */
  scale?: 'css' | 'device';
  /** How long the page may take to come to rest, in milliseconds. Default: that of `expect`. */
  timeout?: number;
}
