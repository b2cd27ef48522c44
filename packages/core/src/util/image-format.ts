/** The formats that can be compared. */
export type ImageFormat = 'png' | 'jpeg' | 'webp';

const STARTS: [ImageFormat, RegExp][] = [
  ['png', /^\x89PNG/],
  ['jpeg', /^\xff\xd8\xff/],
  ['webp', /^RIFF.{4}WEBP/s],
];

export function formatOfBytes(bytes: Uint8Array): ImageFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return STARTS.find(([, pattern]) => pattern.test(start))?.[0];
}

export function formatOfName(file: string): ImageFormat | undefined {
  const extension = /\.(png|jpe?g|webp)$/i.exec(file)?.[1]?.toLowerCase();
  return (extension === 'jpg' ? 'jpeg' : extension) as ImageFormat | undefined;
}
