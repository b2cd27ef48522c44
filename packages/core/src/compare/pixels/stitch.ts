import { PNG } from 'pngjs';

/** Joins PNG tiles of one width, top to bottom, into one PNG. */
export async function stitchTiles(tiles: Uint8Array[]): Promise<Uint8Array> {
  const images = tiles.map((tile) => PNG.sync.read(Buffer.from(tile)));
  const whole = new PNG({ width: images[0]?.width, height: images.reduce((sum, { height }) => sum + height, 0) });
  whole.data = Buffer.concat(images.map(({ data }) => data));
  return PNG.sync.write(whole, { filterType: 2, deflateLevel: 1 });
}
