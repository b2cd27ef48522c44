// A test's reference is one image file. Its page's snapshot, and what its scrollers hide, travel in a chunk of the
// file that viewers and other tools pass over. So the parts cannot drift apart, whatever copies or replaces the file.
import { promisify } from 'node:util';
import { crc32, gunzipSync, gzip } from 'node:zlib';
import * as z from 'zod';
import { coveredArea } from '../../model/covered.ts';
import { scrolledLayout } from '../../model/scrolled.ts';
import type { Shot } from '../../model/shot.ts';
import { orUndefined } from '../../util/errors.ts';
import { formatOfBytes } from '../../util/image-format.ts';

/** In a PNG, the cases of these letters say: optional, private, and not to be kept by an editor. */
const CHUNK = 'dfTS';
const PNG_SIGNATURE_BYTES = 8;
const PNG_END_BYTES = 12;
const RIFF_HEADER_BYTES = 12;
const MAX_DETAILS_BYTES = 256 * 1024 * 1024;

/** For `parseSnapshot`, which takes a while, and which a shot that matches never needs. */
const snapshot = z.unknown();
const png = z.string().transform((text): Uint8Array => Buffer.from(text, 'base64'));

const detailsSchema = z.object({
  version: z.literal(1),
  covered: z.array(coveredArea),
  snapshot,
  /** What the page's scrollers hide. */
  scrolled: scrolledLayout.extend({ png, snapshot }).optional(),
});

export type ReferenceDetails = z.output<typeof detailsSchema>;

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Adds the details of a shot to its PNG or WebP file, which ends where its image does. */
export async function withDetails(image: Uint8Array, shot: Shot): Promise<Uint8Array> {
  const scrolled = await shot.scrolled?.read();
  const details: z.input<typeof detailsSchema> = {
    version: 1,
    covered: shot.covered,
    snapshot: await shot.snapshot(),
    ...(scrolled && { scrolled: { ...scrolled, png: asBuffer(scrolled.png).toString('base64') } }),
  };
  const body = await promisify(gzip)(JSON.stringify(details));
  const [type, length, checksum] = [Buffer.from(CHUNK), Buffer.alloc(4), Buffer.alloc(4)];
  if (formatOfBytes(image) === 'webp') {
    length.writeUInt32LE(body.length);
    return asRiff([image, type, length, body, Buffer.alloc(body.length % 2)]);
  }
  length.writeUInt32BE(body.length);
  checksum.writeUInt32BE(crc32(body, crc32(type)));
  return Buffer.concat([
    image.subarray(0, -PNG_END_BYTES),
    length,
    type,
    body,
    checksum,
    image.subarray(-PNG_END_BYTES),
  ]);
}

function asRiff(parts: Uint8Array[]): Buffer {
  const file = Buffer.concat(parts);
  file.writeUInt32LE(file.length - 8, 4);
  return file;
}

/** The file as it was before `withDetails`. `packed` is null for one that never had any. */
export function splitDetails(bytes: Uint8Array): { image: Uint8Array; packed: Uint8Array | null } {
  const file = asBuffer(bytes);
  const format = formatOfBytes(file);
  const isPng = format === 'png';
  const first = isPng ? PNG_SIGNATURE_BYTES : format === 'webp' ? RIFF_HEADER_BYTES : file.length;
  for (let at = first; at + 8 <= file.length;) {
    const length = isPng ? file.readUInt32BE(at) : file.readUInt32LE(at + 4);
    const end = at + 8 + length + (isPng ? 4 : length % 2);
    const typeAt = isPng ? at + 4 : at;
    if (file.toString('latin1', typeAt, typeAt + 4) === CHUNK && end <= file.length) {
      const rest = [file.subarray(0, at), file.subarray(end)];
      return { image: isPng ? Buffer.concat(rest) : asRiff(rest), packed: file.subarray(at + 8, at + 8 + length) };
    }
    at = end;
  }
  return { image: bytes, packed: null };
}

/** Undefined for details that are damaged, or from a later release: the image is then compared without them. */
export const unpackDetails = (packed: Uint8Array): ReferenceDetails | undefined =>
  orUndefined(() =>
    detailsSchema.parse(JSON.parse(gunzipSync(packed, { maxOutputLength: MAX_DETAILS_BYTES }).toString())),
  );
