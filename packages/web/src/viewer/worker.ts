// Reads and counts with the code that the CLI uses, away from the page's thread.
import { compare, paintMarks, PALETTE, type Platform, PngError, readPair } from '@difftool/diff';
import { STRIP_HEIGHT } from '../compare/pair.ts';
import { type CompareRequest, type Counted, type Failure, isPng, type StripRequest } from './protocol.ts';

const platform: Platform = {
  async *inflate(parts) {
    // Not every browser's streams are iterable.
    const reader = new Blob(parts as BlobPart[]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  },
};

let drawStrip: (request: StripRequest) => ImageData;

async function comparePair({ base, head, ...options }: CompareRequest): Promise<Counted> {
  const pair = await readPair(await asPng(base), await asPng(head), platform);
  const comparison = compare(pair, options);
  drawStrip = ({ layer, index }) => {
    const { width, height } = layer === 'diff' ? comparison : pair[layer];
    const box = { x: 0, y: index * STRIP_HEIGHT, width, height: Math.min(STRIP_HEIGHT, height - index * STRIP_HEIGHT) };
    const strip = new ImageData(box.width, box.height);
    if (layer === 'diff') colourIn(paintMarks(comparison, box.y, box.height), strip);
    else strip.data.set(pair[layer].rgba(box));
    return strip;
  };
  const sizeOf = (side: 'base' | 'head'): Counted['base'] => ({ width: pair[side].width, height: pair[side].height });
  const { diffPixels, totalPixels, changes, bands } = comparison;
  return { base: sizeOf('base'), head: sizeOf('head'), diffPixels, totalPixels, changes, bands };
}

function colourIn(marks: Uint8Array, strip: ImageData): void {
  const pixels = new DataView(strip.data.buffer);
  marks.forEach((mark, index) => pixels.setUint32(index * 4, ((PALETTE[mark] ?? 0) << 8) | 0xff));
}

/** The browser decodes the other formats. */
async function asPng(bytes: Blob): Promise<Uint8Array> {
  const png = (await isPng(bytes)) ? bytes : await encode(await createImageBitmap(bytes));
  return new Uint8Array(await png.arrayBuffer());
}

function encode(image: ImageData | ImageBitmap): Promise<Blob> {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (image instanceof ImageData) context?.putImageData(image, 0, 0);
  else context?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

const failureOf = (error: unknown): Failure => ({
  side: error instanceof PngError ? error.side : null,
  problem: error instanceof Error ? error.message : String(error),
});

onmessage = async ({ data: request, ports: [port] }: MessageEvent<CompareRequest | StripRequest>) => {
  port?.postMessage(await ('layer' in request ? encode(drawStrip(request)) : comparePair(request).catch(failureOf)));
};
