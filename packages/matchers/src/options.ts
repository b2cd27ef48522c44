export interface PixelOptions {
  /** The share of pixels that may differ, such as `0.005` or `'0.5%'`. Without it, any visible change fails. */
  threshold?: number | string;
  /** How far two colours may be apart and count as equal, from 0 to 1. Default: 0.1. */
  pixelThreshold?: number;
  /** Whether content that only moved up or down is lined up. Default: true. */
  align?: boolean;
}

/** In the image's pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface ImageShotOptions extends PixelOptions {
  /** Areas to leave out: of both images, or of the reference (`base`) and the new image (`head`). */
  ignore?: Area[] | { base?: Area[]; head?: Area[] };
}
