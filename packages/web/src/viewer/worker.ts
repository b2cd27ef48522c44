// Reads and counts with the code that the CLI uses, away from the page's thread.
import { compare, paintMarks, PALETTE, type Platform, PngError, readPair } from '@difftool/diff';
import { stripBox } from '../compare/strips.ts';
import { formatOf } from './formats.ts';
import type { CompareRequest, Counted, Failure, StripRequest } from './protocol.ts';

const platform: Platform = {
  async *inflate(parts) {
    // Not every browser's streams are iterable.
    const reader = new Blob(parts as BlobPart[]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  },
};

let drawStrip: (request: StripRequest) => ImageData;

async function comparePair({ base, head, ...options }: CompareRequest): Promise<Counted> {
  const pair = await readPair(await asPng('base', base), await asPng('head', head), platform);
  const comparison = compare(pair, options);
  drawStrip = ({ layer, index }) => {
    const box = stripBox(layer === 'diff' ? comparison : pair[layer], index);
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
async function asPng(side: 'base' | 'head', bytes: Blob): Promise<Uint8Array> {
  const format = await formatOf(bytes);
  if (format === 'PNG') return new Uint8Array(await bytes.arrayBuffer());
  const image = await createImageBitmap(bytes).catch(() => {
    throw new PngError(side, `The ${format ?? 'image'} file is cut short or damaged. Save or download it again.`);
  });
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return asPng(side, await canvas.convertToBlob());
}

const failureOf = (error: unknown): Failure => ({
  side: error instanceof PngError ? error.side : null,
  problem: error instanceof Error ? error.message : String(error),
});

onmessage = async ({ data: request, ports: [port] }: MessageEvent<CompareRequest | StripRequest>) => {
  if (!('layer' in request)) return port?.postMessage(await comparePair(request).catch(failureOf));
  const strip = await createImageBitmap(drawStrip(request));
  port?.postMessage(strip, [strip]);
};
