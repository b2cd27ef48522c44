import { setImmediate } from 'node:timers/promises';
import { ColourType, type MarkPainter, PALETTE, type Size } from '../index.ts';
import { encodePng } from './encode.ts';

const PIECE_BYTES = 1 << 20;

export const drawDiff = ({ width, height }: Size, painter: MarkPainter): Promise<Uint8Array> =>
  encodePng(
    { width, height, depth: 4, colourType: ColourType.indexed, palette: PALETTE },
    pieces(painter, width, height),
  );

async function* pieces(painter: MarkPainter, width: number, height: number): AsyncGenerator<Uint8Array> {
  const rowBytes = Math.ceil(width / 2);
  const rowsAtOnce = Math.ceil(PIECE_BYTES / rowBytes);
  for (let top = 0; top < height; top += rowsAtOnce) {
    const count = Math.min(rowsAtOnce, height - top);
    const painted = painter.paint(top, count);
    // Each row starts with a zero, for no filter.
    const piece = new Uint8Array(count * (1 + rowBytes));
    for (let row = 0; row < count; row++) {
      piece.set(painted.subarray(row * painter.stride, row * painter.stride + rowBytes), row * (1 + rowBytes) + 1);
    }
    yield piece;
    await setImmediate();
  }
}
