// JPEG and WebP, through libjpeg and libwebp as WebAssembly. Nothing loads this module until it meets such a file.
import { readFile } from 'node:fs/promises';
import { checkSize, type SideName } from '@difftool/diff';
import type { Pixels } from '@difftool/diff/node';
import jpegDecoder, { type MozJPEGModule } from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js';
import webpDecoder, { type WebPModule as WebpDecoder } from '@jsquash/webp/codec/dec/webp_dec.js';
import webpEncoder, { type WebPModule as WebpEncoder } from '@jsquash/webp/codec/enc/webp_enc.js';
import { defaultOptions } from '@jsquash/webp/meta.js';
import { imageDimensionsFromData } from 'image-dimensions';
import { builtFile } from '../../util/built-file.ts';
import { orUndefined, UserError } from '../../util/errors.ts';

/** The decoders hold the whole picture, twice, in 2 GB. */
const MAX_PIXELS = 150_000_000;
const MAX_WEBP_SIDE = 16_383;

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Each image gets an instance of its own: its memory never shrinks, and a bad file leaves it in no known state. */
async function start<Codec>(
  factory: (settings: object) => Promise<Codec>,
  file: string,
  printErr: (line: string) => void = () => {},
): Promise<Codec> {
  const module = compiled.get(file) ?? readFile(builtFile(file)).then((code) => WebAssembly.compile(code));
  compiled.set(file, module);
  const code = await module;
  return factory({
    printErr,
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
      done(new WebAssembly.Instance(code, imports)),
  });
}

/** Rejects with the cause and the remedy. */
export async function decode(bytes: Uint8Array, format: 'jpeg' | 'webp', side: SideName): Promise<Pixels> {
  // A copy, since the reader of headers takes no account of where a view starts in its buffer.
  const file = new Uint8Array(bytes);
  const size = orUndefined(() => imageDimensionsFromData(file));
  if (size) checkSize(size, side, MAX_PIXELS);
  const image = size && (format === 'jpeg' ? await decodeJpeg(file) : await decodeWebp(file));
  if (image) return { width: image.width, height: image.height, data: image.data };
  const problem =
    format === 'jpeg'
      ? 'The JPEG file is damaged, or is not in RGB or grey'
      : 'The WebP file is damaged, or is animated';
  throw new Error(`${problem}. Capture or copy it again.`);
}

async function decodeJpeg(file: Uint8Array<ArrayBuffer>): Promise<Pixels | null | undefined> {
  // libjpeg only warns of a file that is cut short, and makes up the rest of the picture.
  let isDamaged = false;
  const codec = await start<MozJPEGModule>(jpegDecoder, 'mozjpeg_dec.wasm', (warning) => {
    isDamaged ||= /premature|corrupt/i.test(warning) && !/extraneous/.test(warning);
  });
  // Turned as its Exif data says, which is how browsers show it.
  const image = orUndefined(() => codec.decode(file, true));
  return isDamaged ? null : image;
}

async function decodeWebp(file: Uint8Array<ArrayBuffer>): Promise<Pixels | null | undefined> {
  const codec = await start<WebpDecoder>(webpDecoder, 'webp_dec.wasm');
  return orUndefined(() => codec.decode(file));
}

/** Without loss. */
export async function encodeWebp({ width, height, data }: Pixels): Promise<Uint8Array> {
  const codec = await start<WebpEncoder>(webpEncoder, 'webp_enc.wasm');
  const quickest = { ...defaultOptions, lossless: 1, exact: 1, method: 1, quality: 25 };
  const webp = codec.encode(data as Uint8Array<ArrayBuffer>, width, height, quickest);
  if (webp) return webp;
  throw new UserError(
    `An image of ${width}x${height} cannot be saved as WebP, which holds ${MAX_WEBP_SIDE} pixels a side at most.`,
    'Give it a name that ends in .png.',
  );
}
