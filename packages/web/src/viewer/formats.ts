const SIGNATURES = {
  PNG: /^.PNG/s,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8/,
  AVIF: /^.{4}ftypavi/s,
  HTML: /^\s*<(?!\?xml|svg)/i,
};

/** What a file is, going by its first bytes. */
export async function formatOf(bytes: Blob): Promise<string | null> {
  const start = String.fromCharCode(...new Uint8Array(await bytes.slice(0, 32).arrayBuffer()));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0] ?? null;
}
