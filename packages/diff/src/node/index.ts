// The parts that need Node: zlib, and the pictures that a run writes.
export { comparePngs, drawAlone, type PixelJob, type PixelResult } from './compare-pngs.ts';
export { free } from './free.ts';
export { isOneColour } from './one-colour.ts';
export { nodePlatform } from './platform.ts';
export { stackPngs, stitchTiles } from './stitch.ts';
export { compareImages, type ImageComparison } from './compare-images.ts';
export { decodePng, encodePixels, type Pixels } from './pixels.ts';
